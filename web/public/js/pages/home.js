// The home page: each form opens a table, and a board shows the idea of the game.

import { Board } from '../board/board.js';
import { keepChoices, setupFrom } from '../choices.js';
import { find, prefersStillness, setText } from '../dom.js';
import { unfold } from '../game/story.js';
import { explain } from '../net/api.js';
import { followSession, lastSession, openTable } from '../net/session.js';
import { offerWayBack } from '../online/way-back.js';
import { prefetchWhenIdle } from '../prefetch.js';

const SHOWN_GAME = 'c4 c5 e6 f5 f6 e3 g4 b4 a4 e7 c6 g6 f4 b5 a6 g5 e8 d3 h5 d6 d7 d8 e2 g3 h4 d2'.split(' ');
/** The board is at rest within five seconds, so it needs no pause button. */
const SHOWN_MOVES = 4;
const SHOWN_MOVE_MS = 1050;

let opening = false;

/** @param {HTMLFormElement} form */
async function open(form) {
  if (opening) return;
  opening = true;
  form.ariaBusy = 'true';
  setText(find('.problem', form), '');
  try {
    location.assign(`/t/${(await openTable(setupFrom(form))).id}`);
  } catch (error) {
    setText(find('.problem', form), explain(error));
    reset();
  }
}

function reset() {
  opening = false;
  for (const form of document.forms) form.ariaBusy = null;
}

function showOff() {
  const board = new Board(find('.board'));
  const steps = unfold({ size: 8, start: null, moves: SHOWN_GAME, movedBy: [] });
  steps.slice(prefersStillness() ? -1 : -1 - SHOWN_MOVES).forEach(({ position, last }, index) => {
    setTimeout(() => board.show({ position, last, playable: true }), index * SHOWN_MOVE_MS);
  });
}

for (const form of document.forms) {
  keepChoices(form);
  // Two players need no table, so their form simply leads to their page.
  if (form.hasAttribute('action')) continue;
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    open(form);
  });
}
offerWayBack(find('.way-back'));
followSession(({ player }) => offerWayBack(find('.way-back'), player));
showOff();
// A seeker who is paired has only four seconds to reach the table. Every table has the same page.
prefetchWhenIdle('/t/any');
// The back button can bring this page back just as it was left.
addEventListener('pageshow', ({ persisted }) => {
  if (!persisted) return;
  reset();
  offerWayBack(find('.way-back'), lastSession()?.player);
});
