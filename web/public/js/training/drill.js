// The rules of an opening drill: the named line first, and then the book.

/** @import { Explored, ExploredMove } from './shapes.js' */

/** A move that loses more discs than this is no part of a sound opening. */
export const SOUND = 3;

/** @type {(explored: Explored, move: ExploredMove) => number} */
export const lossOf = ({ moves }, { score }) => moves[0].score - score;

/**
 * A sound move after which the book goes on, if there is one.
 * @type {(explored: Explored, chance: number) => string | undefined}
 */
export function vary(explored, chance) {
  const sound = explored.moves.filter((move) => move.book && lossOf(explored, move) <= SOUND);
  return sound[Math.floor(chance * sound.length)]?.square;
}
