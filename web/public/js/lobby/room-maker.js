// What a room's maker can do: remove a member, and change the code.

import { changeCode, findRoom, removeMember } from '../chat/rooms.js';
import { find, setText } from '../dom.js';
import { rich, sentences, t } from '../locale.js';
import { nameNode, plainName } from '../names.js';
import { explain } from '../net/api.js';
import { ask } from '../question.js';
import { announce } from './notices.js';
import { openPlayer } from './player-dialog.js';

/** @import { Subject } from '../moderation/report.js' */
/** @import { Player } from '../net/shapes.js' */

const NEW_CODE = t('room-new-code-effect');

/** @type {(work: () => Promise<void>, news: string) => Promise<void>} */
async function attempt(work, news) {
  setText(find('#room-problem'), '');
  await work().then(() => announce(news), (error) => setText(find('#room-problem'), explain(error)));
}

/** Whoever has the code could come back as a new guest, so it is changed too. @type {(code: string, player: Player) => Promise<void>} */
async function askToRemove(code, { id, name }) {
  const title = rich('room-remove-question', { name: nameNode(name) });
  if (!(await ask({ title, detail: [sentences(t('room-remove-effect'), NEW_CODE)], no: t('cancel'), yes: t('room-remove-yes') }))) return;
  await attempt(() => removeMember(code, id).then(() => changeCode(code)), t('room-remove-done', { name: plainName(name) }));
}

/** @param {string} code */
export async function askToChangeCode(code) {
  if (!(await ask({ title: [t('room-new-code-question')], detail: [NEW_CODE], no: t('cancel'), yes: t('room-new-code-yes') }))) return;
  await attempt(() => changeCode(code), t('room-new-code-done'));
}

/** Without a subject, a report is of the last thing that they said here. @type {(code: string, player: Player & { playing?: boolean, table?: string }, subject?: Subject) => void} */
export function openMember(code, player, subject) {
  const room = findRoom(code);
  const said = room?.messages?.findLast(({ from }) => from.id === player.id);
  subject ??= said && { room: code, message: said.number, text: said.text };
  openPlayer(player, { subject, remove: room?.maker ? () => askToRemove(code, player) : undefined });
}
