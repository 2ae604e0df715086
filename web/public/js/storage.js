// Everything that this browser remembers. Storage may be refused, full or damaged, and the site works without it.

/** Raise this when a value's shape changes: values in another format are ignored. */
const FORMAT = 1;

/**
 * @typedef {object} TableNote A table at which this browser sat.
 * @property {string} id
 * @property {string} fingerprint As it was shown before the nonce was sent.
 * @property {string} nonce
 * @property {boolean} open Not known to have ended.
 * @property {boolean} [shared] The seat was an account's, so another device may have sent its nonce first.
 */
/**
 * @typedef {object} Remembered
 * @property {Record<string, string>} choices The home page's last choices, by form and field.
 * @property {TableNote[]} tables Newest first.
 * @property {{ size?: number, moves?: string[] }} device The game of two players on this device.
 * @property {Partial<import('./net/api.js').Session>} session Who the server last said this browser is. It proves nothing.
 * @property {string} theme The board's. `theme.js` reads it too.
 * @property {boolean} sound
 * @property {boolean} phrases An opponent's set phrases are shown.
 * @property {boolean} letterKeys Single-character shortcuts are on.
 * @property {boolean} hidden This player stays out of the list of players online.
 * @property {{ code: string, muted: boolean }[]} rooms The rooms that every page joins.
 * @property {{ id: string, name: string }[]} blocked The server's last list, with the names that it does not keep.
 * @property {Record<string, string>} challenged The names of the players last challenged, by id, which is all that a view has.
 * @property {{ id: string, said: string[], moves: string[], notes: import('./net/api.js').Note[] }[]} coached What the coach said in the last few games.
 */

/** @type {Remembered} */
const DEFAULTS = { choices: {}, tables: [], device: {}, session: {}, theme: 'felt', sound: true, phrases: true, letterKeys: true, hidden: false, rooms: [], blocked: [], challenged: {}, coached: [] };

/** Values that storage would not take last as long as the page. @type {Partial<Remembered>} */
const unsaved = {};

/** @type {<K extends keyof Remembered>(key: K) => Remembered[K]} */
export function recall(key) {
  const held = unsaved[key];
  if (held !== undefined) return held;
  try {
    const { format, value } = JSON.parse(localStorage.getItem(`outflank.${key}`) ?? '{}');
    if (format === FORMAT && value.constructor === DEFAULTS[key].constructor) return value;
  } catch {
    // The default stands in.
  }
  return DEFAULTS[key];
}

/** @type {<K extends keyof Remembered>(key: K, value: Remembered[K]) => void} */
export function remember(key, value) {
  try {
    localStorage.setItem(`outflank.${key}`, JSON.stringify({ format: FORMAT, value }));
    delete unsaved[key];
  } catch {
    unsaved[key] = value;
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
