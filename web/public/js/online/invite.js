// The invite link, and the ways to pass it on.

import { find, setText } from '../dom.js';

/** @param {string} url */
export function offerInvite(url) {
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
}

/** @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Browsers withhold the clipboard API on plain HTTP, as on a home network.
    field.focus();
    field.select();
    return document.execCommand('copy');
  }
}
