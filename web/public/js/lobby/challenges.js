// Challenges to this player, and news that one of their own was accepted, on whatever page is open.

import { tellTerms } from '../game/terms.js';
import { facts, rich, t } from '../locale.js';
import { nameNode, plainName, playerMark } from '../names.js';
import { confirmAnotherGame } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';
import { nonceFor, noteClosed } from '../online/notes.js';
import { block } from './blocks.js';
import { offerGame } from './game-notices.js';
import { nameButton } from './name-button.js';
import { announce, post, withdraw } from './notices.js';

/** @import { View } from '../net/shapes.js' */

const socket = sharedSocket();
/** The ids of the open challenges to this player. @type {Set<string>} */
const incoming = new Set();

/** @param {View} view */
const isOnScreen = ({ id }) => location.pathname === `/t/${id}`;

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
    announce(t('block-done-undo', { name: plainName(challenger.name) }));
  }
  if (urgent) withdraw(view.id);
  incoming.add(view.id);
  post({
    key: view.id,
    urgent,
    title: rich('challenges-you', { name: nameButton({ ...challenger, account: seat.account }, { table: view.id }) }),
    detail: facts(playerMark(seat), tellTerms(view)),
    actions: [
      { label: t('accept'), look: 'primary', run: () => accept(view) },
      { label: t('decline'), look: '', run: decline },
      { label: t('block'), look: 'quiet', run: blockChallenger },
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
  offerGame(view, rich('challenge-accepted', { name: nameNode(theirs.name) }), tellTerms(view));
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
