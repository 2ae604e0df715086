// Links back to unfinished games, under each page's header. The home page also has invitations, and an account's other devices' games.

import { pagePath } from '../address.js';
import { find, make } from '../dom.js';
import { rich, t } from '../locale.js';
import { nameNode } from '../names.js';
import { followSession } from '../net/session.js';
import { followOtherTabs } from '../storage.js';
import { openTables } from './notes.js';
import { isTicking, openGames } from './open-games.js';
import { seatState } from './seat-state.js';

/** @import { Player, View } from '../net/shapes.js' */

const LOOK_AGAIN_MS = 10_000;

const list = find('.way-back');
const atHome = pagePath() === '/';
const most = atHome ? 3 : 1;
/** As the server has said to this page. An older answer could take a seat for somebody else's. @type {Player | null} */
let known = null;
let looks = 0;
let timeout = 0;

/** @type {(view: View, player: string) => boolean} */
const isMyMove = ({ seats, turn }, player) => seats.some((seat) => seat?.player === player && (seat.absent || seat.colour === turn));

/** @type {(game: View | string, player: string) => number} */
function urgency(game, player) {
  if (typeof game === 'string') return openTables().some(({ id, playing }) => id === game && playing) ? 1 : 0;
  // Slow games have a link of their own, when there is something to do.
  return game.status === 'waiting' || game.days ? 0 : 1 + Number(isMyMove(game, player)) + 2 * Number(isTicking(game));
}

/** @type {(view: View, player: string) => [title: string, ...detail: (Node | string)[]]} */
function tell(view, player) {
  const { status, seats, size, moves, challenged, opponent, paused } = view;
  if (status === 'waiting') {
    const title = !seats.includes(null) || opponent !== 'friend' ? t('back-to-your-table') : challenged ? t('back-to-your-challenge') : t('back-to-your-invite');
    return [title, t('way-back-waiting', { size })];
  }
  const name = nameNode((seats.find((seat) => seat?.player !== player) ?? seats[0])?.name ?? '');
  if (paused) return [t('back-to-your-game'), ...rich('way-back-paused', { number: moves.length + 1, name })];
  if (seatState(view, player) === 'away') return [t('back-to-your-game'), t('way-back-stand-in')];
  return [t('back-to-your-game'), ...rich('way-back-turn', { you: isMyMove(view, player), name })];
}

/** @type {(games: (View | string)[], player: string) => void} */
function show(games, player) {
  const wanted = games.filter((game) => atHome || urgency(game, player) > 0);
  const links = wanted.sort((one, other) => urgency(other, player) - urgency(one, player)).slice(0, most).map((game) => {
    const [title, ...detail] = typeof game === 'string' ? [t('back-to-your-game'), t('way-back-seat')] : tell(game, player);
    return make('a', { href: `/t/${typeof game === 'string' ? game : game.id}` }, make('strong', {}, title), make('span', {}, ...detail));
  });
  // An unchanged link keeps the focus, and a press that has begun.
  if (links.length !== list.children.length || links.some((link, index) => !link.isEqualNode(list.children[index]))) list.replaceChildren(...links);
}

async function look() {
  const [player, mine] = [known, (looks += 1)];
  clearTimeout(timeout);
  if (!player || document.hidden) return;
  const games = await openGames(player);
  if (mine !== looks) return;
  show(games, player.id);
  if (games.some((game) => typeof game !== 'string' && (isTicking(game) || (game.status === 'waiting' && !game.days)))) timeout = setTimeout(look, LOOK_AGAIN_MS);
}

// This browser's own links show at once, so that the page does not jump.
show(openTables().map(({ id }) => id), '');
followSession(({ player }) => {
  known = player;
  look();
});
followOtherTabs('tables', look);
document.addEventListener('visibilitychange', look);
