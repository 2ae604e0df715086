// The copy of the site that is saved for use with no connection.

/** This page is that copy's, so the server could not be reached a moment ago. */
export const isSavedCopy = import.meta.url.includes('/saved/');

/** Has the engine for that size added to the copy, unless the player is sparing with data. @param {number} size */
export function keepEngine(size) {
  const { serviceWorker, connection } = /** @type {Navigator & { connection?: { saveData: boolean } }} */ (navigator);
  if (!isSavedCopy && !connection?.saveData) serviceWorker?.ready.then(({ active }) => active?.postMessage({ engine: size }));
}

/** @type {(setup: Record<string, unknown>) => string} */
export const deviceAddress = (setup) => `/computer?${new URLSearchParams(Object.entries(setup).filter(([, value]) => value).map(([name, value]) => [name, String(value)]))}`;
