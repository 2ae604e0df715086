// An account's profile, and what can be done there: challenging, following and reporting.

import { blank, explainOutage, failure, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { openPlayer } from '../lobby/player-dialog.js';
import { t } from '../locale.js';
import { openReport } from '../moderation/report.js';
import { plainName, playerName } from '../names.js';
import { Refusal, call } from '../net/api.js';
import { followSession, lastSession } from '../net/session.js';
import { gameRow, ratingPanel, recordRow } from '../profile/sections.js';
import { summaryRow } from '../tournament/wording.js';

/** @import { Profile } from '../net/shapes.js' */

const follow = find('#follow');
const problem = find('.profile .problem');
/** @type {Profile | null} */
let shown = null;
let loads = 0;

/** @param {Profile} profile */
function show(profile) {
  const { player, handle, presence, followers, followed, ratings, games, head_to_head: between } = (shown = profile);
  const me = lastSession()?.player;
  const isMine = me?.id === player.id;
  history.replaceState(null, '', `/@${handle}`);
  document.title = t('page-title', { title: plainName(player.name) });
  setText(find('h1 bdi'), playerName(player.name));
  setText(find('#handle'), `@${handle}`);
  Object.assign(find('#presence'), { hidden: isMine }).dataset.state = presence === 'online' ? 'free' : presence;
  setText(find('#presence span'), t('presence', { presence }));
  setText(find('#followers'), t('profile-followers', { followers }));
  setText(follow, followed ? t('unfollow') : t('follow'));
  follow.hidden = isMine || !me?.account;
  find('#to-challenge').hidden = find('#to-report').hidden = isMine;
  find('#program').hidden = !player.program;
  find('#edit').hidden = !isMine;
  const none = blank(t('profile-unrated'), t('profile-unrated-how'), isMine ? make('a', { class: 'button strong', href: '/' }, t('start-a-game')) : make('span'));
  find('#ratings').replaceChildren(...(ratings.length > 0 ? ratings.map(ratingPanel) : [none]));
  const met = between.wins + between.draws + between.losses > 0;
  find('#record tbody').replaceChildren(recordRow(t('profile-as', { colour: 'dark' }), profile.as_dark), recordRow(t('profile-as', { colour: 'light' }), profile.as_light), met ? recordRow(t('profile-head-to-head'), between) : '');
  find('#recent ul').replaceChildren(...games.map(gameRow));
  find('#record').hidden = find('#recent').hidden = games.length === 0;
  find('#placings ul').replaceChildren(...profile.tournaments.map(summaryRow));
  find('#placings').hidden = profile.tournaments.length === 0;
  find('#state').replaceChildren();
  find('.profile').hidden = false;
}

async function load() {
  const attempt = (loads += 1);
  if (!shown) find('#state').replaceChildren(loading(t('profile-loading')));
  try {
    const profile = await call(`profiles/${shown?.player.id ?? (location.pathname.replace(/^\/+@|\/+$/g, '') || '@')}`, {}, 3);
    if (attempt === loads) show(profile);
  } catch (error) {
    if (attempt !== loads || shown) return;
    const isMissing = error instanceof Refusal && error.code === 'not_found';
    const way = make('a', { class: 'button', href: '/leaderboards' }, t('leaderboards'));
    find('#state').replaceChildren(isMissing ? blank(t('profile-missing'), t('profile-missing-why'), way) : failure(t('profile-failed'), error, load));
  }
}

find('#to-challenge').addEventListener('click', () => shown && openPlayer({ ...shown.player, playing: shown.presence === 'playing' }));
find('#to-report').addEventListener('click', () => shown && openReport(shown.player));
follow.addEventListener('click', async () => {
  if (!shown || follow.ariaBusy) return;
  follow.ariaBusy = 'true';
  setText(problem, '');
  await call(`me/follows/${shown.player.id}`, { method: shown.followed ? 'DELETE' : 'PUT' }).then(load, (error) => setText(problem, explainOutage(error)));
  follow.ariaBusy = null;
});
let viewer = lastSession()?.player.id;
followSession(({ player }) => {
  if (player.id !== viewer) load();
  viewer = player.id;
});
load();
