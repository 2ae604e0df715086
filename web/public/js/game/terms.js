// A game's terms, in a few words.

import { facts, t, tag } from '../locale.js';

/** @import { Clock, Rating } from '../net/shapes.js' */

/** Minutes and increment, as clubs write them: "3+2". @type {(clock: Clock) => string} */
export const clockName = ({ seconds, increment }) => `${seconds % 30 ? t('clock-seconds', { seconds }) : (seconds / 60).toLocaleString(tag())}+${increment}`;

/** @type {(terms: { clock?: Clock | null, days?: number | null }) => string} */
export const paceName = ({ clock, days }) => (clock ? clockName(clock) : days ? t('days', { days }) : '');

/** A question mark says that it is provisional. @type {(rating: Rating) => string} */
export const ratingName = ({ value, provisional }) => `${value}${provisional ? '?' : ''}`;

/** @type {(change: number) => string} */
export const changeName = (change) => `${change < 0 ? '−' : '+'}${Math.abs(change)}`;

/** @type {(terms: { size: number, turn_seconds?: number | null, clock?: Clock | null, days?: number | null, rated?: boolean, opening?: string | null }) => string} */
export function tellTerms({ size, turn_seconds: seconds, clock, days, rated = false, opening }) {
  const time = days ? t('days', { days }) : seconds && (seconds % 60 ? t('seconds', { seconds }) : t('minutes', { minutes: seconds / 60 }));
  const pace = clock ? t('terms-clock', { rated, size, clock: clockName(clock) }) : time ? t('terms', { rated, size, time }) : t('terms-untimed', { rated, size });
  return facts(pace, opening && t('terms-balanced'));
}
