// A game against a bot that loses its connection can go on with the engine on this device.

import { find, make } from '../dom.js';
import { t } from '../locale.js';
import { sharedSocket } from '../net/socket.js';
import { deviceAddress, keepEngine } from './saved.js';

/** @import { View } from '../net/shapes.js' */

const link = make('a', { class: 'button primary', id: 'go-on', hidden: '' }, t('device-go-on'));
/** @type {View | null} */
let shown = null;
let isDown = false;

find('.prompt').append(link);
sharedSocket().listen({
  onOpen() {
    [isDown, link.hidden] = [false, true];
  },
  async onDrop() {
    isDown = true;
    link.hidden = !(shown && (await hasEngine(shown.size)) && isDown);
  },
});

/** @param {number} size */
async function hasEngine(size) {
  const names = (await globalThis.caches?.keys()) ?? [];
  return (await Promise.all(names.map((name) => caches.match(`/saved/${name.replace('outflank-', '')}/engine/${size}.bin`)))).some(Boolean);
}

/** @param {View | null} view The game, while this screen plays it against a bot. */
export function offerGoingOn(view) {
  if (view && !shown) keepEngine(view.size);
  shown = view;
  if (!view) return void (link.hidden = true);
  const { size, start, moves, coach, seats } = view;
  const [level, colour] = [seats.find((seat) => !seat?.player)?.bot, seats.find((seat) => seat?.player)?.colour];
  link.setAttribute('href', deviceAddress({ size, start, level, colour, coach, moves: moves.join('') }));
}
