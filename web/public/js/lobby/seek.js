// This tab's seek. It goes from page to page, and calls the player to their game.

import { make } from '../dom.js';
import { paceName, tellTerms } from '../game/terms.js';
import { facts, rich, t } from '../locale.js';
import { nameNode, playerMark } from '../names.js';
import { explain } from '../net/api.js';
import { confirmAnotherGame, followSession, lastSession } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';
import { nonceFor } from '../online/notes.js';
import { recallSeek, rememberSeek } from '../storage.js';
import { useStylesheet } from '../stylesheet.js';
import { offerGame } from './game-notices.js';
import { announce, post } from './notices.js';

/** @import { SeekTerms, View } from '../net/shapes.js' */

const socket = sharedSocket();
const pill = make('button', { class: 'seeking', type: 'button' });
/** @type {((terms: SeekTerms | null) => void)[]} */
const followers = [];
let sought = recallSeek();
/** What this line holds. After a lost line, the server may hold anything. @type {SeekTerms | null | 'unknown'} */
let told = null;
let telling = false;

/** @param {SeekTerms} terms */
export async function seek(terms) {
  await confirmAnotherGame();
  set(terms);
  announce(t('seek-looking', { terms: tellTerms(terms) }));
}

export const stopSeeking = () => set(null);

/** Takes another player's seek. @type {(terms: SeekTerms, player: string) => Promise<void>} */
export async function take({ size, clock, days, rated, opening }, player) {
  await confirmAnotherGame();
  await socket.request({ type: 'seek', size, clock, days, rated, opening, player }, { patient: false });
}

/** @param {(terms: SeekTerms | null) => void} follower */
export function followSeek(follower) {
  followers.push(follower);
  follower(sought);
}

/** @param {SeekTerms | null} terms */
function set(terms) {
  rememberSeek((sought = terms));
  for (const follower of followers) follower(terms);
  tell();
}

/** It has ended on the server, which need not be told. */
function forget() {
  told = null;
  set(null);
}

/** One message is out at a time, so that an old one that is sent again cannot overtake a newer. */
async function tell() {
  // A phone that is put away cannot be called, and its line may not close.
  const terms = document.hidden && matchMedia('(pointer: coarse)').matches ? null : sought;
  if (telling || !socket.player || terms === told) return;
  [telling, told] = [true, terms];
  await socket.request(terms ? { type: 'seek', ...terms } : { type: 'unseek' }, { patient: !terms }).catch((error) => {
    if (!terms || terms !== sought) return;
    set(null);
    post({ key: 'seek', title: [t('seek-failed')], detail: explain(error), actions: [{ label: t('close'), look: '', run: async () => {} }] });
  });
  telling = false;
  tell();
}

/** Someone who is in the middle of a game or a sentence is asked, and anyone else is taken there. @param {View} view */
function callTo(view) {
  const me = socket.player;
  forget();
  nonceFor(view, Boolean(me?.account));
  if (location.pathname === `/t/${view.id}`) return;
  if (!document.hidden && !document.querySelector('.table[data-status="playing"], textarea:focus')) return location.assign(`/t/${view.id}`);
  const other = view.seats.find((seat) => seat?.player !== me?.id) ?? { name: '' };
  offerGame(view, rich('seek-found', { name: nameNode(other.name) }), facts(playerMark(other), tellTerms(view)));
  import('../game/sounds.js').then(({ sound }) => sound('end'), () => {});
}

followSeek(async (terms) => {
  if (terms) await useStylesheet('/css/notices.css');
  if (!sought) return pill.remove();
  pill.replaceChildren(make('span', {}, t('seek-pill')), paceName(sought));
  pill.ariaLabel = pill.title = t('seek-stop', { terms: tellTerms(sought) });
  const brand = document.querySelector('.bar .brand');
  if (brand) brand.after(pill);
  else document.body.append(pill);
});
let seeker = lastSession()?.player;
followSession(({ player }) => {
  // An account's seek is not for whoever comes after it.
  if (seeker?.account && seeker.id !== player.id) forget();
  seeker = player;
});
// Leaving a page hides it too, and then the seek is to keep its place.
document.addEventListener('visibilitychange', () => setTimeout(tell));
pill.addEventListener('click', stopSeeking);
addEventListener('pagehide', () => rememberSeek(sought));
addEventListener('pageshow', ({ persisted }) => persisted && set(recallSeek()));
socket.listen({
  get relaxed() {
    return !sought;
  },
  onOpen() {
    told &&= 'unknown';
    tell();
  },
  onMessage({ type, table }) {
    if (type === 'paired') callTo(table);
    // While a request is out, this may be about the seek before it, so the server is told to make sure.
    if (type === 'seek_ended' && sought && sought === told) (telling ? stopSeeking : forget)();
  },
});
