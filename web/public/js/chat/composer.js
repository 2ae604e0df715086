// The form for writing to a room. What was typed stays in it until the server has it.

import { isComposing, make, setAttribute, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { explain, randomToken } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { sendChat } from './rooms.js';

const LONGEST = 500;
/** A quick answer needs no comment. */
const SLOW_MS = 1000;

/** Control characters come only by pasting, and the server refuses them. @param {string} text */
const tidy = (text) => text.replace(/[^\P{Cc}\n\t]/gu, ' ').trim();

/**
 * @param {string} code
 * @param {() => void} onSent
 */
export function composer(code, onSent) {
  const field = /** @type {HTMLTextAreaElement} */ (
    make('textarea', { rows: '1', dir: 'auto', 'aria-label': t('chat-message'), placeholder: t('chat-write'), enterkeyhint: 'send' })
  );
  const button = make('button', { class: 'button strong' }, t('chat-send'));
  const form = make('form', { class: 'chat-form' }, field, button);
  const count = make('span', { class: 'chat-count' });
  const remark = make('p', { class: 'chat-remark', 'aria-live': 'polite' });
  /** Trying the same words again uses the same key, in case the first try did arrive. */
  let attempt = { text: '', key: '' };
  let sending = false;

  /** The server counts characters, where a string's length counts an emoji twice. */
  const length = () => [...tidy(field.value)].length;

  function measure() {
    setText(count, `${length()}/${LONGEST}`);
    setAttribute(count, 'data-over', length() > LONGEST ? '' : null);
    setAttribute(field, 'aria-invalid', length() > LONGEST ? 'true' : null);
  }

  async function send() {
    const typed = field.value;
    const text = tidy(typed);
    if (sending || !text) return;
    if (length() > LONGEST) return setText(remark, t('chat-too-long', { most: LONGEST, over: length() - LONGEST }));
    if (!sharedSocket().player) return setText(remark, t('chat-offline'));
    if (attempt.text !== text) attempt = { text, key: randomToken() };
    sending = true;
    setText(remark, '');
    const slow = setTimeout(() => setText(remark, t('chat-sending')), SLOW_MS);
    try {
      await sendChat(code, text, attempt.key);
      attempt = { text: '', key: '' };
      // The next message may have been begun meanwhile.
      if (field.value.startsWith(typed)) field.value = field.value.slice(typed.length);
      setText(remark, '');
      measure();
      onSent();
    } catch (error) {
      setText(remark, sentences(t('not-sent'), explain(error)));
    }
    clearTimeout(slow);
    sending = false;
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    send();
  });
  field.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
    event.preventDefault();
    send();
  });
  field.addEventListener('input', () => {
    measure();
    if (!sending) setText(remark, '');
  });
  // Focus stays in the field, so that a phone's keyboard stays up.
  button.addEventListener('mousedown', (event) => event.preventDefault());
  measure();
  return { form, count, remark };
}
