// Stands at the address of a page that could not be reached, and opens that page once it can be.

import { pagePath } from '../address.js';
import { find } from '../dom.js';

const PAUSE_MS = 2000;
const ANSWER_MS = 5000;

const standsIn = pagePath() !== '/offline';
const retry = () => (standsIn ? location.reload() : location.replace('/'));

/** A browser that has a network says that it is online, whether or not the server answers. */
async function watchServer() {
  const answer = await fetch(location.href, { method: 'HEAD', signal: AbortSignal.timeout(ANSWER_MS) }).catch(() => null);
  if (answer && answer.status < 500) retry();
  else setTimeout(watchServer, PAUSE_MS);
}

find('#retry').addEventListener('click', retry);
addEventListener('online', retry);
if (standsIn) setTimeout(watchServer, PAUSE_MS);
