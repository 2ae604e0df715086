// A seat's turn timer. It counts on the monotonic clock, so the device's date does not matter.

import { setText } from '../dom.js';

const TICK_MS = 200;
const LOW_MS = 10_000;

/**
 * Whole seconds, as the timer shows them.
 * @type {(deadline: number) => number}
 */
export const secondsUntil = (deadline) => Math.ceil(Math.max(deadline - performance.now(), 0) / 1000);

export class Timer {
  #element;
  #onLow;
  #interval = 0;

  /**
   * @param {HTMLElement} element
   * @param {(seconds: number) => void} onLow Called on each tick while time is short.
   */
  constructor(element, onLow) {
    this.#element = element;
    this.#onLow = onLow;
  }

  /**
   * @param {number | null} turnMs Null hides the timer.
   * @param {number | null} deadline Null shows a whole turn, standing still.
   */
  show(turnMs, deadline) {
    clearInterval(this.#interval);
    this.#element.hidden = turnMs === null;
    if (turnMs === null) return;
    this.#element.toggleAttribute('data-running', deadline !== null);
    const tick = () => {
      const left = deadline === null ? turnMs : Math.min(Math.max(deadline - performance.now(), 0), turnMs);
      const seconds = Math.ceil(left / 1000);
      const low = left <= Math.min(LOW_MS, turnMs / 3);
      setText(this.#element, `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`);
      this.#element.style.setProperty('--left', (left / turnMs).toFixed(3));
      this.#element.toggleAttribute('data-low', low);
      if (low) this.#onLow(seconds);
    };
    tick();
    if (deadline !== null) this.#interval = setInterval(tick, TICK_MS);
  }
}
