// "Players online": the live list, and the search that stands in for it while a name is typed.

import { find, make, setAttribute, setText } from '../dom.js';
import { ratingName } from '../game/terms.js';
import { t, tag } from '../locale.js';
import { playerMark, playerName } from '../names.js';
import { Refusal, explain } from '../net/api.js';
import { lastSession } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';
import { followBlocks, isBlocked } from './blocks.js';
import { openPlayer } from './player-dialog.js';
import { SteadyList } from './steady-list.js';

/** @import { Listed } from './presence.js' */

const TYPING_MS = 200;
const SEARCH_AGAIN_MS = 5000;
const MOST_FOUND = 20;

const socket = sharedSocket();
const field = /** @type {HTMLInputElement} */ (find('#search'));
/** @type {'connecting' | 'offline' | 'live'} */
let state = 'connecting';
/** @type {{ players: Listed[], online: number }} */
let lobby = { players: [], online: 0 };
/** The answer for what is typed, or for what was a moment ago. @type {Listed[] | null} */
let matches = null;
let answered = '';
let problem = '';
let searching = false;
let searchTimeout = 0;

const look = {
  make: makeRow,
  update: updateRow,
  rank: (/** @type {Listed} */ { mate, playing }) => (mate ? 0 : 2) + (playing ? 1 : 0),
  onShown: showFrame,
};
const listed = new SteadyList(find('#listed'), look);
const found = new SteadyList(find('#found'), look);

const sought = () => field.value.trim();

/** @param {Listed[]} players */
const others = (players) => players.filter(({ id }) => id !== lastSession()?.player.id && !isBlocked(id));

/** @type {(players: Listed[], online: number) => void} */
export function showPlayers(players, online) {
  const returned = state !== 'live';
  state = 'live';
  lobby = { players, online };
  showLists();
  if (returned) search();
}

export function showPlayersOffline() {
  state = 'offline';
  lobby = { players: [], online: 0 };
  matches = null;
  listed.clear();
  found.clear();
}

function showLists() {
  listed.show(others(lobby.players), lobby.online <= lobby.players.length);
  found.show(others(matches ?? []));
}

/** @param {Listed} player */
function makeRow({ id, account }) {
  const button = make('button', { class: 'button', type: 'button' }, t('challenge'));
  const words = make('div', {}, make('bdi'), make('span', { class: 'about' }));
  const row = make('li', { 'data-player': id }, make('i', { class: 'lamp' }), words, button);
  button.addEventListener('click', () => {
    if (row.dataset.state !== 'gone') openPlayer({ id, account, name: row.dataset.name ?? '', playing: row.dataset.state === 'playing' });
  });
  return row;
}

/** @type {(row: HTMLElement, player: Listed, gone: boolean) => void} */
function updateRow(row, { id, name, account, program, playing, mate, rating }, gone) {
  const standing = gone ? (isBlocked(id) ? t('player-is-blocked') : t('player-is-gone')) : playing ? t('player-is-playing') : t('player-is-free');
  setAttribute(row, 'data-state', gone ? 'gone' : playing ? 'playing' : 'free');
  setAttribute(row, 'data-name', name);
  setText(find('bdi', row), playerName(name));
  setText(find('.about', row), [rating && ratingName(rating), standing, mate && t('player-is-mate'), account || mate ? playerMark({ name, account, program }) : t('player-is-guest')].filter(Boolean).join(' · '));
  setAttribute(find('button', row), 'aria-label', t('challenge-player', { name: playerName(name) }));
  setAttribute(find('button', row), 'aria-disabled', gone ? 'true' : null);
}

/** All that surrounds the rows. */
function showFrame() {
  const live = state === 'live';
  const results = live && matches !== null;
  const vacancy = !live ? state : !results && find('#listed').children.length === 0 ? 'alone' : '';
  find('#listed').hidden = results || vacancy !== '';
  find('#found').hidden = !results;
  for (const each of document.querySelectorAll('.vacancy')) each.toggleAttribute('hidden', each.getAttribute('data-shows') !== vacancy);
  find('#online').hidden = !live;
  setText(find('#online'), lobby.online.toLocaleString(tag()));
  const outcome = problem || (results ? tellFound() : '');
  setText(find('#search-outcome'), outcome);
  setText(find('#players-note'), outcome || (lobby.online > lobby.players.length ? t('players-few') : ''));
}

function tellFound() {
  const count = others(matches ?? []).length;
  if (matches?.length === MOST_FOUND) return t('players-first-few');
  return t('players-found', { count });
}

/** One search is out at a time, and it is made again now and then, since people come and go. */
async function search() {
  clearTimeout(searchTimeout);
  const name = sought();
  if (searching || !name) return;
  searching = true;
  try {
    if (!document.hidden) await socket.request({ type: 'search', name }, { patient: false });
    problem = '';
  } catch (error) {
    const hasty = error instanceof Refusal && error.code === 'rate_limited';
    if (sought()) problem = hasty ? t('players-searching-fast') : explain(error);
  }
  searching = false;
  showFrame();
  clearTimeout(searchTimeout);
  searchTimeout = setTimeout(search, name === sought() ? SEARCH_AGAIN_MS : TYPING_MS);
}

socket.listen({
  onMessage({ type, name, players }) {
    if (type !== 'found' || name !== sought()) return;
    matches = players;
    if (name !== answered) found.clear();
    answered = name;
    showLists();
  },
});
field.addEventListener('input', () => {
  clearTimeout(searchTimeout);
  searchTimeout = setTimeout(search, TYPING_MS);
  if (sought()) return;
  matches = null;
  problem = '';
  found.clear();
});
followBlocks(showLists);
