// Today's puzzle, on the home page.

import { find, make, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { call } from '../net/api.js';

/** @import { Puzzle } from './shapes.js' */

export async function showDaily() {
  /** @type {Puzzle} */
  const { position, result, me } = await call('puzzles/daily', {}, 1);
  find('.thumbnail').replaceChildren(...[...position.slice(0, -2)].map((disc) => make('i', { 'data-mark': disc })));
  const task = t('as-sentence', { heading: t('puzzle-task', { colour: position.endsWith('X') ? 'dark' : 'light' }) });
  setText(find('#daily p'), sentences(result && result !== 'failed' ? t('puzzle-daily-solved') : task, me?.days && t('puzzle-streak', { days: me.days })));
}
