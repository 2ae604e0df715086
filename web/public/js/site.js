// What every page does: mark its own link in the navigation, and have the site saved for offline use.

for (const link of document.querySelectorAll('nav a')) {
  if (link.getAttribute('href') === location.pathname) link.setAttribute('aria-current', 'page');
}

// Browsers withhold service workers on plain HTTP and may refuse one anywhere. The site works without it.
addEventListener('load', () => navigator.serviceWorker?.register('/sw.js').catch(() => {}));
