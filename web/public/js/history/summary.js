// A saved game in a few words, as one of its players sees it.

import { winnerOf } from '../game/story.js';
import { t, tag } from '../locale.js';

/** @import { SeatView, View } from '../net/shapes.js' */
/**
 * @typedef {object} Summary
 * @property {SeatView | null} opponent
 * @property {'mine' | 'theirs' | 'waiting' | 'left' | 'won' | 'lost' | 'drawn' | 'closed'} state
 * @property {string} headline
 * @property {string} detail
 */

/** @type {(view: View, player: string) => Summary} */
export function summarise(view, player) {
  const { seats, status, turn, moves, result, rated, forfeit } = view;
  // A seat that is still passing from a guest to their account has the old id, and the opener is the best guess.
  const index = Math.max(0, seats.findIndex((seat) => seat?.player === player));
  const [colour, opponent] = [seats[index]?.colour, seats[1 - index]];
  if (status === 'cancelled') return { opponent, state: 'closed', headline: t('entry-cancelled'), detail: '' };
  if (status === 'waiting' || !colour) return { opponent, state: 'waiting', headline: t('turn-waiting'), detail: '' };
  if (!result) {
    const absent = seats[index]?.absent;
    const standIn = t('entry-bot-plays', { colour, number: moves.length + 1 });
    const detail = t('entry-you-play', { colour, number: moves.length + 1 });
    if (absent === 'left') return { opponent, state: 'left', headline: t('entry-left'), detail: view.paused ? '' : standIn };
    if (view.paused) return { opponent, state: 'mine', headline: t('entry-paused'), detail };
    if (absent === 'away') return { opponent, state: 'mine', headline: t('entry-away'), detail: standIn };
    return turn === colour || opponent?.player === player
      ? { opponent, state: 'mine', headline: t('your-move'), detail }
      : { opponent, state: 'theirs', headline: t('entry-their-move'), detail };
  }
  const winner = winnerOf(view);
  const won = winner === colour;
  const count = `${result[colour]}–${result[colour === 'dark' ? 'light' : 'dark']}`;
  if (result.reason === 'abandoned' && !winner) return { opponent, state: 'closed', headline: t('result-abandoned'), detail: t('entry-abandoned', { colour, count }) };
  if (result.reason === 'aborted') return { opponent, state: 'closed', headline: t('result-aborted'), detail: t('result-aborted-why') };
  const ending = result.reason === 'time' ? t('entry-time', { colour, won }) : result.reason === 'resigned' ? t('entry-resigned', { colour, count, won }) : t('entry-count', { colour, count });
  const detail = rated && forfeit ? t('entry-forfeit', { colour, won }) : ending;
  if (!winner) return { opponent, state: 'drawn', headline: t('entry-drawn'), detail };
  return { opponent, state: won ? 'won' : 'lost', headline: won ? t('entry-won') : t('entry-lost'), detail };
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @type {(then: number, now: number) => string} */
export function tellWhen(then, now) {
  const age = now - then;
  if (age < MINUTE) return t('just-now');
  if (age >= 7 * DAY) return new Date(then).toLocaleDateString(tag(), { dateStyle: 'medium' });
  /** @type {[number, Intl.RelativeTimeFormatUnit]} */
  const [length, unit] = age < HOUR ? [MINUTE, 'minute'] : age < DAY ? [HOUR, 'hour'] : [DAY, 'day'];
  return new Intl.RelativeTimeFormat(tag()).format(-Math.floor(age / length), unit);
}
