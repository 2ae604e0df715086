// Forms that open a table and go to it. With no server, a game against a bot is played on this device.

import { setupFrom } from '../choices.js';
import { deviceAddress, isSavedCopy } from '../device/saved.js';
import { find, setText } from '../dom.js';
import { Refusal, explain } from '../net/api.js';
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
    const setup = { ...setupFrom(form), ...rest?.() };
    const { size, start, level, colour, coach } = setup;
    const here = setup.opponent === 'computer' && navigator.serviceWorker?.controller && deviceAddress({ size, start, level, colour, coach });
    try {
      location.assign(here && (isSavedCopy || !navigator.onLine) ? here : await startGame(setup));
    } catch (error) {
      if (here && !(error instanceof Refusal)) return location.assign(here);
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
