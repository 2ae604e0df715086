// Room codes, as people type and paste them.

const LENGTH = 12;

/**
 * A code as the server writes it, from a code in any case and spacing, or from a room's link.
 * @type {(typed: string) => string | null}
 */
export function readCode(typed) {
  // A sentence's punctuation comes along with a link, and in an address it is escaped. A Japanese keyboard's hyphen is a letter.
  const letters = typed.normalize('NFKC').replace(/^.*#room=/s, '').replace(/%[0-9a-f]{2}|[\s\p{P}ー−]|>$/giu, '').toUpperCase();
  if (letters.length !== LENGTH || /[^A-Z0-9]/.test(letters)) return null;
  return letters.replace(/.{4}(?=.)/g, '$&-');
}
