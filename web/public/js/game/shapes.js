// A game as the screen is told it, wherever it is played. It holds only types, so no page fetches it.

/** @import { Colour, Position, Square } from '../rules.js' */
/** @typedef {'player' | 'bot' | 'timer' | 'opening'} Mover */
/** @typedef {'waiting' | 'playing' | 'finished' | 'cancelled'} Status */
/** @typedef {{ winner: Colour | null, reason: string, dark: number, light: number, score?: number[] }} Result */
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
 * @property {boolean} [account]
 * @property {boolean} [program] The account has declared itself a bot.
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
 * @property {import('../net/shapes.js').Clock & Record<Colour, number> & { started: boolean } | null} [clock] With each side's milliseconds.
 * @property {number | null} [days] For each move of a slow game.
 * @property {string | null} [opening]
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

export {};
