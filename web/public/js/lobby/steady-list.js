// A live list that holds still under a pointer, so that a press lands on what was aimed at.

import { KeyedList } from '../keyed-list.js';

/** A finger that has lifted may be about to come down again. */
const AFTER_TOUCH_MS = 2000;
/** One page of a crowd can be all new each second, which nobody could read. */
const CROWD_MS = 10_000;
const LOOK_AGAIN_MS = 400;
const MOST_ROWS = 40;

/** @template {{ id: string }} Item */
export class SteadyList {
  #list;
  #rows;
  #look;
  /** @type {Item[]} */
  #shown = [];
  /** @type {Item[]} */
  #latest = [];
  #whole = true;
  #touchedAt = -Infinity;
  #settledAt = -Infinity;
  #timeout = 0;

  /**
   * @param {HTMLElement} list
   * @param {object} look
   * @param {(item: Item) => HTMLElement} look.make
   * @param {(row: HTMLElement, item: Item, gone: boolean) => void} look.update A row that is gone stays while the list is held.
   * @param {(item: Item) => number} [look.rank] Lower ranks come first. Within one, newcomers go last.
   * @param {(rows: number) => void} [look.onShown]
   */
  constructor(list, look) {
    this.#list = list;
    this.#look = look;
    this.#rows = new KeyedList(list, (/** @type {Item} */ { id }) => id, look.make);
    for (const type of ['touchstart', 'touchmove', 'touchend']) {
      list.addEventListener(type, () => (this.#touchedAt = performance.now()), { passive: true });
    }
  }

  /**
   * @param {Item[]} items
   * @param {boolean} [whole] Otherwise they are one page of many, and an item that is missing may still exist.
   */
  show(items, whole = true) {
    this.#latest = items;
    this.#whole = whole;
    this.#render();
  }

  /** Empties it at once, held or not. */
  clear() {
    this.#shown = [];
    this.show([]);
  }

  get #held() {
    const pointed = matchMedia('(hover: hover)').matches && this.#list.matches(':hover');
    // Focus returns from a dialog to the row that opened it.
    return pointed || performance.now() - this.#touchedAt < AFTER_TOUCH_MS || document.querySelector('dialog[open]') !== null;
  }

  #render() {
    const { update, rank = () => 0, onShown } = this.#look;
    const latest = new Map(this.#latest.map((item) => [item.id, item]));
    const newcomers = this.#latest.filter(({ id }) => !this.#shown.some((item) => item.id === id));
    const kept = [...this.#shown.map((item) => latest.get(item.id) ?? item), ...newcomers];
    const focused = [...this.#list.children].findIndex((row) => row.contains(document.activeElement));
    const settled = kept.filter(({ id }, index) => latest.has(id) || index === focused).sort((one, other) => rank(one) - rank(other));
    const early = !this.#whole && performance.now() - this.#settledAt < CROWD_MS;
    const waits = this.#shown.length > 0 && (this.#held || early);
    if (!waits) this.#settledAt = performance.now();
    this.#shown = waits ? kept.slice(0, MOST_ROWS) : settled;
    this.#rows.show(this.#shown, (row, item) => update(row, item, this.#whole && !latest.has(item.id)));
    onShown?.(this.#shown.length);

    clearTimeout(this.#timeout);
    const done = this.#shown.length === latest.size && this.#shown.every((item, index) => item === settled[index]);
    if (!done) this.#timeout = setTimeout(() => this.#render(), LOOK_AGAIN_MS);
  }
}
