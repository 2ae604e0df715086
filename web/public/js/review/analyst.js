// Fetches the analyses that are wanted, the most wanted first, and keeps them.

import { Refusal, backOffMs } from '../net/api.js';
import { inWholeDiscs } from './judgement.js';

/** @import { Analysis } from './judgement.js' */

const IN_FLIGHT = 3;
const KEPT = 2000;
/** About a quarter of a minute of being told to wait. */
const PATIENCE = 12;

export class Analyst {
  /** @type {unknown} */
  #failure = null;
  #ask;
  #onChange;
  /** By position, oldest first. @type {Map<string, Analysis>} */
  #known = new Map();
  /** @type {string[]} */
  #wanted = [];
  /** @type {Set<string>} */
  #asked = new Set();
  /** Those of a game that the player is still playing. The others go on without them. @type {Map<string, Refusal>} */
  #withheld = new Map();
  #refusals = 0;
  #resting = false;

  /**
   * @param {(position: string) => Promise<Analysis>} ask
   * @param {() => void} onChange
   */
  constructor(ask, onChange) {
    this.#ask = ask;
    this.#onChange = onChange;
  }

  /** Why the work has stopped, until `retry`. */
  get failure() {
    const left = this.#wanted.filter((position) => !this.#known.has(position));
    return this.#failure ?? (left.every((position) => this.#withheld.has(position)) ? (this.#withheld.get(left[0]) ?? null) : null);
  }

  /** The `failure` is more than a withheld position. */
  get isCutShort() {
    return this.#failure !== null;
  }

  /** @param {string} position */
  of(position) {
    return this.#known.get(position);
  }

  /**
   * Replaces whatever was wanted before.
   * @param {string[]} positions
   */
  want(positions) {
    this.#wanted = positions;
    this.#work();
  }

  /** Puts a deeper analysis in the place of the usual one. @type {(position: string, analysis: Analysis) => void} */
  improve(position, analysis) {
    this.#keep(position, inWholeDiscs(analysis));
  }

  retry() {
    this.#failure = null;
    this.#withheld.clear();
    this.#refusals = 0;
    this.#work();
    this.#onChange();
  }

  #work() {
    for (const position of this.#wanted) {
      if (this.#failure || this.#resting || this.#asked.size >= IN_FLIGHT) return;
      if (!this.#known.has(position) && !this.#asked.has(position) && !this.#withheld.has(position)) this.#fetch(position);
    }
  }

  /** @param {string} position */
  async #fetch(position) {
    this.#asked.add(position);
    try {
      this.#keep(position, inWholeDiscs(await this.#ask(position)));
      this.#refusals = 0;
    } catch (error) {
      if (error instanceof Refusal && error.code === 'rate_limited' && this.#refusals < PATIENCE) this.#rest();
      else if (error instanceof Refusal && error.code === 'forbidden' && this.#withheld.size < KEPT) this.#withheld.set(position, error);
      else this.#failure = error;
    }
    this.#asked.delete(position);
    this.#work();
    this.#onChange();
  }

  /** @type {(position: string, analysis: Analysis) => void} */
  #keep(position, analysis) {
    this.#known.set(position, analysis);
    if (this.#known.size <= KEPT) return;
    const [oldest] = this.#known.keys();
    this.#known.delete(oldest);
  }

  #rest() {
    if (this.#resting) return;
    this.#resting = true;
    setTimeout(() => {
      this.#resting = false;
      this.#work();
    }, backOffMs(this.#refusals));
    this.#refusals += 1;
  }
}
