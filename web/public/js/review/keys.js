// The review's keys. The arrows step through the game, except for someone who has come to the squares by keyboard.

import { find } from '../dom.js';
import { recall, remember } from '../storage.js';

/** @import { Board } from '../board/board.js' */

const STEPS = new Map(Object.entries({ ArrowLeft: 'previous', ArrowRight: 'next', Home: 'first', End: 'last' }));
const LETTERS = new Map(Object.entries({ j: 'previous', k: 'next', n: 'turning', b: 'best', g: 'game', v: 'values', e: 'explorer', d: 'deeper', f: 'turn', '?': 'keys' }));

/** @type {(root: HTMLElement, board: Board, screenActions: Record<string, () => void>) => void} */
export function listenForKeys(root, board, screenActions) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#keys-dialog'));
  const letterKeys = /** @type {HTMLInputElement} */ (find('#letter-keys'));
  const keys = () => {
    letterKeys.checked = recall('letterKeys');
    dialog.showModal();
  };
  /** @type {Record<string, () => void>} */
  const actions = { ...screenActions, keys };
  find('#keys').addEventListener('click', keys);
  letterKeys.addEventListener('change', () => remember('letterKeys', letterKeys.checked));

  let cameByPointer = false;
  board.root.addEventListener('pointerdown', () => (cameByPointer = true));

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, target } = event;
    const typing = target instanceof Element && target.closest('input, textarea, select');
    if (root.hidden || typing || event.ctrlKey || event.metaKey || event.altKey || document.querySelector(':modal')) return;
    const onSquare = board.squareOf(event) !== null;
    const step = STEPS.get(key);
    const leaves = onSquare && (step ? cameByPointer : key === 'Escape' && !board.root.querySelector('[aria-selected]'));
    if (leaves) board.root.focus();
    if (['Tab', 'ArrowUp', 'ArrowDown', 'Enter', ' '].includes(key)) cameByPointer = false;
    if (step && ((onSquare && !leaves) || target === find('#graph'))) return;
    const name = step ?? (recall('letterKeys') ? LETTERS.get(key.toLowerCase()) : undefined);
    if (!name) return;
    event.preventDefault();
    event.stopPropagation();
    actions[name]();
  }
  // On the way down, so as to come before the board's own keys.
  document.addEventListener('keydown', onKey, true);
}
