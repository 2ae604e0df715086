// The sentences about a table that are not about its moves: who has gone, what that costs, and the running score.

import { winnerOf } from '../game/story.js';
import { colourName, isolate, yourColour } from '../game/wording.js';

/** @import { Game, Seat } from '../game/shapes.js' */
/** @import { View } from '../net/shapes.js' */

const UNCOUNTED = 'Not for the leaderboards';

/**
 * Nothing has happened that keeps a game off the leaderboards.
 * @type {(view: View) => boolean}
 */
export const isUnaided = ({ coach, start, hints, undos }) => !coach && !start && !hints && !undos;

/**
 * The line under the state of play.
 * @type {(view: View, game: Game, player: string) => string}
 */
export function tellAside(view, game, player) {
  const score = tellScore(view, game);
  const [near] = game.seats;
  if (near?.mine && !near.absent && !isUnaided(view)) return score ? `${score}. ${UNCOUNTED}` : UNCOUNTED;
  if (view.status !== 'playing') return score;
  if (view.paused) return near?.mine ? 'It waits a day for you.' : 'It waits a day for its players.';
  if (near?.player !== player) return score ? `You are watching. ${score}` : 'Both seats are taken, so you are watching.';
  if (near.absent === 'left') return 'You left, so you are watching.';
  if (view.rated && view.forfeit) return view.forfeit === near.colour ? 'Rated as your loss, by forfeit' : 'Rated as your win, by forfeit';
  if (near.absent) return 'A bot is playing for you.';
  return view.rated ? 'Rated game' : score;
}

/**
 * The score of a run of rematches, with this game once it has ended.
 * @type {(view: View, game: Game) => string}
 */
export function tellScore(view, game) {
  const { series, seats, result } = view;
  if (!series) return '';
  const winner = result && winnerOf(view);
  const wins = series.wins.map((won, seat) => won + Number(Boolean(winner) && seats[seat]?.colour === winner));
  const draws = series.draws + Number(result?.reason === 'played_out' && !winner);
  const drawn = draws > 0 ? `, ${draws} drawn` : '';
  const [most, fewest] = [Math.max(...wins), Math.min(...wins)];
  const leader = seats[wins.indexOf(most)]?.colour;
  const yours = yourColour(game);
  if (most === fewest) return `Level at ${most}–${most}${drawn}`;
  if (!leader) return '';
  if (!yours) return `${colourName(leader)} leads ${most}–${fewest}${drawn}`;
  return leader === yours ? `You lead ${most}–${fewest}${drawn}` : `You trail ${fewest}–${most}${drawn}`;
}

/** @type {(game: Game) => string} */
export function tellLeavingCost({ seats: [, far], rated, forfeit }) {
  if (far?.bot && rated && forfeit) return 'The game ends here. The forfeit stands, and so does its result.';
  if (far?.absent === 'away' && !rated) return 'A bot takes your seat, and you cannot take it back. The game waits a day for your opponent.';
  if (far?.bot) return `No person would be left, so the game ends with no winner${rated ? ', and is not rated' : ''}.`;
  const cost = rated && !forfeit ? ' Once it moves, this rated game counts as your loss.' : '';
  return `A bot takes your seat so that your opponent can finish, and you cannot take it back.${cost}`;
}

/**
 * What has become of a seat's player since it was last shown, if anything.
 * @type {(before: Seat | null | undefined, seat: Seat | null, player: string, paused?: boolean) => string}
 */
export function tellComingAndGoing(before, seat, player, paused) {
  if (!before || !seat?.player) return '';
  const [own, name] = [seat.player === player, isolate(seat.name)];
  if (seat.absent === before.absent) {
    if (seat.absent || seat.disconnected === before.disconnected) return '';
    return `${name} is ${seat.disconnected ? 'disconnected' : 'connected again'}.`;
  }
  if (!seat.absent) return own ? 'You have your seat back.' : `${name} is back.`;
  if (seat.absent === 'left') return `${own ? 'You' : name} left, and a bot has the seat.`;
  if (paused) return own ? 'You missed two turns, so the game is paused. Press “I’m back” to play on.' : `${name} is away, so the game is paused.`;
  return own ? 'You missed two turns, so a bot is playing for you. Press “I’m back” to play on.' : `${name} is away, and a bot is standing in.`;
}
