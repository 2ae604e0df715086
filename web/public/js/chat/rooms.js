// This player's rooms: the server's list of them, each joined on every connection, with its members and recent messages.

import { t } from '../locale.js';
import { Refusal, call } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { recall, remember } from '../storage.js';
import { readCode } from './code.js';

/** @import { Listed } from '../lobby/presence.js' */
/** @import { Player } from '../net/shapes.js' */
/** @typedef {{ number: number, at: number, from: Player, text: string }} Message */
/** @typedef {{ code: string, muted: boolean, maker: boolean }} Membership */
/**
 * @typedef {object} Contents
 * @property {Message[] | null} messages Oldest first, once they are known.
 * @property {Listed[]} members One page of them.
 * @property {number} online
 * @property {Promise<void> | null} entry This line's request to join.
 */
/** @typedef {Membership & Contents} Room */
/**
 * @typedef {object} Follower
 * @property {() => void} onChange
 * @property {(room: Room, message: Message) => void} [onMessage] Not for what was said before the page joined.
 * @property {(code: string, reason: 'expired' | 'removed') => void} [onClosed]
 */

const MOST_ROOMS = 8;
const KEPT_MESSAGES = 200;

const socket = sharedSocket();
/** In the order of joining. @type {Map<string, Room>} */
let rooms = new Map();
/** @type {Set<Follower>} */
const followers = new Set();
/** Whose rooms these are. */
let owner = '';
let known = false;

export const myRooms = () => [...rooms.values()];

/** The list has come, or cannot for now. */
export const areRoomsKnown = () => known;

/** @param {string} code */
export const findRoom = (code) => rooms.get(code);

/**
 * Gives the way to stop following.
 * @type {(follower: Follower) => () => void}
 */
export function followRooms(follower) {
  followers.add(follower);
  return () => void followers.delete(follower);
}

export async function makeRoom() {
  if (rooms.size >= MOST_ROOMS) throw new Refusal({ code: 'bad_request', message: t('error-many-rooms', { most: MOST_ROOMS }) });
  return joinRoom((await call('rooms', { method: 'POST' }, 3)).code);
}

/**
 * Joins for good, and gives the code as the server writes it.
 * @param {string} typed
 */
export async function joinRoom(typed) {
  const code = readCode(typed);
  if (!code) throw new Refusal({ code: 'bad_request', message: t('room-code-form') });
  try {
    await socket.request({ type: 'join_room', room: code, keep: true }, { patient: false });
  } catch (error) {
    const missing = error instanceof Refusal && error.code === 'not_found';
    throw missing ? new Refusal({ code: 'not_found', message: t('room-code-unknown') }) : error;
  }
  await askForList();
  return code;
}

/** @param {string} code */
export function leaveRoom(code) {
  rooms.delete(code);
  change({ type: 'leave_room', room: code, forget: true });
}

/** @type {(code: string, muted: boolean) => void} */
export function muteRoom(code, muted) {
  Object.assign(rooms.get(code) ?? {}, { muted });
  change({ type: 'mute_room', room: code, muted });
}

/** @type {(code: string, player: string) => Promise<void>} */
export const removeMember = (code, player) => socket.request({ type: 'remove_member', room: code, player }, { patient: false });

/** @param {string} code */
export const changeCode = (code) => socket.request({ type: 'change_code', room: code }, { patient: false });

/**
 * A message is stored once for its key, however often it is sent.
 * @type {(code: string, text: string, key: string) => Promise<void>}
 */
export async function sendChat(code, text, key) {
  const send = () => socket.request({ type: 'chat', room: code, text, key }, { patient: false });
  try {
    await send();
  } catch (error) {
    // A new line sends what was unanswered before it joins anything.
    const room = rooms.get(code);
    if (!(error instanceof Refusal && error.code === 'not_in_room' && room)) throw error;
    await enter(room);
    await send();
  }
}

/** It is shown at once. If it is refused, the list puts that right. @param {object} request */
function change(request) {
  socket.request(request).catch(askForList);
  tell();
}

const askForList = () => socket.request({ type: 'rooms' }).catch(() => {});

/** A refusal means that the room has closed to this player, and the next list says how. @param {Room} room */
const enter = (room) => (room.entry ??= socket.request({ type: 'join_room', room: room.code }).catch(() => void askForList()));

/** Gives the player any rooms that are stored in this browser. One that cannot be joined yet stays stored. */
async function adoptStored() {
  for (const { code, muted } of recall('rooms')) {
    try {
      await socket.request({ type: 'join_room', room: code, keep: true });
      if (muted) await socket.request({ type: 'mute_room', room: code, muted });
    } catch (error) {
      if (!(error instanceof Refusal) || !['not_found', 'forbidden'].includes(error.code)) continue;
      for (const follower of [...followers]) follower.onClosed?.(code, error.code === 'forbidden' ? 'removed' : 'expired');
    }
    remember('rooms', recall('rooms').filter((room) => room.code !== code));
  }
}

/** @param {Membership[]} list Signing in can bring more than a socket takes. The rest show as these are left. */
function takeList(list) {
  const before = rooms;
  rooms = new Map(list.slice(0, MOST_ROOMS).map((membership) => {
    const room = before.get(membership.code) ?? { messages: null, members: [], online: 0, entry: null };
    return [membership.code, Object.assign(room, membership)];
  }));
  known = true;
  for (const code of before.keys()) if (!rooms.has(code)) socket.request({ type: 'leave_room', room: code }).catch(() => {});
  rooms.forEach(enter);
}

function tell() {
  for (const follower of [...followers]) follower.onChange();
}

/** @type {(room: Room, messages: Message[], kept: Message[]) => void} */
function take(room, messages, kept) {
  const before = room.messages;
  const fresh = messages.filter(({ number }) => !before?.some((message) => message.number === number));
  const others = kept.filter(({ number }) => !messages.some((message) => message.number === number));
  room.messages = [...others, ...messages].sort((one, other) => one.number - other.number).slice(-KEPT_MESSAGES);
  if (before) for (const message of fresh) for (const follower of [...followers]) follower.onMessage?.(room, message);
}

socket.listen({
  relaxed: true,
  onOpen({ id }) {
    if (id !== owner) rooms.clear();
    owner = id;
    for (const room of rooms.values()) room.entry = null;
    adoptStored().then(askForList);
    tell();
  },
  onDrop() {
    known = true;
    tell();
  },
  onMessage(message) {
    const { type, reason } = message;
    const room = rooms.get(message.room);
    if (type === 'changed' && message.what === 'rooms') return void askForList();
    if (type === 'rooms') takeList(message.rooms);
    else if (type === 'room_closed') {
      if (room) askForList();
      if (reason === 'new_code') return;
      rooms.delete(message.room);
      for (const follower of [...followers]) follower.onClosed?.(message.room, reason);
    } else if (!room) return;
    // The history holds what was said during a lost connection, and today's names. Anything older may have old ones.
    else if (type === 'room') take(room, message.messages, []);
    else if (type === 'chat' && room.messages) take(room, [message], room.messages);
    else if (type === 'members') Object.assign(room, { members: message.players, online: message.online });
    else return;
    tell();
  },
});
