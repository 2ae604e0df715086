// The graph of who was ahead, which is also a slider over the game's moves.

import { find, make, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { opposite } from '../rules.js';

/** @import { Colour } from '../rules.js' */
/** @import { Lead } from './judgement.js' */
/**
 * @typedef {object} Plot
 * @property {(Lead | null)[]} leads One for each ply.
 * @property {number} size
 * @property {Colour} upper The side whose lead points up.
 * @property {number[]} marks The plies of the turning points.
 * @property {number} ply
 * @property {string} told The place, in words.
 */

const KEY_STEPS = new Map(Object.entries({ ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1, PageDown: -10, PageUp: 10, Home: -Infinity, End: Infinity }));
/** A click this many pixels from a turning point was meant for it. */
const SNAP = 7;

/**
 * From 0 at the top to 100. Large leads are squeezed, so that a close game still shows its shape.
 * @type {(discs: number, size: number) => number}
 */
export const heightOf = (discs, size) => 50 - 47 * Math.tanh(discs / (size * size * 0.4));

/**
 * An SVG path round the area between the level line and each unbroken run of known heights.
 * @type {(heights: (number | null)[]) => string}
 */
export function areaOf(heights) {
  const pieces = heights.map((height, ply) => {
    if (height === null) return '';
    const [opens, closes] = [ply - 1, ply + 1].map((neighbour) => (heights[neighbour] ?? null) === null);
    return `${opens ? `M${ply} 50` : ''}L${ply} ${height.toFixed(1)}${closes ? 'V50Z' : ''}`;
  });
  return pieces.join('');
}

export class Graph {
  #root;
  #onSeek;
  #last = 0;
  #ply = 0;
  /** @type {number[]} */
  #marks = [];

  /**
   * @param {HTMLElement} root
   * @param {(ply: number) => void} onSeek
   */
  constructor(root, onSeek) {
    this.#root = root;
    this.#onSeek = onSeek;
    root.addEventListener('pointerdown', (event) => {
      if (event.button !== 0) return;
      root.setPointerCapture(event.pointerId);
      // A finger may be starting to scroll the panel, which cancels its pointer.
      if (event.pointerType === 'mouse') this.#seek(event, SNAP);
    });
    root.addEventListener('pointermove', (event) => {
      const along = Math.abs(event.movementX) > Math.abs(event.movementY);
      if (root.hasPointerCapture(event.pointerId) && along) this.#seek(event, 0);
    });
    root.addEventListener('click', (event) => event.detail > 0 && this.#seek(event, SNAP));
    root.addEventListener('keydown', (event) => {
      const step = KEY_STEPS.get(event.key);
      if (!step || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      onSeek(this.#ply + step);
    });
  }

  /** @param {Plot} plot */
  show({ leads, size, upper, marks, ply, told }) {
    const root = this.#root;
    this.#last = leads.length - 1;
    this.#ply = ply;
    this.#marks = marks;
    const width = Math.max(1, this.#last);
    const heights = leads.map((lead) => lead && heightOf(upper === 'dark' ? lead.discs : -lead.discs, size));
    const area = areaOf(heights);
    [upper, opposite(upper)].forEach((colour, index) => {
      const half = find(index === 0 ? '.upper' : '.lower', root);
      setAttribute(half, 'data-colour', colour);
      setAttribute(find('svg', half), 'viewBox', `0 ${50 * index} ${width} 50`);
      setAttribute(find('path', half), 'd', area);
      setText(find('span', half), t('graph-ahead', { colour }));
    });
    /** @type {(element: HTMLElement, at: number) => void} */
    const put = (element, at) => {
      element.style.setProperty('--x', `${(100 * at) / width}%`);
      element.style.setProperty('--y', `${heights[at] ?? 50}%`);
    };
    put(find('.cursor', root), ply);
    // Taking away what a finger is on would end its drag, so these are never a pointer's target.
    const dots = marks.map(() => make('i'));
    dots.forEach((dot, index) => put(dot, marks[index]));
    find('.marks', root).replaceChildren(...dots);
    setAttribute(root, 'aria-valuemax', String(this.#last));
    setAttribute(root, 'aria-valuenow', String(ply));
    setAttribute(root, 'aria-valuetext', told);
  }

  /** @type {(event: MouseEvent, snap: number) => void} */
  #seek({ clientX }, snap) {
    const { left, width } = find('.plot', this.#root).getBoundingClientRect();
    const pointed = ((clientX - left) / width) * this.#last;
    const away = (/** @type {number} */ ply) => (Math.abs(ply - pointed) * width) / this.#last;
    const [near] = this.#marks.filter((ply) => away(ply) < snap).sort((one, other) => away(one) - away(other));
    this.#onSeek(near ?? Math.round(pointed));
  }
}
