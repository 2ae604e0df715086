// The list of blocked players, and the way to unblock each.

import { find, make, setAttribute, setText } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { t } from '../locale.js';
import { playerName } from '../names.js';
import { explain } from '../net/api.js';
import { blockedPlayers, fetchBlocks, followBlocks, unblock } from './blocks.js';
import { announce } from './notices.js';

/** @import { Player } from '../net/shapes.js' */

const panel = find('#blocked');
const rows = new KeyedList(find('ul', panel), (/** @type {Player} */ { id }) => id, makeRow);

/** @param {Player} player */
function makeRow({ id }) {
  const name = make('bdi');
  const button = make('button', { class: 'button', type: 'button' }, t('unblock'));
  button.addEventListener('click', async () => {
    setText(find('.problem', panel), '');
    try {
      await unblock(id);
      announce(t('block-done', { blocked: false, name: name.textContent }));
      find('summary', panel).focus({ preventScroll: true });
    } catch (error) {
      setText(find('.problem', panel), explain(error));
    }
  });
  return make('li', {}, make('div', {}, name), button);
}

/** @type {(row: HTMLElement, player: Player) => void} */
function updateRow(row, player) {
  const name = playerName(player.name) || t('a-guest');
  setText(find('bdi', row), name);
  setAttribute(find('button', row), 'aria-label', t('unblock-player', { name }));
}

function show() {
  const players = blockedPlayers();
  rows.show(players, updateRow);
  setText(find('.total', panel), String(players.length));
  // Once there it stays, so that unblocking the last player does not take the focus away with it.
  if (players.length > 0) panel.hidden = false;
}

export function showBlocked() {
  followBlocks(show);
  // Someone may have taken another name.
  panel.addEventListener('toggle', fetchBlocks);
  show();
}
