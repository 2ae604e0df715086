// The evidence of a fair draw: the fingerprint from the start, and the seed at the end.

import { find, setAttribute, setText } from '../dom.js';

/** @import { View } from '../net/shapes.js' */

const DIGITS_IN_BRIEF = 8;
/** @type {Record<string, string>} */
const DRAWS = {
  seed: 'The colours come from a secret seed, mixed with a random number from each person.',
  swapped: 'This is a rematch, so the colours are those of the last game, swapped.',
};

/** @param {View} view */
export function showProof({ id, fingerprint, seed, status, colours }) {
  find('#proof').hidden = status === 'cancelled';
  setText(find('#proof span'), seed ? 'Seed' : 'Fingerprint');
  setText(find('#proof code'), (seed ?? fingerprint).slice(0, DIGITS_IN_BRIEF));
  setText(find('#fingerprint'), fingerprint);
  setText(find('#seed'), seed ?? 'Shown when the game ends');
  const draw = DRAWS[colours] ?? 'The colours were not drawn in this game.';
  setText(find('#proof-story'), `${draw} The fingerprint, shown from the start, proves that the seed never changed.`);
  for (const link of document.querySelectorAll('.verify')) {
    setAttribute(link, 'href', `/verify?table=${id}`);
    link.toggleAttribute('hidden', status !== 'finished');
  }
}
