// Ways in for a record: typed, pasted or dropped anywhere on the page, or chosen as files.

import { find, isComposing, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { explain } from '../net/api.js';
import { addressLinkedIn } from './address.js';
import { toast } from './announcer.js';
import { GameList, addressOfRead } from './game-list.js';
import { readRecords } from './requests.js';

/** A longer paste is read without being shown, as a text area that held it would stall the page. */
const LONGEST_SHOWN = 200_000;

/** @type {(target: EventTarget | null) => boolean} */
const isField = (target) => target instanceof Element && target.matches('textarea, input:is([type="text"], [type="search"])');

/** A game under review stays until there is another to take its place. */
const isReviewing = () => !find('#study').hidden;

export class Intake {
  #form = /** @type {HTMLFormElement} */ (find('#record-form'));
  #field = /** @type {HTMLTextAreaElement} */ (find('#record'));
  #list = new GameList(find('#game-list'));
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
      if (chooser.files?.[0]) this.#read([...chooser.files]);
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
    if (file && !isText) return void this.#read([...(data?.files ?? [])]);
    if (!isReviewing()) this.#field.value = text.length <= LONGEST_SHOWN ? text : '';
    this.#readText(text);
  }

  /** @param {string} text */
  #readText(text) {
    const address = addressLinkedIn(text);
    if (address) {
      this.#complain('');
      this.#open(address);
    } else if (text.trim()) this.#read([new Blob([text])]);
    else this.#complain(t('intake-empty'));
  }

  /** @param {Blob[]} records */
  async #read(records) {
    if (isReviewing()) toast(t('intake-reading'));
    else this.#open('/review');
    const attempt = (this.#latest += 1);
    this.#complain('');
    this.#form.ariaBusy = 'true';
    setText(find('#reading'), t('intake-reading'));
    try {
      const reading = await readRecords(records, String(new FormData(this.#form).get('size')));
      if (attempt !== this.#latest) return;
      const [first, ...others] = reading.games;
      const isList = others.length > 0 || Boolean(reading.skipped);
      this.#list.show(isList ? reading : null);
      this.#open(isList ? '/review' : addressOfRead(first));
      if (isList) this.#list.bringIntoView();
      // The remark beside the board tells of a result that does not fit.
      toast((!isList && !first.result && first.warning) || '');
    } catch (error) {
      if (attempt !== this.#latest) return;
      if (!isReviewing()) this.#list.show(null);
      this.#complain(explain(error), records.length === 1 && records[0] instanceof File ? records[0].name : '');
    }
    this.abandon();
  }

  /** @type {(sentence: string, file?: string) => void} */
  #complain(sentence, file = '') {
    if (sentence && isReviewing()) return toast(sentences(t('intake-failed'), sentence));
    setText(find('#problem bdi'), file && `${file}:`);
    setText(find('#problem span'), sentence && ` ${sentence}`);
    if (sentence) find('#problem').scrollIntoView({ block: 'nearest' });
  }
}
