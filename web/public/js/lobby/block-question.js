// Blocking, unblocking and reporting someone from wherever their name is, and the way to an account's profile.

import { make } from '../dom.js';
import { t } from '../locale.js';
import { openReport } from '../moderation/report.js';
import { nameNode, plainName } from '../names.js';
import { explain } from '../net/api.js';
import { ask } from '../question.js';
import { block, followBlocks, isBlocked, unblock } from './blocks.js';
import { announce } from './notices.js';

/** @import { Subject } from '../moderation/report.js' */
/** @import { Player } from '../net/shapes.js' */

const BLOCKING = t('block-effect');
const UNBLOCKING = t('unblock-effect');

followBlocks(() => {});

/** @type {(player: Player, subject?: Subject, problem?: string) => Promise<void>} */
export async function askToBlock(player, subject, problem = '') {
  const [blocked, name] = [isBlocked(player.id), nameNode(player.name)];
  const yes = blocked ? t('unblock') : t('block');
  const report = make('button', { class: 'button', type: 'button', 'aria-haspopup': 'dialog' }, t('report'));
  report.addEventListener('click', () => {
    report.closest('dialog')?.close();
    openReport(player, subject);
  });
  const more = make('div', { class: 'actions' }, player.account ? make('a', { class: 'button strong', href: `/@${player.id}` }, t('profile-open')) : '', report);
  if (!(await ask({ title: [name], more, detail: [problem || (blocked ? UNBLOCKING : BLOCKING)], no: t('cancel'), yes }))) return;
  try {
    await (blocked ? unblock(player.id) : block(player));
    announce(t('block-done', { blocked: !blocked, name: plainName(player.name) }));
  } catch (error) {
    await askToBlock(player, subject, explain(error));
  }
}
