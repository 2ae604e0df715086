// A table's page: joins a table on the server to the game screen, and handles what comes before and after play.

import { announce } from '../announce.js';
import { find, setAttribute, setText } from '../dom.js';
import { GameScreen } from '../game/screen.js';
import { tellTerms } from '../game/terms.js';
import { t, tag } from '../locale.js';
import { explain } from '../net/api.js';
import { confirmAnotherGame } from '../net/session.js';
import { isUnaided, tellAside, tellComingAndGoing, tellLeavingCost } from '../online/asides.js';
import { showStall } from '../online/banner.js';
import { cardFor, fillCards, showCard } from '../online/cards.js';
import { offerInvite } from '../online/invite.js';
import { noteClosed, openTables, startGame } from '../online/notes.js';
import { showProof } from '../online/proof.js';
import { RemoteTable } from '../online/remote-table.js';
import { seatState } from '../online/seat-state.js';

/** @import { Assistance } from '../coach/assistance.js' */
/** @import { Game } from '../game/shapes.js' */
/** @import { Setup, View } from '../net/shapes.js' */
/** @import { Rematch } from '../online/rematch.js' */
/** @import { Talk } from '../online/talk.js' */

const ASIDE_MS = 250;
const AGAIN = { computer: t('new-game'), friend: t('new-invite'), anyone: t('new-opponent') };

const id = location.pathname.split('/')[2];
const again = /** @type {HTMLButtonElement} */ (find('#again'));
/** @type {Setup} */
let nextSetup = { opponent: 'anyone' };
/** @type {Game['seats']} */
let shownSeats = [];
/** @type {Promise<Talk | null> | undefined} */
let talk;
/** @type {Promise<Assistance | null> | undefined} */
let assistance;
/** @type {Promise<Rematch | null> | undefined} */
let rematch;
/** @type {Promise<typeof import('../device/go-on.js') | null> | undefined} */
let goingOn;
let afterCancel = '/';
let tournament = '';
let asideTimeout = 0;
let showLatestAside = () => {};
let named = { moves: '', told: '' };
/** A game that is aborted no longer says so. */
let wasRated = false;

const gameScreen = new GameScreen((square) => table.move(square));
const table = new RemoteTable(id, {
  onChange: show,
  onRefusal: (reason) => gameScreen.notify(reason),
  onMissing() {
    showCard('missing');
    find('.table').dataset.status = 'missing';
    document.title = t('table-missing-title');
  },
  onStall: showStall,
});

/** @type {(view: View, game: Game) => void} */
function show(view, game) {
  const { player } = table;
  const [, far] = game.seats;
  const state = seatState(view, player);
  const seated = state !== 'watching' && state !== 'left';
  const playing = view.status === 'playing';
  const present = playing && state === 'seated';
  if (state === 'watching' && hasMissedQuickMatch(view)) return void seekAgain(view);
  find('.table').toggleAttribute('data-coached', seated && view.coach === true);
  find('.table').toggleAttribute('data-club', Boolean(view.clock) || view.rated);
  gameScreen.show(game);
  fillCards(view, player, tellTerms(view));
  const card = cardFor(view, player);
  afterCancel = view.series ? `/t/${view.series.previous}` : '/';
  const news = [showCard(card)];
  if (playing) news.push(...game.seats.map((seat, index) => tellComingAndGoing(shownSeats[index], seat, player, view.paused)));
  shownSeats = game.seats;
  news.push(showWatchers(playing || view.status === 'finished' ? table.audience.watchers : 0));

  offer('#resign', present);
  offer('#leave', present && view.turn_seconds !== null);
  offer('#back', playing && state === 'away');
  // Every other card has its own way on.
  find('#own-game').hidden = seated || view.status === 'finished' || (card !== null && card !== 'reserved');
  find('#review').hidden = view.status !== 'finished';
  setText(find('#leave-cost'), tellLeavingCost(game));
  showAside(view, game);
  showProof(view);
  wasRated ||= view.rated;
  nextSetup = seated ? sameAgain(view, game) : { opponent: 'anyone' };
  find('.table').toggleAttribute('data-seated', seated);
  tournament = view.tournament ?? '';
  setAttribute(find('.table'), 'data-tournament', tournament || null);
  if (tournament) import('../tournament/at-table.js').then(({ leadBack }) => leadBack(view, seated), () => {});
  setText(again, tournament ? t('tournament-standings') : seated ? AGAIN[view.opponent] : t('play-now'));
  for (const sentence of news) if (sentence) announce(sentence);
  if (view.days && seated) import('../slow/at-table.js').then(({ showSlow }) => showSlow(view, player), () => {});
  showRematch(view, game);
  showNames(game);
  if (view.seats.some((seat) => seat?.account)) import('../online/seat-ratings.js').then(({ showRatings }) => showRatings(view, game), () => {});
  showTalk(view, game);
  // A bot that stands in for a person has that person's id, and theirs is still a game between people.
  showAssistance(view, seated, present && Boolean(far?.bot) && !far?.player);
}

