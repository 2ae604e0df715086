// The board and the task beside it, for anything that is solved by playing moves.

import { explainOutage } from '../account/states.js';
import { pagePath } from '../address.js';
import { announce } from '../announce.js';
import { chosenAids, tellChoice } from '../board/aids.js';
import { Board } from '../board/board.js';
import { Picker } from '../board/picker.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { soundSteps } from '../game/sounds.js';
import { unfold } from '../game/story.js';
import { sentences, t } from '../locale.js';
import { squareName } from '../rules.js';

/** @import { Line } from '../review/study.js' */
/** @import { Colour } from '../rules.js' */
/** @typedef {[label: string, does: string | (() => void)]} Offer A link or a button. */
/** @typedef {<T>(work: Promise<T>) => Promise<T>} Wait It never settles once something else has been begun. */

/** Long enough to see the discs turn. */
const MOVE_MS = 750;

export const beat = () => new Promise((resolve) => setTimeout(resolve, MOVE_MS));

export class Exercise {
  /** @type {Line} */
  line = { size: 8, start: null, moves: [] };
  #root = find('.exercise');
  #board = new Board(find('.board', this.#root));
  #picker;
  #feedback = '';
  #runs = 0;

  /** @param {(square: string) => void} onMove The player has made this move, and the board now waits. */
  constructor(onMove) {
    this.#picker = new Picker(this.#board, {
      onPlace: (square) => {
        const name = squareName(square, this.line.size);
        this.play(name);
        onMove(name);
      },
      onChoose: (square) => setText(find('#feedback'), square === null ? this.#feedback : sentences(tellChoice(this.position, square), t('press-again'))),
      aids: chosenAids,
    });
    find(`.training [href="${pagePath().replace(/\/$/, '')}"]`).setAttribute('aria-current', 'page');
  }

  get #steps() {
    return unfold({ ...this.line, movedBy: [] });
  }

  /** After any pass. */
  get position() {
    return this.#steps[this.#steps.length - 1].position;
  }

  /** Sets the board, and gives up whatever was under way. @type {(line: Line, colour: Colour) => void} */
  set(line, colour) {
    [this.line, this.#runs] = [line, this.#runs + 1];
    this.showInstead(null);
    find('#task').dataset.colour = colour;
    this.#draw(false);
  }

  /** Takes no move or press until the board is set again. */
  rest() {
    this.#runs += 1;
    this.#draw(false);
    this.offer();
    setText(find('#feedback'), t('exercise-loading'));
  }

  /** @param {HTMLElement | null} panel */
  showInstead(panel) {
    find('#state').replaceChildren(panel ?? '');
    this.#root.hidden = Boolean(panel);
  }

  /** @param {string} square */
  play(square) {
    const before = this.#steps.length;
    this.line = { ...this.line, moves: [...this.line.moves, square] };
    const steps = this.#steps.slice(before);
    this.#draw(false);
    soundSteps(steps);
    announce(sentences(t('exercise-move', { colour: steps[0].colour, square, discs: steps[0].flipped }), steps[1] && t('try-passes', { colour: steps[1].colour })));
  }

  /** Lets the player move. @param {number[]} [marked] */
  ask(marked = []) {
    this.#draw(true, marked);
  }

  /** @type {(heading: string, feedback: string, tone?: 'good' | 'bad') => void} */
  say(heading, feedback, tone) {
    if (find('#task').textContent !== heading) announce(heading);
    setText(find('#task span + span'), heading);
    setAttribute(find('#task'), 'data-tone', tone ?? null);
    setText(find('#feedback'), (this.#feedback = feedback));
  }

  /** The first of several is the one to press. @param {...(Offer | false)} given */
  offer(...given) {
    const [offers, row] = [given.filter((offer) => offer !== false), find('#offers')];
    const hadFocus = row.contains(document.activeElement);
    row.replaceChildren(...offers.map(([label, does], index) => {
      const style = { class: index === 0 && offers.length > 1 ? 'button primary' : 'button' };
      if (typeof does === 'string') return make('a', { ...style, href: does }, label);
      return Object.assign(make('button', { ...style, type: 'button' }, label), { onclick: does });
    }));
    if (hadFocus) this.#board.focus(this.#board.cursor);
  }

  /**
   * Does something in place of whatever was under way. If it fails, it is offered again, so it must go on from what it finds.
   * @param {(wait: Wait) => Promise<void>} work
   */
  async run(work) {
    const run = (this.#runs += 1);
    try {
      await work((awaited) => awaited.then((value) => (run === this.#runs ? value : new Promise(() => {}))));
    } catch (error) {
      if (run !== this.#runs) return;
      this.say(t('exercise-held-up'), explainOutage(error), 'bad');
      this.offer([t('try-again'), () => this.run(work)]);
    }
  }

  /** @type {(playable: boolean, marked?: number[]) => void} */
  #draw(playable, marked = []) {
    const { position, last } = this.#steps[this.#steps.length - 1];
    this.#picker.show({ position, last, playable });
    this.#board.mark(marked);
    this.#root.toggleAttribute('data-playable', playable);
  }
}
