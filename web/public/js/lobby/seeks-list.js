// Other players' seeks, each taken in one press.

import { find, make, setAttribute, setText } from '../dom.js';
import { ratingName, tellTerms } from '../game/terms.js';
import { t } from '../locale.js';
import { playerName, playerTag } from '../names.js';
import { explain } from '../net/api.js';
import { lastSession } from '../net/session.js';
import { isBlocked } from './blocks.js';
import { nameButton } from './name-button.js';
import { take } from './seek.js';
import { SteadyList } from './steady-list.js';

/** @typedef {import('./presence.js').ListedSeek} ListedSeek */

const problem = find('#seeks .problem');
let taking = false;

const list = new SteadyList(find('#seeks ul'), {
  make(/** @type {ListedSeek & { id: string }} */ seek) {
    const { player, rating } = seek;
    const terms = tellTerms(seek);
    const button = make('button', { class: 'button', type: 'button', 'aria-label': t('seek-take-label', { name: playerName(player.name), terms }) }, t('seek-take'));
    button.addEventListener('click', async () => {
      if (taking || button.ariaDisabled) return;
      taking = true;
      setText(problem, '');
      await take(seek, player.id).catch((error) => setText(problem, explain(error)));
      taking = false;
    });
    const who = make('p', {}, nameButton(player), playerTag(player), rating ? make('span', { class: 'rating' }, ratingName(rating)) : '');
    return make('li', { 'data-seeker': player.id }, make('div', {}, who, make('small', {}, terms)), button);
  },
  update: (row, _, gone) => setAttribute(find('button', row), 'aria-disabled', gone ? 'true' : null),
  onShown: (rows) => (find('#no-seeks').hidden = rows > 0),
});

/** A row is for one seek, so that its terms never change under a finger. @type {(seeks: ListedSeek[], most: number) => void} */
export function showSeeks(seeks, most) {
  const others = seeks.filter(({ player }) => player.id !== lastSession()?.player.id && !isBlocked(player.id));
  list.show(others.slice(0, most).map((seek) => ({ ...seek, id: JSON.stringify(seek) })));
}
