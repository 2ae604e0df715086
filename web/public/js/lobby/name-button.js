// A name that can be pressed, to see the player's profile, block them or report them.

import { make } from '../dom.js';
import { nameNode } from '../names.js';

/** @import { Subject } from '../moderation/report.js' */
/** @import { Player } from '../net/shapes.js' */

/**
 * It is left out of the tab order, so that the row's own button comes first.
 * @type {(player: Player, subject?: Subject) => HTMLElement}
 */
export function nameButton(player, subject) {
  const button = make('button', { class: 'name-button', type: 'button', tabindex: '-1', 'aria-haspopup': 'dialog' }, nameNode(player.name));
  button.addEventListener('click', () => import('./block-question.js').then(({ askToBlock }) => askToBlock(player, subject), () => {}));
  return button;
}
