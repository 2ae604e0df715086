// How a player stands at a table.

/** @import { SeatView, View } from '../net/shapes.js' */

/**
 * `kept` for them until they sit; `away` until they sit again; `left` for good. Someone who played their own account as a
 * guest has both seats, and then the earlier of these counts.
 */
const STATES = /** @type {const} */ (['kept', 'away', 'seated', 'left']);

/** @type {(seat: SeatView) => typeof STATES[number]} */
const stateOf = ({ nonce, absent }) => (nonce === null ? 'kept' : (absent ?? 'seated'));

/** @type {(view: View, player: string) => typeof STATES[number] | 'watching'} */
export const seatState = ({ seats }, player) =>
  STATES.find((state) => seats.some((seat) => seat?.player === player && stateOf(seat) === state)) ?? 'watching';
