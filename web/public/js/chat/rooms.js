// The rooms that this browser is in: joined on every connection, with their members and recent messages.

import { Refusal, call } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall, remember } from '../storage.js';
import { readCode } from './code.js';

/** @import { Listed } from '../lobby/presence.js' */
/** @import { Player } from '../net/api.js' */
/** @typedef {{ number: number, at: number, from: Player, text: string }} Message */
/**
 * @typedef {object} Room
 * @property {string} code
 * @property {boolean} muted
 * @property {Message[] | null} messages Oldest first, once they are known.
 * @property {Listed[]} members One page of them.
 * @property {number} online
 */
/**
 * @typedef {object} Follower
 * @property {() => void} onChange
 * @property {(room: Room, message: Message) => void} [onMessage] Not for what was said before the page joined.
 * @property {(code: string) => void} [onExpiry] A remembered room is no more.
 */

const MOST_ROOMS = 8;
const KEPT_MESSAGES = 200;

const socket = sharedSocket();
/** Those that are remembered, and any that is being tried. @type {Map<string, Room>} */
const joined = new Map();
/** Joins that have no answer yet. @type {Map<string, Promise<void>>} */
const joining = new Map();
/** @type {Set<Follower>} */
const followers = new Set();

/** In the order of joining. */
export const myRooms = () => recall('rooms').flatMap(({ code }) => joined.get(code) ?? []);

/** @param {string} code */
export const findRoom = (code) => joined.get(code);

/**
 * Gives the way to stop following.
 * @type {(follower: Follower) => () => void}
 */
export function followRooms(follower) {
  followers.add(follower);
  return () => void followers.delete(follower);
}

export async function makeRoom() {
  checkSpace();
  return joinRoom((await call('rooms', { method: 'POST' }, 3)).code);
}

/**
 * Joins for good, and gives the code as the server writes it.
 * @param {string} typed
 */
export async function joinRoom(typed) {
  const code = readCode(typed);
  if (!code) throw new Refusal({ code: 'bad_request', message: 'A room’s code has 12 letters and digits, in three groups of four.' });
  if (isRemembered(code)) return code;
  checkSpace();
  try {
    await enter(code, false);
  } catch (error) {
    joined.delete(code);
    throw isMissing(error) ? new Refusal({ code: 'not_found', message: 'No room has that code. Check it, or ask for it again.' }) : error;
  }
  if (!isRemembered(code)) keep([...recall('rooms'), { code, muted: false }]);
  return code;
}

/** @param {string} code */
export const leaveRoom = (code) => keep(recall('rooms').filter((room) => room.code !== code));

/** @type {(code: string, muted: boolean) => void} */
export const muteRoom = (code, muted) => keep(recall('rooms').map((room) => (room.code === code ? { code, muted } : room)));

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
    if (!(error instanceof Refusal && error.code === 'not_in_room' && joined.has(code))) throw error;
    await enter(code, true);
    await send();
  }
}

/** @param {string} code */
const isRemembered = (code) => recall('rooms').some((room) => room.code === code);

/** @param {unknown} error */
const isMissing = (error) => error instanceof Refusal && (error.code === 'not_found' || error.code === 'bad_request');

function checkSpace() {
  if (recall('rooms').length < MOST_ROOMS) return;
  throw new Refusal({ code: 'bad_request', message: `You can be in ${MOST_ROOMS} rooms at once. Leave one first.` });
}

/** @type {(code: string, patient: boolean) => Promise<void>} */
function enter(code, patient) {
  if (!joined.has(code)) joined.set(code, { code, muted: false, messages: null, members: [], online: 0 });
  const answer = joining.get(code) ?? socket.request({ type: 'join_room', room: code }, { patient }).finally(() => joining.delete(code));
  joining.set(code, answer);
  return answer;
}

/** @param {string} code */
function rejoin(code) {
  enter(code, true).catch((error) => {
    if (!isMissing(error)) return;
    leaveRoom(code);
    for (const follower of followers) follower.onExpiry?.(code);
  });
}

/** @param {{ code: string, muted: boolean }[]} rooms */
function keep(rooms) {
  remember('rooms', rooms);
  matchRemembered();
}

function matchRemembered() {
  for (const code of joined.keys()) {
    if (isRemembered(code)) continue;
    joined.delete(code);
    socket.request({ type: 'leave_room', room: code }).catch(() => {});
  }
  for (const { code, muted } of recall('rooms').slice(0, MOST_ROOMS)) {
    if (!joined.has(code)) rejoin(code);
    Object.assign(joined.get(code) ?? {}, { muted });
  }
  tell();
}

function tell() {
  for (const follower of [...followers]) follower.onChange();
}

/** @type {(room: Room, messages: Message[], live: boolean) => void} */
function add(room, messages, live) {
  const known = room.messages ?? [];
  const fresh = messages.filter(({ number }) => !known.some((message) => message.number === number));
  room.messages = [...known, ...fresh].sort((one, other) => one.number - other.number).slice(-KEPT_MESSAGES);
  if (live) for (const message of fresh) for (const follower of [...followers]) follower.onMessage?.(room, message);
}

matchRemembered();
followOtherTabs('rooms', matchRemembered);
socket.listen({
  relaxed: true,
  onOpen() {
    for (const { code } of myRooms()) if (!joining.has(code)) rejoin(code);
    tell();
  },
  onDrop: tell,
  onMessage(message) {
    const room = joined.get(message.room);
    if (!room) return;
    // After a lost connection, the history holds what was said meanwhile.
    if (message.type === 'room') add(room, message.messages, room.messages !== null);
    else if (message.type === 'chat') add(room, [message], true);
    else if (message.type === 'members') Object.assign(room, { members: message.players, online: message.online });
    else return;
    tell();
  },
});
