// Compares a record with the one that the site holds, which is all that can show who played and who resigned.
// `outflank verify --site` does the same.

import { t } from '../locale.js';
import { playerName } from '../names.js';
import { Refusal, fetchTable } from '../net/api.js';

/** @import { SeatView, View } from '../net/shapes.js' */
/** @import { Finding } from './checks.js' */

const NAME = t('check-site');
/** None of these changes once a game has ended. @type {(keyof View)[]} */
const FIXED = [
  'fingerprint', 'seed', 'size', 'start', 'opponent', 'turn_seconds', 'clock', 'opening', 'status', 'rated', 'colours', 'tournament', 'coach', 'hints', 'undos',
  'moves', 'moved_by', 'move_ms', 'active_at', 'result', 'forfeit', 'series', 'days', 'offline',
];
/** @type {(keyof SeatView)[]} */
const FIXED_IN_SEAT = ['bot', 'absent', 'colour', 'nonce'];

/** Whatever the order of their fields. An older record lacks some. @type {(one: any, other: any) => boolean} */
function isSame(one, other) {
  if (!one || !other || typeof one !== 'object' || typeof other !== 'object') return (one ?? null) === (other ?? null);
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** What an edit could change, and leave the record in agreement with itself. @param {View} view */
const onTrust = ({ seats, colours, result }) => [
  t('trust-players'),
  seats.some((seat) => seat?.bot && !seat.player) ? t('trust-level') : '',
  colours === 'seed' ? '' : t('trust-colours'),
  { resigned: t('trust-resigned'), abandoned: t('trust-abandoned'), time: t('trust-time'), aborted: t('trust-time') }[result?.reason ?? ''] ?? '',
  t('trust-settings'),
  t('trust-moves'),
].filter(Boolean);

/** @type {(outcome: Finding['outcome'], sentence: string, unchecked?: string[]) => Finding} */
const finding = (outcome, sentence, unchecked) => ({ name: NAME, outcome, sentence, working: [], unchecked });

/** @type {(saved: View, own: View) => Finding} */
export function compare(saved, own) {
  /** @type {(view: View, field: keyof SeatView) => unknown[]} */
  const seats = (view, field) => view.seats.map((seat) => seat?.[field]);
  const differing = FIXED.find((field) => !isSame(saved[field], own[field]))
    ?? FIXED_IN_SEAT.find((field) => !isSame(seats(saved, field), seats(own, field)));
  if (differing) return finding('failed', t('site-differs', { field: differing }));
  const changed = /** @type {const} */ (['player', 'name']).filter((field) => !isSame(seats(saved, field), seats(own, field)));
  if (changed.length === 0) return finding('passed', t('site-same'));
  if (changed.some((field) => isSame(seats(saved, field).reverse(), seats(own, field)))) {
    return finding('failed', t('site-reversed'));
  }
  const sentence = t('site-other-players');
  return { ...finding('skipped', sentence, [t('trust-players')]), working: own.seats.map((seat) => [t('site-seat', { colour: seat?.colour }), playerName(String(seat?.name))]) };
}

/** @type {(view: View) => Promise<Finding>} */
export async function checkWithSite(view) {
  const unknown = finding('skipped', t('site-missing'), onTrust(view));
  if (!/^[a-z0-9]{20}$/.test(view.id)) return unknown;
  try {
    return compare(view, await fetchTable(view.id, 2));
  } catch (error) {
    if (error instanceof Refusal && error.code === 'not_found') return unknown;
    return finding('skipped', t('site-unreached'), onTrust(view));
  }
}
