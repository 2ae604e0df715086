// Notices that lead to a running game, for as long as it lasts.

import { t } from '../locale.js';
import { fetchTable, isUnfinished } from '../net/api.js';
import { isTicking, openGames } from '../online/open-games.js';
import { post, withdraw } from './notices.js';

const LOOK_AGAIN_MS = 3000;

/** @type {(table: { id: string }, title: (Node | string)[], detail: string) => void} */
export function offerGame({ id }, title, detail) {
  const key = `game ${id}`;
  const look = () => fetchTable(id, 1).then((view) => isUnfinished(view) || withdraw(key), () => {});
  withdraw(key);
  const interval = setInterval(look, LOOK_AGAIN_MS);
  post({
    key,
    urgent: true,
    title,
    detail,
    actions: [
      { label: t('go-to-game'), look: 'primary', href: `/t/${id}` },
      { label: t('close'), look: 'quiet', run: async () => {} },
    ],
    onGone: () => clearInterval(interval),
  });
}

/**
 * For a page that has no room for a link of its own.
 * @param {string} player
 */
export async function offerRunningGame(player) {
  const views = (await openGames({ id: player })).filter((view) => typeof view !== 'string');
  const view = views.find((each) => isTicking(each) && location.pathname !== `/t/${each.id}`);
  if (view) offerGame(view, [t('other-game')], view.rated ? t('other-game-rated') : t('other-game-timed'));
}
