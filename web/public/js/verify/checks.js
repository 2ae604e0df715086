// Checks a finished game's record without taking the server's word for anything. `outflank verify` does the same.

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

const BOTS = ['Pebble', 'Sprout', 'Rook', 'Marlin', 'Sphinx'];

/** @type {(view: View, show: Show) => string} */
function checkFingerprint({ seed, fingerprint }, show) {
  ensure(typeof seed === 'string' && /^[0-9a-f]{64}$/.test(seed), 'The seed is not 64 lower-case hex digits.');
  const hash = show('Its SHA-256', sha256(show('Seed', seed)));
  ensure(hash === show('Fingerprint', fingerprint), 'The seed’s SHA-256 is not the fingerprint, so one of them was changed.');
  return 'The seed is the one that the fingerprint promised.';
}

/** @type {(view: View, noted: Noted | undefined, show: Show) => string} */
function checkNotes({ fingerprint, seats }, noted, show) {
  if (!noted) throw new Skip('This browser did not sit at this table, so it noted nothing to compare.');
  ensure(show('Noted fingerprint', noted.fingerprint) === fingerprint, 'This browser was shown another fingerprint at the start.');
  show('Noted nonce', noted.nonce);
  const recorded = seats.some((seat) => seat?.nonce === noted.nonce);
  // A seat keeps the first nonce that it gets, and this browser cannot know what an account's other devices sent.
  if (!recorded && noted.shared) {
    throw new Skip('The fingerprint is the one that this browser saw, but the nonce is not the one that it sent. If another of your devices had this table open, it sat first: verify the game there. If none did, the nonce was changed.');
  }
  ensure(recorded, 'The nonce that this browser sent is not in the record.');
  return 'The record has the fingerprint that this browser saw at the start, and the nonce that it sent.';
}

/** @type {(view: View, show: Show) => string} */
function checkColours({ seats: [first, second], seed, colours, series, opponent }, show) {
  ensure(first && second, 'A seat is empty.');
  ensure([first.colour, second.colour].sort().join() === 'dark,light', 'The seats are not one dark and one light.');
  for (const seat of [first, second]) {
    if (isBot(seat)) ensure(seat.nonce === '', 'A bot’s nonce must be empty.');
    else ensure(/^[A-Za-z0-9]{1,64}$/.test(seat.nonce ?? ''), 'A person’s nonce must be 1 to 64 letters and digits.');
  }
  ensure((colours === 'swapped') === Boolean(series), 'Colours are swapped in a rematch, and only there.');
  if (colours === 'swapped') throw new Skip('They were swapped for a rematch, so the draw is in the first game’s record.');
  if (colours === 'chosen') {
    ensure(isBot(second) && opponent === 'computer', 'Colours can be chosen only against the computer.');
    throw new Skip('The player chose a colour against the computer, so there was no draw.');
  }
  ensure(colours === 'seed', `“${colours}” is no way of deciding the colours.`);
  const draw = show('Their SHA-256', sha256(show('Seed and nonces', `${seed}:${first.nonce}:${second.nonce}`)));
  const even = parseInt(draw.slice(-2), 16) % 2 === 0;
  const [drawn, place] = even ? [first, 'first'] : [second, 'second'];
  const verdict = `The last byte, ${draw.slice(-2)}, is ${even ? 'even' : 'odd'}, so the ${place} seat plays dark`;
  ensure(drawn.colour === 'dark', `${verdict}. The record says otherwise.`);
  return `${verdict}.`;
}

/** @type {(view: View) => string} */
function checkPlayers({ seats, opponent, rated }) {
  for (const seat of seats) {
    if (seat?.bot && !seat.player) ensure(seat.name === BOTS[seat.bot - 1], `No bot of level ${seat.bot} has that name.`);
    else ensure(seat?.player && Boolean(seat.bot) === Boolean(seat.absent), 'A seat is a person’s, a bot’s, or kept by a bot for someone who is absent.');
  }
  const bots = seats.filter(isBot).length;
  ensure(bots < 2, 'Two bots cannot play each other.');
  ensure(bots === 1 || opponent !== 'computer', 'A game against the computer needs a bot.');
  ensure(!rated || (bots === 0 && opponent === 'anyone'), 'Only a quick match between people is rated.');
  return 'The seats fit this kind of game.';
}

/**
 * The last position, and the first colour that a bot moved for; or an error that names the first move at fault.
 * @type {(view: View) => [Position, Colour | null]}
 */
