// Asks a player whose timer is running against a person before they start another game.

import { make } from '../dom.js';
import { lastSession } from '../net/session.js';
import { ask } from '../question.js';
import { isTicking, openGames } from './open-games.js';

/**
 * Someone who would is taken to that game.
 * @param {string} [next] The table at which they are about to sit.
 */
export async function wouldStay(next) {
  const [player, here] = [lastSession()?.player.id ?? '', /^\/t\/(\w+)/.exec(location.pathname)?.[1]];
  const views = (await openGames({ ...lastSession()?.player, id: player }, here ? [here] : [])).filter((view) => typeof view !== 'string');
  const games = views.filter((view) => view.id !== next && isTicking(view) && view.seats.every((seat) => seat?.player));
  const game = games.find(({ rated }) => rated) ?? games[0];
  if (!game) return false;
  const opponent = make('bdi', {}, game.seats.find((seat) => seat?.player !== player)?.name ?? '');
  const cost = game.rated && !game.forfeit ? 'If you miss two turns, this rated game is your loss.' : 'If you miss two turns, a bot plays for you.';
  const goes = await ask({ title: ['You are still playing ', opponent], detail: [cost], no: 'Stay in that game', yes: 'Start another' });
  if (!goes && game.id !== here) location.assign(`/t/${game.id}`);
  return !goes;
}
