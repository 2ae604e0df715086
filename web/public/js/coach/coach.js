// The coach at a table: asks about each move as it is shown, and keeps the bot's reply back until the note is read.

import { announce } from '../announce.js';
import { addKeys } from '../game/keys.js';
import { yourColour } from '../game/wording.js';
import { sentences, t, widthOf } from '../locale.js';
import { call } from '../net/api.js';
import { canMove, isOver, opposite } from '../rules.js';
import { useStylesheet } from '../stylesheet.js';
import { Notebook } from './notebook.js';
import { CoachPanel, NO_ADVICE } from './panel.js';

/** @import { GameScreen, Shown } from '../game/screen.js' */
/** @import { Step } from '../game/shapes.js' */
/** @import { Note } from '../net/shapes.js' */
/** @typedef {'answer' | 'glance' | 'reading' | 'decision' | null} Wait What the bot's reply waits for. */
/** @typedef {{ notes: Note[], advice: Note[] }} Answer */
/** @typedef {(question: { size: number, start: string | null, moves: string, colour: string | null, said: string[], ended: boolean }) => Promise<Answer>} Consult */

/** The longest that a reply waits for a note that has not come. */
const PATIENCE_MS = 3000;
const PLAIN_MS = 500;
const GLANCE_MS = 1000;
const LETTER_MS = 50;
const LONGEST_READ_MS = 12_000;
/** A coach that has fallen further behind than this skips to the present. */
const MOVES_BEHIND = 3;
/** The bot has long since chosen, so it is not said to be thinking. @type {Record<string, string>} */
const HEADLINES = { reading: t('coach-reading'), decision: t('coach-deciding') };

/** @type {(text: string) => Note} */
const remark = (text) => ({ topic: '', tone: 'plain', text, squares: [], take_back: false });
const TAKEN_BACK = remark(t('coach-taken-back'));
const UNREACHED = remark(t('coach-unreached'));

/** @type {(moves: string[], opening: string[]) => boolean} */
const beginsWith = (moves, opening) => opening.every((square, index) => moves[index] === square);

/** @type {(notes: Note[]) => number} */
function readingMs(notes) {
  const letters = notes.reduce((sum, { tone, text }) => sum + (tone === 'plain' ? 0 : widthOf(text)), 0);
  return letters > 0 ? Math.min(GLANCE_MS + letters * LETTER_MS, LONGEST_READ_MS) : PLAIN_MS;
}

/** @type {Consult} */
const askServer = (question) => call('coach', { method: 'POST', body: JSON.stringify(question) }, question.ended ? 3 : 1);

/** @type {(table: string, screen: GameScreen, undo: () => void, consult?: Consult) => Promise<Coach>} */
export async function startCoach(table, screen, undo, consult = askServer) {
  await useStylesheet('/css/coach.css');
  return new Coach(table, screen, undo, consult);
}

export class Coach {
  #screen;
  #consult;
  #notebook;
  #panel;
  /** Null while this screen does not play the game. @type {Shown | null} */
  #shown = null;
  /** The moves on the board. @type {string[] | null} */
  #moves = null;
  /** @type {Wait} */
  #wait = null;
  #timeout = 0;
  #asking = false;
  /** The last answer did not come in time, so the next is not waited for. */
  #slow = false;
  #advised = false;

