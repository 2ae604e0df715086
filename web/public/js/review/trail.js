// Keeps the address up to date. Browsers refuse a page that rewrites it too often, as a held key would.

import { languagePrefix } from '../address.js';

/** Safari allows a hundred changes in thirty seconds. */
const SPACING_MS = 350;

export class Trail {
  /** @type {string | null} */
  #unwritten = null;
  #resting = 0;

  /** @param {() => void} onTravel The viewer has gone back, forward, or to an address of their own. */
  constructor(onTravel) {
    addEventListener('popstate', () => {
      this.#unwritten = null;
      onTravel();
    });
    // Before anything that might leave the page or read its address.
    for (const type of ['pagehide', 'blur']) addEventListener(type, () => this.#write());
  }

  /** @param {string} address */
  replace(address) {
    this.#unwritten = languagePrefix() + address;
    if (!this.#resting) this.#write();
  }

  /**
   * Goes on to an address, from which Back returns.
   * @param {string} address
   */
  push(address) {
    this.#write();
    const next = languagePrefix() + address;
    if (next !== location.pathname + location.search + location.hash) history.pushState(null, '', next);
  }

  #write() {
    clearTimeout(this.#resting);
    this.#resting = 0;
    if (this.#unwritten === null) return;
    history.replaceState(null, '', this.#unwritten);
    this.#unwritten = null;
    this.#resting = setTimeout(() => this.#write(), SPACING_MS);
  }
}
