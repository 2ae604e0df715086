// The lobby's page: joins the socket's news to the lists of players and games, and says how this player stands.

import { find, make, setText } from '../dom.js';
import { showBlocked } from '../lobby/blocked-list.js';
import '../lobby/following.js';
import { showGames } from '../lobby/games-list.js';
import '../lobby/pairing.js';
import { showPlayers, showPlayersOffline } from '../lobby/players-panel.js';
import { choose, wantList } from '../lobby/presence.js';
import { showRooms } from '../lobby/rooms-panel.js';
import { showSeeks } from '../lobby/seeks-list.js';
import { rich } from '../locale.js';
import { nameNode } from '../names.js';
import { followSession } from '../net/session.js';
import { OUTAGES, sharedSocket } from '../net/socket.js';
import { followOtherTabs, recall } from '../storage.js';

/** A connection that returns within this time is not worth mentioning. */
const OFFLINE_DELAY_MS = 1500;

const socket = sharedSocket();
const hide = /** @type {HTMLInputElement} */ (find('#hide-me'));
const watchable = /** @type {HTMLInputElement} */ (find('#watchable'));
const standing = find('#standing');
let name = '';
let offline = false;
let outage = OUTAGES.offline;
let offlineTimeout = 0;

function showStanding() {
  hide.checked = recall('hideMe');
  watchable.checked = recall('watchable');
  standing.dataset.state = offline ? 'offline' : !name ? '' : hide.checked ? 'hidden' : 'listed';
  if (offline) setText(standing, outage);
  else if (name) standing.replaceChildren(make('span', {}, ...rich('lobby-standing', { hidden: hide.checked, name: nameNode(name) })));
}

function goOffline() {
  offline = true;
  showStanding();
  showPlayersOffline();
  showGames([]);
  showSeeks([], 0);
}

hide.addEventListener('change', () => {
  choose('hideMe', hide.checked);
  showStanding();
});
watchable.addEventListener('change', () => choose('watchable', watchable.checked));
followOtherTabs('hideMe', showStanding);
followOtherTabs('watchable', showStanding);
followSession(({ player }) => {
  name = player.name;
  showStanding();
});
socket.listen({
  onOpen() {
    clearTimeout(offlineTimeout);
    offlineTimeout = 0;
    offline = false;
    showStanding();
  },
  onDrop(cause) {
    outage = OUTAGES[cause];
    offlineTimeout ||= setTimeout(goOffline, OFFLINE_DELAY_MS);
    showStanding();
  },
  onMessage(message) {
    if (message.type !== 'lobby') return;
    showPlayers(message.players, message.online);
    showGames(message.games);
    showSeeks(message.seeks, message.seeks.length);
  },
});
wantList();
showStanding();
showRooms();
showBlocked();
