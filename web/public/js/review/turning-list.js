// The list of turning points: each leads to its position, or on into the better move.

import { find, make, setAttribute, setText } from '../dom.js';
import { colourWord } from '../game/wording.js';
import { KeyedList } from '../keyed-list.js';
import { t } from '../locale.js';
import { signed, stakeOf } from './remarks.js';

/** @import { Verdict } from './judgement.js' */

export class TurningList {
  #root;
  #rows;

  /**
   * @param {HTMLElement} root
   * @param {(ply: number, square?: string) => void} onPick
   */
  constructor(root, onPick) {
    this.#root = root;
    this.#rows = new KeyedList(find('ol', root), JSON.stringify, (/** @type {Verdict} */ verdict) => {
      const { ply, colour, square, better, loss } = verdict;
      const move = make(
        'button',
        { type: 'button', 'data-colour': colour },
        make('span', { class: 'swatch', role: 'img', 'aria-label': colourWord(colour) }),
        make('b', {}, `${ply + 1}. ${square}`),
        make('span', { class: 'cost' }, ` ${t('cost', { discs: loss, stake: stakeOf(verdict) })}`),
        make('span', { class: 'loss', 'aria-hidden': 'true' }, signed(-loss)),
      );
      const instead = make('button', { class: 'button', type: 'button', 'aria-label': t('try-move-label', { square: better, number: ply + 1 }) }, t('try-move', { square: better }));
      move.addEventListener('click', () => onPick(ply));
      instead.addEventListener('click', () => onPick(ply, better));
      return make('li', {}, move, instead);
    });
  }

  /** @type {(points: Verdict[], ply: number, otherwise: string) => void} */
  show(points, ply, otherwise) {
    this.#rows.show(points, (row, point) => setAttribute(find('button', row), 'aria-current', point.ply === ply ? 'step' : null));
    setText(find('p', this.#root), points.length > 0 ? '' : otherwise);
  }
}
