// Checks a finished game's record without taking the server's word for anything. `outflank verify` does the same.

import { haveClocksStarted } from '../game/story.js';
import { sentences, t } from '../locale.js';
import { movesIn } from '../review/study.js';
import {
  canMove, count, fewestFlips, isOver, opposite, parsePosition, parseSquare, pass, play, squareName, startPosition,
} from '../rules.js';
import { sha256 } from './sha256.js';

/** @import { SeatView, View } from '../net/shapes.js' */
/** @import { Colour, Position } from '../rules.js' */
/** @typedef {{ fingerprint: string, nonce: string, shared?: boolean }} Noted What this browser wrote down before the game. */
/**
 * @typedef {object} Finding
 * @property {string} name
 * @property {'passed' | 'failed' | 'skipped'} outcome
 * @property {string[]} [unchecked] What is left to take on trust.
 * @property {string} sentence
 * @property {[label: string, value: string][]} working The values that it used, for checking by other means.
 */
/** @typedef {(label: string, value: string) => string} Show Adds a value to the working, and gives it back. */

/** There is nothing for this check to look at. */
class Skip extends Error {}

/** @type {(condition: unknown, fault: string) => asserts condition} */
function ensure(condition, fault) {
  if (!condition) throw new Error(fault);
}

/** A bot that had the seat from the start, not one standing in for a person. @param {SeatView | null} seat */
const isBot = (seat) => Boolean(seat?.bot && !seat.player);

const DRAWN_MOVES = 8;
const OPENINGS_HASH = '96ab912839a64a1307ba760a5dc542ea23d8fcbe40f0b029e00aae6f5b600a07';
const BOTS = ['Pebble', 'Sprout', 'Rook', 'Marlin', 'Sphinx'];

/** @type {(view: View, show: Show) => string} */
function checkFingerprint({ seed, fingerprint }, show) {
  ensure(typeof seed === 'string' && /^[0-9a-f]{64}$/.test(seed), t('check-seed-form'));
  const hash = show(t('working-seed-hash'), sha256(show(t('seed'), seed)));
  ensure(hash === show(t('fingerprint'), fingerprint), t('check-seed-changed'));
  return t('check-seed-passed');
}

/** @type {(view: View, noted: Noted | undefined, show: Show) => string} */
function checkNotes({ fingerprint, seats }, noted, show) {
  if (!noted) throw new Skip(t('check-no-notes'));
  ensure(show(t('working-noted-fingerprint'), noted.fingerprint) === fingerprint, t('check-other-fingerprint'));
  show(t('working-noted-nonce'), noted.nonce);
  const recorded = seats.some((seat) => seat?.nonce === noted.nonce);
  // A seat keeps the first nonce that it gets, and this browser cannot know what an account's other devices sent.
  if (!recorded && noted.shared) {
    throw new Skip(t('check-other-device'));
  }
  ensure(recorded, t('check-nonce-missing'));
  return t('check-notes-passed');
}

/** @type {(view: View, show: Show) => string} */
function checkColours({ seats: [first, second], seed, colours, series, opponent, tournament }, show) {
  ensure(first && second, t('check-seat-empty'));
  ensure([first.colour, second.colour].sort().join() === 'dark,light', t('check-seat-colours'));
  for (const seat of [first, second]) {
    if (isBot(seat)) ensure(seat.nonce === '', t('check-bot-nonce'));
    else ensure(/^[A-Za-z0-9]{1,64}$/.test(seat.nonce ?? ''), t('check-person-nonce'));
  }
  ensure((colours === 'swapped') === Boolean(series), t('check-swap-rule'));
  if (colours === 'swapped') throw new Skip(t('check-swapped'));
  if (colours === 'assigned' && tournament) throw new Skip(t('check-assigned'));
  if (colours === 'chosen') {
    ensure(isBot(second) && opponent === 'computer', t('check-choice-rule'));
    throw new Skip(t('check-chosen'));
  }
  ensure(colours === 'seed', t('check-colours-unknown', { text: String(colours) }));
  const draw = show(t('working-draw-hash'), sha256(show(t('working-draw'), `${seed}:${first.nonce}:${second.nonce}`)));
  const even = parseInt(draw.slice(-2), 16) % 2 === 0;
  const verdict = t('check-draw', { byte: draw.slice(-2), even });
  ensure((even ? first : second).colour === 'dark', sentences(verdict, t('check-draw-differs')));
  return verdict;
}

