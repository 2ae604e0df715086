// A tournament on a projector: how to join, the boards, and the standings.

import { find, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { boardWall } from '../tournament/boards.js';
import { TournamentFeed, keepAwake } from '../tournament/feed.js';
import { organiserControls } from '../tournament/organiser.js';
import { showPodium, standingsList } from '../tournament/standings.js';
import { codeOf, tellFormat, tellProgress, titleOf } from '../tournament/wording.js';

/** @import { Tournament } from '../tournament/shapes.js' */

const TICK_MS = 250;
const MOST_BOARDS = 15;

/** @type {Tournament | null} */
let shown = null;

const feed = new TournamentFeed({ onChange: show, onFailure: (error) => setText(find('#progress'), explain(error)), query: () => 'round=255' });
const [showBoards, showControls, showStandings] = [boardWall(find('#boards')), organiserControls(feed), standingsList(find('#standings tbody'))];

/** @param {Tournament} tournament */
function show(tournament) {
  const { id, kind, status, size, open, players, standings, pairings, games } = tournament;
  const hasBoards = status === 'playing' && games > 0;
  shown = tournament;
  Object.assign(find('.wall').dataset, { kind, status, shows: hasBoards ? 'boards' : status === 'finished' ? 'podium' : 'code' });
  setText(find('h1 bdi'), titleOf(tournament));
  setAttribute(find('h1 a'), 'href', `/tournaments/${id}`);
  setText(find('#format'), tellFormat(tournament));
  find('#joining').hidden = !open;
  setAttribute(find('#qr'), 'src', `/api/v1/tournaments/${id}/qr.svg`);
  setText(find('#address'), `${location.host}/tournaments`);
  setText(find('#code'), codeOf(id));
  setText(find('#standings h2'), t('tournament-players', { players }));
  showStandings(standings.slice(0, 30), status !== 'waiting');
  showControls(tournament);
  showPodium(find('#podium'), tournament);
  // What is fetched has no games, and the socket's next word has.
  if (tournament.now === null || !hasBoards) showBoards(hasBoards ? pairings.slice(0, MOST_BOARDS) : [], size);
  tick();
}

function tick() {
  if (shown) setText(find('#progress'), tellProgress(shown, feed.now));
}

setInterval(tick, TICK_MS);
keepAwake(() => shown?.status !== 'finished');
