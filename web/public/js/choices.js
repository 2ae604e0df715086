// A form of choices for a new table: what it asks for, and remembering it for next time.

import { recall, remember } from './storage.js';

/** @import { Setup } from './net/shapes.js' */

/** @type {Record<string, boolean | null>} */
const WORDS = { none: null, true: true };

/** @param {HTMLFormElement} form */
export function setupFrom(form) {
  const fields = [...new FormData(form)].filter(([, value]) => value !== '');
  const values = fields.map(([name, value]) => [name, String(value) in WORDS ? WORDS[String(value)] : Number(value) || value]);
  return /** @type {Setup} */ (Object.fromEntries(values));
}

/** @param {HTMLFormElement} form */
export function keepChoices(form) {
  for (const input of form.querySelectorAll('input')) {
    const key = `${form.id}.${input.name}`;
    if (recall('choices')[key] === input.value) input.checked = true;
    input.addEventListener('change', () => remember('choices', { ...recall('choices'), [key]: input.value }));
  }
}
