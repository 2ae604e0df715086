// A few public games to watch.

import { find, make, setText } from '../dom.js';
import { clockName } from '../game/terms.js';
import { t } from '../locale.js';
import { nameNode, playerTag } from '../names.js';
import { SteadyList } from './steady-list.js';

/** @import { ListedGame } from './presence.js' */

const games = new SteadyList(find('#games ul'), {
  make(/** @type {ListedGame} */ { id, names, accounts }) {
    const seats = names.map((name, seat) => make('span', { class: 'player' }, nameNode(name), playerTag({ name, account: accounts[seat] })));
    const words = make('span', {}, seats[0], make('span', { class: 'unseen' }, ` ${t('against')} `), seats[1], make('small'));
    return make('li', {}, make('a', { href: `/t/${id}` }, make('i', { class: 'tiny-board', 'data-theme': 'felt' }), words));
  },
  update: (row, { size, clock, rated }, gone) => setText(find('small', row), ` ${[`${size}×${size}`, clock && clockName(clock), rated && t('listed-rated'), gone && t('listed-gone')].filter(Boolean).join(' · ')}`),
  onShown: (rows) => (find('#no-games').hidden = rows > 0),
});

/** @param {ListedGame[]} listed */
export const showGames = (listed) => games.show(listed);
