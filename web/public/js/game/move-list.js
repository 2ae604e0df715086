// The moves so far, with passes, the timer's moves and a stand-in bot's labelled.

import { make } from '../dom.js';
import { t } from '../locale.js';
import { squareName } from '../rules.js';
import { byStandIn, sharedLength } from './story.js';
import { colourWord } from './wording.js';

/** @import { Game, Step } from './shapes.js' */

export class MoveList {
  #list;
  /** @type {Step[]} */
  #listed = [];

  /** @param {HTMLElement} list */
  constructor(list) {
    this.#list = list;
    new ResizeObserver(() => this.#showLatest()).observe(list);
  }

  /** @type {(game: Game, steps: Step[]) => void} */
  show(game, steps) {
    const turns = steps.slice(1);
    const kept = sharedLength(this.#listed, turns);
    this.#listed = turns;
    for (const item of [...this.#list.children].slice(kept)) item.remove();
    if (kept === turns.length) return;
    this.#list.append(...turns.slice(kept).map((step) => makeItem(step, step.by === 'timer' || (step.by === 'opening' && step.ply === game.movedBy.lastIndexOf('opening') + 1) || byStandIn(game, step))));
    this.#showLatest();
  }

  #showLatest() {
    this.#list.scrollTo(this.#list.scrollWidth, this.#list.scrollHeight);
  }
}

/** @type {(step: Step, labelled: boolean) => HTMLElement} */
function makeItem({ kind, colour, ply, last, by, position }, labelled) {
  const move = kind === 'move' && last !== null;
  return make(
    'li',
    { 'data-kind': kind, 'data-colour': colour },
    make('span', { class: 'ply' }, move ? String(ply) : ''),
    make('span', { class: 'swatch', role: 'img', 'aria-label': colourWord(colour) }),
    make('span', { class: 'move' }, move ? squareName(last, position.size) : t('pass')),
    labelled && by ? make('span', { class: 'tag' }, t('moved-by', { by })) : '',
  );
}
