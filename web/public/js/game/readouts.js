// What the keys read out to someone who cannot glance at the table.

import { facts, sentences, t } from '../locale.js';
import { columnName, coordinates, count, opposite, squareName } from '../rules.js';
import { formatDays, secondsUntil } from './timer.js';
import { yourColour } from './wording.js';

/** @import { Colour, Position, Square } from '../rules.js' */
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
  return facts(...runs.map((ends) => {
    const [[from, to], disc] = [ends.map((end) => squareName(end, size)), discs[ends[0]]];
    return to ? t('read-run', { from, to, disc }) : t('read-square', { square: from, disc });
  }));
}

/** @type {(position: Position, square: Square) => string} */
export function readRow(position, square) {
  const [, row] = coordinates(square, position.size);
  return t('read-row', { row: row + 1, squares: readLine(position, row * position.size, 1) });
}

/** @type {(position: Position, square: Square) => string} */
export function readColumn(position, square) {
  const [column] = coordinates(square, position.size);
  return t('read-column', { column: columnName(column), squares: readLine(position, column, position.size) });
}

/** @type {(game: Game, position: Position) => string} */
export function readCount(game, position) {
  const yours = yourColour(game);
  const first = yours ?? 'dark';
  const [own, other, empty] = [first, opposite(first), null].map((colour) => count(position, colour));
  return sentences(yours && t('you-play', { colour: yours }), t('read-count', { colour: first, own, other, empty }));
}

/** @type {(game: Game, step: Step) => string} */
export function readTime(game, { position }) {
  const { clock, deadline } = game;
  if (clock) {
    const left = (/** @type {Colour} */ colour) => (clock.started && deadline && colour === position.turn ? secondsUntil(deadline) : Math.ceil(clock[colour] / 1000));
    const first = yourColour(game) ?? 'dark';
    return sentences(...[first, opposite(first)].map((colour) => t('read-time', { you: colour === yourColour(game), colour, seconds: left(colour) })));
  }
  if (game.turnMs === null) return t('read-untimed');
  if (game.deadline === null) return t('read-timer-stopped');
  if (game.days && secondsUntil(game.deadline) > 3600) return t('read-days', { time: formatDays(game.deadline - performance.now()) });
  return t('read-time', { you: position.turn === yourColour(game), colour: position.turn, seconds: secondsUntil(game.deadline) });
}
