// What the analyses of a game's positions add up to: who was ahead, what each move lost, and where the game turned.

import { count, isOver, squareName } from '../rules.js';

/** @import { Colour, Position } from '../rules.js' */
/** @import { Frame } from './study.js' */
/** @typedef {{ exact: boolean, turn: Colour | null, moves: { square: string, score: number }[] }} Analysis Best first. */
/** @typedef {{ discs: number, exact: boolean }} Lead Dark's, with best play from here. */
/**
 * @typedef {object} Verdict A move beside the best one, both from one analysis.
 * @property {number} ply The number of moves before it.
 * @property {Colour} colour
 * @property {string} square
 * @property {number} score
 * @property {string} better
 * @property {number} best
 * @property {number} loss
 * @property {boolean} exact
 */

const TURNING_POINTS = 4;
/** An estimate can be out by a few discs, so a smaller loss proves little. A test holds the coach to the same judgement. */
const CLEAR_LOSS = 4;
/** A disc that changes who is winning counts for this many that do not. */
const SWING_WEIGHT = 4;

/**
 * Rounds to whole discs, once, so that every difference told agrees with the values on the board.
 * @type {(analysis: Analysis) => Analysis}
 */
export const inWholeDiscs = (analysis) => ({
  ...analysis,
  moves: analysis.moves.map(({ square, score }) => ({ square, score: Math.sign(score) * Math.round(Math.abs(score)) || 0 })),
});

/** @type {(position: Position, analysis: Analysis | undefined) => Lead | null} */
export function leadAt(position, analysis) {
  const best = analysis?.moves[0];
  if (best) return { discs: position.turn === 'dark' ? best.score : 0 - best.score, exact: analysis.exact };
  if (!isOver(position)) return null;
  const margin = count(position, 'dark') - count(position, 'light');
  return { discs: margin + Math.sign(margin) * count(position, null), exact: true };
}

/**
 * The verdict on the move that follows `ply`, once its position has been analysed.
 * @type {(frames: Frame[], ply: number, analysis: Analysis | undefined) => Verdict | null}
 */
export function verdictAt(frames, ply, analysis) {
  const next = frames[ply + 1];
  if (!analysis || !next?.mover || next.last === null) return null;
  const square = squareName(next.last, next.position.size);
  const played = analysis.moves.find((move) => move.square === square);
  if (!played) return null;
  const [{ square: better, score: best }] = analysis.moves;
  return { ply, colour: next.mover, square, score: played.score, better, best, loss: best - played.score, exact: analysis.exact };
}

/**
 * The move changed who was winning. A level estimate is nobody's result, but an exact draw is one.
 * @type {(verdict: Verdict) => boolean}
 */
export const isSwing = ({ best, score, exact }) => (exact ? Math.sign(best) !== Math.sign(score) : best > 0 && score < 0);

/** @type {(verdict: Verdict) => boolean} */
export const isCostly = (verdict) => verdict.loss >= CLEAR_LOSS || (verdict.exact && isSwing(verdict));

/**
 * The few moves that mattered most, in order. The one that settled the result is always among them, and half the
 * places are kept for the viewer's own, which a weak opponent's would crowd out.
 * @type {(verdicts: Verdict[], mine: Colour | null) => Verdict[]}
 */
export function turningPoints(verdicts, mine) {
  const weight = (/** @type {Verdict} */ verdict) => verdict.loss * (isSwing(verdict) ? SWING_WEIGHT : 1);
  const worst = verdicts.filter(isCostly).sort((one, other) => weight(other) - weight(one));
  const own = worst.filter(({ colour }) => colour === mine).slice(0, TURNING_POINTS / 2);
  const decisive = verdicts.filter((verdict) => verdict.exact && isSwing(verdict)).slice(-1);
  return [...new Set([...decisive, ...own, ...worst])].slice(0, TURNING_POINTS).sort((one, other) => one.ply - other.ply);
}

/** @type {(verdicts: Verdict[], colour: Colour) => number} */
export const discsLost = (verdicts, colour) => verdicts.reduce((sum, verdict) => sum + (verdict.colour === colour ? verdict.loss : 0), 0);

/**
 * A move with this score is as good as the best, for all that an estimate can tell, and keeps the result.
 * @type {(analysis: Analysis, score: number) => boolean}
 */
export const isGoodRetry = ({ moves: [{ score: best }], exact }, score) => best - score <= CLEAR_LOSS / 2 && !(exact && Math.sign(best) !== Math.sign(score));
