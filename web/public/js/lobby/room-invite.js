// The dialog that passes on a room's code or link.

import { sharedLink } from '../address.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { copy, offerShareSheet } from '../sharing.js';

const dialog = /** @type {HTMLDialogElement} */ (find('#invite-dialog'));
const field = /** @type {HTMLInputElement} */ (find('#room-link'));
const status = find('#invite-status');
const advice = status.textContent ?? '';

/** The code goes after the `#`, which browsers keep out of requests, and so out of logs. @param {string} code */
export function openInvite(code) {
  field.value = sharedLink(`/lobby#room=${code}`);
  setText(find('#invite-code'), code);
  setText(status, advice);
  dialog.showModal();
}

field.addEventListener('focus', () => field.select());
find('#copy').addEventListener('click', async () => {
  setText(status, (await copy(field)) ? t('room-link-copied') : t('copy-link-by-hand'));
});
offerShareSheet(find('#share'), t('room-share-title'), field);
