// What the coach has said in one game, kept so that a reload neither loses the last notes nor repeats a lesson.

import { recall, remember } from '../storage.js';

/** @import { Note } from '../net/shapes.js' */

const GAMES_KEPT = 8;
/** The most that the server takes. */
const TOPICS_KEPT = 500;
export const NOTES_KEPT = 8;

export class Notebook {
  /** The topic of every note so far. @type {string[]} */
  said = [];
  /** The moves that the coach has spoken about, or null before its first word. @type {string[] | null} */
  moves = null;
  /** The notes since the learner's last move. @type {Note[]} */
  notes = [];
  /** The learner has yet to take the last of those moves back, or play on. */
  undecided = false;
  #id;

  /** @param {string} id The table's. */
  constructor(id) {
    this.#id = id;
    const kept = recall('coached').find((game) => game?.id === id);
    if (kept) ({ said: this.said, moves: this.moves, notes: this.notes, undecided: this.undecided } = kept);
  }

  /**
   * @param {string[]} moves
   * @param {Note[]} notes
   * @param {boolean} afresh They replace the notes so far.
   */
  write(moves, notes, afresh) {
    const topics = notes.filter((note) => note.topic && !this.notes.includes(note)).map((note) => note.topic);
    this.said = [...this.said, ...topics].slice(0, TOPICS_KEPT);
    this.moves = moves;
    this.notes = [...(afresh ? [] : this.notes), ...notes].slice(-NOTES_KEPT);
    this.#keep();
  }

  /** @param {boolean} undecided */
  noteDecision(undecided) {
    if (undecided === this.undecided) return;
    this.undecided = undecided;
    this.#keep();
  }

  #keep() {
    const { said, moves, notes, undecided } = this;
    const others = recall('coached').filter((game) => game?.id !== this.#id);
    remember('coached', [{ id: this.#id, said, moves: moves ?? [], notes, undecided }, ...others].slice(0, GAMES_KEPT));
  }
}
