// Whom this player has blocked. The server keeps the list, and this browser its last answer.

import { call } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall, remember } from '../storage.js';

/** @import { Player } from '../net/shapes.js' */

const MOST_CHECKED = 1000;

/** @type {Set<() => void>} */
const followers = new Set();
/** Messages that the list has been fetched since seeing. @type {Map<string, { done: boolean, answer: Promise<void> }>} */
const checked = new Map();
let blocked = recall('blocked');
let watched = false;
/** @type {Promise<unknown>} */
let queue = Promise.resolve();
/** A fetch that has not been sent yet. @type {Promise<void> | null} */
let nextFetch = null;

/** A name is empty if nobody knows it. */
export const blockedPlayers = () => blocked;

/** @param {string} id */
export const isBlocked = (id) => blocked.some((player) => player.id === id);

/** @param {Player} player */
export const block = ({ id, name }) => exchange(`me/blocks/${id}?${new URLSearchParams({ name })}`, 'PUT');

/** @param {string} id */
export const unblock = (id) => exchange(`me/blocks/${id}`, 'DELETE');

/** If the server does not answer, its last answer stands. */
export const fetchBlocks = () => (nextFetch ??= exchange('me/blocks', 'GET').catch(() => {}));

/**
 * A blocked guest who signs in has another id. So while any guest is blocked, an account's message is held back until the
 * list has been fetched again. Gives that wait, if there is one.
 * @param {{ from: Player, at: number }} message
 */
export function pendingCheck({ from, at }) {
  const id = `${from.id} ${at}`;
  if (!from.account || blocked.every((player) => player.account)) return null;
  if (checked.size >= MOST_CHECKED) checked.clear();
  const check = checked.get(id) ?? { done: false, answer: fetchBlocks().then(() => void (check.done = true)).then(tell) };
  checked.set(id, check);
  return check.done ? null : check.answer;
}

/**
 * Gives the way to stop following. The server is asked for its list only once somebody follows it.
 * @type {(follower: () => void) => () => void}
 */
export function followBlocks(follower) {
  followers.add(follower);
  const onMessage = (/** @type {{ type: string, what: string }} */ { type, what }) => type === 'changed' && what === 'blocks' && fetchBlocks();
  if (!watched) sharedSocket().listen({ relaxed: true, onOpen: fetchBlocks, onMessage });
  watched = true;
  return () => void followers.delete(follower);
}

/**
 * Each answer is the whole list, so the calls take turns: a late one would undo a newer one.
 * @type {(path: string, method: string) => Promise<void>}
 */
function exchange(path, method) {
  const turn = queue.then(async () => {
    if (method === 'GET') nextFetch = null;
    /** @type {{ named: { id: string, name: string | null, account: boolean }[] }} */
    const { named } = await call(path, { method }, 3);
    const known = recall('blocked');
    remember('blocked', named.map((player) => ({ ...player, name: player.name ?? '' })));
    tell();
    // Other devices get the names that only this browser had.
    for (const player of known) if (player.name && named.some(({ id, name }) => id === player.id && !name)) block(player).catch(() => {});
  });
  queue = turn.catch(() => {});
  return turn;
}

function tell() {
  blocked = recall('blocked');
  for (const follower of [...followers]) follower();
}

followOtherTabs('blocked', tell);
