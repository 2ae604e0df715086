// A seat's turn timer or clock. It counts on the monotonic clock, so the device's date does not matter.

import { setText } from '../dom.js';
import { t } from '../locale.js';

const TICK_MS = 100;
const LOW_MS = 10_000;
const HOUR_MS = 3_600_000;

/**
 * @typedef {object} Reading
 * @property {number} wholeMs A turn's time, or the game's.
 * @property {number} leftMs What shows while it stands still, and the most that it shows.
 * @property {number | null} deadline Null while it stands still.
 * @property {boolean} isClock
 */

/**
 * Whole seconds, as the timer shows them.
 * @type {(deadline: number) => number}
 */
export const secondsUntil = (deadline) => Math.ceil(Math.max(deadline - performance.now(), 0) / 1000);

/** It reads zero only when no time is left. @type {(ms: number, hasTenths: boolean) => string} */
export function formatTime(ms, hasTenths) {
  const tenths = Math.ceil(ms / 100);
  const seconds = hasTenths ? Math.floor(tenths / 10) : Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}${hasTenths ? `.${tenths % 10}` : ''}`;
}

/** What is left of a slow game's turn, to the nearest hour. @param {number} ms */
export const formatDays = (ms) => t('days-left', { days: Math.floor(Math.round(ms / HOUR_MS) / 24), hours: Math.round(ms / HOUR_MS) % 24 });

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

  /** @param {Reading | null} reading Null hides the timer. */
  show(reading) {
    clearInterval(this.#interval);
    this.#element.hidden = !reading;
    if (!reading) return;
    const { wholeMs, leftMs, deadline, isClock } = reading;
    this.#element.toggleAttribute('data-running', deadline !== null);
    this.#element.toggleAttribute('data-clock', isClock);
    const tick = () => {
      const left = deadline === null ? leftMs : Math.min(Math.max(deadline - performance.now(), 0), leftMs);
      const isSlow = wholeMs >= 24 * HOUR_MS;
      const low = left <= (isSlow ? wholeMs / 5 : Math.min(LOW_MS, wholeMs / 3));
      setText(this.#element, isSlow && left >= HOUR_MS ? formatDays(left) : formatTime(left, isClock && left < LOW_MS));
      this.#element.style.setProperty('--left', Math.min(left / wholeMs, 1).toFixed(3));
      this.#element.toggleAttribute('data-low', low);
      if (low && left <= LOW_MS && deadline !== null) this.#onLow(Math.ceil(left / 1000));
    };
    tick();
    if (deadline !== null) this.#interval = setInterval(tick, TICK_MS);
  }
}
