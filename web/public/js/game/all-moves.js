// "All my moves": each legal square as a button, for whoever would rather not search the board.

import { find, make, setText } from '../dom.js';
import { t } from '../locale.js';
import { flips, squareName } from '../rules.js';

/** @import { Position, Square } from '../rules.js' */

export class AllMoves {
  #dialog = /** @type {HTMLDialogElement} */ (find('#all-moves-dialog'));
  #onPlace;
  #listed = '';

  /** @param {(square: Square) => void} onPlace */
  constructor(onPlace) {
    this.#onPlace = onPlace;
    find('#all-moves').addEventListener('click', () => this.open());
  }

  open() {
    this.#dialog.showModal();
    find('ul', this.#dialog).querySelector('button')?.focus();
  }

  /**
   * @param {Position} position
   * @param {Square[]} legal None unless it is this screen's turn.
   * @param {boolean} playing
   */
  show(position, legal, playing) {
    const none = playing ? t('all-moves-wait') : t('all-moves-no-game');
    setText(find('p', this.#dialog), legal.length > 0 ? t('all-moves-choose') : none);
    const listed = `${position.discs} ${legal}`;
    if (listed === this.#listed) return;
    this.#listed = listed;
    const list = find('ul', this.#dialog);
    // The timer may move while the list is open. The focus must not be lost, nor land on a move that nobody chose.
    if (list.contains(document.activeElement)) find('form button', this.#dialog).focus();
    list.replaceChildren(...legal.map((square) => make('li', {}, this.#option(position, square))));
  }

  /** @type {(position: Position, square: Square) => HTMLElement} */
  #option(position, square) {
    const gain = make('small', {}, t('all-moves-flips', { discs: flips(position, square).length }));
    const button = make('button', { class: 'button', type: 'button' }, `${squareName(square, position.size)} `, gain);
    button.addEventListener('click', () => {
      this.#dialog.close();
      this.#onPlace(square);
    });
    return button;
  }
}
