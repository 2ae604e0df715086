// The HTTP API, and the shapes that the server sends.

/** @import { Colour } from '../rules.js' */
/** @import { Mover, Result, Status } from '../game/story.js' */
/** @typedef {{ id: string, name: string, account?: boolean, deleted?: boolean }} Player */
/** @typedef {{ player: Player, sign_in: boolean, guest_days: number | null }} Session With whether this site offers signing in, and how long it keeps a guest's games. */
/** @typedef {'computer' | 'friend' | 'anyone'} Opponent */
/** @typedef {{ opponent: Opponent, size?: number, level?: number, colour?: Colour, turn_seconds?: number | null, player?: string, coach?: boolean, start?: string }} Setup */
/** @typedef {{ player: string | null, name: string, bot: number | null, absent: 'left' | 'away' | null, missed?: boolean, deleted?: boolean, colour: Colour | null, nonce: string | null }} SeatView */
/**
 * @typedef {object} View A table, the same for every watcher.
 * @property {string} id
 * @property {number} version
 * @property {number} size
 * @property {string | null} start
 * @property {Opponent} opponent
 * @property {number | null} turn_seconds
 * @property {Status} status
 * @property {boolean} paused Nobody is present.
 * @property {boolean} rated
 * @property {number} active_at The last move or the end, in milliseconds since 1970.
 * @property {string} colours
 * @property {boolean} coach
 * @property {number} hints
 * @property {number} undos
 * @property {(SeatView | null)[]} seats
 * @property {string[]} moves
 * @property {Mover[]} moved_by
 * @property {Colour | null} turn
 * @property {number | null} turn_ms_left
 * @property {string} fingerprint
 * @property {string | null} seed
 * @property {Result | null} result
 * @property {Colour | null} forfeit Who loses a rated game because a bot moved for them.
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

const ATTEMPTS = 5;
const TIMEOUT_MS = 8000;

/** The server's "no", with a code for us and a sentence for the player. */
export class Refusal extends Error {
  /** @param {{ code: string, message: string }} error */
  constructor({ code, message }) {
    super(message);
    this.code = code;
    /** An earlier try got no answer, and may have been done. */
    this.isRepeat = false;
  }
}

/** @type {(error: unknown) => string} */
export function explain(error) {
  if (!(error instanceof Refusal)) return 'The server cannot be reached. Check your connection and try again.';
  return error.message;
}

/** 128 random bits in hex. Unlike `randomUUID`, this works on plain HTTP. */
export const randomToken = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');

/**
 * Doubles up to two seconds, with jitter so that a restarted server's players do not all return at once.
 * @type {(failures: number) => number}
 */
export const backOffMs = (failures) => Math.min(250 * 2 ** failures, 2000) * (0.5 + Math.random() / 2);

/**
 * Every call here is safe to repeat, so one that was lost or came at a bad moment is sent again.
 * @type {(path: string, options: RequestInit, attempts?: number) => Promise<any>}
 */
export async function call(path, options, attempts = ATTEMPTS) {
  for (let failures = 0; ; failures += 1) {
    try {
      const response = await fetch(`/api/v1/${path}`, { ...options, signal: AbortSignal.timeout(TIMEOUT_MS) });
      const body = await response.json();
      if (!response.ok) throw Object.assign(new Refusal(body), { isRepeat: failures > 0 });
      return body;
    } catch (error) {
      if (failures + 1 >= attempts || (error instanceof Refusal && error.code !== 'unavailable')) throw error;
    }
    await new Promise((resolve) => setTimeout(resolve, backOffMs(failures)));
  }
}

/** @type {(id: string, attempts?: number) => Promise<View>} */
export const fetchTable = (id, attempts) => call(`tables/${id}`, {}, attempts);

/**
 * The account that an id is or has become, or null for a guest.
 * @type {(id: string) => Promise<Player | null>}
 */
export const fetchAccount = async (id) => (await call(`players/${id}`, {}, 3)).player;

/**
 * A page of this player's games, unfinished ones first, with the address of the next page.
 * @type {(address?: string, attempts?: number) => Promise<{ tables: View[], next: string | null }>}
 */
export const fetchMyTables = (address = '/api/v1/me/tables?limit=20', attempts = 3) =>
  call(`me/tables${new URL(address, location.href).search}`, {}, attempts);

/** @type {(size: number, board: string) => Promise<{ entries: Standing[], me: Standing | null }>} */
export const fetchLeaderboard = (size, board) => call(`leaderboards/${size}/${board}`, {}, 3);

/** @param {View} view */
export const isUnfinished = ({ status }) => status === 'waiting' || status === 'playing';
