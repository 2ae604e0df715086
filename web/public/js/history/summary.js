// A saved game in a few words, as one of its players sees it.

import { winnerOf } from '../game/story.js';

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
  if (status === 'cancelled') return { opponent, state: 'closed', headline: 'Never started', detail: '' };
  if (status === 'waiting' || !colour) return { opponent, state: 'waiting', headline: 'Waiting to start', detail: '' };
  if (!result) {
    const absent = seats[index]?.absent;
    const standIn = `A bot plays ${colour}, move ${moves.length + 1}`;
    if (absent === 'left') return { opponent, state: 'left', headline: 'You left', detail: view.paused ? '' : standIn };
    if (view.paused) return { opponent, state: 'mine', headline: 'Paused for you', detail: `You play ${colour}, move ${moves.length + 1}` };
    if (absent === 'away') return { opponent, state: 'mine', headline: 'Take your seat back', detail: standIn };
    const detail = `You play ${colour}, move ${moves.length + 1}`;
    return turn === colour || opponent?.player === player
      ? { opponent, state: 'mine', headline: 'Your move', detail }
      : { opponent, state: 'theirs', headline: 'Their move', detail };
  }
  const winner = winnerOf(view);
  const won = winner === colour;
  const count = `${result[colour]}–${result[colour === 'dark' ? 'light' : 'dark']}`;
  if (result.reason === 'abandoned' && !winner) return { opponent, state: 'closed', headline: 'Abandoned', detail: `As ${colour}, at ${count}` };
  const ending = result.reason === 'resigned' ? `${won ? 'they' : 'you'} resigned at ${count}` : count;
  const detail = `As ${colour}, ${rated && forfeit ? `by forfeit: a bot moved for ${won ? 'them' : 'you'}` : ending}`;
  if (!winner) return { opponent, state: 'drawn', headline: 'Drawn', detail };
  return { opponent, state: won ? 'won' : 'lost', headline: won ? 'Won' : 'Lost', detail };
}

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** @type {(then: number, now: number) => string} */
export function tellWhen(then, now) {
  const age = now - then;
  if (age < MINUTE) return 'just now';
  if (age >= 7 * DAY) return new Date(then).toLocaleDateString('en-GB', { dateStyle: 'medium' });
  const [length, unit] = age < HOUR ? [MINUTE, 'minute'] : age < DAY ? [HOUR, 'hour'] : [DAY, 'day'];
  const number = Math.floor(age / length);
  return `${number} ${unit}${number === 1 ? '' : 's'} ago`;
}
