// Links back to the games that this browser left unfinished.

import { make } from '../dom.js';
import { Refusal, fetchTable } from '../net/api.js';
import { noteClosed, openTables } from './notes.js';

/** @import { View } from '../net/api.js' */

const OFFERED = 2;

/**
 * The links show at once, so that the page does not jump, and the server then confirms each.
 * @param {HTMLElement} list
 */
export function offerWayBack(list) {
  list.replaceChildren();
  openTables().slice(0, OFFERED).forEach(async (id) => {
    const detail = make('span', {}, 'Your seat is waiting');
    list.append(make('a', { href: `/t/${id}` }, make('strong', {}, 'Back to your game'), detail));
    try {
      const view = await fetchTable(id);
      if (view.status === 'playing' || view.status === 'waiting') {
        detail.textContent = describe(view);
        return;
      }
    } catch (error) {
      if (!(error instanceof Refusal && error.code === 'not_found')) return;
    }
    noteClosed(id);
    detail.parentElement?.remove();
  });
}

/** @param {View} view */
function describe({ status, seats, size, moves }) {
  if (status === 'waiting') return `${size}×${size}, waiting to start`;
  return `${seats.map((seat) => seat?.name).join(' and ')}, move ${moves.length + 1}`;
}
