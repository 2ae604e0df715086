// A saved game in a few words, as one of its players sees it.

/** @import { SeatView, View } from '../net/api.js' */
/**
 * @typedef {object} Summary
 * @property {SeatView | null} opponent
 * @property {'mine' | 'theirs' | 'waiting' | 'won' | 'lost' | 'drawn' | 'closed'} state
 * @property {string} headline
 * @property {string} detail
 */

/** @type {(view: View, player: string) => Summary} */
export function summarise({ seats, status, turn, moves, result }, player) {
  // A seat that is still passing from a guest to their account has the old id, and the opener is the best guess.
  const index = Math.max(0, seats.findIndex((seat) => seat?.player === player));
  const [colour, opponent] = [seats[index]?.colour, seats[1 - index]];
  if (status === 'cancelled') return { opponent, state: 'closed', headline: 'Never started', detail: '' };
  if (status === 'waiting' || !colour) return { opponent, state: 'waiting', headline: 'Waiting to start', detail: '' };
  if (!result) {
    const detail = `You play ${colour}, move ${moves.length + 1}`;
    return turn === colour
      ? { opponent, state: 'mine', headline: 'Your move', detail }
      : { opponent, state: 'theirs', headline: 'Their move', detail };
  }
  const won = result.winner === colour;
  const count = `${result[colour]}–${result[colour === 'dark' ? 'light' : 'dark']}`;
  const ending = result.reason === 'resigned' ? `${won ? 'they' : 'you'} resigned at ${count}` : count;
  const detail = `As ${colour}, ${ending}`;
  if (!result.winner) return { opponent, state: 'drawn', headline: 'Drawn', detail };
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
