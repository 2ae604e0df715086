// Room codes, as people type and paste them.

const LENGTH = 12;

/**
 * A code as the server writes it, from a code in any case and spacing, or from a room's link.
 * @type {(typed: string) => string | null}
 */
export function readCode(typed) {
  const letters = typed.replace(/^.*#room=/s, '').replace(/%20|[\s\p{Pd}]/gu, '').toUpperCase();
  if (letters.length !== LENGTH || /[^A-Z0-9]/.test(letters)) return null;
  return letters.replace(/.{4}(?=.)/g, '$&-');
}
