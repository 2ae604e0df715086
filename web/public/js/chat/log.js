// A room's messages, which keep to the newest unless the reader has scrolled back.

import { make, setAttribute } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { t, tag } from '../locale.js';
import { nameNode, playerTag } from '../names.js';

/** @import { Message } from './rooms.js' */

/** One person's messages share a heading while they come closer together than this. */
const RUN_MS = 5 * 60_000;
const NEAR_END_PX = 32;

const clock = new Intl.DateTimeFormat(tag(), { hour: 'numeric', minute: '2-digit' });

/** @param {(message: Message) => void} [onName] */
export function chatLog(onName) {
  const element = make('div', { class: 'chat-log', role: 'log', 'aria-label': t('chat-messages'), tabindex: '0' });
  // A row is made again when its writer has another name, or has signed in.
  const rows = new KeyedList(element, (/** @type {Message} */ { number, from }) => `${number} ${from.id} ${from.name} ${me}`, makeRow);
  let following = true;
  let lastTop = 0;
  let me = '';

  /** @param {Message} message */
  function makeRow(message) {
    const { at, from, text } = message;
    const name = nameNode(from.name);
    // The names are left out of the tab order, or they would stand between the log and its form.
    const who = onName && from.id !== me && !from.deleted ? make('button', { type: 'button', tabindex: '-1' }, name) : make('span', {}, name);
    if (who instanceof HTMLButtonElement) who.addEventListener('click', () => onName?.(message));
    const time = make('time', { datetime: new Date(at).toISOString() }, clock.format(at));
    const words = make('p', { dir: 'auto' }, text.replace(/\n\s*\n/g, '\n\n'));
    return make('div', { class: 'chat-message' }, make('div', { class: 'chat-from' }, who, playerTag(from), ' ', time), words);
  }

  function follow() {
    if (following) element.scrollTop = element.scrollHeight;
    lastTop = element.scrollTop;
  }

  // A scroll event comes a frame late, when more may have been added, so only going up stops the following.
  element.addEventListener('scroll', () => {
    const { scrollHeight, scrollTop, clientHeight } = element;
    following = scrollHeight - scrollTop - clientHeight < NEAR_END_PX || (following && scrollTop >= lastTop);
    lastTop = scrollTop;
  });
  const resizes = new ResizeObserver(follow);
  resizes.observe(element);

  return {
    element,
    /** @type {(messages: Message[], player: string) => void} */
    show(messages, player) {
      me = player;
      rows.show(messages, (row, { from, at }, index) => {
        const before = messages[index - 1];
        setAttribute(row, 'data-mine', from.id === me ? '' : null);
        setAttribute(row, 'data-run', before?.from.id === from.id && at - before.at < RUN_MS ? '' : null);
      });
      follow();
    },
    toEnd() {
      following = true;
      follow();
    },
    close: () => resizes.disconnect(),
  };
}
