// Fetches a page's files ahead of need, once the browser has nothing else to do.

/** @param {string} address */
export function prefetchWhenIdle(address) {
  const prefetch = async () => {
    if (!navigator.onLine) return;
    const html = await (await fetch(address)).text();
    const paths = [...html.matchAll(/"(\/[\w/-]+\.(?:js|css))"/g)].map((match) => match[1]);
    const missing = paths.filter((path) => !document.querySelector(`[href="${path}"], [src="${path}"]`));
    await Promise.all(missing.map(async (path) => (await fetch(path, { priority: 'low' })).blob()));
  };
  // If this fails, the page fetches its own files as usual.
  addEventListener('load', () => (window.requestIdleCallback ?? setTimeout)(() => prefetch().catch(() => {})));
}