/** @type {(view: View, openings: string, show: Show) => string} */
function checkOpening({ seed, seats, moves }, openings, show) {
  ensure(show(t('working-openings'), sha256(openings)) === OPENINGS_HASH, t('check-opening-list'));
  const lines = openings.trim().split('\n');
  const draw = show(t('working-draw-hash'), sha256(show(t('working-draw'), `${seed}:${seats[0]?.nonce}:${seats[1]?.nonce}:opening`)));
  const index = parseInt(draw.slice(0, 8), 16) % lines.length;
  const verdict = t('check-opening-drawn', { number: index + 1, count: lines.length, line: movesIn(lines[index]).join(' ') });
  ensure(moves.slice(0, DRAWN_MOVES).join('') === lines[index], sentences(verdict, t('check-draw-differs')));
  return verdict;
}

/** @type {(view: View) => string} */
function checkPlayers({ seats, opponent, rated }) {
  for (const seat of seats) {
    if (seat?.bot && !seat.player) ensure(seat.name === BOTS[seat.bot - 1], t('check-bot-name', { level: String(seat.bot) }));
    else ensure(seat?.player && Boolean(seat.bot) === Boolean(seat.absent), t('check-seat-kind'));
  }
  const bots = seats.filter(isBot).length;
  ensure(bots < 2, t('check-two-bots'));
  ensure(bots === 1 || opponent !== 'computer', t('check-no-bot'));
  ensure(!rated || bots === 0, t('check-rated'));
  return t('check-players-passed');
}

/** @param {string} start */
function positionIn(start) {
  try {
    return parsePosition(start);
  } catch (error) {
    throw new Error(t('link-bad-start'), { cause: error });
  }
}

/**
 * The last position, and the first colour that a bot moved for; or an error that names the first move at fault.
 * @type {(view: View) => [Position, Colour | null]}
 */
function replay({ size, start, moves, moved_by: movers, seats, opponent, turn_seconds: seconds }) {
  /** @type {Colour | null} */
  let stoodIn = null;
  ensure(!start || opponent === 'computer', t('check-start-rule'));
  let position = start ? positionIn(start) : startPosition(size);
  ensure(position.size === size, t('check-start-size'));
  ensure(moves.length === movers.length, t('check-movers'));
  for (const [index, name] of moves.entries()) {
    try {
      ensure(!isOver(position), t('check-already-over'));
      const before = canMove(position) ? position : pass(position);
      position = play(before, parseSquare(name, size));
      const by = movers[index];
      if (by === 'opening') continue;
      ensure(['player', 'bot', 'timer'].includes(by), t('check-mover-unknown', { text: String(by) }));
      const forBot = seats.some((seat) => seat?.colour === before.turn && isBot(seat));
      ensure(by === 'bot' || !forBot, t('check-bot-seat'));
      ensure(by === 'player' || forBot || seconds, t('check-untimed'));
      if (by === 'bot') stoodIn ??= before.turn;
      const due = by === 'timer' ? squareName(fewestFlips(before), size) : name;
      ensure(name === due, t('check-timer', { square: name, due }));
    } catch (error) {
      const why = error instanceof RangeError ? t('check-illegal', { square: name }) : /** @type {Error} */ (error).message;
      throw new Error(t('record-at-move', { number: index + 1, why }), { cause: error });
    }
  }
  return [position, stoodIn];
}

