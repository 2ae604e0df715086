// Compares a record with the one that the site holds, which is all that can show who played and who resigned.
// `outflank verify --site` does the same.

import { Refusal, fetchTable } from '../net/api.js';

/** @import { SeatView, View } from '../net/shapes.js' */
/** @import { Finding } from './checks.js' */

const NAME = 'The site’s record';
/** None of these changes once a game has ended. @type {[keyof View, string][]} */
const FIXED = [
  ['fingerprint', 'fingerprint'], ['seed', 'seed'], ['size', 'board'], ['start', 'start'], ['opponent', 'kind of game'],
  ['turn_seconds', 'time for a turn'], ['status', 'result'], ['rated', 'kind of game'], ['colours', 'way of deciding the colours'],
  ['coach', 'kind of game'], ['hints', 'number of hints'], ['undos', 'number of undos'], ['moves', 'list of moves'],
  ['moved_by', 'mover for some move'], ['active_at', 'date'], ['result', 'result'], ['forfeit', 'result'], ['series', 'running score'],
];
/** @type {[keyof SeatView, string][]} */
const FIXED_IN_SEAT = [['bot', 'bot'], ['absent', 'stand-in'], ['colour', 'colour'], ['nonce', 'nonce']];

/** Whatever the order of their fields. @type {(one: any, other: any) => boolean} */
function isSame(one, other) {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** What an edit could change, and leave the record in agreement with itself. @param {View} view */
const onTrust = ({ seats, colours, result }) => [
  'who played',
  seats.some((seat) => seat?.bot && !seat.player) ? 'the bot’s level' : '',
  colours === 'seed' ? '' : 'how the colours were settled',
  { resigned: 'who resigned, and when', abandoned: 'that the game was abandoned' }[result?.reason ?? ''] ?? '',
  'the date, the settings, and any help that was taken',
  'that these moves were the ones made',
].filter(Boolean);

/** @type {(outcome: Finding['outcome'], sentence: string, unchecked?: string[]) => Finding} */
const finding = (outcome, sentence, unchecked) => ({ name: NAME, outcome, sentence, working: [], unchecked });

/** @type {(saved: View, own: View) => Finding} */
export function compare(saved, own) {
  /** @type {(view: View, field: keyof SeatView) => unknown[]} */
  const seats = (view, field) => view.seats.map((seat) => seat?.[field]);
  const differing = FIXED.find(([field]) => !isSame(saved[field], own[field]))
    ?? FIXED_IN_SEAT.find(([field]) => !isSame(seats(saved, field), seats(own, field)));
  if (differing) return finding('failed', `The site has another ${differing[1]} for this game.`);
  const changed = /** @type {const} */ (['player', 'name']).filter((field) => !isSame(seats(saved, field), seats(own, field)));
  if (changed.length === 0) return finding('passed', 'The site has the same players, moves and result.');
  if (changed.some((field) => isSame(seats(saved, field).reverse(), seats(own, field)))) {
    return finding('failed', 'The site has the two players the other way round.');
  }
  const sentence = 'The site has the same moves and result, but other players. Someone may have signed in or taken another name since, or the record was edited.';
  return { ...finding('skipped', sentence, ['who played']), working: own.seats.map((seat) => [`The site’s ${seat?.colour}`, String(seat?.name)]) };
}

/** @type {(view: View) => Promise<Finding>} */
export async function checkWithSite(view) {
  const unknown = finding('skipped', 'This site has no such game. It may have expired, or been played elsewhere.', onTrust(view));
  if (!/^[a-z0-9]{20}$/.test(view.id)) return unknown;
  try {
    return compare(view, await fetchTable(view.id, 2));
  } catch (error) {
    if (error instanceof Refusal && error.code === 'not_found') return unknown;
    return finding('skipped', 'The site could not be reached, so the record was compared with nothing.', onTrust(view));
  }
}
