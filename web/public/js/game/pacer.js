// Lets a game's steps out at a pace that a person can follow, however fast they arrive.

import { sharedLength } from './story.js';

/** @import { Step } from './shapes.js' */

const AFTER_NOTICE_MS = 1300;
const BEFORE_BOT_MS = 850;
const BEFORE_PASS_MS = 550;
/** With no flips to watch, less time is needed; a notice still has to be read. */
const STILL_MS = 200;
/** Beyond this many moves by people, the page has been away and goes straight to the present. */
const MISSED_MOVES = 4;

/**
 * @typedef {object} Conditions
 * @property {boolean} [unseen] Nobody is looking.
 * @property {boolean} [still] Motion is reduced.
 * @property {number} [withinMs] Catch up in this time at most, because a timer is running.
 */

export class Pacer {
  /** @type {Step[]} */
  shown = [];
  /** Says whether a step must wait, until `resume` asks again. @type {(next: Step) => boolean} */
  holds = () => false;
  /** @type {Step[]} */
  #steps = [];
  #shownAt = 0;
  #still = false;
  #longestPause = Infinity;
  #timeout = 0;
  #onShow;

  /** @param {(fresh: Step[]) => void} onShow Called on each change, with the steps that are new. */
  constructor(onShow) {
    this.#onShow = onShow;
  }

  get caughtUp() {
    return this.shown.length === this.#steps.length;
  }

  /**
   * Heads for these steps. Any shown step that is not among them is taken back at once.
   * @param {Step[]} steps
   * @param {Conditions} conditions
   */
  follow(steps, { unseen = false, still = false, withinMs = Infinity } = {}) {
    const shared = sharedLength(this.shown, steps);
    const backlog = steps.slice(shared);
    const missed = backlog.filter(({ by }) => by === 'player' || by === 'timer' || by === 'opening').length;
    this.#steps = steps;
    this.#still = still;
    this.#longestPause = withinMs / Math.max(backlog.length, 1);
    if (shared === 0 || unseen || missed > MISSED_MOVES) this.#show(steps.length, backlog.slice(-2));
    else this.#show(shared, []);
  }

  resume() {
    if (this.shown.length > 0) this.#show(this.shown.length, []);
  }

  /** @type {(length: number, fresh: Step[]) => void} */
  #show(length, fresh) {
    clearTimeout(this.#timeout);
    this.shown = this.#steps.slice(0, length);
    if (fresh.length > 0) this.#shownAt = performance.now();
    this.#onShow(fresh);
    if (this.caughtUp) return;
    const next = this.#steps[length];
    if (this.holds(next)) return;
    const pause = Math.min(this.#pause(this.shown[length - 1], next), this.#longestPause);
    const wait = this.#shownAt + pause - performance.now();
    if (wait <= 0) this.#show(length + 1, [next]);
    else this.#timeout = setTimeout(() => this.#show(length + 1, [next]), wait);
  }

  /** @type {(previous: Step, next: Step) => number} */
  #pause(previous, next) {
    // A person took their own time, and may be the one who is waiting to see the move.
    if (next.by === 'player') return 0;
    if (previous.kind === 'pass' || previous.by === 'timer') return AFTER_NOTICE_MS;
    if (this.#still) return STILL_MS;
    return next.kind === 'pass' ? BEFORE_PASS_MS : BEFORE_BOT_MS;
  }
}
