// Unfolds a game into steps, with the passes put back.

import { canMove, count, flips, opposite, parsePosition, parseSquare, pass, play, startPosition } from '../rules.js';

/** @import { Colour } from '../rules.js' */
/** @import { Game, GameRecord, GameState, Step } from './shapes.js' */

/** @type {(record: GameRecord) => Step[]} */
export function unfold({ size, start, moves, movedBy }) {
  /** @type {Step[]} */
  const steps = [];
  let position = start ? parsePosition(start) : startPosition(size);
  /** @param {Omit<Step, 'position'>} step */
  const add = (step) => {
    steps.push({ ...step, position });
    if (canMove(position) || !canMove(pass(position))) return;
    const colour = position.turn;
    position = pass(position);
    steps.push({ ...step, kind: 'pass', colour, position, flipped: 0, by: null });
  };
  add({ kind: 'start', colour: position.turn, ply: 0, last: null, flipped: 0, by: null });
  moves.forEach((name, index) => {
    const last = parseSquare(name, size);
    const [colour, flipped] = [position.turn, flips(position, last).length];
    position = play(position, last);
    add({ kind: 'move', colour, ply: index + 1, last, flipped, by: movedBy[index] });
  });
  return steps;
}

/**
 * Whose win a finished game counts as, which a forfeit decides whatever the board says.
 * @type {(game: Pick<GameState, 'rated' | 'forfeit' | 'result'>) => Colour | null}
 */
export const winnerOf = ({ rated, forfeit, result }) => (rated && forfeit ? opposite(forfeit) : (result?.winner ?? null));

/**
 * A bot made this move from a person's seat.
 * @type {(game: Game, step: Step) => boolean}
 */
export const byStandIn = ({ seats }, { by, colour }) => by === 'bot' && seats.some((seat) => seat?.colour === colour && seat.player);

/**
 * How many steps two tellings agree on.
 * @type {(one: Step[], other: Step[]) => number}
 */
export function sharedLength(one, other) {
  const parting = one.findIndex(({ kind, last, by }, index) => {
    const twin = other[index];
    return !twin || twin.kind !== kind || twin.last !== last || twin.by !== by;
  });
  return parting < 0 ? one.length : parting;
}

/**
 * The discs that a side has still to place. Each starts with half, and one that runs out borrows from the other.
 * @type {(steps: Step[], colour: Colour) => number}
 */
export function discsInHand(steps, colour) {
  const placed = steps.filter((step) => step.kind === 'move' && step.colour === colour).length;
  const squares = count(steps[0].position, null);
  const share = colour === steps[0].colour ? Math.ceil(squares / 2) : Math.floor(squares / 2);
  return Math.max(0, Math.min(share - placed, squares - steps[steps.length - 1].ply));
}

/**
 * Clocks start once each side has made a move of its own.
 * @type {(view: import('../net/shapes.js').View) => boolean}
 */
export function haveClocksStarted(view) {
  const own = unfold({ ...view, movedBy: view.moved_by }).filter(({ kind, by }) => kind === 'move' && by !== 'opening');
  return new Set(own.map(({ colour }) => colour)).size === 2;
}
