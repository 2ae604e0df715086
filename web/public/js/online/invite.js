// The invite link, the ways to pass it on, and a bot for when nobody comes.

import { copy, find, setText } from '../dom.js';

/** @type {(id: string, onBot: (level: number) => void) => void} */
export function offerInvite(id, onBot) {
  const url = `${location.origin}/t/${id}`;
  const field = /** @type {HTMLInputElement} */ (find('#invite-link'));
  field.value = url;
  field.addEventListener('focus', () => field.select());
  find('#copy').addEventListener('click', async () => {
    const copied = await copy(field);
    setText(find('#invite-status'), copied ? 'Copied. Now send it to your friend.' : 'Copy the selected link by hand.');
  });
  const share = find('#share');
  share.hidden = !('share' in navigator);
  // Closing the share sheet rejects, and needs no comment.
  share.addEventListener('click', () => navigator.share({ title: 'Play Reversi with me', url }).catch(() => {}));
  find('#show-qr').addEventListener('click', () => find('#qr').setAttribute('src', `/api/v1/tables/${id}/qr.svg`));
  find('#seat-bot').addEventListener('click', () => onBot(Number(find('#bot-dialog :checked').getAttribute('value'))));
}
