// Retrying mistakes: the turning points of the game in the address, or else those that are due again.

import { blank, failure, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { sentences, t, tag } from '../locale.js';
import { BadAddress, gameIn } from '../review/address.js';
import { inWholeDiscs, isGoodRetry, turningPoints, verdictAt } from '../review/judgement.js';
import { analyse, callAsPlayer } from '../review/requests.js';
import { framesOf } from '../review/study.js';
import { formatPosition, parsePosition, parseSquare } from '../rules.js';
import { Exercise, beat } from '../training/exercise.js';

/** @import { Line } from '../review/study.js' */
/** @import { Colour } from '../rules.js' */
/** @import { Mistakes } from '../training/shapes.js' */

/** Those still to do, the one on the board first. @type {Mistakes['due']} */
let left = [];
let [total, found] = [0, 0];
/** Whether the one on the board was found at the first try, once that is known. @type {boolean | null} */
let solved = null;
const exercise = new Exercise(judge);

const values = async () => inWholeDiscs(await analyse(left[0].position));
const note = (/** @type {boolean} */ isFound) => callAsPlayer('me/mistakes', { position: left[0].position, played: left[0].played, solved: (solved ??= isFound) });

function setBoard() {
  const { size, turn } = parsePosition(left[0].position);
  exercise.set({ size, start: left[0].position, moves: [] }, turn);
  return { size, turn };
}

/** @param {string} [feedback] */
function ask(feedback) {
  const [{ played }, { size, turn }] = [left[0], setBoard()];
  setText(find('#about'), t('mistake-count', { number: total - left.length + 1, total }));
  exercise.say(t('mistake-task', { colour: turn }), feedback ?? t('mistake-played', { square: played }));
  exercise.offer([t('mistake-show'), reveal]);
  exercise.ask([parseSquare(played, size)]);
}

/** @type {(heading: string, feedback: string, tone?: 'good') => void} */
function conclude(heading, feedback, tone) {
  exercise.say(heading, sentences(feedback, !solved && t('mistake-returns')), tone);
  exercise.offer([left.length > 1 ? t('mistake-next') : t('mistake-finish'), next], [t('review'), `/review#${new URLSearchParams({ start: left[0].position })}`]);
}

/** @param {string} square */
function judge(square) {
  exercise.offer();
  exercise.run(async (wait) => {
    const [analysis, { played }] = [await wait(values()), left[0]];
    const scoreOf = (/** @type {string} */ name) => analysis.moves.find((move) => move.square === name)?.score ?? 0;
    const isGood = square !== played && isGoodRetry(analysis, scoreOf(square));
    await wait(note(isGood));
    const loss = analysis.moves[0].score - scoreOf(square);
    if (isGood) return conclude(t('mistake-found', { square, best: loss === 0 }), t('mistake-gain', { square: played, discs: scoreOf(square) - scoreOf(played) }), 'good');
    await wait(beat());
    ask(t('mistake-again', { square, discs: loss }));
  });
}

function reveal() {
  setBoard();
  exercise.offer();
  exercise.run(async (wait) => {
    const [{ moves }] = await wait(Promise.all([values(), note(false)]));
    const [{ square, score }, { played }] = [moves[0], left[0]];
    exercise.play(square);
    conclude(t('mistake-best', { square }), t('mistake-gain', { square: played, discs: score - (moves.find((move) => move.square === played)?.score ?? 0) }));
  });
}

function next() {
  [found, left, solved] = [found + Number(solved), left.slice(1), null];
  if (left.length > 0) return ask();
  history.replaceState(null, '', location.pathname);
  load(t('mistakes-done', { found, total }));
}

/** @type {(game: Line, colour: Colour) => Promise<Mistakes['due']>} */
async function mistakesIn(game, colour) {
  const frames = framesOf(game);
  const verdicts = [];
  for (const [ply, { position }] of frames.slice(0, -1).entries()) {
    if (position.turn === colour) verdicts.push(verdictAt(frames, ply, inWholeDiscs(await analyse(formatPosition(position)))));
  }
  const points = turningPoints(verdicts.filter((verdict) => verdict !== null), colour);
  return points.map(({ ply, square }) => ({ position: formatPosition(frames[ply].position), played: square }));
}

/** @param {string} [done] What has just been finished. */
async function load(done) {
  const myGames = make('a', { class: 'button primary', href: '/games' }, t('my-games'));
  exercise.showInstead(loading(t('mistakes-looking')));
  try {
    const [game, colour] = [gameIn(location.hash), new URLSearchParams(location.hash.slice(1)).get('colour')];
    /** @type {Mistakes} */
    const mine = game ? { due: await mistakesIn(game, colour === 'light' ? 'light' : 'dark'), later: 0, next_at: null } : await callAsPlayer('me/mistakes');
    [left, total, found, solved] = [mine.due, mine.due.length, 0, null];
    if (total > 0 && !done) return ask();
    const day = mine.next_at && new Date(mine.next_at).toLocaleString(tag(), { weekday: 'long', hour: 'numeric', minute: '2-digit' });
    const rest = game ? t('mistakes-none-here') : day ? t('mistakes-later', { count: mine.later, day }) : t('mistakes-how');
    const goOn = Object.assign(make('button', { class: 'button primary', type: 'button' }, t('mistake-next')), { onclick: () => ask() });
    exercise.showInstead(total > 0 ? blank(done ?? '', t('mistakes-due', { count: total }), goOn) : blank(done ?? t('mistakes-none'), rest, myGames));
    if (done) find('#state .button').focus();
  } catch (error) {
    exercise.showInstead(error instanceof BadAddress ? blank(t('link-broken'), error.message, myGames) : failure(t('exercise-held-up'), error, () => load(done)));
  }
}

load();
