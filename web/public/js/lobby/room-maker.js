// What a room's maker can do: remove a member, and change the code.

import { changeCode, findRoom, removeMember } from '../chat/rooms.js';
import { find, make, setText } from '../dom.js';
import { explain } from '../net/api.js';
import { ask } from '../question.js';
import { announce } from './notices.js';
import { openPlayer } from './player-dialog.js';

/** @import { Player } from '../net/shapes.js' */

const NEW_CODE = 'The other members stay in. The old code and its links stop working.';

/** @type {(work: () => Promise<void>, news: string) => Promise<void>} */
async function attempt(work, news) {
  setText(find('#room-problem'), '');
  await work().then(() => announce(news), (error) => setText(find('#room-problem'), explain(error)));
}

/** Whoever has the code could come back as a new guest, so it is changed too. @type {(code: string, player: Player) => Promise<void>} */
async function askToRemove(code, { id, name }) {
  const title = ['Remove ', make('bdi', {}, name), '?'];
  if (!(await ask({ title, detail: [`The room gets a new code, which they will not see. ${NEW_CODE}`], no: 'Cancel', yes: 'Yes, remove' }))) return;
  await attempt(() => removeMember(code, id).then(() => changeCode(code)), `${name} is removed, and the room has a new code.`);
}

/** @param {string} code */
export async function askToChangeCode(code) {
  if (!(await ask({ title: ['Change the room’s code?'], detail: [NEW_CODE], no: 'Cancel', yes: 'Yes, change it' }))) return;
  await attempt(() => changeCode(code), 'The room has a new code.');
}

/** @type {(code: string, player: Player & { playing?: boolean }) => void} */
export const openMember = (code, player) => openPlayer(player, findRoom(code)?.maker ? () => askToRemove(code, player) : null);
