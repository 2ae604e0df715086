// The leaderboards: the address says which one, and the page shows it with the player's own place.

import { blank, failure, invite, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { ownStanding, standings } from '../history/standings.js';
import { t } from '../locale.js';
import { explain, fetchLeaderboard } from '../net/api.js';
import { followSession, lastSession, renewSession } from '../net/session.js';
import { startGame } from '../online/notes.js';

const form = /** @type {HTMLFormElement} */ (find('#which'));
const results = find('#results');
const own = find('#own');
let latest = 0;

/** @param {string} name */
const chosen = (name) => /** @type {HTMLInputElement} */ (find(`[name="${name}"]:checked`, form));

/** @type {(size: number, level: number, bot: string) => HTMLElement} */
function playButton(size, level, bot) {
  const button = make('button', { class: 'button primary', type: 'button' }, level ? t('boards-play-bot', { name: bot }) : t('play-now'));
  button.addEventListener('click', async () => {
    button.toggleAttribute('disabled', true);
    try {
      location.assign(await startGame(level ? { opponent: 'computer', size, level } : { opponent: 'anyone', size }));
    } catch (error) {
      setText(find('#problem'), explain(error));
    }
    button.toggleAttribute('disabled', false);
  });
  return button;
}

/** @type {(size: number, level: number, bot: string) => HTMLElement} */
function emptyBoard(size, level, bot) {
  const play = playButton(size, level, bot);
  if (lastSession()?.sign_in === false) return blank(t('boards-no-accounts'), t('boards-no-accounts-why'), play);
  return blank(t('boards-empty'), level ? t('boards-no-score', { name: bot }) : t('boards-no-rating'), play);
}

async function show() {
  const attempt = (latest += 1);
  const [size, board] = [Number(chosen('size').value), chosen('board').value];
  const [level, bot] = [Number(board) || 0, chosen('board').parentElement?.textContent ?? ''];
  const measure = level ? t('score') : t('rating');
  setText(find('#board-title'), level ? t('boards-scores', { name: bot, size }) : board === 'slow' ? t('boards-slow-ratings', { size }) : t('boards-ratings', { size }));
  setText(find('#most'), String(size * size));
  setText(find('#problem'), '');
  find('#about-scores').hidden = !level;
  find('#about-ratings').hidden = Boolean(level);
  own.replaceChildren();
  results.replaceChildren(loading(t('boards-loading')));
  try {
    const { entries, me } = await fetchLeaderboard(size, board);
    if (attempt !== latest) return;
    if (me) own.replaceChildren(ownStanding(me, measure));
    const player = me?.player.id ?? lastSession()?.player.id;
    results.replaceChildren(entries.length > 0 ? standings(entries, measure, player) : emptyBoard(size, level, bot));
  } catch (error) {
    if (attempt === latest) results.replaceChildren(failure(t('boards-failed'), error, show));
  }
}

const asked = new URLSearchParams(location.search);
for (const input of form.querySelectorAll('input')) {
  if (asked.get(input.name) === input.value) input.checked = true;
}
form.addEventListener('change', () => {
  history.replaceState(null, '', `?size=${chosen('size').value}&board=${chosen('board').value}`);
  show();
});

// The board needs no session, so it does not wait for one, and is fetched again only if that changes what it says.
let shownFor = JSON.stringify(lastSession()?.player);
show();
followSession((session) => {
  invite(session);
  const player = JSON.stringify(session.player);
  if (player !== shownFor && (shownFor || session.player.account || !session.sign_in)) show();
  shownFor = player;
});
renewSession().catch(() => {});
