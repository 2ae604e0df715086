// The list of blocked players, and the way to unblock each.

import { find, make, setText } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { explain } from '../net/api.js';
import { blockedPlayers, followBlocks, unblock } from './blocks.js';
import { announce } from './notices.js';

/** @import { Blocked } from './blocks.js' */

const panel = find('#blocked');
const rows = new KeyedList(find('ul', panel), (/** @type {Blocked} */ { id }) => id, makeRow);

/** @param {Blocked} player */
function makeRow({ id, name: known }) {
  const name = known || `Player ${id.slice(-4)}`;
  const button = make('button', { class: 'button', type: 'button', 'aria-label': `Unblock ${name}` }, 'Unblock');
  button.addEventListener('click', async ({ detail }) => {
    // The second half of a double click would land on the next row.
    if (detail > 1) return;
    setText(find('.problem', panel), '');
    try {
      await unblock(id);
      announce(`${name} is no longer blocked.`);
      find('summary', panel).focus({ preventScroll: true });
    } catch (error) {
      setText(find('.problem', panel), explain(error));
    }
  });
  const about = known ? '' : make('span', { class: 'about' }, 'Blocked in another browser');
  return make('li', {}, make('div', {}, make('bdi', {}, name), about), button);
}

function show() {
  const players = blockedPlayers();
  rows.show(players);
  setText(find('.total', panel), String(players.length));
  // Once there it stays, so that unblocking the last player does not take the focus away with it.
  if (players.length > 0) panel.hidden = false;
}

export function showBlocked() {
  followBlocks(show);
  show();
}
