// The sentences about a table that are not about its moves: who has gone, what that costs, and the running score.

import { winnerOf } from '../game/story.js';
import { secondsUntil } from '../game/timer.js';
import { yourColour } from '../game/wording.js';
import { sentences, t } from '../locale.js';
import { plainName } from '../names.js';

/** @import { Game, Seat } from '../game/shapes.js' */
/** @import { View } from '../net/shapes.js' */

/**
 * Nothing has happened that keeps a game off the leaderboards.
 * @type {(view: View) => boolean}
 */
export const isUnaided = ({ coach, start, opening, hints, undos, offline }) => !offline && !coach && !start && !opening && !hints && !undos;

/**
 * The line under the state of play.
 * @type {(view: View, game: Game, player: string) => string}
 */
export function tellAside(view, game, player) {
  const score = tellScore(view, game);
  const [near] = game.seats;
  if (view.offline) return t('device-aside');
  if (view.status === 'playing' && game.clock?.started === false && game.deadline && near?.mine && !(game.seats[1]?.bot && view.turn !== near.colour)) {
    return t('aside-first-move', { you: view.turn === near.colour, seconds: secondsUntil(game.deadline) });
  }
  if (near?.mine && !near.absent && game.seats[1]?.bot && !game.seats[1].player && !isUnaided(view)) return sentences(score && t('as-sentence', { heading: score }), t('aside-uncounted'));
  if (view.status !== 'playing') return score;
  if (view.paused) return near?.mine ? t('aside-waits-for-you') : t('aside-waits');
  if (near?.player !== player) return score ? sentences(t('aside-watching'), score) : t('aside-full');
  if (near.absent === 'left') return t('aside-you-left');
  if (view.rated && view.forfeit) return view.forfeit === near.colour ? t('aside-forfeit-lost') : t('aside-forfeit-won');
  if (near.absent) return t('aside-stand-in');
  return view.rated ? t('aside-rated') : score;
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
  const [most, fewest] = [Math.max(...wins), Math.min(...wins)];
  const leader = seats[wins.indexOf(most)]?.colour;
  const yours = yourColour(game);
  if (most === fewest) return t('score-level', { most, draws });
  if (!leader) return '';
  if (!yours) return t('score-leads', { colour: leader, most, fewest, draws });
  return leader === yours ? t('score-ahead', { most, fewest, draws }) : t('score-behind', { most, fewest, draws });
}

/** @type {(game: Game) => string} */
export function tellLeavingCost({ seats: [, far], rated, forfeit }) {
  if (far?.bot && rated && forfeit) return t('leave-after-forfeit');
  if (far?.absent === 'away' && !rated) return t('leave-while-away');
  if (far?.bot) return t('leave-ends', { rated });
  return sentences(t('leave-stand-in'), rated && !forfeit && t('leave-forfeits'));
}

/**
 * What has become of a seat's player since it was last shown, if anything.
 * @type {(before: Seat | null | undefined, seat: Seat | null, player: string, paused?: boolean) => string}
 */
export function tellComingAndGoing(before, seat, player, paused) {
  if (!before || !seat?.player) return '';
  const [own, name] = [seat.player === player, plainName(seat.name)];
  if (seat.absent === before.absent) {
    if (seat.absent || seat.disconnected === before.disconnected) return '';
    return seat.disconnected ? t('player-disconnected', { name }) : t('player-connected', { name });
  }
  if (!seat.absent) return own ? t('you-are-back') : t('player-back', { name });
  if (seat.absent === 'left') return t('player-left', { you: own, name });
  if (paused) return own ? t('you-paused') : t('player-paused', { name });
  return own ? t('you-are-away') : t('player-away', { name });
}
