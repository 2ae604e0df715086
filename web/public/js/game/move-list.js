// The moves so far, with passes and the timer's moves labelled.

import { make } from '../dom.js';
import { squareName } from '../rules.js';
import { sharedLength } from './story.js';

/** @import { Step } from './story.js' */

export class MoveList {
  #list;
  /** @type {Step[]} */
  #listed = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    new ResizeObserver(() => this.#showLatest()).observe(list);
  }

  /** @param {Step[]} steps */
  show(steps) {
    const turns = steps.slice(1);
    const kept = sharedLength(this.#listed, turns);
    this.#listed = turns;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    if (kept === turns.length) return;
    this.#list.append(...turns.slice(kept).map(makeItem));
    this.#showLatest();
  }

  #showLatest() {
    this.#list.scrollTo(this.#list.scrollWidth, this.#list.scrollHeight);
  }
}

/** @type {(step: Step) => HTMLElement} */
function makeItem({ kind, colour, ply, last, by, position }) {
  const move = kind === 'move' && last !== null;
  return make(
    'li',
    { 'data-kind': kind, 'data-colour': colour },
    make('span', { class: 'ply' }, move ? String(ply) : ''),
    make('span', { class: 'swatch', role: 'img', 'aria-label': colour }),
    make('span', { class: 'move' }, move ? squareName(last, position.size) : 'pass'),
    by === 'timer' ? make('span', { class: 'tag' }, 'timer') : '',
  );
}
