// "My games": the unfinished ones, then the history, a page at a time.

import { blank, explainOutage, failure, invite, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { entry } from '../history/entry.js';
import { t } from '../locale.js';
import { fetchMyTables, isUnfinished } from '../net/api.js';
import { followSession, renewSession } from '../net/session.js';

const state = find('#state');
const more = /** @type {HTMLButtonElement} */ (find('#more'));
const problem = find('#problem');
const [unfinished, finished] = [find('#unfinished'), find('#history')];

/** One player's list. An answer that comes for an earlier list is dropped. */
let list = { player: '', next: /** @type {string | null} */ (null), shown: new Set() };

/** Adds the list's next page, and gives the entries that were new. */
async function addPage() {
  const mine = list;
  const { tables, next } = await fetchMyTables(mine.next ?? undefined);
  if (mine !== list) return null;
  mine.next = next;
  more.hidden = !next;
  // A game that ends between two pages is on both.
  return tables.filter(({ id }) => !mine.shown.has(id)).map((view) => {
    const section = isUnfinished(view) ? unfinished : finished;
    mine.shown.add(view.id);
    section.hidden = false;
    return find('ul', section).appendChild(entry(view, mine.player));
  });
}

/** @param {string} player */
async function showGamesOf(player) {
  const mine = (list = { player, next: null, shown: new Set() });
  for (const section of [unfinished, finished]) find('ul', section).replaceChildren();
  unfinished.hidden = finished.hidden = more.hidden = true;
  setText(problem, '');
  state.replaceChildren(loading(t('games-loading')));
  try {
    // The back button finds as many games as were shown, and the place among them.
    const { shown = 0, top = 0 } = history.state?.player === player ? history.state : {};
    const added = await addPage();
    while (mine === list && mine.next && mine.shown.size < shown) await addPage();
    if (!added || mine !== list) return;
    const play = make('a', { class: 'button primary', href: '/' }, t('start-a-game'));
    state.replaceChildren(added.length > 0 ? '' : blank(t('games-none'), t('games-none-how'), play));
    if (top > 0) scrollTo(0, top);
  } catch (error) {
    if (mine === list) fail(error);
  }
}

/** @param {unknown} error */
function fail(error) {
  list = { player: '', next: null, shown: new Set() };
  state.replaceChildren(failure(t('games-failed'), error, start));
}

async function start() {
  state.replaceChildren(loading(t('games-loading')));
  try {
    const { player } = await renewSession();
    if (player.id !== list.player) showGamesOf(player.id);
  } catch (error) {
    fail(error);
  }
}

more.addEventListener('click', async () => {
  more.disabled = true;
  setText(problem, '');
  try {
    (await addPage())?.[0]?.querySelector('a')?.focus();
  } catch (error) {
    setText(problem, explainOutage(error));
  }
  more.disabled = false;
});
find('main').addEventListener('click', () => history.replaceState({ player: list.player, shown: list.shown.size, top: scrollY }, ''));
start();
followSession((session) => {
  find('#kept').hidden = Boolean(session.player.account);
  invite(session);
  if (session.player.id !== list.player) showGamesOf(session.player.id);
});
// The back button can bring this page back as it was before a game was played on.
addEventListener('pageshow', ({ persisted }) => persisted && list.player && showGamesOf(list.player));
addEventListener('outbox-sent', () => list.player && showGamesOf(list.player));
