// A tournament's page: joining it, running it, and its standings and games.

import { blank, failure, loading } from '../account/states.js';
import { sharedLink } from '../address.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { askToBlock } from '../lobby/block-question.js';
import { facts, rich, t } from '../locale.js';
import { openReport } from '../moderation/report.js';
import { isolate, nameNode, plainName } from '../names.js';
import { Refusal, call } from '../net/api.js';
import { lastSession } from '../net/session.js';
import { ask } from '../question.js';
import { copy, offerShareSheet } from '../sharing.js';
import { entryPanel } from '../tournament/entry.js';
import { TournamentFeed, keepAwake } from '../tournament/feed.js';
import { act, isOrganiser, organiserControls } from '../tournament/organiser.js';
import { corrections, pairingRow } from '../tournament/pairings.js';
import { crossTable, showPodium, standingsList } from '../tournament/standings.js';
import { codeOf, tellFormat, tellProgress, titleOf } from '../tournament/wording.js';

/** @import { Pairing, Standing, Tournament } from '../tournament/shapes.js' */

/** A Swiss of up to this many has all of its standings and pairings in one answer. */
const PAGE = 100;
const TICK_MS = 250;

const link = /** @type {HTMLInputElement} */ (find('#link'));
const playerDialog = /** @type {HTMLDialogElement} */ (find('#entrant-dialog'));
/** @type {Tournament | null} */
let shown = null;
/** @type {Standing | null} */
let chosen = null;
let page = 1;
/** The round whose games are listed, or 0 for the latest. */
let round = 0;
let shownCross = '';

const feed = new TournamentFeed({ onChange: show, onFailure, query });
const [showEntry, showControls, correct] = [entryPanel(feed), organiserControls(feed), corrections(feed)];
const showStandings = standingsList(find('#standings tbody'), openEntrant);
const games = new KeyedList(find('#games ul'), (/** @type {Pairing} */ pairing) => JSON.stringify([pairing, shown && isOrganiser(shown)]), gameRow);

/** Only a small Swiss is fetched whole. An arena shows its latest games. Until it is known which this is, no games are asked for. */
function query() {
  if (shown?.kind === 'arena') return `page=${page}&after=${Math.max(0, shown.games - 20)}`;
  if (!shown) return 'round=255';
  return shown.players > PAGE ? `page=${page}&round=${round || shown.round}` : '';
}

/** @param {Pairing} pairing */
function gameRow(pairing) {
  return pairingRow(pairing, shown && isOrganiser(shown) ? () => correct(pairing, shown?.size ?? 8) : undefined);
}

/** @type {(tournament: Tournament, detail: Tournament) => void} */
function show(tournament, detail) {
  const isFirst = !shown;
  const { id, kind, status, organiser, listed, players, me, open } = (shown = tournament);
  if (isFirst && tournament.games > 0 && (kind === 'swiss' || players <= PAGE || status === 'finished')) feed.load();
  find('#state').replaceChildren();
  find('.tournament').hidden = false;
  Object.assign(find('.tournament').dataset, { kind, status });
  if (find('h1').textContent !== titleOf(tournament)) document.title = t('page-title', { title: isolate(titleOf(tournament)) });
  setText(find('h1 bdi'), titleOf(tournament));
  setText(find('#format'), facts(tellFormat(tournament), !listed && t('tournament-by-link'), organiser && t('tournament-held-by', { name: plainName(organiser.name) })));
  tick();
  showEntry(tournament);
  showControls(tournament);
  showPodium(find('#podium'), page === 1 ? tournament : detail);

  find('#invite').hidden = !open;
  link.value = sharedLink(`/tournaments/${id}`);
  setText(find('#code'), codeOf(id));
  setAttribute(find('#qr'), 'src', `/api/v1/tournaments/${id}/qr.svg`);
  for (const [selector, address] of [['#wall', `/tournaments/${id}/wall`], ['#csv', `/api/v1/tournaments/${id}/standings.csv`], ['#pgn', `/api/v1/tournaments/${id}/games.pgn`]]) setAttribute(find(selector), 'href', address);
  find('#csv').hidden = find('#pgn').hidden = tournament.games === 0;
  find('#report-tournament').hidden = !organiser || isOrganiser(tournament);

  const leaders = page === 1 ? tournament.standings : [];
  const rest = detail.standings.filter(({ player, rank }) => (rank ?? 0) > leaders.length && leaders.length < players && !leaders.some((each) => each.player.id === player.id));
  const listedHere = [...leaders, ...rest];
  showStandings(me?.rank && !listedHere.some(({ player }) => player.id === me.player.id) ? [...listedHere, me] : listedHere, status !== 'waiting', me?.player.id);
  setText(find('#standings .total'), String(players));
  find('#nobody').hidden = players > 0;
  find('#earlier').hidden = page === 1;
  find('#later').hidden = !detail.next_page;
  showGames(tournament, detail);
}

