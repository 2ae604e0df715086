// Tells the server that this player is here. A `lobby` message replaces the one before, so only this module sends them.

import { sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall, remember } from '../storage.js';

/** @import { Clock, Player, Rating, SeekTerms } from '../net/shapes.js' */
/** @typedef {Player & { playing: boolean, rating?: Rating, mate?: boolean, table?: string }} Listed */
/** @typedef {SeekTerms & { player: Player, rating: Rating | null }} ListedSeek */
/** @typedef {{ id: string, size: number, rated: boolean, clock?: Clock, names: string[], accounts: boolean[] }} ListedGame */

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

/** @type {(choice: 'hideMe' | 'watchable', value: boolean) => void} */
export function choose(choice, value) {
  remember(choice, value);
  tell();
}

/** One message is out at a time, so that an old one that is sent again cannot overtake a newer. */
async function tell() {
  const message = { type: 'lobby', list: listWanted && !document.hidden, hidden: recall('hideMe'), watchable: recall('watchable') };
  if (telling || !socket.player || JSON.stringify(message) === told) return;
  telling = true;
  told = JSON.stringify(message);
  await socket.request(message).catch(() => {});
  telling = false;
  tell();
}

followOtherTabs('hideMe', tell);
followOtherTabs('watchable', tell);
document.addEventListener('visibilitychange', tell);
socket.listen({
  relaxed: true,
  onOpen() {
    told = '';
    tell();
  },
});
