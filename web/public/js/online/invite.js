// The invite link, the ways to pass it on, and a bot for when nobody comes.

import { sharedLink } from '../address.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { copy, offerShareSheet } from '../sharing.js';

/** @type {(id: string, onBot: (level: number) => void) => void} */
export function offerInvite(id, onBot) {
  const field = /** @type {HTMLInputElement} */ (find('#invite-link'));
  field.value = sharedLink(`/t/${id}`);
  field.addEventListener('focus', () => field.select());
  find('#copy').addEventListener('click', async () => {
    const copied = await copy(field);
    setText(find('#invite-status'), copied ? t('invite-copied') : t('copy-link-by-hand'));
  });
  offerShareSheet(find('#share'), t('invite-share-title'), field);
  find('#show-qr').addEventListener('click', () => find('#qr').setAttribute('src', `/api/v1/tables/${id}/qr.svg`));
  find('#seat-bot').addEventListener('click', () => onBot(Number(find('#bot-dialog :checked').getAttribute('value'))));
}
