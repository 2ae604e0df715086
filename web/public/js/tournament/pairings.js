// A list of games with their results, and the organiser's correction of one.

import { find, make, setText } from '../dom.js';
import { t } from '../locale.js';
import { nameNode, playerName } from '../names.js';
import { explain } from '../net/api.js';
import { addressOf } from './standings.js';
import { tellResult } from './wording.js';

/** @import { TournamentFeed } from './feed.js' */
/** @import { Pairing } from './shapes.js' */

/** @type {(pairing: Pairing, onCorrect?: (pairing: Pairing) => void) => HTMLElement} */
export function pairingRow(pairing, onCorrect) {
  const { table, names, result, corrected_from: before } = pairing;
  const side = (/** @type {number} */ seat) => make('span', { 'data-colour': seat === 0 ? 'dark' : 'light' }, ...(names[seat] === null ? [] : [table ? make('i', { class: 'swatch' }) : '', nameNode(names[seat])]));
  const remark = before ? t('pairing-corrected', { result: tellResult(before) }) : result?.kind === 'forfeit' ? t('pairing-forfeit') : '';
  const parts = [side(0), make('b', result ? {} : { class: 'live' }, tellResult(result), make('small', {}, remark)), side(1)];
  const correct = make('button', { class: 'button quiet', type: 'button', 'aria-haspopup': 'dialog' }, t('pairing-correct'));
  // It keeps its room, so that the rows line up.
  correct.inert = !table || !result;
  correct.addEventListener('click', () => onCorrect?.(pairing));
  return make('li', { 'data-pairing': String(pairing.number) }, table ? make('a', { href: addressOf(pairing) }, ...parts) : make('div', {}, ...parts), onCorrect ? correct : '');
}

/** Gives the function that opens the page's dialog. @type {(feed: TournamentFeed) => (pairing: Pairing, size: number) => void} */
export function corrections(feed) {
  const dialog = /** @type {HTMLDialogElement} */ (find('#correct-dialog'));
  const form = find('form', dialog);
  const fields = [...form.querySelectorAll('input')];
  let [number, squares] = [0, 0];
  fields.forEach((field, seat) => field.addEventListener('input', () => (fields[1 - seat].value = field.value && String(squares - Number(field.value)))));
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    const score = fields.map((field) => Number(field.value));
    await feed.change('PUT', `pairings/${number}`, { score }).then(() => dialog.close(), (error) => setText(find('.problem', form), explain(error)));
  });
  return (pairing, size) => {
    [number, squares] = [pairing.number, size ** 2];
    fields.forEach((field, seat) => {
      Object.assign(field, { max: squares, value: pairing.result?.kind === 'played' ? pairing.result.score[seat] : '' });
      setText(find('bdi', field.parentElement ?? form), playerName(pairing.names[seat] ?? ''));
    });
    setText(find('.problem', form), '');
    dialog.showModal();
  };
}
