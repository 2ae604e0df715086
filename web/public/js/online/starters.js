// Forms that open a table and go to it.

import { setupFrom } from '../choices.js';
import { find, setText } from '../dom.js';
import { explain } from '../net/api.js';
import { openTable } from '../net/session.js';

/** The form whose table is being opened. @type {HTMLFormElement | null} */
let opening = null;

/** @param {HTMLFormElement} form */
export function startsGame(form) {
  form.addEventListener('submit', async (event) => {
    event.preventDefault();
    if (opening) return;
    opening = form;
    form.ariaBusy = 'true';
    setText(find('.problem', form), '');
    try {
      location.assign(`/t/${(await openTable(setupFrom(form))).id}`);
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
