// A review's announcements: those that wait for a held key to stop, and those that everyone sees.

import { announce } from '../announce.js';
import { find, setText } from '../dom.js';

/** Longer than a held key's repeat, so that only the place where it stops is spoken. */
const SETTLE_MS = 120;
const TOAST_MS = 2500;
const LETTER_MS = 60;

let settling = 0;
let fading = 0;

/** @param {() => string} tell */
export function announceOnceSettled(tell) {
  clearTimeout(settling);
  settling = setTimeout(() => announce(tell()), SETTLE_MS);
}

/** @param {string} text Empty to take the last one away. */
export function toast(text) {
  if (text) announce(text);
  setText(find('#toast'), text);
  clearTimeout(fading);
  fading = setTimeout(() => setText(find('#toast'), ''), Math.max(TOAST_MS, text.length * LETTER_MS));
}
