// Blocking and unblocking someone from wherever their name is.

import { make } from '../dom.js';
import { explain } from '../net/api.js';
import { ask } from '../question.js';
import { block, followBlocks, isBlocked, unblock } from './blocks.js';
import { announce } from './notices.js';

/** @import { Player } from '../net/shapes.js' */

const BLOCKING = 'They cannot challenge you or be paired with you, and you do not see what they say. They are not told.';
const UNBLOCKING = 'They can then challenge you and be paired with you, and you see what they say.';

followBlocks(() => {});

/** @type {(player: Player, problem?: string) => Promise<void>} */
export async function askToBlock(player, problem = '') {
  const [blocked, name] = [isBlocked(player.id), make('bdi', {}, player.name)];
  const verb = blocked ? 'Unblock' : 'Block';
  if (!(await ask({ title: [`${verb} `, name, '?'], detail: [problem || (blocked ? UNBLOCKING : BLOCKING)], no: 'Cancel', yes: verb }))) return;
  try {
    await (blocked ? unblock(player.id) : block(player));
    announce(blocked ? `${player.name} is no longer blocked.` : `${player.name} is blocked.`);
  } catch (error) {
    await askToBlock(player, explain(error));
  }
}
