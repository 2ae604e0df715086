// The organiser's buttons: start, pause and end.

import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { lastSession } from '../net/session.js';
import { ask } from '../question.js';

/** @import { TournamentFeed } from './feed.js' */
/** @import { Tournament } from './shapes.js' */

/** @param {Tournament} tournament */
export const isOrganiser = ({ organiser }) => Boolean(organiser) && organiser?.id === lastSession()?.player.id;

/**
 * Does what a panel's button asks, once at a time, and says there what went wrong.
 * @type {(panel: HTMLElement, work: () => Promise<unknown>) => Promise<void>}
 */
export async function act(panel, work) {
  if (panel.ariaBusy) return;
  panel.ariaBusy = 'true';
  setText(find('.problem', panel), '');
  await work().catch((error) => setText(find('.problem', panel), explain(error)));
  panel.ariaBusy = null;
}

/** Gives the function that brings the page's `#controls` up to date. @type {(feed: TournamentFeed) => (tournament: Tournament) => void} */
export function organiserControls(feed) {
  const [panel, start, pause, end] = ['#controls', '#start', '#pause', '#end'].map((selector) => find(selector));
  /** @type {Tournament | null} */
  let shown = null;

  /** Too few players for the rounds that were planned is usual, and needs only a yes. */
  async function begin() {
    const players = shown?.standings.filter(({ status }) => status === 'active').length ?? 0;
    const rounds = players + (players % 2) - 1;
    if (shown?.status !== 'waiting' || players < 2 || (shown.rounds ?? 0) <= rounds) return feed.change('POST', 'start');
    const question = { title: [t('tournament-fewer-question', { rounds })], detail: [t('tournament-fewer-why', { players })], no: t('tournament-wait'), yes: t('start') };
    if (await ask(question)) await feed.change('POST', 'start', { rounds });
  }

  start.addEventListener('click', () => act(panel, begin));
  pause.addEventListener('click', () => act(panel, () => feed.change('POST', 'pause')));
  end.addEventListener('click', async () => {
    const question = { title: [t('tournament-end-question')], detail: [t('tournament-end-cost')], no: t('tournament-go-on'), yes: t('tournament-end') };
    if (await ask(question)) act(panel, () => feed.change('POST', 'end'));
  });
  return (tournament) => {
    const { status, kind, paused, running, round, rounds, short_of_players: isShort } = (shown = tournament);
    const hasMore = status === 'playing' && kind === 'swiss' && round < (rounds ?? 0);
    panel.hidden = !isOrganiser(tournament) || status === 'finished';
    start.hidden = status !== 'waiting' && !(hasMore && (paused || (running === 0 && !isShort)));
    setText(start, status === 'waiting' ? t('tournament-start') : running > 0 ? t('tournament-unpause') : t('tournament-start-round', { round: round + 1 }));
    pause.hidden = !hasMore || paused;
  };
}
