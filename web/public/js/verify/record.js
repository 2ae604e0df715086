// Turns what a person gives (a link, an id, a pasted record or a file) into a finished game's record.

import { t } from '../locale.js';
import { explain, fetchTable } from '../net/api.js';
import { SIZES } from '../rules.js';

/** @import { View } from '../net/shapes.js' */

const LARGEST_FILE = 2 ** 20;

/**
 * UTF-8, or the UTF-16 that Windows shells write.
 * @type {(file: Blob) => Promise<string>}
 */
export async function textOf(file) {
  if (file.size > LARGEST_FILE) throw new Error(t('verify-too-large'));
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
  if (view.status === 'cancelled') throw new Error(t('verify-cancelled'));
  if (view.status !== 'finished') throw new Error(t('verify-unfinished'));
  return view;
}

export async function fetchOpenings() {
  const response = await fetch('/api/v1/balanced-openings.txt').catch(() => null);
  if (!response?.ok) throw new Error(t('server-unreached'));
  return response.text();
}

/** @param {string} text */
async function ask(text) {
  const id = /(?:^|[/=\s(<["'])([a-z0-9]{20})(?![a-z0-9])/.exec(text.toLowerCase())?.[1];
  if (!id) throw new Error(t('verify-give'));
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
    throw new Error(t('verify-not-json'), { cause: error });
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
  if (faulty) throw new Error(t('verify-bad-field', { field: faulty }));
  return record;
}
