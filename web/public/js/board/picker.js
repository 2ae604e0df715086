// Choosing a move on a board. A mouse previews by pointing and places with a click. A finger, a pen,
// a key or a screen reader cannot point, so its first press shows the move and its second places it.
// A player may have a tap place it at once, and may do without previews.

import { coordinates } from '../rules.js';

/** @import { Board, Scene } from './board.js' */
/** @import { Square } from '../rules.js' */
/**
 * @typedef {object} Listener
 * @property {(square: Square) => void} onPlace
 * @property {(square: Square | null) => void} onChoose A move now waits to be confirmed, or none does.
 * @property {() => { oneTap: boolean, previews: boolean }} [aids]
 */

export class Picker {
  #board;
  #listener;
  #byMouse = false;
  /** @type {Square | null} */
  #pointed = null;
  /** @type {Square | null} */
  #chosen = null;

  /**
   * @param {Board} board
   * @param {Listener} listener
   */
  constructor(board, listener) {
    this.#board = board;
    this.#listener = listener;
    const { root } = board;
    root.addEventListener('pointermove', (event) => {
      this.#point(event.pointerType === 'mouse' ? board.squareOf(event) : null);
    });
    root.addEventListener('pointerleave', () => this.#point(null));
    // Not every browser's click says what made it.
    root.addEventListener('pointerdown', (event) => {
      this.#byMouse = event.pointerType === 'mouse';
    });
    root.addEventListener('click', (event) => {
      const square = board.squareOf(event);
      if (square === null) return;
      board.focus(square);
      this.#press(square, (this.#byMouse || this.#aids.oneTap) && event.detail > 0);
    });
    root.addEventListener('keydown', (event) => this.#key(event));
  }

  get #aids() {
    return this.#listener.aids?.() ?? { oneTap: false, previews: true };
  }

  get chosen() {
    return this.#chosen;
  }

  /**
   * Draws a scene. A choice never outlives the discs that it was made among.
   * @param {Scene} scene
   */
  show(scene) {
    const before = this.#board.scene?.position.discs;
    if (!scene.playable || String(before) !== String(scene.position.discs)) this.#chosen = null;
    this.#board.show(scene);
    this.#preview();
  }

  /** Places the chosen move. */
  confirm() {
    if (this.#chosen !== null) this.place(this.#chosen);
  }

  /**
   * Places a move that was picked off the board, if it is still legal.
   * @param {Square} square
   */
  place(square) {
    this.#board.focus(square);
    this.#press(square, true);
  }

  /** @type {(square: Square, atOnce: boolean) => void} */
  #press(square, atOnce) {
    const legal = this.#board.legal.includes(square);
    const placed = legal && (atOnce || square === this.#chosen);
    this.#choose(legal && !placed ? square : null);
    if (placed) this.#listener.onPlace(square);
  }

  /** @param {Square | null} square */
  #choose(square) {
    if (square === this.#chosen) return;
    this.#chosen = square;
    this.#preview();
    this.#listener.onChoose(square);
  }

  /** @param {Square | null} square */
  #point(square) {
    if (square === this.#pointed) return;
    this.#pointed = square;
    this.#preview();
  }

  #preview() {
    const { previews } = this.#aids;
    const pointed = this.#board.legal.find((square) => previews && square === this.#pointed);
    this.#board.preview(this.#chosen ?? pointed ?? null, this.#chosen !== null, previews);
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const square = this.#board.squareOf(event);
    const size = this.#board.scene?.position.size;
    if (square === null || !size || event.altKey || event.ctrlKey || event.metaKey) return;
    // On a board that has been turned round, the keys go the way that is seen.
    const seen = (/** @type {Square} */ one) => (this.#board.root.hasAttribute('data-turned') ? size * size - 1 - one : one);
    const target = neighbour(seen(square), size, event.key);
    if (target !== null) {
      this.#choose(null);
      this.#board.focus(seen(target));
    } else if (event.key === 'Escape') this.#choose(null);
    else if (event.key !== 'Enter' && event.key !== ' ') return;
    else if (!event.repeat) this.#press(square, false);
    event.preventDefault();
  }
}

/**
 * Where a key takes the focus, if it is one that does.
 * @type {(square: Square, size: number, key: string) => Square | null}
 */
export function neighbour(square, size, key) {
  const [x, y] = coordinates(square, size);
  const target = {
    ArrowLeft: [x - 1, y],
    ArrowRight: [x + 1, y],
    ArrowUp: [x, y - 1],
    ArrowDown: [x, y + 1],
    Home: [0, y],
    End: [size - 1, y],
    PageUp: [x, 0],
    PageDown: [x, size - 1],
  }[key];
  if (!target) return null;
  const [column, row] = target.map((line) => Math.min(Math.max(line, 0), size - 1));
  return row * size + column;
}
