// The language in addresses: in this page's own, and in those that a player passes on.

const { language } = globalThis.document?.documentElement.dataset ?? {};

/** What begins this page's path if it is at its language's address, such as `/ja`. */
export const languagePrefix = () => (location.pathname.split('/')[1] === language ? `/${language}` : '');

/** This page's path, without the language that may begin it. */
export const pagePath = () => location.pathname.slice(languagePrefix().length) || '/';

/**
 * A link whose preview in a chat is in this page's language. Whoever follows it still reads their own.
 * @param {string} path
 */
export function sharedLink(path) {
  const link = new URL(path, location.origin);
  if (language && language !== 'en') link.searchParams.set('preview', language);
  return link.href;
}
