// This browser's notes of the tables it sat at: the way back to them, and its own evidence of a fair draw.

import { randomToken } from '../net/api.js';
import { recall, remember } from '../storage.js';

/** @import { View } from '../net/api.js' */

const KEPT = 100;

/**
 * Notes the table before its nonce is sent. A reload or a second tab then sends the same one.
 * @type {(view: View, shared: boolean) => string}
 */
export function nonceFor({ id, fingerprint, colours }, shared) {
  const notes = recall('tables');
  const known = notes.find((note) => note.id === id);
  if (known && shared) remember('tables', notes.map((note) => (note === known ? { ...note, shared } : note)));
  if (known) return known.nonce;
  // A rematch draws nothing, and all of a player's tabs reach it at once, too soon to agree on a random nonce.
  const nonce = colours === 'swapped' ? 'swapped' : randomToken();
  remember('tables', [{ id, fingerprint, nonce, open: true, shared }, ...notes].slice(0, KEPT));
  return nonce;
}

export const openTables = () => recall('tables').filter((note) => note.open).map((note) => note.id);

/** @param {string} id */
export function noteClosed(id) {
  if (!openTables().includes(id)) return;
  remember('tables', recall('tables').map((note) => (note.id === id ? { ...note, open: false } : note)));
}
