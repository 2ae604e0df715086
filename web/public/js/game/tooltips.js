// Explains a disc box or a corner to whoever points at it, holds a finger on it or focuses it.

import { find, setText } from '../dom.js';
import { t } from '../locale.js';

const CORNER = t('corner-tip');
/** Long enough that passing over something, or tapping it, explains nothing. */
const DWELL_MS = 500;
/** Time for the pointer to cross to the tooltip itself. */
const LINGER_MS = 400;
const MARGIN = 4;

/** @type {(target: EventTarget | null) => Element | null} */
const subjectOf = (target) => (target instanceof Element ? target.closest('.corner, [data-tip]') : null);

export class Tooltips {
  #tooltip = find('#tooltip');
  /** @type {Element | null} */
  #subject = null;
  #timeout = 0;
  /** When a finger came down on something that has a tooltip. */
  #touchedAt = Infinity;
  #held = false;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.addEventListener('pointerover', (event) => event.pointerType === 'mouse' && this.#point(event));
    root.addEventListener('pointerleave', (event) => event.pointerType === 'mouse' && this.#point(event));
    root.addEventListener('focusin', ({ target }) => {
      if (target instanceof Element && target.matches(':focus-visible')) this.#show(subjectOf(target));
    });
    if (root.querySelector(':focus-visible')) this.#show(subjectOf(document.activeElement));
    root.addEventListener('focusout', ({ target }) => target === this.#subject && this.#show(null));
    document.addEventListener('keydown', ({ key }) => key === 'Escape' && this.#show(null));
    addEventListener('resize', () => this.refresh());

    document.addEventListener('pointerdown', (event) => this.#press(event));
    root.addEventListener('pointerup', ({ timeStamp }) => this.#release(timeStamp));
    root.addEventListener('pointercancel', ({ timeStamp }) => this.#release(timeStamp));
    root.addEventListener('contextmenu', (event) => this.#touchedAt < Infinity && event.preventDefault());
    // Holding a corner asks about it, and must not also play there.
    root.addEventListener('click', (event) => {
      if (this.#held) event.stopPropagation();
      this.#held = false;
    }, true);
  }

  /** Keeps an open tooltip true, and beside its subject. */
  refresh() {
    const subject = this.#subject;
    if (!subject) return;
    if (!subject.isConnected) return this.#show(null);
    setText(this.#tooltip, subject.getAttribute('data-tip') ?? CORNER);
    const [left, top] = spotFor(this.#tooltip.getBoundingClientRect(), subject.getBoundingClientRect());
    Object.assign(this.#tooltip.style, { left: `${left}px`, top: `${top}px` });
  }

  /** @param {PointerEvent} event */
  #point({ target }) {
    const subject = subjectOf(target);
    clearTimeout(this.#timeout);
    if (target === this.#tooltip || subject === this.#subject) return;
    if (!subject && !this.#tooltip.hasAttribute('data-pointed')) return;
    this.#timeout = setTimeout(() => this.#show(subject, true), subject ? DWELL_MS : LINGER_MS);
  }

  /** @param {PointerEvent} event */
  #press({ target, pointerType, timeStamp }) {
    const subject = pointerType === 'mouse' ? null : subjectOf(target);
    this.#show(null);
    this.#held = false;
    this.#touchedAt = subject ? timeStamp : Infinity;
    if (subject) this.#timeout = setTimeout(() => this.#show(subject), DWELL_MS);
  }

  /**
   * The events' own times tell a hold from a tap, however busy the page was between them.
   * @param {number} at
   */
  #release(at) {
    if (this.#touchedAt === Infinity) return;
    this.#held = at - this.#touchedAt >= DWELL_MS;
    this.#touchedAt = Infinity;
    if (!this.#held) this.#show(null);
  }

  /** @type {(subject: Element | null, pointed?: boolean) => void} */
  #show(subject, pointed = false) {
    clearTimeout(this.#timeout);
    this.#subject?.removeAttribute('aria-describedby');
    this.#subject = subject;
    subject?.setAttribute('aria-describedby', 'tooltip');
    this.#tooltip.hidden = !subject;
    this.#tooltip.toggleAttribute('data-pointed', pointed);
    this.refresh();
  }
}

/**
 * The first place beside the subject that hides no square, or else the one that hides least.
 * @type {(tooltip: DOMRect, subject: DOMRect) => number[]}
 */
function spotFor({ width, height }, subject) {
  const squares = find('.squares').getBoundingClientRect();
  /** @type {(value: number, most: number) => number} */
  const fit = (value, most) => Math.max(MARGIN, Math.min(value, most - MARGIN));
  /** @type {(spot: number[]) => number} */
  const hidden = ([x, y]) =>
    Math.max(0, Math.min(x + width, squares.right) - Math.max(x, squares.left)) *
    Math.max(0, Math.min(y + height, squares.bottom) - Math.max(y, squares.top));
  const [above, below] = [[subject.left, subject.top - height - MARGIN], [subject.left, subject.bottom + MARGIN]];
  const spots = [
    ...(subject.top < squares.top + squares.height / 2 && innerWidth > innerHeight ? [below, above] : [above, below]),
    [subject.left - width - MARGIN, subject.top],
    [squares.right + MARGIN, subject.top],
  ].map(([x, y]) => [fit(x, innerWidth - width), fit(y, innerHeight - height)]);
  return spots.reduce((best, spot) => (hidden(spot) < hidden(best) ? spot : best));
}
