// What was done with no connection, and waits to be handed to the server.

import { Refusal } from '../net/api.js';
import { callAsPlayer } from '../review/requests.js';
import { recall, remember } from '../storage.js';

const MOST = 200;
let isSending = false;

/** The server must take a repeat of it for the same thing. @type {(path: string, body: object) => void} */
export const postLater = (path, body) => remember('outbox', [...recall('outbox'), { path, body }].slice(-MOST));

/** In order, until one does not get through. What the server will never take is dropped. */
export async function sendOutbox() {
  if (isSending) return;
  isSending = true;
  for (const item of recall('outbox')) {
    const isFinal = (/** @type {unknown} */ error) => error instanceof Refusal && ['bad_request', 'not_found'].includes(error.code);
    if (item?.path && !(await callAsPlayer(item.path, item.body).catch(isFinal))) break;
    remember('outbox', recall('outbox').filter((other) => JSON.stringify(other) !== JSON.stringify(item)));
  }
  isSending = false;
  dispatchEvent(new Event('outbox-sent'));
}
