// Everything that this browser remembers. Storage may be refused, full or damaged, and the site works without it.

/**
 * Stored values must keep opening, so a changed key or shape needs a new number, a migration from every earlier
 * one, and a fixture in `web/tests/formats/`. A newer number is a later release's, and its value is left alone.
 */
const FORMAT = 1;

/**
 * @typedef {object} TableNote A table at which this browser sat.
 * @property {string} id
 * @property {string} fingerprint As it was shown before the nonce was sent.
 * @property {string} nonce
 * @property {boolean} open Not known to have ended.
 * @property {boolean} [playing] Known to have begun.
 * @property {boolean} shared The seat was an account's, so another device may have sent its nonce first.
 */
/**
 * @typedef {object} CoachedGame
 * @property {string} id The table's.
 * @property {string[]} said
 * @property {string[]} moves
 * @property {import('./net/api.js').Note[]} notes
 * @property {boolean} undecided The learner has yet to take the last of these moves back, or play on.
 */
/**
 * @typedef {object} Remembered
 * @property {Partial<import('./net/api.js').Session>} session Who the server last said this browser is. It proves nothing.
 * @property {Record<string, string>} choices The last value of each `FORM.FIELD`, so those ids and names are stored too.
 * @property {TableNote[]} tables Newest first.
 * @property {CoachedGame[]} coached Newest first.
 * @property {{ size?: number, moves?: string[] }} twoPlayers The game on this device.
 * @property {{ code: string, muted: boolean }[]} rooms Rooms that the server has yet to add to the player's.
 * @property {string} openRoom How the code of the one that the lobby shows begins.
 * @property {{ id: string, name: string, account?: boolean }[]} blocked The server's last list.
 * @property {{ id: string, name: string }[]} challenged Guests, newest first. The server has only their ids.
 * @property {string} theme The board's. `theme.js` reads it too.
 * @property {boolean} sounds
 * @property {boolean} letterKeys Single-character shortcuts are on.
 * @property {boolean} showPhrases An opponent's.
 * @property {boolean} showValues In a review.
 * @property {boolean} hideMe From the list of players online.
 */

/** @type {Remembered} */
export const DEFAULTS = {
  session: {},
  choices: {},
  tables: [],
  coached: [],
  twoPlayers: {},
  rooms: [],
  openRoom: '',
  blocked: [],
  challenged: [],
  theme: 'felt',
  sounds: true,
  letterKeys: true,
  showPhrases: true,
  showValues: true,
  hideMe: false,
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
