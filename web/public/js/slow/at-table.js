// What a slow game adds to its table: the way to the next one, and the offer of notifications.

import { t } from '../locale.js';
import { isUnfinished } from '../net/api.js';
import { offerPush } from './push-offer.js';
import { noteTable } from './turns.js';

/** @type {(view: import('../net/shapes.js').View, player: string) => void} */
export function showSlow(view, player) {
  const isMine = view.status === 'playing' && view.seats.some((seat) => seat?.player === player && seat.colour === view.turn);
  noteTable(view.id, isMine);
  if (isUnfinished(view) && !isMine) offerPush(t('push-offer-turn'));
}
