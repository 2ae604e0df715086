// The aids on a board that an experienced player may turn off. Lessons keep them all, since their words point at them.

import { t } from '../locale.js';
import { flips, squareName } from '../rules.js';
import { followOtherTabs, recall } from '../storage.js';

/** @import { Position, Square } from '../rules.js' */

/** Hides the dots and the coordinates of this page's board, as the settings say. */
export function showAids() {
  document.documentElement.toggleAttribute('data-no-dots', !recall('showDots'));
  document.documentElement.toggleAttribute('data-no-coordinates', !recall('showCoordinates'));
}

/** For a picker that follows the settings. */
export const chosenAids = () => ({ oneTap: recall('oneTap'), previews: recall('showPreviews') });

/** @type {(position: Position, square: Square) => string} */
export function tellChoice(position, square) {
  const name = squareName(square, position.size);
  return recall('showPreviews') ? t('choice-flips', { square: name, discs: flips(position, square).length }) : t('choice', { square: name });
}

followOtherTabs('showDots', showAids);
followOtherTabs('showCoordinates', showAids);
showAids();
