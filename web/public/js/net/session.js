// Who this browser is. The cookie decides, and every tab shares it, so tabs tell each other when it changes.

import { recall, remember } from '../storage.js';
import { Refusal, call, randomToken } from './api.js';
import { hearConduct } from './conduct.js';

/** @import { Session, Setup, View } from './shapes.js' */

const otherTabs = new BroadcastChannel('outflank.session');
/** @type {((session: Session) => void)[]} */
const followers = [];
/** @type {Session | null} */
let followed = null;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** @type {Promise<Session> | null} */
let renewal = null;

/** The server's last answer to any tab. It may be out of date. */
export function lastSession() {
  const session = recall('session');
  return session.player ? /** @type {Session} */ (session) : null;
}

/**
 * Calls back with the server's answer, and again whenever it changes.
 * @param {(session: Session) => void} follower
 */
export function followSession(follower) {
  followers.push(follower);
  if (followed) follower(followed);
}

/**
 * Each of these calls sets the cookie, so they take turns: a late answer would undo a newer one.
 * @type {(path: string, method: string, options?: { attempts?: number, body?: string, quiet?: boolean }) => Promise<Session>}
 */
function exchange(path, method, { attempts, body, quiet } = {}) {
  const send = async () => {
    const answer = await call(path, { method, body }, attempts);
    const before = lastSession();
    // It is stored, so it takes only the fields that it is known to have.
    const { player, sign_in = false, guest_days = null } = { ...before, ...answer };
    const session = { player, sign_in, guest_days };
    const text = JSON.stringify(session);
    if (before?.player.account && before.player.id !== player.id) forgetAccount();
    remember('session', session);
    if ('sign_in' in answer) hearConduct(answer);
    if (!quiet && text !== JSON.stringify(before)) tellOtherTabs();
    if (text !== JSON.stringify(followed)) {
      followed = session;
      for (const follower of [...followers]) follower(session);
    }
    return session;
  };
  // Browsers withhold locks on plain HTTP, and then only this tab's calls take turns.
  const turn = queue.then(() => navigator.locks?.request('outflank.session', send) ?? send());
  queue = turn.catch(() => {});
  return turn;
}

/** What an account has left here is not for whoever comes next. */
function forgetAccount() {
  for (const key of /** @type {const} */ (['rooms', 'blocked', 'challenged'])) remember(key, []);
  remember('openRoom', '');
  remember('tables', recall('tables').map((note) => ({ ...note, open: false })));
}

export const tellOtherTabs = () => otherTabs.postMessage('changed');

/**
 * Renews this browser's cookie, or makes it a guest.
 * @type {(attempts?: number) => Promise<Session>}
 */
export const renewSession = (attempts) =>
  (renewal ??= exchange('session', 'POST', { attempts }).finally(() => (renewal = null)));

/** Games and reviews go on while accounts are down, so a cookie that cannot be renewed is still worth trying. */
export const usableSession = () => renewSession(1).catch(() => lastSession() ?? renewSession());

/** @param {string} name */
export function rename(name) {
  const body = JSON.stringify({ name });
  return lastSession()?.player.account ? exchange('me', 'PATCH', { body }) : exchange('me/nickname', 'PUT', { body });
}

/** This browser becomes the guest who made the code. @type {(code: string, key: string) => Promise<Session>} */
export const claimTransfer = (code, key) => exchange('session/transfer', 'POST', { body: JSON.stringify({ code, key }) });

export const declareProgram = () => exchange('me/program', 'PUT');

/**
 * Signs out here (`session`) or everywhere (`me/sessions`), or deletes the account (`me`). A fresh guest remains.
 * @param {'session' | 'me/sessions' | 'me'} path
 */
export const leave = (path) => exchange(path, 'DELETE');

/**
 * Fails with no words if the player, when asked, would rather stay in a running game.
 * @param {string} [table] Where they are about to sit.
 */
export async function confirmAnotherGame(table) {
  if (!location.pathname.startsWith('/t/') && !lastSession()?.player.account && !recall('tables').some(({ open }) => open)) return;
  const stays = await import('../online/another-game.js').then((module) => module.wouldStay(table), () => false);
  if (stays) throw new Refusal({ code: 'declined', message: '' });
}

/** @type {(setup: Setup) => Promise<View>} */
export async function openTable(setup) {
  await Promise.all([usableSession(), confirmAnotherGame()]);
  const headers = { 'Content-Type': 'application/json', 'Idempotency-Key': randomToken() };
  return call('tables', { method: 'POST', headers, body: JSON.stringify(setup) });
}

// A renewal already on its way may have left with the old cookie, so this one does not join it.
export const catchUp = () => exchange('session', 'POST', { quiet: true }).catch(() => {});
otherTabs.onmessage = catchUp;
addEventListener('pageshow', ({ persisted }) => persisted && catchUp());
