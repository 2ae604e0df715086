// What every page does: mark its own link in the navigation, have the site saved for offline use, and join the lobby.

for (const link of document.querySelectorAll('nav a')) {
  if (link.getAttribute('href') === location.pathname) link.setAttribute('aria-current', 'page');
}

// Browsers withhold service workers on plain HTTP and may refuse one anywhere. The site works without it.
addEventListener('load', () => navigator.serviceWorker?.register('/sw.js').catch(() => {}));

// The copy saved for offline use is shown only when there is no server to talk to.
if (!document.currentScript?.getAttribute('src')?.includes('/saved/')) {
  const join = () => import('./lobby/everywhere.js').catch(() => {});
  addEventListener('load', () => (navigator.onLine ? join() : addEventListener('online', join, { once: true })));
}
