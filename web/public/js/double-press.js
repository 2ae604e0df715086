// One gesture does one thing. The rest of a double click or tap is dropped, whatever has appeared under it since.
// A control that is meant to be pressed again and again says so with `data-repeats`.

import { recallPress, rememberPress } from './storage.js';

const WITHIN_MS = 450;
const WITHIN_PX = { mouse: 10, touch: 30 };

/** The last press that counted. It may have opened this page. @type {{ at: number, x: number, y: number, target?: Element }} */
let last = recallPress();
/** What is pressing. A label passes its click on to its field, and that second click has none. @type {'mouse' | 'touch' | null} */
let pointer = null;

/** @type {(event: MouseEvent, target: Element, by: 'mouse' | 'touch') => boolean} */
const isRest = ({ detail, clientX, clientY, timeStamp }, target, by) => {
  const isSame = target === last.target;
  const onBoard = target.matches('.square') && last.target?.matches('.square');
  // On the board, a finger's second tap is how a disc is placed.
  if ((isSame && target.closest('[data-repeats]')) || (onBoard && (by === 'touch' || !isSame))) return false;
  const age = performance.timeOrigin + timeStamp - last.at;
  const isClose = age >= 0 && age < WITHIN_MS && Math.hypot(clientX - last.x, clientY - last.y) < WITHIN_PX[by];
  // The system counts a mouse's clicks, at its owner's own pace.
  return by === 'touch' ? isClose : detail === 2 || (isClose && (detail > 2 || !isSame));
};

addEventListener('pointerdown', ({ pointerType }) => (pointer = pointerType === 'mouse' ? 'mouse' : 'touch'), true);
addEventListener('click', (event) => {
  const by = pointer;
  if (!by || event.detail === 0 || !(event.target instanceof Element)) return;
  pointer = null;
  const target = event.target.closest('button, a, label') ?? event.target;
  // The event's own time, since a busy page may come to it late.
  const at = performance.timeOrigin + event.timeStamp;
  if (!isRest(event, target, by)) return void (last = { at, x: event.clientX, y: event.clientY, target });
  event.preventDefault();
  event.stopImmediatePropagation();
}, true);
// A key that is held down is one gesture too.
addEventListener('keydown', (event) => {
  const control = event.target instanceof Element && event.target.closest('button, a');
  if (event.repeat && event.key === 'Enter' && control && !control.closest('[data-repeats]')) event.preventDefault();
}, true);
// A page's own clock stops while the device sleeps, and the next page's starts from the true time.
addEventListener('pagehide', () => rememberPress({ at: last.at + Date.now() - performance.timeOrigin - performance.now(), x: last.x, y: last.y }));
