// The dialog in which a moderator gives an action its reason and length, and takes it.

import { find, make, setText } from '../dom.js';
import { rich, t } from '../locale.js';
import { nameNode } from '../names.js';
import { call, explain } from '../net/api.js';

/** @import { Action, Proposal } from './shapes.js' */

const HOURS = [1, 24, 7 * 24, 30 * 24];
const LONGEST_REASON = 500;

/** @param {Proposal} proposal */
function fields({ kind, player, report }) {
  const isSanction = ['rename', 'mute', 'unlist', 'ban'].includes(kind);
  const lengths = HOURS.map((hours) => new Option(t('decision-hours', { hours: String(hours) }), String(hours), false, hours === (kind === 'mute' ? 24 : kind === 'rename' ? 7 * 24 : 0)));
  if (kind !== 'rename') lengths.push(new Option(t('decision-lasting'), '', false, kind !== 'mute'));
  const cheating = make('input', { type: 'checkbox', name: 'cheating', ...(report?.reason === 'cheating' && { checked: '' }) });
  return [
    make('label', {}, isSanction ? t('decision-reason-shown') : t('decision-reason'), make('textarea', { name: 'reason', rows: '3', dir: 'auto', required: '', maxlength: String(LONGEST_REASON) })),
    isSanction && (player.account || kind !== 'rename') ? make('label', {}, t('decision-length'), make('select', { name: 'hours' }, ...lengths)) : '',
    player.account && (kind === 'unlist' || kind === 'ban') ? make('label', { class: 'tick' }, cheating, t('decision-cheating')) : '',
  ];
}

/** Settles with nothing if the moderator thinks better of it. @type {(proposal: Proposal) => Promise<Action | null>} */
export function decide(proposal) {
  const { kind, player, report, undoes } = proposal;
  const cancel = make('button', { class: 'button', type: 'button' }, t('cancel'));
  const answers = make('div', { class: 'actions' }, cancel, make('button', { class: 'button danger' }, t('action', { kind })));
  const form = /** @type {HTMLFormElement} */ (make('form', { class: 'verdict' }, ...fields(proposal), make('p', { class: 'problem', role: 'alert' }), answers));
  const title = make('h2', { id: 'decision-title' }, ...rich('decision-title', { action: t('action', { kind }), name: nameNode(player.name) }));
  const dialog = /** @type {HTMLDialogElement} */ (make('dialog', { class: 'card', 'aria-labelledby': 'decision-title' }, title, make('p', {}, t('decision-effect', { kind })), form));
  /** @type {Action | null} */
  let taken = null;
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = 'true';
    const data = new FormData(form);
    const action = { kind, player: player.id, report: report?.id, undoes, reason: data.get('reason'), hours: Number(data.get('hours')) || undefined, cheating: data.has('cheating') };
    try {
      taken = await call('moderation/actions', { method: 'POST', body: JSON.stringify(action) }, 1);
      dialog.close();
    } catch (error) {
      setText(find('.problem', form), explain(error));
    }
    form.ariaBusy = null;
  });
  cancel.addEventListener('click', () => dialog.close());
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(taken);
  }));
}
