// The list of games that this tab has open, kept over a reload. It goes when the tab is closed.

/** @import { Reading } from './requests.js' */
/** @typedef {{ search: string, first: number }} Place */

/** The number is that of the shape, so that a release with another shape finds no list. */
const LIST = 'outflank.games.1';
const PLACE = 'outflank.games.place';
/** A game is stored as an array of these, since a tab has room for only a few megabytes. */
const FIELDS = /** @type {const} */ (['size', 'start', 'moves', 'dark', 'light', 'finished', 'names', 'title', 'date', 'result', 'warning']);

/** Says whether there was room. @type {(reading: Reading | null) => boolean} */
export const keepList = (reading) => write(LIST, reading && { ...reading, games: reading.games.map((game) => FIELDS.map((field) => game[field])) });

/** @type {() => Reading | null} */
export function keptList() {
  const kept = read(LIST);
  const gameIn = (/** @type {unknown[]} */ row) => Object.fromEntries(FIELDS.map((field, index) => [field, row[index] ?? undefined]));
  return Array.isArray(kept?.games) ? { ...kept, games: kept.games.map(gameIn) } : null;
}

/** @param {Place} place */
export const keepPlace = (place) => write(PLACE, place);

/** @type {() => Place} */
export const keptPlace = () => ({ search: '', first: 0, ...read(PLACE) });

/** @type {(key: string, value: unknown) => boolean} */
function write(key, value) {
  try {
    sessionStorage.removeItem(key);
    sessionStorage.setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** @type {(key: string) => any} */
function read(key) {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? 'null');
  } catch {
    return null;
  }
}
