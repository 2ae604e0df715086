// The banner that says why a table stands still: there is no line, or the server keeps putting a request off.

import { find, setText } from '../dom.js';
import { OUTAGES, sharedSocket } from '../net/socket.js';

/** A connection that returns within this time is not worth a banner. */
const DELAY_MS = 700;

const banner = find('#banner');
/** Why there is no line, if there is none. */
let outage = '';
let stalled = false;
let delay = 0;

function show() {
  setText(banner, (delay ? '' : outage) || (stalled ? OUTAGES.busy : ''));
  banner.hidden = !banner.textContent;
}

function endDelay() {
  clearTimeout(delay);
  delay = 0;
  show();
}

/** @param {boolean} now */
export function showStall(now) {
  stalled = now;
  show();
}

sharedSocket().listen({
  onOpen() {
    outage = '';
    endDelay();
  },
  onDrop(cause) {
    if (!outage) delay = setTimeout(endDelay, DELAY_MS);
    outage = OUTAGES[cause];
    show();
  },
});
