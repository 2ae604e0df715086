// The games of some files, a page at a time, so that ten thousand are as quick as ten.

import { find, make, setAttribute, setText } from '../dom.js';
import { rich, t } from '../locale.js';
import { isolate, nameNode, playerName } from '../names.js';
import { addressOf } from './address.js';
import { keepList, keepPlace, keptList, keptPlace } from './kept-list.js';
import { atTheEnd, movesIn, subjectOf } from './study.js';

/** @import { ReadGame, Reading } from './requests.js' */

/** @type {Record<string, string>} */
const ENDINGS = {
  dark_resigned: t('list-resigned', { colour: 'dark' }),
  light_resigned: t('list-resigned', { colour: 'light' }),
  dark_timed_out: t('list-timed-out', { colour: 'dark' }),
  light_timed_out: t('list-timed-out', { colour: 'light' }),
  draw: t('list-draw'),
};
const PAGE = 25;
const OPENING_SHOWN = 6;
const FAULTS_SHOWN = 10;
/** Letters that are no other letter with an accent. @type {Record<string, string>} */
const SPELT = { ß: 'ss', ø: 'o', æ: 'ae', œ: 'oe', ł: 'l', đ: 'd', ı: 'i' };

/** @type {(game: ReadGame) => string} */
export function addressOfRead({ size, start, moves, names, title, date, result }) {
  return addressOf(atTheEnd(subjectOf({ size, start, moves: movesIn(moves) }, names, { title, date, result })));
}

/** Without case, accents or wide letters. @param {string} text */
const folded = (text) => text.toLowerCase().normalize('NFKD').replace(/[\u0300-\u036f]/g, '').replace(/[ßøæœłđı]/g, (letter) => SPELT[letter]);

/** Each game's number in its file, which counts the games that were left out. @type {(reading: Reading) => number[]} */
export function numbersOf({ games, skipped = [] }) {
  const missing = new Set(skipped.filter(({ file }) => !file).map(({ game }) => game));
  let number = 0;
  return games.map(() => {
    do number += 1;
    while (missing.has(number));
    return number;
  });
}

/**
 * The indexes of the games that a search finds: by number, by opening moves, or by every word being in the names, title or date.
 * @type {(games: ReadGame[], search: string, numbers: number[]) => number[]}
 */
export function findGames(games, search, numbers) {
  const words = folded(search).split(/\s+/).filter(Boolean);
  const joined = words.join('');
  return [...games.keys()].filter((index) => {
    const { moves, names, title, date } = games[index];
    if (moves.startsWith(joined) || String(numbers[index]) === joined) return true;
    const facts = folded([...[names.dark, names.light].flatMap((name) => (name ? [name, playerName(name)] : [])), title].join(' '));
    return words.every((word) => facts.includes(word) || (word.length >= 4 && date?.startsWith(word)));
  });
}

export class GameList {
  #root;
  #search;
  /** @type {ReadGame[]} */
  #games = [];
  /** @type {number[]} */
  #found = [];
  /** @type {number[]} */
  #numbers = [];
  #first = 0;

  /** @param {HTMLElement} root */
  constructor(root) {
    this.#root = root;
    this.#search = /** @type {HTMLInputElement} */ (find('input', root));
    this.#search.addEventListener('input', () => this.#filter());
    find('#earlier').addEventListener('click', () => this.#turnTo(this.#first - PAGE));
    find('#later').addEventListener('click', () => this.#turnTo(this.#first + PAGE));
    const { search, first } = keptPlace();
    this.#fill(keptList(), search);
    this.#turnTo(first);
  }

  /** @param {Reading | null} reading */
  show(reading) {
    find('#unkept').hidden = keepList(reading);
    this.#fill(reading, '');
  }

  bringIntoView() {
    find('h2', this.#root).focus({ preventScroll: true });
    this.#root.scrollIntoView();
  }

  /** @type {(reading: Reading | null, search: string) => void} */
  #fill(reading, search) {
    const { games = [], skipped = [] } = reading ?? {};
    this.#games = games;
    this.#numbers = numbersOf({ games, skipped });
    this.#search.value = search;
    this.#root.hidden = games.length === 0;
    setText(find('h2', this.#root), t('list-count', { count: games.length }));
    const faults = skipped.slice(0, FAULTS_SHOWN).map(({ message }) => message);
    if (skipped.length > FAULTS_SHOWN) faults.push(t('list-more-faults', { count: skipped.length - FAULTS_SHOWN }));
    find('#skipped ul').replaceChildren(...faults.map((fault) => make('li', {}, fault)));
    find('#skipped').hidden = skipped.length === 0;
    this.#filter();
  }

  #filter() {
    this.#found = findGames(this.#games, this.#search.value, this.#numbers);
    this.#turnTo(0);
  }

  /** @param {number} first */
  #turnTo(first) {
    const total = this.#found.length;
    if (first !== 0 && (first < 0 || first >= total)) return;
    this.#first = first;
    keepPlace({ search: this.#search.value, first });
    const page = this.#found.slice(first, first + PAGE);
    find('ol', this.#root).replaceChildren(...page.map((index) => makeRow(this.#games[index], this.#numbers[index])));
    const range = t('list-range', { first: first + 1, last: first + page.length, total });
    setText(find('[role="status"]', this.#root), total > 0 ? range : t('list-no-match'));
    setAttribute(find('#earlier'), 'aria-disabled', String(first === 0));
    setAttribute(find('#later'), 'aria-disabled', String(first + PAGE >= total));
    find('#earlier').hidden = find('#later').hidden = total <= PAGE;
  }
}

/** @type {(game: ReadGame, number: number) => HTMLElement} */
function makeRow(game, number) {
  const { names, title, date, size, dark, light, finished, start, result, warning } = game;
  const isNamed = names.dark || names.light;
  const moves = movesIn(game.moves);
  const players = isNamed ? rich('two-players-named', { first: nameNode(names.dark ?? t('dark')), second: nameNode(names.light ?? t('light')) }) : [make('bdi', {}, title ?? t('list-game', { number: String(number) }))];
  const facts = [isNamed && title && isolate(title), date, size !== 8 && `${size}×${size}`, start && t('list-set-position'), moves.slice(0, OPENING_SHOWN).join(' '), ENDINGS[result ?? ''] ?? (!finished && t('list-unfinished'))];
  const link = make(
    'a',
    { href: addressOfRead(game) },
    make('span', { class: 'number' }, String(number)),
    make('strong', {}, ...players),
    make('span', { class: 'opening' }, facts.filter(Boolean).join(' · ')),
    make('span', { class: 'count' }, `${dark}–${light}`),
    ...(warning ? [make('span', { class: 'warning' }, warning)] : []),
  );
  return make('li', {}, link);
}