/** @param {string} moves */
async function nameOpening(moves) {
  const asked = (named = { moves, told: '' });
  asked.told = await (await import('../online/opening-name.js')).tellOpening(moves);
  showLatestAside();
}

/** Until the clocks start, it counts down to the end of the time for a first move. @type {(view: View, game: Game) => void} */
function showAside(view, game) {
  clearTimeout(asideTimeout);
  const aside = tellAside(view, game, table.player);
  const moves = view.status === 'finished' && view.size === 8 && !view.start ? view.moves.join('') : '';
  setText(find('.aside'), [moves && named.moves === moves && named.told, aside].filter(Boolean).join(' '));
  showLatestAside = () => showAside(view, game);
  if (moves && named.moves !== moves) nameOpening(moves).catch(() => {});
  if (game.deadline && game.clock?.started === false) asideTimeout = setTimeout(() => showAside(view, game), ASIDE_MS);
}

/**
 * Shows or hides a button. One that goes takes its question with it, and leaves the focus on the board.
 * @type {(selector: string, offered: boolean) => void}
 */
function offer(selector, offered) {
  const button = find(selector);
  if (!offered) {
    /** @type {HTMLDialogElement | null} */ (document.querySelector(`${selector}-dialog`))?.close();
    if (button === document.activeElement) find('.board').focus({ preventScroll: true });
  }
  button.hidden = !offered;
}

/**
 * Gives a sentence when the first watchers come. After that the count changes in silence.
 * @param {number} count
 */
function showWatchers(count) {
  const mark = find('#watchers');
  const first = mark.hidden && count > 0;
  mark.hidden = count === 0;
  mark.title = t('watchers', { count });
  setText(find('b', mark), count.toLocaleString(tag()));
  setText(find('i', mark), mark.title);
  return first ? t('as-sentence', { heading: mark.title }) : '';
}

/**
 * This browser was given a seat, and a bot had taken it by the time that the page came.
 * @param {View} view
 */
const hasMissedQuickMatch = ({ opponent, seats }) =>
  opponent === 'anyone' && seats.some((seat) => seat?.bot && !seat.player)
  && openTables().some((note) => note.id === id && !note.playing && !seats.some((seat) => seat?.nonce === note.nonce));

/** @param {View} view */
function seekAgain({ size }) {
  noteClosed(id);
  showCard('seeking');
  startGame({ opponent: 'anyone', size }).then((address) => location.replace(address), (error) => gameScreen.notify(explain(error)));
}

/** @type {(view: View, game: Game) => Promise<void>} */
async function showRematch(view, game) {
  // It is fetched during the game, so that it is there at the end.
  if (view.status !== 'waiting' && !view.tournament) rematch ??= import('../online/rematch.js').then((module) => new module.Rematch(table, gameScreen), () => null);
  (await rematch)?.show(view, game);
}

