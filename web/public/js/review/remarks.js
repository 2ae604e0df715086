// The sentences of a review. They call the sides by colour, which is short, and "you" where the viewer played.

import { colourName, discs } from '../game/wording.js';
import { count, isOver, opposite, squareName } from '../rules.js';
import { isCostly, isSwing } from './judgement.js';
import { resignerOf } from './study.js';

/** @import { Colour } from '../rules.js' */
/** @import { Analysis, Lead, Verdict } from './judgement.js' */
/** @import { Frame, Subject } from './study.js' */

/** @type {(number: number) => string} */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace('-', '−'));

/** @type {(colour: Colour, mine: Colour | null) => string} */
const side = (colour, mine) => (colour === mine ? 'You' : colourName(colour));

/** @type {(frame: Frame, ply: number) => string} */
export const tellPlace = ({ last, position }, ply) => (last === null ? 'Start' : `${ply}. ${squareName(last, position.size)}`);

/** @type {(frame: Frame, ply: number) => string} */
export function tellMove({ last, mover, flipped, position }, ply) {
  return last === null ? 'The start.' : `Move ${ply}: ${mover} ${squareName(last, position.size)}, flipping ${flipped}.`;
}

/** @type {(lead: Lead | null) => string} */
export function tellLead(lead) {
  if (!lead) return '';
  if (lead.discs === 0) return lead.exact ? 'A draw with best play.' : 'About level.';
  const [leader, margin] = [colourName(lead.discs > 0 ? 'dark' : 'light'), discs(Math.abs(lead.discs))];
  return lead.exact ? `${leader} wins by ${margin} with best play.` : `${leader} is ahead by about ${margin}.`;
}

/** @type {(verdict: Verdict) => string} */
export function tellCost(verdict) {
  const { loss, best, exact } = verdict;
  const stake = exact ? (best > 0 ? 'the win' : 'the draw') : 'the lead';
  return `lost ${discs(loss)}${isSwing(verdict) ? ` and ${stake}` : ''}`;
}

/**
 * How the move just made compares with the best.
 * @type {(verdict: Verdict, analysis: Analysis | undefined) => string}
 */
function tellVerdict(verdict, analysis) {
  const { square, better, loss } = verdict;
  if (analysis?.moves.length === 1) return `${square} was the only move.`;
  return loss === 0 ? `${square} was best.` : `${square} ${tellCost(verdict)}: ${better} was better.`;
}

/**
 * Who is to move, and their best move if it is to be told.
 * @type {(frame: Frame, analysis: Analysis | undefined) => string}
 */
export function tellTurn({ position, passer }, analysis) {
  const pass = passer ? `${colourName(passer)} passes. ` : '';
  const best = analysis?.moves[0];
  return `${pass}${colourName(position.turn)} to move${best ? `; best is ${best.square}` : ''}.`;
}

/**
 * The costly move that the game went on with.
 * @type {(game: Subject, verdict: Verdict) => string}
 */
function tellNext({ table, mine }, verdict) {
  const { colour, square, better, ply } = verdict;
  const by = table?.moved_by[ply];
  const stoodIn = by === 'bot' && table?.seats.some((seat) => seat?.colour === colour && seat.player);
  const mover = by === 'timer' ? 'the timer' : stoodIn ? 'a stand-in bot' : side(colour, mine).toLowerCase();
  return `Here ${mover} played ${square}, which ${tellCost(verdict)}. ${better} was better.`;
}

/**
 * Why the final margin is more than the difference in discs, if it is.
 * @type {(difference: number, empty: number) => string}
 */
function tellMargin(difference, empty) {
  if (empty === 0) return '';
  if (empty === 1) return `The winner gets the empty square: +${difference + 1}.`;
  return `The winner gets the ${empty} empty squares: +${difference + empty}.`;
}

/**
 * The result that a record states, where the board does not show it.
 * @type {(result: string | undefined, over: boolean) => string}
 */
function tellStated(result, over) {
  if (!result) return '';
  if (result === 'draw') return 'A draw was agreed here.';
  if (result.endsWith('timed_out')) return `${colourName(result.startsWith('dark') ? 'dark' : 'light')} ran out of time here.`;
  const score = result.replace('-', '–');
  return over ? `But the record gives the result as ${score}.` : `The record gives the result as ${score}, but its moves stop here.`;
}

/**
 * How a line ends at this frame, if it does. `last` says that it is the game's own last.
 * @type {(game: Subject, frame: Frame, last: boolean) => string}
 */
function tellEnding(game, { position }, last) {
  const mine = last ? game.mine : null;
  const resigner = last && resignerOf(game);
  if (resigner) return `${side(resigner, mine)} resigned here.`;
  const stated = last ? tellStated(game.details.result, isOver(position)) : '';
  if (!isOver(position)) return last && game.table ? 'The game was abandoned here.' : stated;
  const leader = count(position, 'dark') > count(position, 'light') ? 'dark' : 'light';
  const [most, fewest] = [count(position, leader), count(position, opposite(leader))];
  const won = [`${side(leader, mine)} won by ${discs(most)} to ${fewest}.`, tellMargin(most - fewest, count(position, null))];
  const result = most === fewest ? `A draw, with ${discs(most)} each.` : won.filter(Boolean).join(' ');
  const forfeit = last && game.table?.rated && game.table.forfeit;
  return forfeit ? `${result} ${side(forfeit, mine)} forfeited the rated game.` : `${result} ${stated}`.trim();
}

/**
 * What is said beside the board at one place.
 * @param {Subject} game
 * @param {object} place
 * @param {Frame} place.frame
 * @param {boolean} place.last It is the game's own last.
 * @param {Analysis} [place.before] Of the position before this one.
 * @param {Analysis} [place.here] Left out to keep the best move unsaid.
 * @param {Verdict | null} place.previous
 * @param {Verdict | null} place.next The game's own next move, if it is a turning point.
 */
export function remark(game, { frame, last, before, here, previous, next }) {
  const ending = tellEnding(game, frame, last);
  const verdict = previous ? tellVerdict(previous, before) : '';
  if (ending && isOver(frame.position)) return { text: ending, costly: false };
  if (next && here) return { text: `${frame.passer ? `${colourName(frame.passer)} passes. ` : ''}${tellNext(game, next)}`, costly: true };
  return { text: [ending || verdict, tellTurn(frame, here)].filter(Boolean).join(' '), costly: !ending && Boolean(previous && isCostly(previous)) };
}
