// The opening explorer: each move's value, and how the games in which it was played here went.

import { find, make, setAttribute, setText } from '../dom.js';
import { facts, t, tag } from '../locale.js';
import { call, explain } from '../net/api.js';
import { signed } from './remarks.js';

/** @import { Explored, ExploredMove } from '../training/shapes.js' */
/** @import { Line } from './study.js' */

/** Longer than a held key's repeat, so that only the place where it stops is asked about. */
const SETTLE_MS = 80;

export class Explorer {
  #root = find('#explorer');
  #onPick;
  /** The moves that are shown or asked about. @type {string | null | undefined} */
  #moves;
  #timer = 0;

  /** @param {(square: string) => void} onPick */
  constructor(onPick) {
    this.#onPick = onPick;
  }

  toggle() {
    this.#root.hidden = !this.#root.hidden;
    this.#moves = undefined;
    setAttribute(find('[data-does="explorer"]'), 'aria-pressed', String(!this.#root.hidden));
  }

  /** @type {(line: Line, ply: number) => void} */
  show({ size, start, moves }, ply) {
    const wanted = size === 8 && !start ? moves.slice(0, ply).join('') : null;
    if (this.#root.hidden || wanted === this.#moves) return;
    this.#moves = wanted;
    clearTimeout(this.#timer);
    this.#root.toggleAttribute('data-idle', wanted === null);
    if (wanted === null) return this.#fill(null, t('explorer-usual-only'));
    this.#root.setAttribute('aria-busy', 'true');
    this.#timer = setTimeout(async () => {
      const [explored, note] = await call(`openings?moves=${wanted}`, {}, 3).then((found) => [found, found.book ? '' : t('explorer-out-of-book')], (error) => [null, explain(error)]);
      if (wanted === this.#moves) this.#fill(explored, note);
    }, SETTLE_MS);
  }

  /** @type {(explored: Explored | null, note: string) => void} */
  #fill(explored, note) {
    const hadFocus = this.#root.contains(document.activeElement);
    this.#root.removeAttribute('aria-busy');
    setText(find('h2', this.#root), explored?.name ?? t('explorer'));
    setText(find('p', this.#root), note);
    find('ol', this.#root).replaceChildren(...(explored?.moves ?? []).map((move) => this.#row(move)));
    if (hadFocus) /** @type {HTMLElement} */ (this.#root.querySelector('button') ?? find('#study .board')).focus();
  }

  /** @param {ExploredMove} move */
  #row({ square, score, name, games, dark, draws, light }) {
    const value = signed(Math.round(score * 2) / 2);
    const percent = new Intl.NumberFormat(tag(), { style: 'percent' });
    const shares = Object.entries({ dark, draws, light }).filter(([, won]) => won > 0).map(([side, won]) => {
      const share = make('i', { 'data-side': side }, won / games >= 0.25 ? percent.format(won / games) : '');
      share.style.flexGrow = String(won);
      return share;
    });
    const label = facts(square, name, t('value', { exact: false, value }), t('explorer-games', { games }), games && t('explorer-results', { dark, draws, light }));
    const cells = [make('b', {}, square), make('span', {}, value), make('span', { class: 'named' }, name ?? ''), make('small', {}, t('explorer-games', { games })), make('span', { class: 'shares' }, ...shares)];
    const button = make('button', { type: 'button', 'aria-label': label }, ...cells);
    // Until the next answer, the rows are those of the position before.
    button.addEventListener('click', () => this.#root.hasAttribute('aria-busy') || this.#onPick(square));
    return make('li', {}, button);
  }
}
