// Opens a table against the computer from the position on the board.

import { keepChoices } from '../choices.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { startsGame } from '../online/starters.js';
import { formatPosition, isOver } from '../rules.js';
import { toast } from './announcer.js';
import { colourOf, framesOf, lineOf } from './study.js';

/** @import { Study } from './study.js' */

/** @param {() => Study} current */
export function offerPlayingOn(current) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#play-on-dialog'));
  const form = /** @type {HTMLFormElement} */ (find('#play-on'));
  const problem = find('.problem', form);
  const position = () => framesOf(lineOf(current()))[current().ply].position;
  const colour = /** @type {RadioNodeList} */ (form.elements.namedItem('colour'));
  const tellTurn = () => setText(find('#play-on-turn'), colour.value === position().turn ? t('play-on-you-first') : t('play-on-computer-first'));
  keepChoices(form);
  form.addEventListener('change', tellTurn);

  find('[data-does="play-on"]').addEventListener('click', () => {
    if (isOver(position())) return toast(t('play-on-over'));
    colour.value = colourOf(current());
    tellTurn();
    setText(problem, '');
    dialog.showModal();
  });
  startsGame(form, () => ({ start: formatPosition(position()) }));
  // The back button can bring this page back just as it was left.
  addEventListener('pageshow', () => dialog.close());
}
