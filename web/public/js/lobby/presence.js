// Tells the server that this player is here. A `lobby` message replaces the one before, so only this module sends them.

import { sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall, remember } from '../storage.js';

/** @typedef {import('../net/shapes.js').Player & { playing: boolean, mate?: boolean }} Listed */
/** @typedef {{ id: string, size: number, rated: boolean, names: string[] }} ListedGame */

const socket = sharedSocket();
let listWanted = false;
/** What this line was last told, if anything. */
let told = '';
let telling = false;

/** From now on the server sends `lobby`, while the page can be seen. */
export function wantList() {
  listWanted = true;
  tell();
}

/** @param {boolean} hidden */
export function hideMe(hidden) {
  remember('hideMe', hidden);
  tell();
}

/** One message is out at a time, so that an old one that is sent again cannot overtake a newer. */
async function tell() {
  const message = { type: 'lobby', list: listWanted && !document.hidden, hidden: recall('hideMe') };
  if (telling || !socket.player || JSON.stringify(message) === told) return;
  telling = true;
  told = JSON.stringify(message);
  await socket.request(message).catch(() => {});
  telling = false;
  tell();
}

followOtherTabs('hideMe', tell);
document.addEventListener('visibilitychange', tell);
socket.listen({
  relaxed: true,
  onOpen() {
    told = '';
    tell();
  },
});
