// The buttons that make a seek in one press, and the dialog for any other terms.

import { keepChoices, setupFrom } from '../choices.js';
import { find, setText } from '../dom.js';
import { explain } from '../net/api.js';
import { usableSession } from '../net/session.js';

/** @import { SeekTerms } from '../net/shapes.js' */

const [form, custom] = ['#pairing', '#seek'].map((id) => /** @type {HTMLFormElement} */ (find(id)));
const dialog = /** @type {HTMLDialogElement} */ (find('#seek-dialog'));
const buttons = [...form.querySelectorAll('button')];
// The page is usable before the socket's code has come.
const load = () => import('./seek.js');

/** @param {HTMLElement} button */
const clockOf = ({ dataset }) => ({ seconds: Number(dataset.seconds), increment: Number(dataset.increment) });

/** @param {() => SeekTerms | null} terms None stops the seek. */
async function ask(terms) {
  setText(find('.problem', form), '');
  try {
    // Only then is it known whether the player can ask for a rated game.
    const [{ seek, stopSeeking }] = await Promise.all([load(), usableSession()]);
    const wanted = terms();
    await (wanted ? seek(wanted) : stopSeeking());
  } catch (error) {
    setText(find('.problem', form), explain(error));
  }
}

/** @param {SeekTerms | null} terms */
function show(terms) {
  const isUsual = (/** @type {HTMLElement} */ button) => terms?.size === 8 && !terms.opening && JSON.stringify(terms.clock) === JSON.stringify(clockOf(button));
  const pressed = terms && (buttons.find(isUsual) ?? find('#custom'));
  for (const button of buttons) button.ariaPressed = String(button === pressed);
}

for (const button of buttons) {
  button.addEventListener('click', () => {
    if (button.ariaPressed === 'true') ask(() => null);
    else if (button.id === 'custom') dialog.showModal();
    else ask(() => ({ size: 8, clock: clockOf(button), rated: setupFrom(form).rated }));
  });
}
form.addEventListener('change', () => {
  const pressed = buttons.find((button) => button.ariaPressed === 'true' && button.id !== 'custom');
  if (pressed) ask(() => ({ size: 8, clock: clockOf(pressed), rated: setupFrom(form).rated }));
});
custom.addEventListener('submit', ({ submitter }) => {
  const terms = /** @type {SeekTerms} */ (setupFrom(custom));
  if (submitter?.getAttribute('value') === 'seek') ask(() => terms);
});
[form, custom].forEach(keepChoices);
addEventListener('load', () => load().then(({ followSeek }) => followSeek(show), () => {}));
