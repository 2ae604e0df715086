// The name of a finished game's opening.

import { t } from '../locale.js';
import { call } from '../net/api.js';

/** Nothing if it has none. @param {string} moves */
export async function tellOpening(moves) {
  const { openings } = await call(`openings/named?moves=${moves}`, {}, 1);
  return openings.length === 1 ? t('opening-is', { name: openings[0].name }) : '';
}
