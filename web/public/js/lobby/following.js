// Those whom this player follows, with the ones who are here first.

import { find, make } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { t } from '../locale.js';
import { nameNode } from '../names.js';
import { call } from '../net/api.js';
import { followSession, lastSession } from '../net/session.js';

/** @typedef {{ player: import('../net/shapes.js').Player, presence: import('../net/shapes.js').Presence }} Followed */

const LOOK_AGAIN_MS = 20_000;
const STATES = { online: 'free', playing: 'playing', away: 'away' };

const rows = new KeyedList(find('#following ul'), (/** @type {Followed} */ followed) => JSON.stringify(followed), ({ player, presence }) => {
  const link = make('a', { href: `/@${player.id}` }, make('i', { class: 'lamp' }), nameNode(player.name), make('small', {}, t('presence', { presence })));
  return make('li', { 'data-state': STATES[presence] }, link);
});

async function look() {
  if (document.hidden) return;
  /** @type {{ follows: Followed[] } | null} */
  const answer = lastSession()?.player.account ? await call('me/follows', {}, 1).catch(() => null) : { follows: [] };
  if (!answer) return;
  const order = Object.keys(STATES);
  rows.show(answer.follows.sort((one, other) => order.indexOf(one.presence) - order.indexOf(other.presence)));
  find('#following').hidden = answer.follows.length === 0;
}

followSession(look);
document.addEventListener('visibilitychange', look);
setInterval(() => find('#following').hidden || look(), LOOK_AGAIN_MS);
