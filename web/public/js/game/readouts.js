// What the keys read out to someone who cannot glance at the table.

import { columnName, coordinates, count, opposite, squareName } from '../rules.js';
import { secondsUntil } from './timer.js';
import { colourName, tellSeconds, yourColour } from './wording.js';

/** @import { Position, Square } from '../rules.js' */
/** @import { Game, Step } from './shapes.js' */

/**
 * A line of squares, with neighbours that are alike told together: "a4 to c4 empty, d4 light".
 * @type {(position: Position, first: Square, stride: number) => string}
 */
function readLine({ size, discs }, first, stride) {
  /** @type {Square[][]} */
  const runs = [];
  for (let index = 0; index < size; index += 1) {
    const square = first + index * stride;
    if (index > 0 && discs[square] === discs[square - stride]) runs[runs.length - 1][1] = square;
    else runs.push([square]);
  }
  return runs.map((ends) => `${ends.map((end) => squareName(end, size)).join(' to ')} ${discs[ends[0]] ?? 'empty'}`).join(', ');
}

/** @type {(position: Position, square: Square) => string} */
export function readRow(position, square) {
  const [, row] = coordinates(square, position.size);
  return `Row ${row + 1}: ${readLine(position, row * position.size, 1)}.`;
}

/** @type {(position: Position, square: Square) => string} */
export function readColumn(position, square) {
  const [column] = coordinates(square, position.size);
  return `Column ${columnName(column)}: ${readLine(position, column, position.size)}.`;
}

/** @type {(game: Game, position: Position) => string} */
export function readCount(game, position) {
  const yours = yourColour(game);
  const first = yours ?? 'dark';
  const counts = `${colourName(first)} ${count(position, first)}, ${opposite(first)} ${count(position, opposite(first))}`;
  return `${yours ? `You play ${yours}. ` : ''}${counts}, ${count(position, null)} empty.`;
}

/** @type {(game: Game, step: Step) => string} */
export function readTime(game, { position }) {
  if (game.turnMs === null) return 'This game is untimed.';
  if (game.deadline === null) return 'The timer is not running.';
  const who = position.turn === yourColour(game) ? 'You have' : `${colourName(position.turn)} has`;
  return `${who} ${tellSeconds(secondsUntil(game.deadline))} left.`;
}
