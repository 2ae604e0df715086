// The game's moves and passes as buttons, with the line being tried set in at its root.

import { find, make, setAttribute, setText } from '../dom.js';
import { colourWord } from '../game/wording.js';
import { KeyedList } from '../keyed-list.js';
import { facts, t } from '../locale.js';
import { squareName } from '../rules.js';
import { isCostly } from './judgement.js';
import { signed } from './remarks.js';

/** @import { Verdict } from './judgement.js' */
/** @import { Frame } from './study.js' */
/** @typedef {{ frame: Frame, ply: number, tried: boolean, verdict: Verdict | null, spent?: string }} Entry With the time that the move took. */
/** @typedef {Entry & { pass: boolean }} Row */

/** @param {Row} row */
const keyOf = ({ frame, ply, tried, pass }) => [ply, tried, pass ? frame.passer : frame.mover, frame.last, frame.position.size, pass].join();

export class MoveSheet {
  #list;
  #rows;
  /** @type {HTMLElement | null} */
  #current = null;

  /**
   * @param {HTMLElement} list
   * @param {(ply: number, tried: boolean) => void} onPick
   */
  constructor(list, onPick) {
    this.#list = list;
    this.#rows = new KeyedList(list, keyOf, (/** @type {Row} */ row) => makeRow(row, () => onPick(row.ply, row.tried)));
    new ResizeObserver(() => this.#reveal()).observe(list);
  }

  /** @type {(entries: Entry[], ply: number, tried: boolean) => void} */
  show(entries, ply, tried) {
    const focused = this.#list.contains(document.activeElement);
    const before = this.#current;
    const rows = entries.flatMap((entry) => [false, true].slice(0, entry.frame.passer ? 2 : 1).map((pass) => ({ ...entry, pass })));
    this.#rows.show(rows, (item, row) => {
      if (row.pass) return;
      const button = find('button', item);
      const current = row.ply === ply && row.tried === tried;
      if (current) this.#current = button;
      // The list is one stop for the Tab key, as the arrows step through it.
      setAttribute(button, 'tabindex', current ? '0' : '-1');
      setAttribute(button, 'aria-current', current ? 'step' : null);
      if (row.frame.last === null) return;
      const loss = row.verdict && isCostly(row.verdict) ? row.verdict.loss : 0;
      const name = t('sheet-move', { number: row.ply, colour: row.frame.mover, square: find('.move', item).textContent });
      setText(find('.loss', item), loss ? signed(-loss) : '');
      const spent = row.spent ?? '';
      setText(find('.spent', item), spent);
      setAttribute(button, 'aria-label', facts(name, spent, loss && t('cost', { discs: loss, stake: 'none' }), row.tried && t('sheet-your-line')));
    });
    if (before === this.#current) return;
    if (focused) this.#current?.focus({ preventScroll: true });
    this.#reveal();
  }

  /** Scrolls the list alone, which `scrollIntoView` would not. */
  #reveal() {
    if (!this.#current) return;
    const [item, list] = [this.#current, this.#list].map((element) => element.getBoundingClientRect());
    const overshoot = (/** @type {number} */ before, /** @type {number} */ after) => (before < 0 ? before : Math.max(0, after));
    const margin = Math.min(item.height, (list.height - item.height) / 2);
    this.#list.scrollBy(
      overshoot(item.left - list.left - item.width, item.right - list.right + item.width),
      overshoot(item.top - list.top - margin, item.bottom - list.bottom + margin),
    );
  }
}

/** @type {(row: Row, onPick: () => void) => HTMLElement} */
function makeRow({ frame: { last, mover, passer, position }, ply, tried, pass }, onPick) {
  const colour = pass ? passer : mover;
  const item = make('li', { 'data-kind': pass ? 'pass' : last === null ? 'start' : 'move' });
  item.toggleAttribute('data-tried', tried);
  setAttribute(item, 'data-colour', colour);
  const words = [
    make('span', { class: 'ply' }, pass || last === null ? '' : String(ply)),
    colour ? make('span', { class: 'swatch', role: 'img', 'aria-label': colourWord(colour) }) : '',
    make('span', { class: 'move' }, pass ? t('pass') : last === null ? t('review-start') : squareName(last, position.size)),
    make('span', { class: 'loss' }),
    make('span', { class: 'spent' }),
  ];
  const face = item.appendChild(pass ? make('span', {}, ...words) : make('button', { type: 'button' }, ...words));
  if (!pass) face.addEventListener('click', onPick);
  return item;
}
