// Turns what a person gives (a link, an id, a pasted record or a file) into a finished game's record.

import { explain, fetchTable } from '../net/api.js';
import { SIZES } from '../rules.js';

/** @import { View } from '../net/shapes.js' */

const LARGEST_FILE = 2 ** 20;

/**
 * UTF-8, or the UTF-16 that Windows shells write.
 * @type {(file: Blob) => Promise<string>}
 */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error('That file is over 1 MiB, far too large to be a game’s record.');
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { '255,254': 'utf-16le', '254,255': 'utf-16be' }[bytes.subarray(0, 2).join()];
  return new TextDecoder(encoding).decode(bytes);
}

/**
 * Fails with a sentence for the person.
 * @type {(text: string) => Promise<View>}
 */
export async function recordFrom(text) {
  const view = text.trim().startsWith('{') ? parse(text) : await ask(text);
  if (view.status === 'cancelled') throw new Error('That table closed before its game began, so there is nothing to verify.');
  if (view.status !== 'finished') throw new Error('That game has not ended. Its seed stays secret until it does.');
  return view;
}

/** @param {string} text */
async function ask(text) {
  const id = /(?:^|[/=\s(<["'])([a-z0-9]{20})(?![a-z0-9])/.exec(text.toLowerCase())?.[1];
  if (!id) throw new Error('Give a table’s link, its id of 20 letters and digits, or a saved record.');
  try {
    return await fetchTable(id);
  } catch (error) {
    throw new Error(explain(error), { cause: error });
  }
}

/** @type {(text: string) => View} */
function parse(text) {
  let record;
  try {
    record = JSON.parse(text.trim());
  } catch (error) {
    throw new Error('That record is not whole, or is not JSON. Save it again.', { cause: error });
  }
  const sound = {
    size: SIZES.includes(record.size),
    status: typeof record.status === 'string',
    seats: Array.isArray(record.seats) && record.seats.length === 2,
    moves: Array.isArray(record.moves) && record.moves.every((/** @type {unknown} */ move) => typeof move === 'string'),
    moved_by: Array.isArray(record.moved_by),
    fingerprint: typeof record.fingerprint === 'string',
  };
  const [faulty] = Object.entries(sound).find(([, isSound]) => !isSound) ?? [];
  if (faulty) throw new Error(`That is not a game’s record: its “${faulty}” is missing or wrong.`);
  return record;
}
