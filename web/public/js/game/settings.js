// What a player sets once and the browser remembers: the board's theme and aids, sounds, and the letter keys.

import { announce } from '../announce.js';
import { showAids } from '../board/aids.js';
import { find, setAttribute } from '../dom.js';
import { t } from '../locale.js';
import { recall, remember } from '../storage.js';
import { addKeys } from './keys.js';
import { sound, wakeSound } from './sounds.js';

const themes = [...find('.themes').querySelectorAll('input')];
const aids = [...find('.aids').querySelectorAll('input')];
const sounds = /** @type {HTMLInputElement} */ (find('#sound-switch'));
const letterKeys = /** @type {HTMLInputElement} */ (find('#letter-keys'));

/** @type {(id: string) => void} */
const openDialog = (id) => /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();

/** @param {HTMLInputElement} box */
const keyOf = ({ name }) => /** @type {'oneTap' | 'showDots' | 'showPreviews' | 'showCoordinates'} */ (name);

/** @type {typeof remember} */
function set(key, value) {
  remember(key, value);
  show();
}

function show() {
  const theme = themes.find((radio) => radio.value === recall('theme')) ?? themes[0];
  theme.checked = true;
  setAttribute(document.documentElement, 'data-theme', theme.value);
  for (const box of aids) box.checked = recall(keyOf(box));
  showAids();
  sounds.checked = recall('sounds');
  setAttribute(find('#sound'), 'aria-pressed', String(recall('sounds')));
  letterKeys.checked = recall('letterKeys');
}

function toggleSounds() {
  set('sounds', !recall('sounds'));
  sound('place');
}

function toggleSoundsByKey() {
  toggleSounds();
  announce(recall('sounds') ? t('sounds-on') : t('sounds-off'));
}

export function offerSettings() {
  addKeys({ m: toggleSoundsByKey, '?': () => openDialog('keys-dialog') });
  for (const radio of themes) radio.addEventListener('change', () => set('theme', radio.value));
  for (const box of aids) box.addEventListener('change', () => set(keyOf(box), box.checked));
  for (const control of [find('#sound'), sounds]) control.addEventListener('click', toggleSounds);
  letterKeys.addEventListener('change', () => set('letterKeys', letterKeys.checked));
  for (const button of document.querySelectorAll('[data-opens]')) {
    button.addEventListener('click', () => openDialog(button.getAttribute('data-opens') ?? ''));
  }
  for (const type of ['click', 'keydown']) document.addEventListener(type, wakeSound, true);
  // Another tab may change a setting, also while this one waits in the history.
  for (const type of ['storage', 'pageshow']) addEventListener(type, show);
  show();
}
