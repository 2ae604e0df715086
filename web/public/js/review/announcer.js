// Tells a screen reader what happened, and sometimes everyone else.

import { find, make, setText } from '../dom.js';

const KEPT = 8;
/** Longer than a held key's repeat, so that only the place where it stops is spoken. */
const SETTLE_MS = 120;
const TOAST_MS = 2500;

let settling = 0;
let fading = 0;

/** @param {string} text */
export function announce(text) {
  const log = find('#announcements');
  log.append(make('p', {}, text));
  if (log.children.length > KEPT) log.firstElementChild?.remove();
}

/** @param {() => string} tell */
export function announceOnceSettled(tell) {
  clearTimeout(settling);
  settling = setTimeout(() => announce(tell()), SETTLE_MS);
}

/** @param {string} text */
export function toast(text) {
  announce(text);
  setText(find('#toast'), text);
  clearTimeout(fading);
  fading = setTimeout(() => setText(find('#toast'), ''), TOAST_MS);
}
