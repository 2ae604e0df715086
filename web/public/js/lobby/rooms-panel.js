// "Chat rooms": the door, where a room is made or joined, and one of the player's rooms at a time.

import { roomChat } from '../chat/room-chat.js';
import { areRoomsKnown, findRoom, followRooms, joinRoom, leaveRoom, makeRoom, myRooms } from '../chat/rooms.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { renewSession } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';
import { recall, remember } from '../storage.js';
import { showMembers } from './members-list.js';
import { openInvite } from './room-invite.js';
import { askToChangeCode, openMember } from './room-maker.js';

/** @import { Room } from '../chat/rooms.js' */

const MOST_UNREAD = 99;
/** Enough of a code to tell one's own rooms apart, and too little to get in. */
const SHORT_CODE = 4;

const door = find('#door');
const field = /** @type {HTMLInputElement} */ (find('#code'));
const problem = find('#door-problem');
const tabs = new KeyedList(find('.room-tabs'), (/** @type {Room} */ { code }) => code, makeTab);
/** Every room keeps its chat, so that a half-written message outlives a look at another. @type {Map<string, ReturnType<typeof roomChat> & { unread: number }>} */
const chats = new Map();
let wanted = recall('openRoom');
/** The room on show, or none at the door. */
let open = '';
/** Its place among the rooms, which it keeps when its code changes. */
let place = 0;
let atDoor = false;

/** @param {string} code */
function choose(code) {
  wanted = code;
  atDoor = false;
  remember('openRoom', code.slice(0, SHORT_CODE));
  show();
}

/** @param {Room} room */
function makeTab({ code }) {
  const tab = make('button', { type: 'button' }, make('span', { class: 'unseen' }, `${t('room')} `), code.slice(0, SHORT_CODE), make('b'));
  tab.addEventListener('click', () => choose(code));
  return tab;
}

/** @param {string} code */
function addChat(code) {
  const onMessage = () => {
    chat.unread = Math.min(chat.unread + 1, MOST_UNREAD);
    show();
  };
  /** @type {ReturnType<typeof roomChat> & { unread: number }} */
  const chat = { ...roomChat(code, { onMessage, onName: (player, subject) => openMember(code, player, subject) }), unread: 0 };
  find('#chat').append(chat.element);
  chats.set(code, chat);
}

function show() {
  const rooms = myRooms();
  const room = atDoor ? undefined : (rooms.find(({ code }) => wanted && code.startsWith(wanted)) ?? rooms[place] ?? rooms[0]);
  open = room?.code ?? '';
  if (room) place = rooms.indexOf(room);
  for (const { code } of rooms) if (!chats.has(code)) addChat(code);
  for (const [code, chat] of chats) {
    chat.element.hidden = code !== open;
    if (code === open) chat.unread = 0;
    if (rooms.some((each) => each.code === code)) continue;
    chat.close();
    chats.delete(code);
  }
  tabs.show(rooms, (tab, { code }) => {
    setAttribute(tab, 'aria-pressed', String(code === open));
    const unread = chats.get(code)?.unread;
    setText(find('b', tab), unread ? ` ${t('room-unread', { unread })}` : '');
  });
  find('.room-tabs').hidden = rooms.length < (room ? 2 : 1);
  find('#another').hidden = !room;
  find('#room').hidden = !room;
  door.hidden = Boolean(room);
  // It keeps its space, so that nothing moves when it turns out to be needed.
  door.style.visibility = areRoomsKnown() || atDoor ? '' : 'hidden';
  if (!room) return;
  setText(find('#room-code'), room.code);
  showMembers(room);
}

/** @type {(code: string, reason: string) => string} */
const tellClosed = (code, reason) =>
  (reason === 'removed' ? t('room-removed', { code }) : t('room-expired', { code }));

/** @param {string} [sentence] */
function showDoor(sentence = '') {
  atDoor = true;
  setText(problem, sentence);
  show();
}

/**
 * Says whether the player is now in the room.
 * @param {() => Promise<string>} getIn Gives the room's code.
 */
async function enter(getIn) {
  door.ariaBusy = 'true';
  setText(problem, '');
  try {
    choose(await getIn());
    field.value = '';
    find('#room-name').focus({ preventScroll: true });
    return true;
  } catch (error) {
    showDoor(explain(error));
    return false;
  } finally {
    door.ariaBusy = null;
  }
}

/** The code leaves the address once it is used, or a reload would bring back a room that was left. */
async function followLink() {
  const code = /^#room=(.*)/.exec(location.hash)?.[1];
  if (code === undefined) return;
  find('#rooms').scrollIntoView({ block: 'nearest' });
  if (!(await enter(() => joinRoom(code)))) field.value = code;
  history.replaceState(null, '', location.pathname);
}

async function makeOwn() {
  // A newcomer can be quicker than their cookie.
  if (!sharedSocket().player) await renewSession(2);
  return makeRoom();
}

export function showRooms() {
  const leaving = /** @type {HTMLDialogElement} */ (find('#leave-dialog'));
  find('#make-room').addEventListener('click', () => door.ariaBusy || enter(makeOwn));
  find('#join').addEventListener('submit', (event) => {
    event.preventDefault();
    if (!door.ariaBusy) enter(() => joinRoom(field.value));
  });
  find('#another').addEventListener('click', () => {
    showDoor();
    find('#make-room').focus();
  });
  find('#invite').addEventListener('click', () => {
    find('#change-code').hidden = !findRoom(open)?.maker;
    openInvite(open);
  });
  find('#change-code').addEventListener('click', () => {
    /** @type {HTMLDialogElement} */ (find('#invite-dialog')).close();
    askToChangeCode(open);
  });
  find('#leave').addEventListener('click', () => leaving.showModal());
  find('#confirm-leave').addEventListener('click', () => {
    leaving.close();
    leaveRoom(open);
    find(open ? '#room-name' : '#make-room').focus();
  });
  followRooms({ onChange: show, onClosed: (code, reason) => showDoor(tellClosed(code, reason)) });
  addEventListener('hashchange', followLink);
  show();
  followLink();
}
