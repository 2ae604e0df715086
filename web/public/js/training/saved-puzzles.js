// Puzzles that are kept on this device, for when there is no connection.

import { postLater } from '../device/outbox.js';
import { keepEngine } from '../device/saved.js';
import { t } from '../locale.js';
import { Refusal } from '../net/api.js';
import { callAsPlayer } from '../review/requests.js';
import { recall, remember } from '../storage.js';

/** @import { Puzzle } from './shapes.js' */

const KEPT = 20;
/** So many are fetched with each puzzle that is shown, and the oldest go, so that they follow the solver's rating. */
const AT_ONCE = 5;

/** Only once the site itself is saved, which may be never. @param {string} shown The id of the puzzle on the board. */
export async function savePuzzles(shown) {
  if (!(await navigator.serviceWorker?.ready)) return;
  keepEngine(8);
  for (let left = recall('puzzles').length < KEPT ? AT_ONCE : 1; left > 0; left -= 1) {
    const { id, position, rating, themes } = await callAsPlayer('puzzles/next');
    remember('puzzles', [...recall('puzzles').filter((each) => each.id !== id), { id, position, rating, themes }].filter((each) => each.id !== shown).slice(-KEPT));
  }
}

/** That one if it is here, or else any, of that theme if there is one. @type {(id: string | null, theme: string) => Puzzle} */
export function savedPuzzle(id, theme) {
  const all = recall('puzzles');
  const puzzle = all.find((each) => each.id === id) ?? all.find(({ themes }) => themes.includes(theme)) ?? all[0];
  if (!puzzle) throw new Refusal({ code: 'offline', message: t('puzzle-none-saved') });
  return { ...puzzle, daily: false, result: null, me: null };
}

/** @type {(id: string, moves: string) => void} */
export function attemptLater(id, moves) {
  postLater(`puzzles/${id}/attempts`, { moves });
  remember('puzzles', recall('puzzles').filter((each) => each.id !== id));
}
