// What moderators have decided about this player, as the server last said. It is never stored.

/** @import { Conduct } from './shapes.js' */

/** @type {Conduct | null} */
let conduct = null;
/** @type {((conduct: Conduct) => void)[]} */
const followers = [];

/** @param {Partial<Conduct>} news The server leaves out what is empty. */
export function hearConduct({ moderator = false, sanctions = [], refunds = [] }) {
  const latest = { moderator, sanctions, refunds };
  if (JSON.stringify(latest) === JSON.stringify(conduct)) return;
  conduct = latest;
  for (const follower of followers) follower(latest);
}

/** @param {(conduct: Conduct) => void} follower */
export function followConduct(follower) {
  followers.push(follower);
  if (conduct) follower(conduct);
}

export const isBanned = () => Boolean(conduct?.sanctions.some(({ kind }) => kind === 'ban'));
