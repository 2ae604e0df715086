// The shapes that the server sends. It holds only types, so no page fetches it.

/** @import { Colour } from '../rules.js' */
/** @import { Mover, Result, Status } from '../game/shapes.js' */
/** @typedef {{ id: string, name: string, account?: boolean, deleted?: boolean, program?: boolean }} Player */
/** @typedef {{ player: Player, sign_in: boolean, guest_days: number | null }} Session With whether this site offers signing in, and how long it keeps a guest's games. */
/** @typedef {{ kind: 'rename' | 'mute' | 'unlist' | 'ban', reason: string, at: number, until: number | null }} Sanction */
/** @typedef {{ moderator: boolean, sanctions: Sanction[], refunds: { size: number, points: number, at: number }[] }} Conduct */
/** @typedef {'computer' | 'friend' | 'anyone'} Opponent */
/** @typedef {{ seconds: number, increment: number }} Clock */
/** @typedef {{ size: number, clock?: Clock | null, days?: number | null, rated?: boolean, opening?: string | null }} SeekTerms */
/** @typedef {{ value: number, provisional: boolean, change?: number | null, waived?: 'repeat' | 'opponent' }} Rating */
/** @typedef {{ opponent: Opponent, size?: number, level?: number, colour?: Colour, turn_seconds?: number | null, clock?: Clock | null, days?: number | null, opening?: string | null, rated?: boolean, player?: string, coach?: boolean, start?: string }} Setup */
/** @typedef {{ player: string | null, name: string, bot: number | null, absent: 'left' | 'away' | null, missed?: boolean, account?: boolean, deleted?: boolean, program?: boolean, colour: Colour | null, nonce: string | null }} SeatView */
/**
 * @typedef {object} View A table, the same for every watcher.
 * @property {string} id
 * @property {number} version
 * @property {number} size
 * @property {string | null} start
 * @property {Opponent} opponent
 * @property {number | null} turn_seconds
 * @property {number | null} days For each move of a slow game.
 * @property {(Clock & { dark_ms: number, light_ms: number }) | null} clock
 * @property {string | null} opening
 * @property {Status} status
 * @property {boolean} paused Nobody is present.
 * @property {boolean} rated
 * @property {boolean} offline It was played on its player's own device.
 * @property {number} active_at The last move or the end, in milliseconds since 1970.
 * @property {string} colours
 * @property {boolean} coach
 * @property {number} hints
 * @property {number} undos
 * @property {(SeatView | null)[]} seats
 * @property {string[]} moves
 * @property {Mover[]} moved_by
 * @property {number[]} [move_ms] Once a game with a clock has ended.
 * @property {Colour | null} turn
 * @property {number | null} turn_ms_left
 * @property {string} fingerprint
 * @property {string | null} seed
 * @property {Result | null} result
 * @property {Colour | null} forfeit Who loses a rated game because a bot moved for them.
 * @property {string} [tournament]
 * @property {string | null} challenged
 * @property {string | null} cancelled_by
 * @property {{ offered_by: number, table: string | null } | null} rematch
 * @property {{ previous: string, wins: number[], draws: number } | null} series The earlier games, by this table's seats.
 */
/** @typedef {{ ply: number, undos: number, idea: string, square: string, reason: string }} Hint */
/**
 * @typedef {object} Note Something that the coach says.
 * @property {string} topic
 * @property {'lesson' | 'good' | 'costly' | 'plain'} tone
 * @property {string} text
 * @property {string[]} squares
 * @property {boolean} take_back
 * @property {number | null} [ply] In advice, the number of moves before the one meant.
 */
/**
 * @typedef {object} Standing A player's place on a leaderboard.
 * @property {number | null} rank
 * @property {Player} player
 * @property {number | null} value A rating, or a best score.
 * @property {boolean} provisional
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {string | null} table The game of the best score.
 */
/** @typedef {{ wins: number, draws: number, losses: number }} Tally */
/** @typedef {'away' | 'online' | 'playing'} Presence */
/**
 * @typedef {object} Profile
 * @property {Player} player
 * @property {string} handle
 * @property {Presence} presence
 * @property {(Rating & { size: number, slow: boolean, played: number, history: number[] })[]} ratings
 * @property {Tally} as_dark
 * @property {Tally} as_light
 * @property {Tally} head_to_head The viewer's results.
 * @property {number} followers
 * @property {boolean} followed
 * @property {{ table: string, size: number, ended_at: number, colour: Colour, opponent: Player, result: string, change: number }[]} games
 * @property {import('../tournament/shapes.js').Summary[]} tournaments
 */

export {};
