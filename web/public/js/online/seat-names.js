// Makes another person's name at a table the way to block or report them.

import { find, make, setAttribute } from '../dom.js';
import { askToBlock } from '../lobby/block-question.js';
import { t } from '../locale.js';
import { playerName } from '../names.js';

/** @import { Player } from '../net/shapes.js' */

/** @type {(Player | null)[]} */
let players = [];
let table = '';

const buttons = ['.seat.near', '.seat.far'].map((selector, index) => {
  const button = make('button', { class: 'seat-name', type: 'button', 'aria-haspopup': 'dialog', hidden: '' });
  button.addEventListener('click', () => players[index] && askToBlock(players[index], { table }));
  return find(selector).appendChild(button);
});

/**
 * @param {(Player | null)[]} others Those at the near seat and the far one.
 * @param {string} id The table's.
 */
export function offerBlocks(others, id) {
  [players, table] = [others, id];
  buttons.forEach((button, index) => {
    button.hidden = !others[index];
    setAttribute(button, 'aria-label', others[index] && t('about-player', { name: playerName(others[index].name) }));
  });
}
