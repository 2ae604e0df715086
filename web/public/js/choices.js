// A form of choices for a new table: what it asks for, and remembering it for next time.

import { recall, remember } from './storage.js';

/** @import { Setup } from './net/shapes.js' */

/** @type {Record<string, boolean | null>} */
const WORDS = { none: null, true: true };

/** @param {HTMLFormElement} form */
const fieldsOf = (form) => /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll(':is(input, select)[name]')]);

/** @param {HTMLInputElement} field */
const isTicked = (field) => field.checked || !['radio', 'checkbox'].includes(field.type);

/**
 * The stylesheet hides the choices that do not apply, and those are left out.
 * @param {HTMLFormElement} form
 */
export function setupFrom(form) {
  const fields = fieldsOf(form).filter((field) => isTicked(field) && field.value && (field.type === 'hidden' || field.getClientRects().length > 0));
  const values = fields.map(({ name, value }) => [name, value in WORDS ? WORDS[value] : /^\d+$/.test(value) ? Number(value) : value]);
  const { clock, slow, seconds, increment, ...rest } = Object.fromEntries(values);
  return /** @type {Setup} */ (clock && !slow ? { ...rest, clock: { seconds, increment } } : rest);
}

/** @param {HTMLFormElement} form */
export function keepChoices(form) {
  for (const field of fieldsOf(form)) {
    const key = `${form.id}.${field.name}`;
    const kept = recall('choices')[key];
    if (field instanceof HTMLSelectElement) [...field.options].forEach((option) => option.value === kept && (option.selected = true));
    else if (kept !== undefined && (field.type === 'checkbox' || kept === field.value)) field.checked = kept === field.value;
    field.addEventListener('change', () => remember('choices', { ...recall('choices'), [key]: isTicked(field) ? field.value : '' }));
  }
}