/** @param {Game} game */
async function showNames({ seats }) {
  const others = seats.map((seat) => (seat?.player && seat.player !== table.player && !seat.deleted ? { id: seat.player, name: seat.name, account: seat.account } : null));
  if (seats.every((seat) => !seat?.player || seat.player === table.player) && !document.querySelector('.seat-name')) return;
  (await import('../online/seat-names.js').catch(() => null))?.offerBlocks(others, id);
}

/** @type {(view: View, game: Game) => Promise<void>} */
async function showTalk({ status }, { seats: [near, far] }) {
  const isOther = near?.mine && status !== 'cancelled' && far?.player !== near.player && !far?.deleted;
  const opponent = isOther && far?.player ? { id: far.player, name: far.name } : null;
  // If it cannot be fetched, the game goes on without it.
  if (opponent) talk ??= import('../online/talk.js').then(({ startTalk }) => startTalk(id), () => null);
  (await talk)?.show(opponent, table.audience.room);
}

/** @type {(view: View, seated: boolean, offered: boolean) => Promise<void>} */
async function showAssistance(view, seated, offered) {
  if (offered || (seated && view.coach)) assistance ??= loadAssistance(view.coach);
  (await assistance)?.show(isUnaided(view), offered);
  if (offered) goingOn ??= import('../device/go-on.js').catch(() => null);
  (await goingOn)?.offerGoingOn(offered ? view : null);
}

/**
 * If a part cannot be fetched, the game goes on without it.
 * @param {boolean} coached
 */
async function loadAssistance(coached) {
  const loadCoach = async () => (await import('../coach/coach.js')).startCoach(id, gameScreen, () => table.undo());
  const [module, coach] = await Promise.all([
    import('../coach/assistance.js').catch(() => null),
    coached ? loadCoach().catch(() => null) : null,
  ]);
  if (coached && !coach) gameScreen.notify(t('coach-reload'));
  return module && new module.Assistance(table, gameScreen, coach);
}

/** @type {(view: View, game: Game) => Setup} */
function sameAgain({ opponent, size, turn_seconds, clock, days, opening, colours, coach }, { seats: [near, far] }) {
  const level = far?.bot ?? undefined;
  const terms = { opponent, size, turn_seconds, clock: clock && { seconds: clock.seconds, increment: clock.increment }, days, opening };
  if (opponent === 'anyone' && !clock && !days) return { opponent, size };
  if (opponent !== 'computer') return { ...terms, rated: wasRated };
  if (coach) return { opponent, size, level, coach, colour: near?.colour ?? undefined };
  return { ...terms, level, colour: (colours === 'chosen' && near?.colour) || undefined };
}

find('#review').setAttribute('href', `/review?table=${id}`);
offerInvite(id, (level) => table.seatBot(level));
find('#back').addEventListener('click', () => table.sit());
for (const button of document.querySelectorAll('.sit')) {
  button.addEventListener('click', () => confirmAnotherGame(id).then(() => table.sit(), () => {}));
}
for (const button of document.querySelectorAll('.call-off')) button.addEventListener('click', () => table.cancel());
for (const button of document.querySelectorAll('.cancel')) {
  button.addEventListener('click', async () => (await table.cancel()) && location.replace(afterCancel));
}
find('#confirm-leave').addEventListener('click', () => table.leave());
find('#confirm-resign').addEventListener('click', () => table.resign());
again.addEventListener('click', async () => {
  if (tournament) return location.assign(`/tournaments/${tournament}`);
  again.disabled = true;
  try {
    (await rematch)?.withdraw();
    const { opponent, size = 8, clock, days, rated, opening } = nextSetup;
    if (opponent !== 'anyone' || !(clock || days)) return location.assign(await startGame(nextSetup));
    await (await import('../lobby/seek.js')).seek({ size, clock, days, rated, opening });
    again.disabled = false;
  } catch (error) {
    gameScreen.notify(explain(error));
    again.disabled = false;
  }
});
for (const button of document.querySelectorAll('.seek-again')) button.addEventListener('click', () => again.click());
addEventListener('pageshow', () => (again.disabled = false));
