// The games of a file that holds several, a page at a time, so that ten thousand are as quick as ten.

import { find, make, setAttribute, setText } from '../dom.js';
import { addressOf } from './address.js';
import { atTheEnd, movesIn, subjectOf } from './study.js';

/** @import { ReadGame } from './requests.js' */

const PAGE = 25;
const OPENING_SHOWN = 6;

/** @type {(game: ReadGame) => string} */
export const addressOfRead = (game) => addressOf(atTheEnd(subjectOf({ ...game, moves: movesIn(game.moves) }, game.names)));

/**
 * The indexes of the games that a search finds: by number, by opening moves, or by every word being in the names.
 * @type {(games: ReadGame[], search: string) => number[]}
 */
export function findGames(games, search) {
  const words = search.toLowerCase().split(/\s+/).filter(Boolean);
  const joined = words.join('');
  return [...games.keys()].filter((index) => {
    const { moves, names } = games[index];
    if (moves.startsWith(joined) || String(index + 1) === joined) return true;
    const players = `${names.dark ?? ''} ${names.light ?? ''}`.toLowerCase();
    return words.every((word) => players.includes(word));
  });
}

const inFigures = (/** @type {number} */ number) => number.toLocaleString('en-GB');

export class Shelf {
  #root;
  #search;
  /** @type {ReadGame[]} */
  #games = [];
  /** @type {number[]} */
  #found = [];
  #first = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#search = /** @type {HTMLInputElement} */ (find('input', root));
    this.#search.addEventListener('input', () => this.#filter());
    find('#earlier').addEventListener('click', () => this.#turnTo(this.#first - PAGE));
    find('#later').addEventListener('click', () => this.#turnTo(this.#first + PAGE));
  }

  /** @param {ReadGame[]} games */
  show(games) {
    this.#games = games;
    this.#search.value = '';
    this.#root.hidden = games.length === 0;
    setText(find('h2', this.#root), `${inFigures(games.length)} games`);
    this.#filter();
  }

  #filter() {
    this.#found = findGames(this.#games, this.#search.value);
    this.#turnTo(0);
  }

  /** @param {number} first */
  #turnTo(first) {
    const total = this.#found.length;
    if (first !== 0 && (first < 0 || first >= total)) return;
    this.#first = first;
    const page = this.#found.slice(first, first + PAGE);
    find('ol', this.#root).replaceChildren(...page.map((index) => makeRow(this.#games[index], index)));
    const range = `${inFigures(first + 1)} to ${inFigures(first + page.length)} of ${inFigures(total)}`;
    setText(find('[role="status"]', this.#root), total > 0 ? range : 'No game matches.');
    setAttribute(find('#earlier'), 'aria-disabled', String(first === 0));
    setAttribute(find('#later'), 'aria-disabled', String(first + PAGE >= total));
    find('#earlier').hidden = find('#later').hidden = total <= PAGE;
  }
}

/** @type {(game: ReadGame, index: number) => HTMLElement} */
function makeRow(game, index) {
  const { names, size, dark, light, finished, start } = game;
  const moves = movesIn(game.moves);
  const players = names.dark || names.light ? [make('bdi', {}, names.dark ?? 'Dark'), ' and ', make('bdi', {}, names.light ?? 'Light')] : [`Game ${index + 1}`];
  const facts = [size !== 8 && `${size}×${size}`, start && 'From a set position', moves.slice(0, OPENING_SHOWN).join(' '), !finished && 'unfinished'];
  const link = make(
    'a',
    { href: addressOfRead(game) },
    make('span', { class: 'number' }, String(index + 1)),
    make('strong', {}, ...players),
    make('span', { class: 'opening' }, facts.filter(Boolean).join(' · ')),
    make('span', { class: 'count' }, `${dark}–${light}`),
  );
  return make('li', {}, link);
}
