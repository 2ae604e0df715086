// One public game at a time, on the home page's board. It stays until it ends.

import { find, make } from '../dom.js';
import { unfold } from '../game/story.js';
import { t } from '../locale.js';
import { nameNode, playerTag } from '../names.js';
import { sharedSocket } from '../net/socket.js';
import { openTables } from '../online/notes.js';
import { count } from '../rules.js';

/** @import { View } from '../net/shapes.js' */
/** @import { ListedGame } from './presence.js' */

/** A final board stays for this long before the next game. */
const LINGER_MS = 4000;

export class LiveGame {
  #board;
  #socket = sharedSocket();
  /** @type {ListedGame[]} */
  #listed = [];
  #watched = '';
  #ended = '';
  #lingers = false;

  /** @param {import('../board/board.js').Board} board */
  constructor(board) {
    this.#board = board;
    this.#socket.listen({
      relaxed: true,
      onOpen: () => (this.#watched = ''),
      onMessage: ({ type, table }) => type === 'table' && table.id === this.#watched && this.#show(table),
    });
    document.addEventListener('visibilitychange', () => (document.hidden ? this.#stop() : this.choose(this.#listed)));
  }

  /** Watching one's own game from here would pass for being at its table. @param {ListedGame[]} listed */
  choose(listed) {
    this.#listed = listed;
    const game = listed.find(({ id, names }) => id !== this.#ended && !names.includes(this.#socket.player?.name ?? '') && !openTables().some((note) => note.id === id));
    if (!game || this.#watched || this.#lingers || document.hidden) return;
    this.#watched = game.id;
    this.#socket.request({ type: 'watch', table: game.id }).catch(() => (this.#watched = ''));
  }

  #stop() {
    if (this.#watched) this.#socket.request({ type: 'unwatch', table: this.#watched }).catch(() => {});
    this.#watched = '';
  }

  /** @param {View} view */
  #show(view) {
    const steps = unfold({ ...view, movedBy: view.moved_by });
    const { position, last } = steps[steps.length - 1];
    const [dark, light] = ['dark', 'light'].map((colour) => view.seats.find((seat) => seat?.colour === colour) ?? { name: '' }).map((seat) => [nameNode(seat.name), playerTag(seat)]);
    const isOn = view.status === 'playing';
    const link = find('#live');
    link.dataset.table = view.id;
    link.setAttribute('href', `/t/${view.id}`);
    link.replaceChildren(isOn ? make('span', { class: 'tag live' }, t('home-live')) : '', ...dark, make('span', { class: 'count' }, ` ${count(position, 'dark')}–${count(position, 'light')} `), ...light);
    this.#board.show({ position, last, playable: false });
    if (isOn) return;
    [this.#ended, this.#lingers] = [view.id, true];
    this.#stop();
    setTimeout(() => {
      this.#lingers = false;
      this.choose(this.#listed);
    }, LINGER_MS);
  }
}
