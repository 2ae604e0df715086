// The HTTP API.

import { t } from '../locale.js';

/** @import { Player, Standing, View } from './shapes.js' */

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
  if (!(error instanceof Refusal)) return t('server-unreached');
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
      const response = await fetch(`/api/v1/${path}`, { signal: AbortSignal.timeout(TIMEOUT_MS), ...options });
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
