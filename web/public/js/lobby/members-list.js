// Who is in the open room. Pressing a name offers a challenge, which is how a hidden room-mate gets one.

import { find, make, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { playerName, playerTag } from '../names.js';
import { lastSession } from '../net/session.js';
import { openMember } from './room-maker.js';
import { SteadyList } from './steady-list.js';

/** @import { Room } from '../chat/rooms.js' */
/** @import { Listed } from './presence.js' */

const members = new SteadyList(find('.members ul'), {
  make(/** @type {Listed} */ { id, account, name, program }) {
    const button = make('button', { type: 'button', 'aria-haspopup': 'dialog' }, make('i', { class: 'lamp' }), make('bdi'), playerTag({ name, account, program }), make('span', { class: 'unseen' }));
    const row = make('li', {}, button);
    button.addEventListener('click', () => openMember(shown, { id, account, name: row.dataset.name ?? '', playing: row.dataset.state === 'playing', table: row.dataset.table }));
    return row;
  },
  update(row, { name, playing, table }, gone) {
    setAttribute(row, 'data-table', table ?? null);
    setAttribute(row, 'data-state', gone ? 'gone' : playing ? 'playing' : 'free');
    setAttribute(row, 'data-name', name);
    setText(find('bdi', row), playerName(name));
    setText(find('.unseen', row), t('member-state', { state: row.dataset.state }));
  },
});
let shown = '';

/** @param {Room} room */
export function showMembers({ code, members: players, online }) {
  if (code !== shown) members.clear();
  shown = code;
  const others = players.filter(({ id }) => id !== lastSession()?.player.id);
  members.show(others, online <= players.length);
  setText(find('#members-count'), others.length === 0 ? t('room-alone') : t('room-count', { count: Math.max(online, others.length + 1) }));
}
