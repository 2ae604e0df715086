// Forms that open a table and go to it.

import { setupFrom } from '../choices.js';
import { find, setText } from '../dom.js';
import { explain } from '../net/api.js';
import { startGame } from './notes.js';
/** @import { Setup } from '../net/shapes.js' */

/** The form whose table is being opened. @type {HTMLFormElement | null} */
let opening = null;

/**
 * @param {HTMLFormElement} form
 * @param {() => Partial<Setup>} [rest] What the form itself does not say.
 */
export function startsGame(form, rest) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (opening) return;
    opening = form;
    form.ariaBusy = 'true';
    setText(find('.problem', form), '');
    try {
      location.assign(await startGame({ ...setupFrom(form), ...rest?.() }));
    } catch (error) {
      setText(find('.problem', form), explain(error));
      reset();
    }
  });
}

function reset() {
  if (opening) opening.ariaBusy = null;
  opening = null;
}

// The back button can bring a page back just as it was left.
addEventListener('pageshow', ({ persisted }) => persisted && reset());
