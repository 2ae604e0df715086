// The tables that are waiting for this player, by this browser's notes and by the account's list.

import { Refusal, fetchMyTables, fetchTable, isUnfinished } from '../net/api.js';
import { noteClosed, notePlaying, openTables } from './notes.js';
import { seatState } from './seat-state.js';

/** @import { View } from '../net/shapes.js' */

const MOST_ASKED = 6;

/**
 * After signing out the seat is somebody else's, and after leaving it is a bot's.
 * @type {(view: View, player: string) => boolean}
 */
const awaits = (view, player) => isUnfinished(view) && !['watching', 'left'].includes(seatState(view, player));

/** @param {View} view */
export const isTicking = ({ status, paused, turn_seconds, clock }) => status === 'playing' && !paused && Boolean(turn_seconds ?? clock);

/**
 * A table that cannot be asked about just now is given by its id.
 * @type {(player: { id: string, account?: boolean }, also?: string[]) => Promise<(View | string)[]>}
 */
export async function openGames({ id: player, account }, also = []) {
  const saved = account ? fetchMyTables(undefined, 1).catch(() => null) : null;
  const ids = new Set([...also, ...openTables().slice(0, MOST_ASKED).map(({ id }) => id)]);
  const found = await Promise.all([...ids].map(async (id) => {
    try {
      const view = await fetchTable(id, 1);
      if (view.status === 'playing') notePlaying(id);
      if (awaits(view, player)) return [view];
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'not_found')) return [id];
    }
    noteClosed(id);
    return [];
  }));
  return [...found.flat(), ...((await saved)?.tables.filter((view) => !ids.has(view.id) && awaits(view, player)) ?? [])];
}
