// Everything that this browser remembers. Storage may be refused, full or damaged, and the site works without it.

/**
 * Stored values must keep opening, so a changed key or shape needs a new number, a migration from every earlier
 * one, and a fixture in `web/tests/formats/`. A newer number is a later release's, and its value is left alone.
 */
const FORMAT = 1;

const SEEK_KEPT_MS = 60_000;

/** @import { SeekTerms } from './net/shapes.js' */
/** @import { Remembered } from './stored-shapes.js' */

/** @type {Remembered} */
export const DEFAULTS = {
  session: {},
  choices: {},
  tables: [],
  coached: [],
  twoPlayers: {},
  botGame: {},
  puzzles: [],
  outbox: [],
  push: {},
  rooms: [],
  openRoom: '',
  blocked: [],
  challenged: [],
  told: [],
  theme: 'felt',
  sounds: true,
  letterKeys: true,
  oneTap: false,
  showDots: true,
  showPreviews: true,
  showCoordinates: true,
  showPhrases: true,
  showValues: true,
  hideMe: false,
  watchable: false,
};

/** Values that were not stored last as long as the page. @type {Partial<Remembered>} */
const unsaved = {};
/** @type {Set<string>} */
const warned = new Set();

/** @type {(key: string) => { value?: any, newer?: boolean }} */
function read(key) {
  try {
    const { format, value } = JSON.parse(localStorage.getItem(`outflank.${key}`) ?? '{}');
    if (format === FORMAT) return { value };
    if (!(format > FORMAT)) return {};
    if (!warned.has(key)) console.warn(`outflank.${key} is in format ${format}, and this page reads ${FORMAT}. It is left as it is.`);
    warned.add(key);
    return { newer: true };
  } catch {
    return {};
  }
}

/** @type {<K extends keyof Remembered>(key: K) => Remembered[K]} */
export function recall(key) {
  const value = unsaved[key] ?? read(key).value;
  return value?.constructor === DEFAULTS[key].constructor ? value : DEFAULTS[key];
}

/** @type {<K extends keyof Remembered>(key: K, value: Remembered[K]) => void} */
export function remember(key, value) {
  unsaved[key] = value;
  if (read(key).newer) return;
  try {
    localStorage.setItem(`outflank.${key}`, JSON.stringify({ format: FORMAT, value }));
    delete unsaved[key];
  } catch {
    // It stays unsaved.
  }
}

/**
 * Calls back when another tab changes a value, or may have while this page was put away.
 * @type {(key: keyof Remembered, follower: () => void) => void}
 */
export function followOtherTabs(key, follower) {
  addEventListener('storage', (event) => event.key === `outflank.${key}` && follower());
  addEventListener('pageshow', ({ persisted }) => persisted && follower());
}

/** This tab's seek, unless the tab has been away for long. @type {() => SeekTerms | null} */
export function recallSeek() {
  try {
    const { terms, at } = JSON.parse(sessionStorage.getItem('outflank.seek') ?? '{}');
    return (terms?.clock || terms?.days) && Math.abs(Date.now() - at) < SEEK_KEPT_MS ? terms : null;
  } catch {
    return null;
  }
}

/** @param {SeekTerms | null} terms */
export function rememberSeek(terms) {
  try {
    sessionStorage.setItem('outflank.seek', JSON.stringify({ terms, at: Date.now() }));
  } catch {
    // The seek then ends with this page.
  }
}

/** @typedef {{ at: number, x: number, y: number }} Press When and where this tab's last page was pressed. */

/** @type {() => Press} */
export function recallPress() {
  try {
    return { ...JSON.parse(sessionStorage.getItem('outflank.press') ?? '{}') };
  } catch {
    return { at: 0, x: 0, y: 0 };
  }
}

/** @param {Press} press */
export function rememberPress(press) {
  try {
    sessionStorage.setItem('outflank.press', JSON.stringify(press));
  } catch {
    // A double tap then counts twice if it leads to another page.
  }
}
