// A tournament's game leads back to its standings.

import { find } from '../dom.js';
import { isUnfinished } from '../net/api.js';

/** @import { View } from '../net/shapes.js' */

const RESULT_MS = 6000;

let wasOn = false;
let timer = 0;
let settledAt = 0;

// Someone who is looking at the result, or saying something, is left there.
for (const type of ['pointerdown', 'keydown', 'pagehide']) addEventListener(type, () => performance.now() > settledAt && clearTimeout(timer));

/** @type {(view: View, seated: boolean) => void} */
export function leadBack(view, seated) {
  const address = `/tournaments/${view.tournament}`;
  find('#to-standings').setAttribute('href', address);
  if (wasOn && !isUnfinished(view)) {
    // A press that was meant for a last move is no wish to stay.
    settledAt = performance.now() + 1000;
    timer = setTimeout(() => location.assign(address), RESULT_MS);
  }
  wasOn = seated && isUnfinished(view);
}
