// Asks a yes-or-no question in a dialog, on any page.

import { addLog } from './announce.js';
import { make } from './dom.js';

/**
 * @typedef {object} Question
 * @property {(Node | string)[]} title
 * @property {(Node | string)[]} detail
 * @property {string} yes
 * @property {string} no It has the focus.
 * @property {HTMLElement} [more] It comes before the detail.
 */

/** @type {(question: Question) => Promise<boolean>} */
export function ask({ title, detail, yes, no, more }) {
  const answers = [make('button', { class: 'button', autofocus: '' }, no), make('button', { class: 'button danger', value: 'yes' }, yes)];
  const dialog = /** @type {HTMLDialogElement} */ (make(
    'dialog',
    { class: 'card', 'aria-labelledby': 'question-title', 'aria-describedby': 'question-detail' },
    make('h2', { id: 'question-title' }, ...title),
    more ?? '',
    make('p', { id: 'question-detail' }, ...detail),
    make('form', { class: 'actions', method: 'dialog' }, ...answers),
  ));
  addLog(dialog);
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => dialog.addEventListener('close', () => {
    dialog.remove();
    resolve(dialog.returnValue === 'yes');
  }));
}
