// The language in addresses: in this page's own, and in those that a player passes on.

const { language } = globalThis.document?.documentElement.dataset ?? {};

/** This page's path, without the language that may begin it. */
export const pagePath = () => location.pathname.replace(new RegExp(`^/${language}(?=/|$)`), '') || '/';

/**
 * A link whose preview in a chat is in this page's language. Whoever follows it still reads their own.
 * @param {string} path
 */
export function sharedLink(path) {
  const link = new URL(path, location.origin);
  if (language && language !== 'en') link.searchParams.set('preview', language);
  return link.href;
}
