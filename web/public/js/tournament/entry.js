// The player's own part in a tournament: joining with a nickname, pausing and withdrawing.

import { signInButton } from '../account/sign-in.js';
import { find, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { playerName } from '../names.js';
import { lastSession, rename, usableSession } from '../net/session.js';
import { ask } from '../question.js';
import { act } from './organiser.js';

/** @import { TournamentFeed } from './feed.js' */
/** @import { Tournament } from './shapes.js' */

/** @param {Tournament} tournament */
function tellEntry({ me, status, open, rated, players }) {
  if (status === 'finished') return me?.rank && me.sheet.length > 0 ? t('entry-placed', { rank: me.rank, players }) : '';
  if (!me?.rank && me?.status !== 'removed') return !open && !me ? t('entry-closed') : rated && !lastSession()?.player.account ? t('error-tournament-rated') : '';
  if (me.status !== 'active') return t('entry-out', { status: me.status });
  if (me.table) return t('entry-playing');
  return status === 'waiting' ? t('entry-joined') : t('entry-waiting', { rank: me.rank });
}

/** Gives the function that brings the page's `#entry` up to date. @type {(feed: TournamentFeed) => (tournament: Tournament) => void} */
export function entryPanel(feed) {
  const [panel, form, pause, withdraw, game] = ['#entry', '#entry form', '#sit-out', '#withdraw', '#my-game'].map((selector) => find(selector));
  const field = /** @type {HTMLInputElement} */ (find('#nickname'));
  let hasBegun = false;
  let isRenaming = false;

  async function join() {
    const [{ player }, typed] = [await usableSession(), field.value.trim()];
    if (!player.account && typed && typed !== playerName(player.name)) await rename(typed);
    isRenaming = false;
    await feed.change('PUT', 'players/me');
    if (!hasBegun) import('../slow/push-offer.js').then(({ offerPush }) => offerPush(t('push-offer-tournament')), () => {});
    find('#entry-state').focus({ preventScroll: true });
  }

  form.addEventListener('submit', (event) => {
    event.preventDefault();
    act(panel, join);
  });
  find('#change-name').addEventListener('click', () => {
    isRenaming = true;
    form.hidden = find('label', form).hidden = false;
    setText(find('button', form), t('entry-rename'));
    field.focus();
  });
  pause.addEventListener('click', () => act(panel, () => feed.change('POST', 'players/me/pause')));
  withdraw.addEventListener('click', async () => {
    const question = { title: [t('entry-withdraw-question')], detail: [t('entry-withdraw-cost')], no: t('cancel'), yes: t('withdraw') };
    if (!hasBegun || (await ask(question))) act(panel, () => feed.change('DELETE', 'players/me'));
  });
  return (tournament) => {
    const { me, status, open, rated } = tournament;
    const [session, isOn] = [lastSession(), status !== 'finished'];
    const isBarred = rated && !session?.player.account;
    hasBegun = status !== 'waiting';
    setText(find('#entry-state'), tellEntry(tournament));
    isRenaming &&= me?.status === 'active';
    form.hidden = !isOn || isBarred || (me ? (me.status === 'active' && !isRenaming) || me.status === 'removed' : !open);
    find('label', form).hidden = Boolean(session?.player.account || me?.rank) && !isRenaming;
    find('#change-name').hidden = !isOn || me?.status !== 'active' || Boolean(session?.player.account);
    field.placeholder = playerName(session?.player.name ?? '');
    setText(find('button', form), isRenaming ? t('entry-rename') : me?.rank ? t('entry-back') : t('entry-join'));
    pause.hidden = status !== 'playing' || me?.status !== 'active';
    withdraw.hidden = !isOn || (me?.status !== 'active' && me?.status !== 'paused');
    game.hidden = !me?.table;
    setAttribute(game, 'href', `/t/${me?.table}`);
    const needsSignIn = isOn && isBarred && open && session?.sign_in;
    if (!needsSignIn) panel.querySelector('.google')?.remove();
    else if (!panel.querySelector('.google')) form.after(signInButton());
    panel.hidden = form.hidden && !find('#entry-state').textContent;
  };
}
