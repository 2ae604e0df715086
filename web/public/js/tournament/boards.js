// A wall of live boards.

import { Board } from '../board/board.js';
import { find, make, setText } from '../dom.js';
import { unfold } from '../game/story.js';
import { KeyedList } from '../keyed-list.js';
import { nameNode } from '../names.js';
import { sharedSocket } from '../net/socket.js';
import { count } from '../rules.js';
import { tellResult } from './wording.js';

/** @import { View } from '../net/shapes.js' */
/** @import { Pairing } from './shapes.js' */

const COLOURS = /** @type {const} */ (['dark', 'light']);

/** Gives the function that says which games to show. @type {(wall: HTMLElement) => (pairings: Pairing[], size: number) => void} */
export function boardWall(wall) {
  const socket = sharedSocket();
  /** By table. @type {Map<string, { board: Board, tile: HTMLElement }>} */
  const watched = new Map();
  let width = 8;
  /** @type {(type: string, table: string) => void} */
  const send = (type, table) => void socket.request({ type, table }).catch(() => type === 'watch' && setTimeout(() => watched.has(table) && send(type, table), 1000));

  const tiles = new KeyedList(wall, (/** @type {Pairing} */ { number }) => number, ({ table, names }) => {
    const [dark, light] = COLOURS.map((colour, seat) => make('p', { 'data-colour': colour }, make('i', { class: 'swatch' }), nameNode(names[seat] ?? '')));
    const tile = make('a', { class: 'tile', href: `/t/${table}` }, dark, make('div', { class: 'board', inert: '' }), light, make('b', { hidden: '' }));
    const board = new Board(find('.board', tile));
    board.show({ position: unfold({ size: width, start: null, moves: [], movedBy: [] })[0].position, last: null, playable: false });
    watched.set(table ?? '', { board, tile });
    send('watch', table ?? '');
    return tile;
  });

  /** @param {View} view */
  function showGame(view) {
    const shown = watched.get(view.id);
    const { position, last } = unfold({ ...view, movedBy: view.moved_by }).at(-1) ?? {};
    if (!shown || !position) return;
    shown.board.show({ position, last: last ?? null, playable: false });
    for (const colour of COLOURS) {
      setText(find(`p[data-colour="${colour}"] .swatch`, shown.tile), String(count(position, colour)));
      find(`p[data-colour="${colour}"]`, shown.tile).toggleAttribute('data-active', view.turn === colour);
    }
  }

  socket.listen({ onOpen: () => watched.forEach((_, table) => send('watch', table)), onMessage: ({ type, table }) => type === 'table' && showGame(table) });
  return (pairings, size) => {
    width = size;
    // A board with its two names is a little taller than wide, and the wall is wider than tall.
    const rows = Math.max(1, Math.round(Math.sqrt(pairings.length / 1.7)));
    wall.style.setProperty('--rows', String(rows));
    wall.style.setProperty('--columns', String(Math.ceil(pairings.length / rows)));
    tiles.show(pairings, (tile, { result }) => Object.assign(find(':scope > b', tile), { hidden: !result, textContent: result && tellResult(result) }));
    for (const [table, { tile }] of watched) {
      if (tile.isConnected) continue;
      watched.delete(table);
      send('unwatch', table);
    }
  };
}
