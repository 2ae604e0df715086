// Takes a player to their tournament game from whatever page is open.

import { offerGame } from '../lobby/game-notices.js';
import { t } from '../locale.js';
import { fetchTable } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';

/** The end of the last game stays on the screen for this long first. */
const RESULT_MS = 3000;
const BUSY = '.table[data-status="playing"][data-seated], .wall, textarea:focus';

/** The table that was offered, and not yet gone to. */
let offered = '';

/** @param {string} table */
function answer(table) {
  if (location.pathname === `/t/${table}`) return;
  if (!document.hidden && !document.querySelector(BUSY)) return location.assign(`/t/${table}`);
  offered = table;
  offerGame({ id: table }, [t('tournament-called')], t('tournament-called-how'));
  import('../game/sounds.js').then(({ sound }) => sound('end'), () => {});
}

sharedSocket().listen({
  relaxed: true,
  onMessage: ({ type, table }) => type === 'called' && setTimeout(() => answer(table), document.querySelector('.table[data-tournament]') ? RESULT_MS : 0),
});
document.addEventListener('visibilitychange', async () => {
  if (document.hidden || !offered) return;
  const view = await fetchTable(offered, 2).catch(() => null);
  offered = '';
  if (view?.status === 'waiting') answer(view.id);
});
