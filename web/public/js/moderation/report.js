// The dialog that reports a player, or their name, message or game, to the moderators.

import { addLog } from '../announce.js';
import { find, make, setText } from '../dom.js';
import { rich, t } from '../locale.js';
import { nameNode } from '../names.js';
import { call, explain } from '../net/api.js';
import { usableSession } from '../net/session.js';
import { useStylesheet } from '../stylesheet.js';

/** @import { Player } from '../net/shapes.js' */
/** @typedef {{ table?: string, tournament?: string, room?: string, message?: number, text?: string }} Subject Where the player was met. The server copies the evidence from there. */

const REASONS = ['cheating', 'abuse', 'name', 'spam', 'other'];
const LONGEST_NOTE = 500;

/** @type {(player: Player, subject?: Subject) => Promise<void>} */
export async function openReport(player, { table, tournament, room, message, text } = {}) {
  await useStylesheet('/css/report.css');
  if (document.querySelector('#report-dialog')) return;
  const reasons = REASONS.map((reason) => make('label', {}, make('input', { type: 'radio', name: 'reason', value: reason, required: '' }), t('report-reason', { reason })));
  const cancel = make('button', { class: 'button', type: 'button' }, t('cancel'));
  const form = /** @type {HTMLFormElement} */ (make(
    'form',
    { class: 'verdict' },
    text ? make('blockquote', { dir: 'auto' }, text) : '',
    make('fieldset', {}, make('legend', {}, t('report-what')), ...reasons),
    make('label', {}, t('report-note'), make('textarea', { name: 'note', rows: '2', dir: 'auto', maxlength: String(LONGEST_NOTE) })),
    make('small', {}, t('report-copies', { subject: room ? 'message' : table ? 'game' : 'name' })),
    make('p', { class: 'problem', role: 'alert' }),
    make('div', { class: 'actions' }, cancel, make('button', { class: 'button danger' }, t('report-send'))),
  ));
  const title = make('h2', { id: 'report-title' }, ...rich('report-player', { name: nameNode(player.name) }));
  const dialog = /** @type {HTMLDialogElement} */ (make('dialog', { class: 'card', id: 'report-dialog', 'aria-labelledby': 'report-title' }, title, form));

  function thank() {
    const done = make('button', { class: 'button strong', 'aria-describedby': 'report-thanks' }, t('report-done'));
    setText(title, t('report-sent'));
    form.replaceWith(make('p', { id: 'report-thanks' }, t('report-thanks')), make('form', { method: 'dialog' }, done));
    done.focus();
  }

  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = 'true';
    const body = JSON.stringify({ ...Object.fromEntries(new FormData(form)), player: player.id, table, tournament, room, message });
    await usableSession().then(() => call('reports', { method: 'POST', body }, 3)).then(thank, (error) => setText(find('.problem', form), explain(error)));
    form.ariaBusy = null;
  });
  cancel.addEventListener('click', () => dialog.close());
  dialog.addEventListener('close', () => dialog.remove());
  addLog(dialog);
  document.body.appendChild(dialog).showModal();
}
