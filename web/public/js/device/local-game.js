// A game between two people at one device. It is a value: each change gives a new one.

import { unfold } from '../game/story.js';
import { t } from '../locale.js';
import { SIZES, count, isOver } from '../rules.js';

/** @import { Game, Result } from '../game/shapes.js' */
/** @import { Position } from '../rules.js' */
/** @typedef {{ size: number, moves: string[] }} LocalGame */

/** @type {(size?: number) => LocalGame} */
export const freshGame = (size = 8) => ({ size, moves: [] });

/**
 * The game that was saved, or a fresh one if that is damaged.
 * @type {(saved: Partial<LocalGame>) => LocalGame}
 */
export function restore({ size, moves }) {
  if (!size || !SIZES.includes(size)) return freshGame();
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== 'string')) return freshGame(size);
  try {
    lastPosition({ size, moves });
    return { size, moves };
  } catch {
    return freshGame(size);
  }
}

/** @type {(game: LocalGame, square: string) => LocalGame} */
export const place = ({ size, moves }, square) => ({ size, moves: [...moves, square] });

/**
 * Passes are never written down, so dropping the last move goes back through them to the last decision.
 * @type {(game: LocalGame) => LocalGame}
 */
export const undo = ({ size, moves }) => ({ size, moves: moves.slice(0, -1) });

/** @type {(game: LocalGame) => boolean} */
export const isUnderWay = (game) => game.moves.length > 0 && !isOver(lastPosition(game));

/** @type {(game: LocalGame) => Game} */
export function forScreen(game) {
  const position = lastPosition(game);
  const result = isOver(position) ? resultOf(position) : null;
  return {
    ...game,
    start: null,
    movedBy: game.moves.map(() => 'player'),
    status: result ? 'finished' : 'playing',
    seats: [
      { name: t('dark'), bot: null, colour: 'dark', mine: true },
      { name: t('light'), bot: null, colour: 'light', mine: true },
    ],
    result,
    pending: false,
    turnMs: null,
    deadline: null,
  };
}

/** @type {(game: LocalGame) => Position} */
function lastPosition(game) {
  const steps = unfold({ ...game, start: null, movedBy: [] });
  return steps[steps.length - 1].position;
}

/** @type {(position: Position) => Result} */
function resultOf(position) {
  const [dark, light] = [count(position, 'dark'), count(position, 'light')];
  const leader = dark > light ? 'dark' : 'light';
  return { winner: dark === light ? null : leader, reason: 'played_out', dark, light };
}
