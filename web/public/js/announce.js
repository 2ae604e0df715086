// Tells a screen reader what happened. Nothing behind a modal dialog is heard, so each dialog has a log of its own.

import { find, make } from './dom.js';

const KEPT = 8;

/** A log speaks only what is added once it is on the page. @param {Element} dialog */
export function addLog(dialog) {
  const log = dialog.appendChild(make('div', { class: 'unseen spoken', role: 'log' }));
  dialog.addEventListener('close', () => log.replaceChildren());
}

/** The log of the dialog that is on top, if one is open. */
export const dialogLog = () =>
  (document.activeElement?.closest('dialog:modal') ?? document.querySelector('dialog:modal'))?.querySelector('.spoken');

/**
 * Each announcement is a new node, so that two alike (pass after pass) are both spoken.
 * @param {string} text
 */
export function announce(text) {
  const log = dialogLog() ?? find('#announcements');
  log.append(make('p', {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}

globalThis.document?.querySelectorAll('dialog').forEach(addLog);
