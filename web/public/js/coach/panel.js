// The coach's place beside the board: its notes, a hint, the closing advice, and the choice after a costly move.

import { find, make, prefersStillness } from '../dom.js';
import { t } from '../locale.js';
import { NOTES_KEPT } from './notebook.js';

/** @import { GameScreen } from '../game/screen.js' */
/** @import { Note } from '../net/shapes.js' */

export const NO_ADVICE = t('coach-no-advice');

/**
 * A sentence with its squares picked out.
 * @param {string} text
 */
const withSquares = (text) => text.split(/\b([a-j](?:10|[1-9]))\b/).map((part, index) => (index % 2 ? make('b', {}, part) : part));

/** @type {(tone: Note['tone'] | 'hint', text: string) => HTMLElement} */
function makeNote(tone, text) {
  const label = tone === 'hint' ? [make('strong', {}, t('hint')), ' '] : [];
  return make('p', { class: 'note', 'data-tone': tone }, ...label, ...withSquares(text));
}

export class CoachPanel {
  #review;
  #screen;
  // The screen's log speaks each note, in its turn among the moves.
  #notes = make('div', { class: 'notes', role: 'group', 'aria-label': t('coach-notes'), tabindex: '0', 'data-empty': t('coach-watching') });
  #root = make('section', { class: 'coach', 'aria-label': t('coach') }, make('h2', {}, t('coach')), this.#notes);
  #takeBack = make('button', { class: 'button primary', type: 'button', hidden: '' }, t('coach-take-back'));
  #playOn = make('button', { class: 'button', type: 'button', hidden: '' }, t('play-on'));
  #askAgain = make('button', { class: 'button', type: 'button' }, t('try-again'));

  /**
   * @param {string} table
   * @param {GameScreen} screen
   * @param {{ onTakeBack: () => void, onPlayOn: () => void, onHandle: () => void, onAskAgain: () => void }} listener
   */
  constructor(table, screen, { onTakeBack, onPlayOn, onHandle, onAskAgain }) {
    this.#review = `/review?table=${table}`;
    this.#screen = screen;
    find('.prompt').before(this.#root);
    find('#place').after(make('div', { class: 'decision' }, this.#takeBack, this.#playOn));
    // These appear where "Place" was, so the second half of a double tap is not meant for them.
    this.#takeBack.addEventListener('click', ({ detail }) => detail < 2 && onTakeBack());
    this.#playOn.addEventListener('click', ({ detail }) => detail < 2 && onPlayOn());
    this.#askAgain.addEventListener('click', onAskAgain);
    for (const type of ['pointerdown', 'wheel', 'focus']) this.#notes.addEventListener(type, onHandle, { passive: true });
    this.#notes.addEventListener('scroll', () => this.#showOverflow());
    new ResizeObserver(() => this.#showOverflow()).observe(this.#notes);
  }

  /** @param {boolean} offered */
  offer(offered) {
    this.#root.hidden = !offered;
    for (const key of document.querySelectorAll('[data-key="coach"]')) key.toggleAttribute('hidden', !offered);
  }

  clear() {
    this.#notes.replaceChildren();
    this.#showOverflow();
  }

  /** @param {Note[]} notes */
  add(notes) {
    this.#append(...notes.map(({ tone, text, squares }) => {
      const note = makeNote(tone, text);
      // The marks go with the next move, and whoever is still reading can ask for them again.
      if (squares.length > 0) note.addEventListener('click', () => this.#screen.mark(squares));
      return note;
    }));
  }

  /** The board has moved on from the notes so far. */
  age() {
    this.#dropHint();
    for (const note of this.#notes.children) note.toggleAttribute('data-past', true);
  }

  /** @param {string} text */
  showHint(text) {
    this.#dropHint();
    this.#append(makeNote('hint', text));
  }

  /**
   * @param {Note[] | null} advice Null if it could not be fetched.
   * @param {number} readingMs The time that the notes above it still need in view.
   */
  showAdvice(advice, readingMs) {
    if (document.activeElement === this.#askAgain) this.#notes.focus({ preventScroll: true });
    this.#notes.querySelector('.advice')?.remove();
    const points = advice?.map(({ text, ply }) => {
      const link = ply === undefined || ply === null ? [] : [' ', make('a', { href: `${this.#review}#ply=${ply}` }, t('coach-see-move', { number: ply + 1 }))];
      return make('li', {}, ...withSquares(text), ...link);
    });
    const list = points ? [make('h3', {}, t('coach-to-work-on')), make('ol', {}, ...points)] : [make('div', { class: 'unreached' }, make('p', {}, NO_ADVICE), this.#askAgain)];
    this.#dropHint();
    const closing = make('div', { class: 'advice' }, ...list, make('a', { href: this.#review }, t('coach-to-review')));
    this.#notes.append(closing);
    this.#showOverflow();
    // Someone who has scrolled into it meanwhile has found their own place.
    setTimeout(() => this.#notes.scrollTop < closing.offsetTop && this.#scrollTo(closing), readingMs);
  }

  /** @param {{ takeBack: boolean, playOn: boolean }} choices */
  showChoices({ takeBack, playOn }) {
    const focused = document.activeElement;
    const asked = takeBack && this.#takeBack.hidden;
    this.#takeBack.hidden = !takeBack;
    this.#playOn.hidden = !playOn;
    if (asked && focused?.matches('body, .board, .square')) this.#takeBack.focus({ preventScroll: true });
    else if ((focused === this.#takeBack && !takeBack) || (focused === this.#playOn && !playOn)) this.#screen.focusBoard();
  }

  #dropHint() {
    this.#notes.querySelector('[data-tone="hint"]')?.remove();
    this.#showOverflow();
  }

  /** @param {HTMLElement[]} added */
  #append(...added) {
    if (added.length === 0) return;
    const notes = this.#notes;
    notes.append(...added);
    while (notes.children.length > NOTES_KEPT) notes.firstElementChild?.remove();
    this.#scrollTo(added[0]);
    this.#showOverflow();
  }

  /**
   * Goes no further than the words from here on need, and never past their start.
   * @param {HTMLElement} note
   */
  #scrollTo(note) {
    const top = note.offsetTop - find('*', this.#notes).offsetTop;
    this.#notes.scrollTo({ top, behavior: top === 0 || prefersStillness() ? 'instant' : 'smooth' });
  }

  /** Phones hide their scroll bars, so the panel itself shows that there is more. */
  #showOverflow() {
    const { scrollTop, scrollHeight, clientHeight } = this.#notes;
    this.#root.toggleAttribute('data-more', scrollHeight - scrollTop - clientHeight > 8);
  }
}
