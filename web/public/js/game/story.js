// A game as the screen is told it, wherever it is played, and its unfolding into steps with the passes put back.

import { canMove, count, flips, opposite, parsePosition, parseSquare, pass, play, startPosition } from '../rules.js';

/** @import { Colour, Position, Square } from '../rules.js' */
/** @typedef {'player' | 'bot' | 'timer'} Mover */
/** @typedef {'waiting' | 'playing' | 'finished' | 'cancelled'} Status */
/** @typedef {{ winner: Colour | null, reason: string, dark: number, light: number }} Result */
/** @typedef {{ size: number, start: string | null, moves: string[], movedBy: Mover[] }} GameRecord */
/**
 * @typedef {object} Seat
 * @property {string} name
 * @property {number | null} bot Its level.
 * @property {Colour | null} colour
 * @property {boolean} mine It is played from this screen.
 * @property {string | null} [player] Whose it is, even while a bot stands in.
 * @property {'left' | 'away' | null} [absent] Why a bot stands in.
 * @property {boolean} [disconnected]
 * @property {boolean} [deleted] Its player has deleted their account.
 */
/**
 * @typedef {object} GameState
 * @property {Status} status
 * @property {boolean} [paused] Nobody is present.
 * @property {boolean} [challenged] The free seat is for one player.
 * @property {boolean} [rated]
 * @property {Colour | null} [forfeit] Who loses a rated game because a bot moved for them.
 * @property {(Seat | null)[]} seats The near seat, then the far one.
 * @property {Result | null} result
 * @property {boolean} pending The last move is not yet confirmed, so no other may follow it.
 * @property {'now' | 'slow' | null} [sending] That move is on its way to the server.
 * @property {string} [warning] It stays on the screen, whatever moves follow.
 * @property {number | null} turnMs The time allowed for a turn.
 * @property {number | null} deadline When this turn ends, by `performance.now()`.
 */
/** @typedef {GameRecord & GameState} Game */
/**
 * @typedef {object} Step
 * @property {'start' | 'move' | 'pass'} kind
 * @property {Colour} colour Who moved or passed, or who starts.
 * @property {Position} position As the step leaves it.
 * @property {number} ply The number of moves so far.
 * @property {Square | null} last The disc placed last.
 * @property {number} flipped
 * @property {Mover | null} by
 */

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
