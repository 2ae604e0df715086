// Hint and Undo, in a game against a bot.

import { announce } from '../announce.js';
import { find, setAttribute, setText } from '../dom.js';
import { addKeys } from '../game/keys.js';
import { t } from '../locale.js';

/** @import { GameScreen, Shown } from '../game/screen.js' */
/** @import { Hint } from '../net/shapes.js' */
/** @import { Coach } from './coach.js' */

export class Assistance {
  #table;
  #screen;
  #coach;
  #hintButton = find('#ask-hint');
  #undoButton = find('#ask-undo');
  #dialog = /** @type {HTMLDialogElement} */ (find('#assist-dialog'));
  #offered = false;
  /** The game still counts for the leaderboards, and the player has not agreed to give that up. */
  #counts = true;
  #agreed = () => {};
  /** @type {Shown | null} */
  #shown = null;
  /** The hint for the position on the board. @type {Hint | null} */
  #hint = null;
  #revealed = false;
  #asking = false;

  /**
   * @param {{ undo: () => unknown, hint: () => Promise<Hint | null> }} table
   * @param {GameScreen} screen
   * @param {Coach | null} coach
   */
  constructor(table, screen, coach) {
    this.#table = table;
    this.#screen = screen;
    this.#coach = coach;
    this.#hintButton.addEventListener('click', () => this.#pressHint());
    this.#undoButton.addEventListener('click', () => this.#pressUndo());
    find('#confirm-assist').addEventListener('click', () => {
      this.#counts = false;
      this.#dialog.close();
      this.#agreed();
    });
    addKeys({ h: () => this.#pressHint(), u: () => this.#pressUndo() });
    screen.follow((shown) => {
      if (!shown.playable || shown.step.ply !== this.#hint?.ply) this.#hint = null;
      this.#shown = shown;
      this.#showButtons();
    });
  }

  /** @type {(counts: boolean, offered: boolean) => void} */
  show(counts, offered) {
    this.#offered = offered;
    this.#counts &&= counts;
    const buttons = find('.assist');
    if (!offered) {
      this.#dialog.close();
      if (buttons.contains(document.activeElement)) this.#screen.focusBoard();
    }
    for (const each of [buttons, ...document.querySelectorAll('[data-key="assist"]')]) each.toggleAttribute('hidden', !offered);
  }

  get #canUndo() {
    return Boolean(this.#shown?.game.movedBy.some((by) => by === 'player' || by === 'timer'));
  }

  #showButtons() {
    const halfTold = this.#hint !== null && !this.#revealed;
    setText(find('span', this.#hintButton), halfTold ? t('hint-more') : t('hint'));
    this.#hintButton.toggleAttribute('data-more', halfTold);
    // A disabled button would drop the focus at every turn.
    setAttribute(this.#hintButton, 'aria-disabled', this.#shown?.playable ? null : 'true');
    setAttribute(this.#undoButton, 'aria-disabled', this.#canUndo ? null : 'true');
  }

  #pressHint() {
    if (!this.#offered) return;
    if (!this.#shown?.playable) announce(t('hint-not-your-turn'));
    else if (this.#hint) this.#reveal(this.#hint);
    else this.#confirm(t('hint-question'), t('hint-yes'), () => this.#askHint());
  }

  #pressUndo() {
    if (!this.#offered) return;
    if (this.#canUndo) this.#confirm(t('undo-question'), t('undo-yes'), () => this.#table.undo());
    else announce(t('undo-nothing'));
  }

  /** @type {(question: string, yes: string, action: () => void) => void} */
  #confirm(question, yes, action) {
    if (!this.#counts) return action();
    this.#agreed = action;
    setText(find('#assist-title'), question);
    setText(find('#confirm-assist'), yes);
    this.#dialog.showModal();
  }

  async #askHint() {
    if (this.#asking) return;
    this.#asking = true;
    const hint = await this.#table.hint();
    this.#asking = false;
    if (!hint || !this.#shown?.playable) return;
    this.#hint = hint;
    this.#revealed = false;
    this.#screen.mark([]);
    this.#say(hint.idea);
    announce(t('hint-ask-again'));
  }

  /** @param {Hint} hint */
  #reveal({ square, reason }) {
    this.#revealed = true;
    this.#screen.mark([square]);
    this.#say(reason);
  }

  /** @param {string} text */
  #say(text) {
    if (this.#coach) this.#coach.showHint(text);
    else this.#screen.notify(text);
    this.#showButtons();
  }
}
