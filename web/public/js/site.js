// What every page does: mark its own link in the navigation, offer the languages, have the site saved for offline use, and join the lobby.

import { pagePath } from './address.js';
import { isSavedCopy, keepEngine } from './device/saved.js';
import { call, explain } from './net/api.js';
import { recall } from './storage.js';

for (const link of document.querySelectorAll('nav > a')) {
  if (link.getAttribute('href') === pagePath()) link.setAttribute('aria-current', 'page');
}

// The links are for search engines. A person's choice is remembered, and keeps them where they are.
for (const link of document.querySelectorAll('.languages a')) {
  link.addEventListener('click', async (event) => {
    event.preventDefault();
    try {
      await call('language', { method: 'PUT', body: JSON.stringify({ language: link.getAttribute('hreflang') }) }, 2);
      history.replaceState(history.state, '', pagePath() + location.search + location.hash);
      location.reload();
    } catch (error) {
      link.parentElement?.lastElementChild?.replaceChildren(explain(error));
    }
  });
}

// Browsers withhold service workers on plain HTTP and may refuse one anywhere. The site works without it.
addEventListener('load', () => navigator.serviceWorker?.register('/sw.js').catch(() => {}));

// The copy saved for offline use is shown only when there is no server to talk to.
if (!isSavedCopy) {
  const join = () => import('./lobby/everywhere.js').catch(() => {});
  addEventListener('load', () => (navigator.onLine ? join() : addEventListener('online', join, { once: true })));
}

// Whoever has put the site on their home screen expects it to play with no signal.
if (matchMedia('(display-mode: standalone)').matches) keepEngine(8);

const sendOutbox = () => recall('outbox').length > 0 && navigator.onLine && import('./device/outbox.js').then((module) => module.sendOutbox(), () => {});
for (const type of ['load', 'online']) addEventListener(type, sendOutbox);
