// One room's chat, for any page to show: its log, its form and its mute. It fills the height of its container.

import { make, setText } from '../dom.js';
import { followBlocks, isBlocked, pendingCheck } from '../lobby/blocks.js';
import { t } from '../locale.js';
import { lastSession } from '../net/session.js';
import { useStylesheet } from '../stylesheet.js';
import { composer } from './composer.js';
import { chatLog } from './log.js';
import { findRoom, followRooms, muteRoom } from './rooms.js';

/** @import { Subject } from '../moderation/report.js' */
/** @import { Player } from '../net/shapes.js' */
/** @import { Message, Room } from './rooms.js' */
/**
 * @typedef {object} Options
 * @property {(message: Message) => void} [onMessage] Someone else has written, and is neither muted nor blocked.
 * @property {(player: Player, subject: Subject) => void} [onName] With this, the writers' names can be pressed.
 */

const me = () => lastSession()?.player.id ?? '';

/** @type {(room: Room | undefined, shown: number) => string} */
function blankWords(room, shown) {
  if (!room) return t('chat-not-in');
  if (room.muted) return t('chat-muted');
  if (!room.messages) return t('chat-loading');
  return shown === 0 ? t('chat-empty') : '';
}

/** @type {(code: string, options?: Options) => { element: HTMLElement, close: () => void }} */
export function roomChat(code, { onMessage, onName } = {}) {
  useStylesheet('/css/chat.css');
  const log = chatLog(onName && (({ from, number, text }) => onName(from, { room: code, message: number, text })));
  const { form, count, remark } = composer(code, log.toEnd);
  const blank = make('p', { class: 'chat-blank' });
  const mute = make('button', { class: 'chat-mute', type: 'button' });
  const foot = make('div', { class: 'chat-foot' }, mute, count);
  const element = make('div', { class: 'chat' }, make('div', { class: 'chat-view' }, log.element, blank), remark, form, foot);

  function show() {
    const room = findRoom(code);
    const silent = !room || room.muted;
    const messages = silent ? [] : (room.messages ?? []).filter((message) => message.from.id === me() || (!isBlocked(message.from.id) && !pendingCheck(message)));
    log.show(messages, me());
    // The log is filled before it appears, so that a screen reader does not read out the history.
    log.element.hidden = silent || !room.messages;
    setText(blank, blankWords(room, messages.length));
    setText(mute, room?.muted ? t('chat-unmute') : t('chat-mute'));
    form.inert = silent;
  }

  mute.addEventListener('click', () => muteRoom(code, !findRoom(code)?.muted));
  const stops = [
    log.close,
    followBlocks(show),
    followRooms({
      onChange: show,
      async onMessage(room, message) {
        await pendingCheck(message);
        if (room.code === code && !room.muted && message.from.id !== me() && !isBlocked(message.from.id)) onMessage?.(message);
      },
    }),
  ];
  show();
  return {
    element,
    close() {
      for (const stop of stops) stop();
      element.remove();
    },
  };
}
