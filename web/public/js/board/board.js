// The one board: an ARIA grid that draws a scene by difference. It knows nothing of seats or servers.

import { make, setAttribute } from '../dom.js';
import { facts, t } from '../locale.js';
import { columnName, coordinates, flips, legalSquares, squareName } from '../rules.js';

/** @import { Colour, Position, Square } from '../rules.js' */
/**
 * @typedef {object} Scene
 * @property {Position} position
 * @property {Square | null} last The disc placed last. If it is new to the board, flips ripple out from it.
 * @property {boolean} playable The side to move may be played from this board now.
 */

export class Board {
  /** @type {Scene | null} */
  scene = null;
  /** @type {Square[]} */
  legal = [];
  /** @type {HTMLElement[]} */
  #squares = [];
  /** @type {Square} */
  #tabStop = 0;
  /** @type {Square[]} */
  #marked = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    this.root = root;
    // A disc at rest is flat, so that the browser need not keep a layer for each.
    root.addEventListener('animationend', ({ target }) => {
      if (target instanceof Element) target.classList.remove('landing', 'turning');
    });
  }

  /** @param {Scene} scene */
  show(scene) {
    const { position, last, playable } = scene;
    const before = this.scene?.position.size === position.size ? this.scene.position.discs : null;
    if (!before) this.#build(position.size);
    const origin = last !== null && before?.[last] === null ? last : null;
    this.scene = scene;
    this.legal = playable ? legalSquares(position) : [];
    setAttribute(this.root, 'data-turn', position.turn);

    position.discs.forEach((disc, square) => {
      const element = this.#squares[square];
      const old = before?.[square] ?? null;
      if (disc !== old) element.replaceChildren(disc ? makeDisc(disc, old, square, origin, position.size) : '');
      const flipped = this.legal.includes(square) ? flips(position, square).length : 0;
      const marks = [square === last && t('square-last'), flipped && t('square-flips', { discs: flipped }), this.#marked.includes(square) && t('square-marked')];
      setAttribute(element, 'aria-label', facts(squareName(square, position.size), t('square-holds', { disc }), ...marks));
      setAttribute(element, 'data-disc', disc);
      element.toggleAttribute('data-last', square === last);
      element.toggleAttribute('data-legal', flipped > 0);
      element.toggleAttribute('data-marked', this.#marked.includes(square));
    });
  }

  /**
   * Points at some squares, in place of any others.
   * @param {Square[]} squares
   */
  mark(squares) {
    this.#marked = squares;
    if (this.scene) this.show(this.scene);
  }

  /**
   * Shows a disc on a legal square and, if asked, a ring on each disc that it would flip.
   * @param {Square | null} square
   * @param {boolean} chosen It waits to be confirmed, and is not just pointed at.
   * @param {boolean} rings
   */
  preview(square, chosen, rings) {
    const ringed = rings && this.scene && square !== null ? flips(this.scene.position, square) : [];
    this.#squares.forEach((element, index) => {
      element.toggleAttribute('data-preview', index === square);
      element.toggleAttribute('data-ringed', ringed.includes(index));
      setAttribute(element, 'aria-selected', chosen && index === square ? 'true' : null);
    });
  }

  /** The square that has the focus, or had it last. */
  get cursor() {
    return this.#tabStop;
  }

  /** @param {Square} square */
  focus(square) {
    this.#squares[this.#tabStop].tabIndex = -1;
    this.#tabStop = square;
    this.#squares[square].tabIndex = 0;
    this.#squares[square].focus({ preventScroll: true });
  }

  /** @type {(event: Event) => Square | null} */
  squareOf({ target }) {
    const square = this.#squares.findIndex((element) => element === target);
    return square < 0 ? null : square;
  }

  /** @param {number} size */
  #build(size) {
    const lines = [...Array(size).keys()];
    this.#squares = Array.from({ length: size * size }, (_, square) =>
      make('div', { class: 'square', role: 'gridcell', tabindex: '-1', 'data-square': squareName(square, size) }),
    );
    for (const corner of [0, size - 1, size * (size - 1), size * size - 1]) this.#squares[corner].classList.add('corner');
    this.#tabStop = (size / 2 - 1) * (size + 1);
    this.#squares[this.#tabStop].tabIndex = 0;
    const rows = lines.map((row) => make('div', { role: 'row' }, ...this.#squares.slice(row * size, (row + 1) * size)));
    /** @type {(side: string, names: string[]) => HTMLElement} */
    const edge = (side, names) =>
      make('div', { class: `edge ${side}`, 'aria-hidden': 'true' }, ...names.map((name) => make('span', {}, name)));
    this.root.style.setProperty('--size', String(size));
    this.root.replaceChildren(
      edge('columns', lines.map(columnName)),
      edge('rows', lines.map((row) => String(row + 1))),
      make('div', { class: 'squares', role: 'grid', 'aria-label': t('board-label', { size }) }, ...rows),
    );
  }
}

/** @type {(colour: Colour, old: Colour | null, square: Square, origin: Square | null, size: number) => HTMLElement} */
function makeDisc(colour, old, square, origin, size) {
  const disc = make('div', { class: 'disc', 'data-colour': colour });
  if (square === origin) disc.classList.add('landing');
  else if (old && origin !== null) {
    const [x, y] = coordinates(square, size);
    const [fromX, fromY] = coordinates(origin, size);
    // The axis lies across the outflanked line, so each disc rolls away from the placed one.
    disc.style.setProperty('--axis', `${fromY - y}, ${x - fromX}, 0`);
    disc.style.setProperty('--distance', String(Math.max(Math.abs(x - fromX), Math.abs(y - fromY))));
    disc.classList.add('turning');
  }
  return disc;
}
