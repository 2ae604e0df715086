// Setting up a position, beginning with the one on the board.

import { announce } from '../announce.js';
import { Board } from '../board/board.js';
import { neighbour } from '../board/picker.js';
import { find, make, setText } from '../dom.js';
import { facts, t } from '../locale.js';
import { formatPosition, isOver, squareName, startPosition } from '../rules.js';
import { framesOf, lineOf } from './study.js';

/** @import { Colour, Square } from '../rules.js' */
/** @import { Study } from './study.js' */

/** @type {(current: () => Study, open: (address: string) => void) => void} */
export function offerSettingUp(current, open) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#set-up-dialog'));
  const form = /** @type {HTMLFormElement} */ (find('#set-up'));
  const [brush, turn] = ['brush', 'turn'].map((name) => /** @type {RadioNodeList} */ (form.elements.namedItem(name)));
  const board = new Board(make('div', { class: 'board' }));
  let position = startPosition(8);

  /** @param {typeof position} next */
  function show(next) {
    board.show({ position: (position = next), last: null, playable: false });
    setText(find('.problem', form), '');
  }

  /** @param {Square} square */
  function paint(square) {
    const disc = position.discs[square] === brush.value ? null : /** @type {Colour} */ (brush.value);
    show({ ...position, discs: position.discs.map((old, at) => (at === square ? disc : old)) });
    board.focus(square);
    announce(facts(squareName(square, position.size), t('square-holds', { disc })));
  }

  board.root.addEventListener('click', (event) => {
    const square = board.squareOf(event);
    if (square !== null) paint(square);
  });
  board.root.addEventListener('keydown', (event) => {
    const target = neighbour(board.cursor, position.size, event.key);
    if (target !== null) board.focus(target);
    else if (event.key === 'Enter' || event.key === ' ') paint(board.cursor);
    else return;
    event.preventDefault();
  });
  find('#set-up-start').addEventListener('click', () => show(startPosition(position.size)));
  find('#set-up-clear').addEventListener('click', () => show({ ...position, discs: position.discs.map(() => null) }));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    const start = { ...position, turn: /** @type {Colour} */ (turn.value) };
    if (isOver(start)) setText(find('.problem', form), t('set-up-no-move'));
    else open(`/review#${new URLSearchParams({ start: formatPosition(start) })}`);
  });
  find('[data-does="set-up"]').addEventListener('click', () => {
    show(framesOf(lineOf(current()))[current().ply].position);
    turn.value = position.turn;
    form.prepend(board.root);
    dialog.showModal();
  });
  dialog.addEventListener('close', () => board.root.remove());
}
