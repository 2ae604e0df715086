// The lobby as the home page shows it: who is here, their seeks, and a live game.

import { find, make, setText } from '../dom.js';
import { ratingName } from '../game/terms.js';
import { KeyedList } from '../keyed-list.js';
import { tag } from '../locale.js';
import { nameNode, playerTag } from '../names.js';
import { sharedSocket } from '../net/socket.js';
import { isBlocked } from './blocks.js';
import { LiveGame } from './live-game.js';
import { wantList } from './presence.js';
import { showSeeks } from './seeks-list.js';

/** @import { Listed } from './presence.js' */

const MOST_PLAYERS = 8;
const MOST_SEEKS = 4;
/** In a crowd the newest players are all new each second, which nobody could read. */
const CROWD_MS = 10_000;

/** @param {import('../board/board.js').Board} board */
export function showLobby(board) {
  const [socket, live] = [sharedSocket(), new LiveGame(board)];
  const chips = new KeyedList(find('#here'), (/** @type {Listed} */ { id, name, rating }) => `${id} ${name} ${rating?.value}`, (player) =>
    make('li', {}, nameNode(player.name), playerTag(player), player.rating ? make('span', { class: 'rating' }, ratingName(player.rating)) : ''));
  let shownAt = -Infinity;
  socket.listen({
    relaxed: true,
    onMessage({ type, online, players, seeks, games }) {
      if (type !== 'lobby') return;
      setText(find('#online'), online > 1 ? online.toLocaleString(tag()) : '');
      showSeeks(seeks, MOST_SEEKS);
      live.choose(games);
      if (online > players.length && performance.now() - shownAt < CROWD_MS) return;
      const others = players.filter((/** @type {Listed} */ { id }) => id !== socket.player?.id && !isBlocked(id));
      chips.show(others.slice(0, MOST_PLAYERS));
      find('#alone').hidden = others.length > 0;
      shownAt = performance.now();
    },
  });
  wantList();
}
