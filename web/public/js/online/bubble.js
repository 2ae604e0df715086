// A few words that a seat says, shown for a moment in the seat's own place, so never over the board.

import { make } from '../dom.js';

const SHOWN_MS = 5000;

export class Bubble {
  #seat;
  /** @type {HTMLElement | undefined} */
  #shown;

  /** @param {HTMLElement} seat */
  constructor(seat) {
    this.#seat = seat;
  }

  /** @param {string} words */
  show(words) {
    // The caller announces the words, with the speaker's name.
    const bubble = make('p', { class: 'bubble', 'aria-hidden': 'true' }, make('span', { dir: 'auto' }, words));
    this.#shown?.remove();
    this.#shown = this.#seat.appendChild(bubble);
    setTimeout(() => bubble.remove(), SHOWN_MS);
  }
}
