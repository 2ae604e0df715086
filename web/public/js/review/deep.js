// A deeper search of the position on the board, on request, and its best line.

import { announce } from '../announce.js';
import { find, setText } from '../dom.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { analyseDeeply } from './requests.js';

/** @import { Analysis } from './judgement.js' */

const KEPT = 100;

export class DeepSearch {
  #root = find('#deep');
  #onChange;
  /** By position, oldest first. @type {Map<string, { text: string, line?: string[], failed?: boolean }>} */
  #known = new Map();
  /** @type {string[]} */
  #line = [];

  /**
   * @param {(position: string, analysis?: Analysis) => void} onChange
   * @param {(line: string[]) => void} onTry
   */
  constructor(onChange, onTry) {
    this.#onChange = onChange;
    find('button', this.#root).addEventListener('click', () => onTry(this.#line));
  }

  /** @param {string} position */
  async ask(position) {
    if (this.#known.get(position)?.failed ?? true) {
      if (this.#known.size >= KEPT) this.#known.delete([...this.#known.keys()][0]);
      this.#known.set(position, { text: t('deep-searching') });
      this.#onChange(position);
      announce(t('deep-searching'));
      try {
        const analysis = await analyseDeeply(position);
        this.#known.set(position, { text: t('deep-line', { exact: analysis.exact, moves: analysis.line.join(' ') }), line: analysis.line });
        this.#onChange(position, analysis);
      } catch (error) {
        this.#known.set(position, { text: explain(error), failed: true });
        this.#onChange(position);
      }
    }
    announce(this.#known.get(position)?.text ?? '');
  }

  /** @param {string | null} position */
  show(position) {
    const known = this.#known.get(position ?? '');
    this.#line = known?.line ?? [];
    this.#root.hidden = !known;
    setText(find('p', this.#root), known?.text ?? '');
    find('button', this.#root).hidden = !known?.line;
  }
}
