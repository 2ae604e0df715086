// Writes each legal move's value on its square, and into the square's name.

import { find, setAttribute } from '../dom.js';
import { facts, t } from '../locale.js';
import { signed } from './remarks.js';

/** @import { Analysis } from './judgement.js' */

/**
 * Call this after the board has been shown, which names the squares afresh.
 * @type {(board: HTMLElement, analysis: Analysis | undefined, played: string | undefined) => void}
 */
export function showValues(board, analysis, played) {
  const scores = new Map(analysis?.moves.map(({ square, score }) => [square, score]));
  const best = analysis?.moves[0]?.score;
  find('.squares', board).toggleAttribute('data-exact', Boolean(analysis?.exact));
  for (const element of board.querySelectorAll('.square')) {
    const square = element.getAttribute('data-square') ?? '';
    const score = scores.get(square);
    const valued = score !== undefined;
    setAttribute(element, 'data-value', valued ? signed(score) : null);
    element.toggleAttribute('data-best', valued && score === best);
    element.toggleAttribute('data-played', valued && square === played);
    if (!valued) continue;
    const words = [t('value', { exact: analysis?.exact, value: signed(score) }), score === best && t('value-best'), square === played && t('value-played')];
    setAttribute(element, 'aria-label', facts(element.getAttribute('aria-label'), ...words));
  }
}
