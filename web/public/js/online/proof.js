// The evidence of a fair draw: the fingerprint from the start, and the seed at the end.

import { find, setAttribute, setText } from '../dom.js';
import { sentences, t } from '../locale.js';

/** @import { View } from '../net/shapes.js' */

const DIGITS_IN_BRIEF = 8;
/** @type {Record<string, string>} */
const DRAWS = {
  seed: t('proof-drawn'),
  swapped: t('proof-swapped'),
};

/** @param {View} view */
export function showProof({ id, fingerprint, seed, status, colours }) {
  find('#proof').hidden = status === 'cancelled';
  setText(find('#proof span'), seed ? t('seed') : t('fingerprint'));
  setText(find('#proof code'), (seed ?? fingerprint).slice(0, DIGITS_IN_BRIEF));
  setText(find('#fingerprint'), fingerprint);
  setText(find('#seed'), seed ?? t('proof-seed-later'));
  const draw = DRAWS[colours] ?? t('proof-not-drawn');
  setText(find('#proof-story'), sentences(draw, t('proof-fingerprint')));
  for (const link of document.querySelectorAll('.verify')) {
    setAttribute(link, 'href', `/verify?table=${id}`);
    link.toggleAttribute('hidden', status !== 'finished');
  }
}
