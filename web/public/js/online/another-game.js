// Asks a player whose timer is running against a person before they start another game.

import { rich, t } from '../locale.js';
import { nameNode } from '../names.js';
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
  const opponent = nameNode(game.seats.find((seat) => seat?.player !== player)?.name ?? '');
  const cost = game.clock ? t('another-game-clock') : game.rated && !game.forfeit ? t('another-game-rated') : t('another-game-unrated');
  const goes = await ask({ title: rich('another-game-question', { name: opponent }), detail: [cost], no: t('another-game-stay'), yes: t('another-game-start') });
  if (!goes && game.id !== here) location.assign(`/t/${game.id}`);
  return !goes;
}
