// What a review or an exercise asks of the server, as whoever this browser is. A saved page analyses on this device.

import { analyse as analyseHere } from '../device/engine.js';
import { isSavedCopy } from '../device/saved.js';
import { t } from '../locale.js';
import { Refusal, call } from '../net/api.js';
import { renewSession, usableSession } from '../net/session.js';

/** @import { Session } from '../net/shapes.js' */
/** @import { Analysis } from './judgement.js' */
/** @import { Details, Names } from './study.js' */
/** @typedef {Details & { size: number, start: string | null, moves: string, dark: number, light: number, finished: boolean, names: Names, warning?: string }} ReadGame */
/** @typedef {{ games: ReadGame[], skipped?: { file: string | null, game: number | null, message: string }[] }} Reading */

/** The server's limit. */
const LARGEST_RECORD = 8 * 2 ** 20;
/** The largest file, on a slow connection. */
const UPLOAD_MS = 120_000;
const DEEP_MS = 30_000;

/** @type {Promise<Session> | null} */
let session = null;

/** Asks once, however many requests follow. */
export function ensureSession() {
  session ??= usableSession();
  session.catch(() => (session = null));
  return session;
}

/** @type {<T>(send: () => Promise<T>) => Promise<T>} */
async function asPlayer(send) {
  await ensureSession();
  try {
    return await send();
  } catch (error) {
    if (!(error instanceof Refusal && error.code === 'unauthorized')) throw error;
    await renewSession();
    return send();
  }
}

/** With a body, it is a POST. @type {(path: string, body?: object) => Promise<any>} */
export const callAsPlayer = (path, body) => asPlayer(() => call(path, body ? { method: 'POST', body: JSON.stringify(body) } : {}));

/** @type {(position: string) => Promise<Analysis>} */
export const analyse = (position) => isSavedCopy ? analyseHere(position) : callAsPlayer('analysis', { start: position, no_hint: true });

/** @type {(position: string) => Promise<Analysis & { line: string[] }>} */
export const analyseDeeply = (position) =>
  isSavedCopy ? analyseHere(position, true) : asPlayer(() => call('analysis', { method: 'POST', body: JSON.stringify({ start: position, no_hint: true, deep: true }), signal: AbortSignal.timeout(DEEP_MS) }, 1));

/**
 * The sound games in a paste or some files. This is not a `call`, whose short wait and repeats suit only small requests.
 * @type {(records: Blob[], size: string) => Promise<Reading>}
 */
export async function readRecords(records, size) {
  if (records.reduce((bytes, record) => bytes + record.size, 0) > LARGEST_RECORD) {
    throw new Refusal({ code: 'too_large', message: t('intake-too-large') });
  }
  const contents = await Promise.all(records.map((record) => record.arrayBuffer())).catch(() => {
    throw new Refusal({ code: 'bad_request', message: t('intake-unreadable') });
  });
  const form = new FormData();
  records.forEach((record, index) => form.append('file', new Blob([contents[index]]), record instanceof File ? record.name : ''));
  const body = records.length > 1 ? form : contents[0];
  return asPlayer(async () => {
    const address = `/api/v1/records?skip_faults=true${size && `&size=${size}`}`;
    const response = await fetch(address, { method: 'POST', body, signal: AbortSignal.timeout(UPLOAD_MS) });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer);
    return answer;
  });
}
