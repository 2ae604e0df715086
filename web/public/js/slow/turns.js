// The slow games that wait for this player: counted on every page and on the app's icon, with a link to the most urgent.

import { make, setText } from '../dom.js';
import { t } from '../locale.js';
import { call } from '../net/api.js';
import { followSession } from '../net/session.js';

/** The server holds notifications back for twice as long after each. */
const LOOK_AGAIN_MS = 30_000;
/** A page that is in sight, but untouched for this long, has been left open. */
const ATTENTION_MS = 120_000;

const [atTable, link] = [document.querySelector('.prompt'), make('a', { id: 'turns' })];
const holder = atTable ? link : make('nav', { class: 'way-back', 'aria-label': t('turns-label') }, link);
/** @type {string[]} */
let tables = [];
let [isActive, timeout, looks, touchedAt, wasLooking] = [false, 0, 0, Date.now(), false];
/** What this page's own table shows, which is newer than the list. */
let here = { id: '', isMine: false };

function show() {
  const others = tables.filter((id) => id !== here.id && location.pathname !== `/t/${id}`);
  const count = others.length + Number(here.isMine);
  if (isActive) navigator.setAppBadge?.(count).catch(() => {});
  // A live game, or one's own move, is not to be interrupted.
  if (others.length === 0 || (atTable && (here.isMine || (!here.id && document.querySelector('.table[data-status="playing"]'))))) return holder.remove();
  link.setAttribute('href', `/t/${others[0]}`);
  link.className = atTable ? 'button primary' : '';
  setText(link, atTable ? t('turns-next', { count: others.length }) : t('turns-waiting', { count }));
  if (holder.isConnected) return;
  if (atTable) atTable.append(link);
  else document.querySelector('.masthead')?.after(holder);
}

export async function look() {
  const mine = (looks += 1);
  clearTimeout(timeout);
  const isLooking = !document.hidden && Date.now() - touchedAt < ATTENTION_MS;
  // Another of the player's pages may be in sight.
  const looking = isLooking || wasLooking ? isLooking : undefined;
  wasLooking = isLooking;
  const answer = await call('me/turns', { method: 'POST', body: JSON.stringify({ looking }), keepalive: true }, 1).catch(() => null);
  if (mine !== looks) return;
  if (answer && !answer.active && tables.length > 0) navigator.clearAppBadge?.().catch(() => {});
  [tables, isActive] = [answer?.tables ?? tables, (answer?.active ?? isActive) || Boolean(here.id)];
  show();
  if (isActive && !document.hidden) timeout = setTimeout(look, LOOK_AGAIN_MS);
}

/** @type {(id: string, isMine: boolean) => void} */
export function noteTable(id, isMine) {
  const isNew = !here.id;
  here = { id, isMine };
  if (isNew) look();
  else show();
}

followSession(look);
for (const type of ['pointermove', 'pointerdown', 'keydown', 'visibilitychange']) document.addEventListener(type, () => (touchedAt = Date.now()));
document.addEventListener('visibilitychange', () => isActive && look());
