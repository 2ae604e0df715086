// This browser's notes of the tables it sat at: the way back to them, and its own evidence of a fair draw.

import { randomToken } from '../net/api.js';
import { lastSession, openTable } from '../net/session.js';
import { recall, remember } from '../storage.js';

/** @import { Setup, View } from '../net/shapes.js' */

const KEPT = 100;

/**
 * Notes the table before its nonce is sent. A reload or a second tab then sends the same one.
 * @type {(view: View, shared: boolean) => string}
 */
export function nonceFor({ id, fingerprint, colours }, shared) {
  const notes = recall('tables');
  const known = notes.find((note) => note.id === id);
  if (known) remember('tables', notes.map((note) => (note === known ? { ...note, open: true, shared: shared || note.shared } : note)));
  if (known) return known.nonce;
  // A rematch draws nothing, and all of a player's tabs reach it at once, too soon to agree on a random nonce.
  const nonce = colours === 'swapped' ? 'swapped' : randomToken();
  remember('tables', [{ id, fingerprint, nonce, open: true, shared }, ...notes].slice(0, KEPT));
  return nonce;
}

/**
 * Opens a table and notes it, so that there is a way back even if its page never loads. Gives the page's address.
 * @param {Setup} setup
 */
export async function startGame(setup) {
  const view = await openTable(setup);
  nonceFor(view, Boolean(lastSession()?.player.account));
  return `/t/${view.id}`;
}

/** Those known to be running come first. */
export const openTables = () => recall('tables').filter((note) => note.open).sort((one, other) => Number(other.playing ?? 0) - Number(one.playing ?? 0));

/** @type {(id: string, news: { open: false } | { playing: true }) => void} */
function amend(id, news) {
  const known = openTables().find((note) => note.id === id);
  if (!known || ('playing' in news && known.playing)) return;
  remember('tables', recall('tables').map((note) => (note.id === id ? { ...note, ...news } : note)));
}

/** @param {string} id */
export const noteClosed = (id) => amend(id, { open: false });

/** @param {string} id */
export const notePlaying = (id) => amend(id, { playing: true });