  /**
   * @param {string} table
   * @param {GameScreen} screen
   * @param {() => void} undo
   * @param {Consult} consult
   */
  constructor(table, screen, undo, consult) {
    this.#consult = consult;
    this.#screen = screen;
    this.#notebook = new Notebook(table);
    this.#panel = new CoachPanel(table, screen, {
      onTakeBack: undo,
      onPlayOn: () => this.#release(),
      // Someone who handles the notes is reading at their own pace, and will say when to go on.
      onHandle: () => this.#wait === 'reading' && this.#waitFor('reading'),
      onAskAgain: () => {
        this.#advised = false;
        this.#catchUp();
      },
    });
    this.#panel.add(this.#notebook.notes);
    addKeys({ p: () => this.#release() });
    screen.holdWhile((next) => this.#holds(next));
    screen.follow((shown) => this.#follow(shown));
  }

  /** @param {string} text */
  showHint(text) {
    this.#panel.showHint(text);
    announce(t('hint-spoken', { text }));
  }

  /** @param {Step} next */
  #holds({ by, ply }) {
    const game = this.#shown?.game;
    if (!game || !this.#wait || by !== 'bot') return false;
    // The learner may have resigned, or gone on in another tab.
    return game.result?.reason !== 'resigned' && !game.movedBy.includes('player', ply);
  }

  /** @param {Shown} shown */
  #follow(shown) {
    const { game, step } = shown;
    this.#shown = yourColour(game) ? shown : null;
    this.#panel.offer(this.#shown !== null);
    if (!this.#shown) return this.#waitFor(null);
    const [before, moves] = [this.#moves, game.moves.slice(0, step.ply)];
    this.#moves = moves;
    if (String(moves) !== (before && String(before))) {
      const { moves: told, notes, undecided } = this.#notebook;
      this.#panel.age();
      if (told && !beginsWith(moves, told)) {
        // The reason for taking a move back still helps in choosing the next.
        const reasons = notes[0]?.text === TAKEN_BACK.text ? [] : notes.filter((note) => note.take_back);
        this.#write(moves, [TAKEN_BACK, ...reasons], true);
      }
      // A reload shows the reply that was being kept back, but the question stands.
      if (!before && undecided && told && beginsWith(moves, told) && this.#lastOwnPly === told.length) this.#waitFor('decision');
      else this.#waitFor(this.#behind && !this.#slow ? 'answer' : null, PATIENCE_MS);
    }
    // A finished game is never reopened, so a reply that ended it also ends the offer.
    if (this.#wait === 'decision' && game.result) this.#waitFor('reading', readingMs(this.#notebook.notes));
    this.#catchUp();
  }

  get #botIsNext() {
    if (!this.#shown) return false;
    const { game, step: { position } } = this.#shown;
    return !isOver(position) && (canMove(position) ? position.turn : opposite(position.turn)) !== yourColour(game);
  }

  get #behind() {
    return (this.#notebook.moves?.length ?? -1) < (this.#moves?.length ?? 0);
  }

  /** Asks one question at a time, since each answer depends on what was said before. */
  async #catchUp() {
    if (this.#asking || this.#wait === 'decision' || !this.#shown || !this.#moves) return;
    const { game, step, status } = this.#shown;
    // A move is not spoken of before the server has it.
    if (game.sending) return;
    const over = status === 'finished' || isOver(step.position);
    const behind = this.#behind;
    if (!behind && (this.#advised || !over)) return;
    const next = (this.#notebook.moves?.length ?? -1) + 1;
    const moves = this.#moves.slice(0, Math.max(next, this.#lastOwnPly, step.ply - MOVES_BEHIND));
    const ended = over && moves.length === step.ply;
    const question = { size: game.size, start: game.start, moves: moves.join(''), colour: yourColour(game), said: this.#notebook.said, ended };

    this.#asking = true;
    /** @type {Answer | null} */
    const answer = await this.#consult(question).catch(() => null);
    this.#asking = false;
    if (beginsWith(this.#moves, moves) && this.#lastOwnPly <= moves.length) {
      if (behind) this.#tell(moves, answer?.notes ?? (ended ? [] : null));
      if (ended) this.#advise(answer?.advice ?? null, behind ? readingMs(answer?.notes ?? []) : 0);
    }
    this.#screen.refresh();
  }

  get #lastOwnPly() {
    return (this.#shown?.game.movedBy.slice(0, this.#shown.step.ply).lastIndexOf('player') ?? -1) + 1;
  }

  /** @type {(moves: string[], answered: Note[] | null) => void} */
  #tell(moves, answered) {
    const afresh = moves.length === this.#lastOwnPly;
    const current = moves.length === this.#moves?.length;
    const notes = answered ?? (afresh ? [UNREACHED] : []);
    this.#write(moves, notes, afresh);
    if (current) {
      this.#slow = !answered;
      const squares = notes.flatMap((note) => note.squares);
      if (squares.length > 0) this.#screen.mark(squares);
      if (!this.#shown?.game.result && notes.some((note) => note.take_back)) this.#waitFor('decision');
      else if (notes.length === 0) this.#waitFor(null);
      else this.#waitFor(notes.every((note) => note.tone === 'plain') ? 'glance' : 'reading', readingMs(notes));
    } else this.#panel.age();
    const text = sentences(...notes.map((note) => note.text), this.#wait === 'decision' && t('coach-decide'));
    if (notes.length > 0) announce(t('coach-spoken', { text }));
  }

  /** @type {(moves: string[], notes: Note[], afresh: boolean) => void} */
  #write(moves, notes, afresh) {
    this.#notebook.write(moves, notes, afresh);
    if (afresh) this.#panel.clear();
    this.#panel.add(notes);
  }

  /** @type {(advice: Note[] | null, afterMs: number) => void} */
  #advise(advice, afterMs) {
    this.#advised = true;
    this.#panel.showAdvice(advice, afterMs);
    announce(advice ? t('coach-advice-spoken', { text: sentences(...advice.map((note) => note.text)) }) : NO_ADVICE);
  }

  /** @type {(wait: Wait, ms?: number) => void} */
  #waitFor(wait, ms) {
    this.#wait = this.#botIsNext || wait === 'decision' ? wait : null;
    this.#notebook.noteDecision(this.#wait === 'decision');
    clearTimeout(this.#timeout);
    if (this.#wait && ms) {
      this.#timeout = setTimeout(() => {
        this.#slow ||= wait === 'answer';
        this.#release();
      }, ms);
    }
    this.#screen.interlude = HEADLINES[this.#wait ?? ''] ?? '';
    this.#panel.showChoices({ takeBack: this.#wait === 'decision', playOn: this.#wait === 'decision' || this.#wait === 'reading' });
  }

  #release() {
    this.#waitFor(null);
    this.#screen.refresh();
  }
}