function replay({ size, start, moves, moved_by: movers, seats, opponent, turn_seconds: seconds }) {
  /** @type {Colour | null} */
  let stoodIn = null;
  ensure(!start || opponent === 'computer', 'Only a game against the computer can start from a set position.');
  let position = start ? parsePosition(start) : startPosition(size);
  ensure(position.size === size, 'The start position is for another size.');
  ensure(moves.length === movers.length, 'The moves and their movers differ in number.');
  for (const [index, name] of moves.entries()) {
    try {
      ensure(!isOver(position), 'The game was already over.');
      const before = canMove(position) ? position : pass(position);
      position = play(before, parseSquare(name, size));
      const by = movers[index];
      ensure(['player', 'bot', 'timer'].includes(by), `“${by}” cannot make a move.`);
      const forBot = seats.some((seat) => seat?.colour === before.turn && isBot(seat));
      ensure(by === 'bot' || !forBot, 'Only the bot can move from a bot’s seat.');
      ensure(by === 'player' || forBot || seconds, 'Nothing moves for a person in an untimed game.');
      if (by === 'bot') stoodIn ??= before.turn;
      const due = by === 'timer' ? squareName(fewestFlips(before), size) : name;
      ensure(name === due, `The timer played ${name}, but its rule gives ${due}.`);
    } catch (error) {
      throw new Error(`Move ${index + 1}: ${/** @type {Error} */ (error).message}`, { cause: error });
    }
  }
  return [position, stoodIn];
}

/** @type {(view: View, show: Show) => string} */
function checkMoves(view, show) {
  if (view.start) show('Set position', view.start);
  if (view.moves.length > 0) show('Moves', view.moves.join(' '));
  replay(view);
  const timed = view.moved_by.filter((by) => by === 'timer').length;
  const legal = ['No move was made', 'The one move is legal'][view.moves.length] ?? `All ${view.moves.length} moves are legal`;
  return timed === 0 ? `${legal}.` : `${legal}, and the timer kept to its rule (${timed} of them).`;
}

/** @type {(view: View) => string} */
function checkResult(view) {
  const { result } = view;
  ensure(result, 'There is no result.');
  const [position, stoodIn] = replay(view);
  const [dark, light] = [count(position, 'dark'), count(position, 'light')];
  const discs = `dark ${dark}, light ${light}`;
  ensure(result.dark === dark && result.light === light, `The moves give ${discs}, which is not the recorded count.`);
  ensure(view.forfeit === (view.rated ? stoodIn : null), 'A rated game is forfeited by the first side that a bot moves for, and no other game is.');
  if (result.reason === 'played_out') {
    ensure(isOver(position), 'The game was not played out: a side can still move.');
    const leader = dark === light ? null : dark > light ? 'dark' : 'light';
    ensure(result.winner === leader, `The winner does not follow from ${discs}.`);
    return `Played out, with ${discs}: ${leader ? `${leader} wins` : 'a draw'}.`;
  }
  if (result.reason === 'abandoned') {
    ensure(!isOver(position), 'Nobody can abandon a game that is over.');
    ensure(result.winner === null, 'An abandoned game has no winner.');
    ensure(view.seats.every((seat) => seat?.bot), 'The game was not abandoned: a person still has a seat.');
    return `The count is right: ${discs}. The moves cannot show that the game was abandoned.`;
  }
  ensure(result.reason === 'resigned', `“${result.reason}” is no way for a game to end.`);
  ensure(!isOver(position), 'Nobody can resign a game that is over.');
  ensure(result.winner === 'dark' || result.winner === 'light', 'A resignation must have a winner.');
  const resigner = opposite(result.winner);
  const loser = view.seats.find((seat) => seat?.colour === resigner) ?? null;
  ensure(!isBot(loser) && loser?.absent !== 'left', 'A bot never resigns.');
  return `The count is right: ${discs}. The moves cannot show who resigned.`;
}

/**
 * Makes the checks in order. Those after a failure would rest on it, so they are skipped.
 * @type {(view: View, noted?: Noted) => Finding[]}
 */
export function verify(view, noted) {
  /** @type {[string, (show: Show) => string][]} */
  const checks = [
    ['Fingerprint', (show) => checkFingerprint(view, show)],
    ['This browser’s notes', (show) => checkNotes(view, noted, show)],
    ['Colours', (show) => checkColours(view, show)],
    ['Players', () => checkPlayers(view)],
    ['Moves', (show) => checkMoves(view, show)],
    ['Result', () => checkResult(view)],
  ];
  let failed = false;
  return checks.map(([name, check]) => {
    /** @type {Finding['working']} */
    const working = [];
    try {
      if (failed) throw new Skip('Not checked, since an earlier step failed.');
      return { name, outcome: 'passed', working, sentence: check((label, value) => (working.push([label, value]), value)) };
    } catch (error) {
      failed ||= !(error instanceof Skip);
      const sentence = /** @type {Error} */ (error).message;
      return { name, outcome: error instanceof Skip ? 'skipped' : 'failed', working, sentence };
    }
  });
}
