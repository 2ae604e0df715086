// What a player sets once and the browser remembers: the board's theme, sounds, and the letter keys.

import { find, setAttribute } from '../dom.js';
import { recall, remember } from '../storage.js';
import { sound, wakeSound } from './sounds.js';

/** @type {(id: string) => void} */
const openDialog = (id) => /** @type {HTMLDialogElement} */ (find(`#${id}`)).showModal();

export class Settings {
  #announce;
  #keys;
  #themes = [...find('.themes').querySelectorAll('input')];
  #sound = /** @type {HTMLInputElement} */ (find('#sound-switch'));
  #letterKeys = /** @type {HTMLInputElement} */ (find('#letter-keys'));

  /**
   * @param {(text: string) => void} announce
   * @param {Record<string, () => void>} keys What other letters do.
   */
  constructor(announce, keys) {
    this.#announce = announce;
    this.#keys = new Map(Object.entries({ ...keys, m: () => this.#mute(), '?': () => openDialog('keys-dialog') }));
    for (const radio of this.#themes) radio.addEventListener('change', () => this.#set('theme', radio.value));
    for (const control of [find('#sound'), this.#sound]) control.addEventListener('click', () => this.#toggleSound());
    this.#letterKeys.addEventListener('change', () => this.#set('letterKeys', this.#letterKeys.checked));
    for (const button of document.querySelectorAll('[data-opens]')) {
      button.addEventListener('click', () => openDialog(button.getAttribute('data-opens') ?? ''));
    }
    document.addEventListener('keydown', (event) => this.#key(event));
    for (const type of ['click', 'keydown']) document.addEventListener(type, wakeSound, true);
    // Another tab may change a setting, also while this one waits in the history.
    for (const type of ['storage', 'pageshow']) addEventListener(type, () => this.#show());
    this.#show();
  }

  /** @param {Record<string, () => void>} keys */
  addKeys(keys) {
    for (const [letter, action] of Object.entries(keys)) this.#keys.set(letter, action);
  }

  /** @type {typeof remember} */
  #set = (key, value) => {
    remember(key, value);
    this.#show();
  };

  #show() {
    const theme = this.#themes.find((radio) => radio.value === recall('theme')) ?? this.#themes[0];
    theme.checked = true;
    setAttribute(document.documentElement, 'data-theme', theme.value);
    this.#sound.checked = recall('sound');
    setAttribute(find('#sound'), 'aria-pressed', String(recall('sound')));
    this.#letterKeys.checked = recall('letterKeys');
  }

  #toggleSound() {
    this.#set('sound', !recall('sound'));
    sound('place');
  }

  #mute() {
    this.#toggleSound();
    this.#announce(recall('sound') ? 'Sounds on.' : 'Sounds off.');
  }

  /**
   * Letters can be turned off, because dictation and unsteady hands type them by accident.
   * @param {KeyboardEvent} event
   */
  #key(event) {
    const typing = event.target instanceof Element && event.target.closest('input, textarea, select');
    if (typing || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    const action = this.#keys.get(event.key.toLowerCase());
    if (!action || !recall('letterKeys') || document.querySelector(':modal')) return;
    event.preventDefault();
    action();
  }
}