/** @type {(view: View, show: Show) => string} */
function checkMoves(view, show) {
  if (view.start) show(t('working-start'), view.start);
  if (view.moves.length > 0) show(t('moves-title'), view.moves.join(' '));
  replay(view);
  ensure(view.moved_by.every((by, ply) => (by === 'opening') === (Boolean(view.opening) && ply < DRAWN_MOVES)), t('check-opening-marks'));
  const timed = view.moved_by.filter((by) => by === 'timer').length;
  return t('check-moves-passed', { moves: view.moves.length, timed });
}

/** @type {(view: View) => string} */
function checkResult(view) {
  const { result } = view;
  ensure(result, t('check-no-result'));
  const [position, stoodIn] = replay(view);
  const [dark, light] = [count(position, 'dark'), count(position, 'light')];
  ensure(result.dark === dark && result.light === light, t('check-count', { dark, light }));
  ensure(view.forfeit === (view.rated ? stoodIn : null), t('check-forfeit'));
  if (result.reason === 'played_out') {
    ensure(isOver(position), t('check-not-over'));
    const leader = dark === light ? null : dark > light ? 'dark' : 'light';
    ensure(result.winner === leader, t('check-winner', { dark, light }));
    return t('check-played-out', { dark, light, winner: leader });
  }
  if (result.reason === 'abandoned') {
    ensure(!isOver(position), t('check-abandoned-over'));
    ensure(result.winner === null, t('check-abandoned-winner'));
    ensure(view.seats.every((seat) => seat?.bot), t('check-abandoned-seated'));
    return t('check-abandoned', { dark, light });
  }
  if (result.reason === 'time' || result.reason === 'aborted') {
    ensure((view.clock || view.days) && !isOver(position), t('check-no-clock'));
    if (result.reason === 'aborted') {
      ensure(!haveClocksStarted(view) && result.winner === null && !view.rated, t('check-aborted-rule'));
      return t('result-aborted-why');
    }
    const colour = canMove(position) ? position.turn : opposite(position.turn);
    ensure(haveClocksStarted(view) && result.winner === opposite(colour) && !view.seats.some((seat) => seat?.colour === colour && isBot(seat)), t('check-time-rule'));
    return t('check-time', { colour, dark, light });
  }
  ensure(result.reason === 'resigned', t('check-ending-unknown', { text: String(result.reason) }));
  ensure(!isOver(position), t('check-resigned-over'));
  ensure(result.winner === 'dark' || result.winner === 'light', t('check-resigned-winner'));
  const resigner = opposite(result.winner);
  const loser = view.seats.find((seat) => seat?.colour === resigner) ?? null;
  ensure(!isBot(loser) && loser?.absent !== 'left', t('check-bot-resigned'));
  return t('check-resigned', { dark, light });
}

/**
 * Makes the checks in order. Those after a failure would rest on it, so they are skipped.
 * @type {(view: View, noted?: Noted, openings?: string) => Finding[]}
 */
export function verify(view, noted, openings = '') {
  /** @type {[string, (show: Show) => string][]} */
  const checks = [
    [t('fingerprint'), (show) => checkFingerprint(view, show)],
    [t('check-notes'), (show) => checkNotes(view, noted, show)],
    [t('check-colours'), (show) => checkColours(view, show)],
    [t('check-players'), () => checkPlayers(view)],
    [t('moves-title'), (show) => checkMoves(view, show)],
    [t('check-result'), () => checkResult(view)],
  ];
  if (view.opening) checks.splice(3, 0, [t('check-opening'), (show) => checkOpening(view, openings, show)]);
  let failed = false;
  return checks.map(([name, check]) => {
    /** @type {Finding['working']} */
    const working = [];
    try {
      if (failed) throw new Skip(t('check-after-failure'));
      return { name, outcome: 'passed', working, sentence: check((label, value) => (working.push([label, value]), value)) };
    } catch (error) {
      failed ||= !(error instanceof Skip);
      const sentence = /** @type {Error} */ (error).message;
      return { name, outcome: error instanceof Skip ? 'skipped' : 'failed', working, sentence };
    }
  });
}
