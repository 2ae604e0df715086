// Challenges to this player, and news that one of their own was accepted, on whatever page is open.

import { make } from '../dom.js';
import { confirmAnotherGame } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';
import { nonceFor, noteClosed } from '../online/notes.js';
import { block } from './blocks.js';
import { offerGame } from './game-notices.js';
import { announce, post, withdraw } from './notices.js';

/** @import { View } from '../net/shapes.js' */

const socket = sharedSocket();
/** The ids of the open challenges to this player. @type {Set<string>} */
const incoming = new Set();

/** @param {View} view */
const isOnScreen = ({ id }) => location.pathname === `/t/${id}`;

/** @param {View} view */
function tellTerms({ size, turn_seconds: seconds }) {
  const time = seconds && (seconds % 60 === 0 ? `${seconds / 60}\u00a0min` : `${seconds}\u00a0sec`);
  return `${size}×${size}, ${time ? `${time} a\u00a0turn` : 'untimed'}`;
}

/**
 * Takes the seat, and goes to the table.
 * @param {View} view
 */
export async function accept(view) {
  await confirmAnotherGame(view.id);
  try {
    await socket.request({ type: 'sit', table: view.id, nonce: nonceFor(view, Boolean(socket.player?.account)) });
  } catch (error) {
    noteClosed(view.id);
    throw error;
  }
  location.assign(`/t/${view.id}`);
}

/**
 * @param {View} view
 * @param {boolean} [urgent] It goes ahead of any others.
 */
export function showChallenge(view, urgent = false) {
  const [seat] = view.seats;
  // The table's own page offers the seat.
  if (!seat?.player || isOnScreen(view)) return;
  const challenger = { id: seat.player, name: seat.name };
  // A refusal means that it has closed already.
  const decline = () => socket.request({ type: 'cancel', table: view.id }).catch(() => {});
  async function blockChallenger() {
    await block(challenger);
    announce(`${challenger.name} is blocked. You can undo that in the lobby.`);
  }
  if (urgent) withdraw(view.id);
  incoming.add(view.id);
  post({
    key: view.id,
    urgent,
    title: [make('bdi', {}, challenger.name), make('span', {}, ' challenges you')],
    detail: tellTerms(view),
    actions: [
      { label: 'Accept', look: 'primary', run: () => accept(view) },
      { label: 'Decline', look: '', run: decline },
      { label: 'Block', look: 'quiet', run: blockChallenger },
    ],
    onGone: () => incoming.delete(view.id),
  });
}

/** @param {View} view */
function close(view) {
  withdraw(view.id);
  const [mine, theirs] = view.seats;
  if (view.status === 'cancelled') return noteClosed(view.id);
  if (mine?.player !== socket.player?.id || !theirs?.player || isOnScreen(view)) return;
  offerGame(view, [make('bdi', {}, theirs.name), make('span', {}, ' accepted your challenge')], tellTerms(view));
}

socket.listen({
  relaxed: true,
  // Those that are still open are sent again on the next line.
  onDrop: () => [...incoming].forEach(withdraw),
  onMessage({ type, table }) {
    if (type === 'challenge') showChallenge(table);
    if (type === 'challenge_closed') close(table);
  },
});