/** @type {(tournament: Tournament, detail: Tournament) => void} */
function showGames({ kind, round: latest, pairings: pushed, games: count }, detail) {
  const picker = /** @type {HTMLSelectElement} */ (find('#round'));
  find('#games').hidden = count === 0;
  picker.hidden = kind === 'arena';
  if (picker.length !== latest) picker.replaceChildren(...Array.from({ length: latest }, (_, index) => new Option(t('csv-round', { round: index + 1 }), String(index + 1))));
  picker.value = String(round || latest);
  const all = [...new Map([...detail.pairings, ...pushed].map((pairing) => [pairing.number, pairing])).values()].sort((one, other) => one.number - other.number);
  games.show(kind === 'arena' ? all.reverse().slice(0, 20) : all.filter((pairing) => pairing.round === (round || latest)));

  const hasCross = kind === 'swiss' && detail.pairings.length > 0 && detail.players <= PAGE;
  const cross = hasCross ? JSON.stringify([detail.standings, detail.pairings]) : '';
  find('#cross').hidden = !hasCross;
  if (cross && cross !== shownCross) find('#cross .scroller').replaceChildren(crossTable(detail));
  shownCross = cross;
}

function tick() {
  if (shown) setText(find('#progress'), tellProgress(shown, feed.now));
}

/** @param {unknown} error */
function onFailure(error) {
  const way = make('a', { class: 'button', href: '/tournaments' }, t('tournaments'));
  find('.tournament').hidden = true;
  find('#state').replaceChildren(error instanceof Refusal && error.code === 'not_found' ? blank(t('tournament-missing'), t('tournament-missing-why'), way) : failure(t('tournament-failed'), error, () => feed.load()));
}

/** @param {Standing} standing */
async function openEntrant(standing) {
  const { player, status } = (chosen = standing);
  setText(find('h2 bdi', playerDialog), plainName(player.name));
  find('#remove').hidden = !shown || !isOrganiser(shown) || status === 'removed';
  find('#about').hidden = player.id === lastSession()?.player.id || Boolean(player.deleted);
  find('ul', playerDialog).replaceChildren();
  playerDialog.showModal();
  /** @type {Tournament | null} */
  const theirs = await call(`tournaments/${feed.id}?player=${player.id}`, {}, 2).catch(() => null);
  if (theirs && chosen === standing) find('ul', playerDialog).replaceChildren(...theirs.pairings.reverse().map(gameRow));
}

find('#about').addEventListener('click', () => {
  playerDialog.close();
  if (chosen) askToBlock(chosen.player, { tournament: feed.id });
});
find('#remove').addEventListener('click', async () => {
  const player = chosen?.player;
  playerDialog.close();
  const question = player && { title: rich('tournament-remove-question', { name: nameNode(player.name) }), detail: [t('tournament-remove-cost')], no: t('cancel'), yes: t('tournament-remove') };
  if (question && (await ask(question))) act(find('#standings'), () => feed.change('DELETE', `players/${player.id}`));
});
find('#correct-dialog').addEventListener('close', () => playerDialog.close());
find('#keep-result').addEventListener('click', () => /** @type {HTMLDialogElement} */ (find('#correct-dialog')).close());
find('#report-tournament').addEventListener('click', () => shown?.organiser && openReport(shown.organiser, { tournament: feed.id, text: shown.name }));
find('#copy').addEventListener('click', async () => setText(find('#copied'), (await copy(link)) ? t('tournament-copied') : t('copy-link-by-hand')));
link.addEventListener('focus', () => link.select());
offerShareSheet(find('#share'), t('tournament-share-title'), link);
find('#round').addEventListener('change', ({ target }) => {
  const picked = Number(/** @type {HTMLSelectElement} */ (target).value);
  round = picked === shown?.round ? 0 : picked;
  feed.load();
});
for (const [selector, step] of /** @type {const} */ ([['#earlier', -1], ['#later', 1]])) {
  find(selector).addEventListener('click', () => {
    page = Math.max(1, page + step);
    feed.load().then(() => find('#standings').scrollIntoView());
  });
}
find('#state').replaceChildren(loading(t('tournament-loading')));
setInterval(tick, TICK_MS);
keepAwake(() => shown?.status !== 'finished' && shown?.me?.status === 'active');
