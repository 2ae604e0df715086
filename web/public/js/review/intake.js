// Ways in for a record: typed, pasted or dropped anywhere on the page, or chosen as a file.

import { find, isComposing, setText } from '../dom.js';
import { explain } from '../net/api.js';
import { addressLinkedIn } from './address.js';
import { toast } from './announcer.js';
import { readRecord } from './requests.js';
import { Shelf, addressOfRead } from './shelf.js';

/** A longer paste is read without being shown, as a text area that held it would stall the page. */
const LONGEST_SHOWN = 200_000;

/** @type {(target: EventTarget | null) => boolean} */
const isField = (target) => target instanceof Element && target.matches('textarea, input:is([type="text"], [type="search"])');

/** A game under review stays until there is another to take its place. */
const isReviewing = () => !find('#study').hidden;

export class Intake {
  #form = /** @type {HTMLFormElement} */ (find('#record-form'));
  #field = /** @type {HTMLTextAreaElement} */ (find('#record'));
  #shelf = new Shelf(find('#shelf'));
  #open;
  /** An answer that comes for an earlier record is dropped. */
  #latest = 0;

  /** @param {(address: string) => void} open */
  constructor(open) {
    this.#open = open;
    const chooser = /** @type {HTMLInputElement} */ (find('#file'));
    this.#form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.#readText(this.#field.value);
    });
    this.#field.addEventListener('keydown', (event) => {
      if (event.key !== 'Enter' || event.shiftKey || isComposing(event)) return;
      event.preventDefault();
      this.#form.requestSubmit();
    });
    chooser.addEventListener('change', () => {
      if (chooser.files?.[0]) this.#read(chooser.files[0]);
      chooser.value = '';
    });
    addEventListener('paste', (event) => this.#receive(event, event.clipboardData));
    addEventListener('drop', (event) => this.#receive(event, event.dataTransfer));
    addEventListener('dragover', (event) => {
      event.preventDefault();
      find('#drop').hidden = !event.dataTransfer?.types.includes('Files');
    });
    // The notice covers the window, so leaving it is leaving the page. A pointer moves only once a drag has ended.
    for (const type of ['dragleave', 'drop', 'pointermove']) find('#drop').addEventListener(type, () => (find('#drop').hidden = true));
  }

  /** Forgets a record that is still being read, as the viewer has gone elsewhere. */
  abandon() {
    this.#latest += 1;
    this.#form.ariaBusy = null;
    setText(find('#reading'), '');
  }

  /** @type {(event: Event, data: DataTransfer | null) => void} */
  #receive(event, data) {
    const file = data?.files[0];
    const text = data?.getData('text/plain') ?? '';
    // Text copied from a document may come with a picture of itself.
    const isText = text.trim() !== '' && (!file || file.type.startsWith('image/'));
    if (isText ? isField(event.target) && text.length <= LONGEST_SHOWN : !file) return;
    event.preventDefault();
    if (file && !isText) return void this.#read(file);
    if (!isReviewing()) this.#field.value = text.length <= LONGEST_SHOWN ? text : '';
    this.#readText(text);
  }

  /** @param {string} text */
  #readText(text) {
    const address = addressLinkedIn(text);
    if (address) {
      this.#complain('');
      this.#open(address);
    } else if (text.trim()) this.#read(new Blob([text]));
    else this.#complain('Paste a game or a link first, or choose a file.');
  }

  /** @param {Blob} record */
  async #read(record) {
    if (isReviewing()) toast('Reading…');
    else this.#open('/review');
    const attempt = (this.#latest += 1);
    this.#complain('');
    this.#form.ariaBusy = 'true';
    setText(find('#reading'), 'Reading…');
    try {
      const games = await readRecord(record, String(new FormData(this.#form).get('size')));
      if (attempt !== this.#latest) return;
      if (games.length > 0 && isReviewing()) toast('');
      this.#shelf.show(games.length > 1 ? games : []);
      if (games.length > 1) {
        this.#open('/review');
        find('#shelf h2').focus();
      } else if (games.length === 1) this.#open(addressOfRead(games[0]));
      else this.#complain('That holds no games.');
    } catch (error) {
      if (attempt !== this.#latest) return;
      this.#complain(explain(error), record instanceof File ? record.name : '');
    }
    this.abandon();
  }

  /** @type {(sentence: string, file?: string) => void} */
  #complain(sentence, file = '') {
    if (sentence && isReviewing()) return toast(`That could not be opened as a game. ${sentence}`);
    setText(find('#problem bdi'), file && `${file}:`);
    setText(find('#problem span'), sentence && ` ${sentence}`);
    if (sentence) find('#problem').scrollIntoView({ block: 'nearest' });
  }
}
