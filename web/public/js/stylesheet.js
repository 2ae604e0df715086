// Stylesheets for the parts that a page fetches only when it needs them.

import { make } from './dom.js';

/**
 * Adds a stylesheet unless the page has it, and settles once it has loaded or failed to.
 * @type {(path: string) => Promise<unknown>}
 */
export function useStylesheet(path) {
  if (document.querySelector(`link[rel="stylesheet"][href="${path}"]`)) return Promise.resolve();
  const link = document.head.appendChild(make('link', { rel: 'stylesheet', href: path }));
  return new Promise((resolve) => (link.onload = link.onerror = resolve));
}
