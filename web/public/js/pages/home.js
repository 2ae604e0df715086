// The home page: each form opens a table, and a board shows the idea of the game until there is a live one.

import { Board } from '../board/board.js';
import { keepChoices } from '../choices.js';
import { find, prefersStillness } from '../dom.js';
import { unfold } from '../game/story.js';
import '../lobby/pairing.js';
import { startsGame } from '../online/starters.js';
import { prefetchWhenIdle } from '../prefetch.js';

const SHOWN_GAME = 'c4 c5 e6 f5 f6 e3 g4 b4 a4 e7 c6 g6 f4 b5 a6 g5 e8 d3 h5 d6 d7 d8 e2 g3 h4 d2'.split(' ');
/** The board is at rest within five seconds, so it needs no pause button. */
const SHOWN_MOVES = 4;
const SHOWN_MOVE_MS = 1050;

const board = new Board(find('.board'));

function showOff() {
  const steps = unfold({ size: 8, start: null, moves: SHOWN_GAME, movedBy: [] });
  steps.slice(prefersStillness() ? -1 : -1 - SHOWN_MOVES).forEach(({ position, last }, index) => {
    setTimeout(() => find('#live').dataset.table ?? board.show({ position, last, playable: true }), index * SHOWN_MOVE_MS);
  });
}

for (const form of [...document.forms].filter((each) => !each.matches('#pairing, #seek'))) {
  keepChoices(form);
  // Two players need no table, so their form simply leads to their page.
  if (!form.hasAttribute('action')) startsGame(form);
}
showOff();
addEventListener('load', () => import('../lobby/front.js').then(({ showLobby }) => showLobby(board), () => {}));
addEventListener('load', () => import('../tournament/next.js').then(({ showNext }) => showNext()).catch(() => {}));
addEventListener('load', () => import('../training/daily.js').then(({ showDaily }) => showDaily()).catch(() => {}));
// A seeker who is paired has only a few seconds to reach the table. Every table has the same page.
prefetchWhenIdle('/t/any');
