// Whom this player has blocked. The server keeps the ids, and this browser the names that went with them.

import { call } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall, remember } from '../storage.js';

/** @typedef {{ id: string, name: string }} Blocked The name is empty for someone blocked in another browser. */

/** @type {Set<() => void>} */
const followers = new Set();
let blocked = recall('blocked');
let watched = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();

export const blockedPlayers = () => blocked;

/** @param {string} id */
export const isBlocked = (id) => blocked.some((player) => player.id === id);

/** @param {Blocked} player */
export const block = ({ id, name }) => exchange(`me/blocks/${id}`, 'PUT', [{ id, name }]);

/** @param {string} id */
export const unblock = (id) => exchange(`me/blocks/${id}`, 'DELETE');

/**
 * Gives the way to stop following. The server is asked for its list only once somebody follows it.
 * @type {(follower: () => void) => () => void}
 */
export function followBlocks(follower) {
  followers.add(follower);
  // If the server does not answer, its last answer stands.
  if (!watched) sharedSocket().listen({ relaxed: true, onOpen: () => exchange('me/blocks', 'GET').catch(() => {}) });
  watched = true;
  return () => void followers.delete(follower);
}

/**
 * Each answer is the whole list, so the calls take turns: a late one would undo a newer one.
 * @type {(path: string, method: string, named?: Blocked[]) => Promise<void>}
 */
function exchange(path, method, named = []) {
  const turn = queue.then(async () => {
    /** @type {{ players: string[] }} */
    const { players } = await call(path, { method }, 3);
    const known = [...named, ...blocked];
    remember('blocked', players.map((id) => known.find((player) => player.id === id) ?? { id, name: '' }));
    tell();
  });
  queue = turn.catch(() => {});
  return turn;
}

function tell() {
  blocked = recall('blocked');
  for (const follower of [...followers]) follower();
}

followOtherTabs('blocked', tell);
