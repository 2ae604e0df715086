// One puzzle being solved: each move is judged, and answered by the most stubborn defence.

import { sentences, t } from '../locale.js';
import { analyse } from '../review/requests.js';
import { framesOf } from '../review/study.js';
import { count, formatPosition, isOver, opposite, parsePosition } from '../rules.js';
import { beat } from './exercise.js';

/** @import { Exercise, Offer, Wait } from './exercise.js' */
/** @typedef {{ handIn: (moves: string[]) => Promise<void>, onEnd: () => void, next: Offer }} Listener */

export class PuzzlePlay {
  #exercise;
  #start;
  #listener;
  #colour;
  #title;
  /** The moves up to the solver's latest turn, all of which keep the win. @type {string[]} */
  #sound = [];

  /**
   * @param {Exercise} exercise
   * @param {string} start
   * @param {Listener} listener
   */
  constructor(exercise, start, listener) {
    this.#exercise = exercise;
    this.#start = start;
    this.#listener = listener;
    this.#colour = parsePosition(start).turn;
    this.#title = t('puzzle-task', { colour: this.#colour });
  }

  /** Goes back to the solver's latest turn. @param {string} feedback */
  resume(feedback) {
    this.#rewind();
    this.#ask(feedback);
  }

  /** @param {string} square */
  judge(square) {
    const exercise = this.#exercise;
    const before = framesOf(exercise.line)[this.#sound.length].position;
    exercise.offer();
    exercise.run(async (wait) => {
      const { moves } = await wait(analyse(formatPosition(before)));
      const score = moves.find((move) => move.square === square)?.score ?? 0;
      await (score > 0 ? this.#defend(wait, square) : this.#refute(wait, square, score));
    });
  }

  #rewind() {
    this.#exercise.set({ size: 8, start: this.#start, moves: this.#sound }, this.#colour);
  }

  /** @param {string} feedback */
  #ask(feedback) {
    this.#sound = this.#exercise.line.moves;
    this.#exercise.say(this.#title, feedback);
    this.#exercise.offer([t('puzzle-show'), () => this.#showSolution()]);
    this.#exercise.ask();
  }

  /** @type {(wait: Wait, goesOn: () => boolean) => Promise<void>} */
  async #playBest(wait, goesOn) {
    while (!isOver(this.#exercise.position) && goesOn()) {
      const [{ moves }] = await wait(Promise.all([analyse(formatPosition(this.#exercise.position)), beat()]));
      this.#exercise.play(moves[0].square);
    }
  }

  #tellEnd() {
    const [own, other] = [this.#colour, opposite(this.#colour)].map((colour) => count(this.#exercise.position, colour));
    return t('puzzle-end', { colour: this.#colour, own, other });
  }

  /** @type {(wait: Wait, square: string) => Promise<void>} */
  async #defend(wait, square) {
    const exercise = this.#exercise;
    const right = t('puzzle-right', { square });
    exercise.say(this.#title, right);
    await this.#playBest(wait, () => exercise.position.turn !== this.#colour);
    const { mover, passer } = framesOf(exercise.line)[exercise.line.moves.length];
    const reply = mover === this.#colour ? t('try-passes', { colour: passer }) : t('puzzle-reply', { colour: mover, square: exercise.line.moves.at(-1) });
    if (!isOver(exercise.position)) return this.#ask(sentences(right, reply, t('puzzle-go-on')));
    await wait(this.#listener.handIn(exercise.line.moves));
    exercise.say(t('puzzle-solved'), this.#tellEnd(), 'good');
    this.#end();
  }

  /** @type {(wait: Wait, square: string, score: number) => Promise<void>} */
  async #refute(wait, square, score) {
    const exercise = this.#exercise;
    const heading = t('puzzle-wrong', { square, draws: score === 0 });
    await wait(this.#listener.handIn([...this.#sound, square]));
    exercise.say(heading, t('puzzle-watch'), 'bad');
    exercise.offer([t('puzzle-retry'), () => this.resume(t('puzzle-not', { square }))], [t('puzzle-show'), () => this.#showSolution()]);
    await this.#playBest(wait, () => true);
    exercise.say(heading, sentences(t('puzzle-at-best'), this.#tellEnd()), 'bad');
  }

  #showSolution() {
    const exercise = this.#exercise;
    this.#rewind();
    exercise.run(async (wait) => {
      exercise.offer();
      await wait(this.#listener.handIn([]));
      exercise.say(t('puzzle-solution'), '');
      this.#end();
      await this.#playBest(wait, () => true);
      exercise.say(t('puzzle-solution'), sentences(t('exercise-line', { moves: exercise.line.moves.join(' ') }), this.#tellEnd()));
    });
  }

  #end() {
    const again = () => {
      this.#sound = [];
      this.resume(t('puzzle-how'));
    };
    this.#exercise.offer(this.#listener.next, [t('exercise-again'), again], [t('review'), `/review#${new URLSearchParams({ start: this.#start })}`]);
    this.#listener.onEnd();
  }
}
