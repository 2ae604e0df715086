// The shapes of a tournament. It holds only types, so no page fetches it.

/** @import { Clock, Player } from '../net/shapes.js' */
/**
 * @typedef {object} Summary
 * @property {string} id
 * @property {string} name
 * @property {'swiss' | 'arena'} kind
 * @property {number} size
 * @property {Clock} clock
 * @property {string | null} opening
 * @property {boolean} rated
 * @property {boolean} listed
 * @property {number | null} rounds
 * @property {number | null} minutes
 * @property {number | null} starts_at
 * @property {'waiting' | 'playing' | 'finished'} status
 * @property {Player | null} organiser
 * @property {number} players
 * @property {number} [rank]
 */
/** @typedef {'active' | 'paused' | 'withdrawn' | 'removed'} Entry */
/** @typedef {{ rank: number | null, player: Player, status: Entry, points: number, brightwell: number | null, discs: number, sheet: (number | null)[], streak?: boolean, table: string | null }} Standing */
/** @typedef {{ kind: 'played', score: number[] } | { kind: 'forfeit', winner: string | null } | { kind: 'bye' } | { kind: 'void' }} Outcome */
/** @typedef {{ number: number, round: number, table: string | null, dark: string, light: string | null, names: (string | null)[], result: Outcome | null, corrected_from?: Outcome }} Pairing */
/**
 * @typedef {object} Progress
 * @property {number} version
 * @property {number} round
 * @property {number | null} next_round_at
 * @property {number | null} ends_at
 * @property {boolean} paused
 * @property {boolean} short_of_players
 * @property {boolean} open
 * @property {number} games
 * @property {number} running
 * @property {Standing[]} standings
 * @property {number | null} next_page
 * @property {Pairing[]} pairings
 * @property {Standing | null} me
 * @property {number | null} now
 */
/** @typedef {Summary & Progress} Tournament */

export {};
