// The puzzles page. Its address names the puzzle on the board, so a reload or a shared link brings the same one.

import { blank, failure, loading } from '../account/states.js';
import { sharedLink } from '../address.js';
import { isSavedCopy } from '../device/saved.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { facts, sentences, t } from '../locale.js';
import { Refusal } from '../net/api.js';
import { signed } from '../review/remarks.js';
import { callAsPlayer } from '../review/requests.js';
import { copy, offerShareSheet } from '../sharing.js';
import { Exercise } from '../training/exercise.js';
import { PuzzlePlay } from '../training/puzzle.js';
import { attemptLater, savePuzzles, savedPuzzle } from '../training/saved-puzzles.js';

/** @import { Puzzle, Solver } from '../training/shapes.js' */

const link = /** @type {HTMLInputElement} */ (find('#link'));
const theme = /** @type {HTMLSelectElement} */ (find('#theme'));
/** @type {PuzzlePlay | undefined} */
let play;
let latest = 0;
const exercise = new Exercise((square) => play?.judge(square));

/** @type {(me: Solver | null, change?: number) => void} */
function showSolver(me, change) {
  find('.figures').hidden = !me;
  if (!me) return;
  setText(find('#my-rating'), `${me.rating.value}${me.rating.provisional ? '?' : ''}`);
  setText(find('#change'), change ? signed(change) : '');
  setAttribute(find('#change'), 'data-falls', String(Number(change) < 0));
  setText(find('#run'), String(me.run));
  setText(find('#days'), String(me.days));
}

/** @param {Puzzle} puzzle */
function begin({ id, position, rating, themes, daily, result, me }) {
  const kind = daily && t('puzzle-daily');
  history.replaceState(null, '', `?${new URLSearchParams(theme.value ? { theme: theme.value, id } : { id })}`);
  link.value = sharedLink(`/puzzles?id=${id}`);
  setText(find('#copied'), '');
  setText(find('#about'), facts(kind, isSavedCopy && t('puzzle-offline'), result && t('puzzle-tried', { result })));
  showSolver(me);
  play = new PuzzlePlay(exercise, position, {
    async handIn(moves) {
      if (isSavedCopy) return attemptLater(id, moves.join(''));
      const answer = await callAsPlayer(`puzzles/${id}/attempts`, { moves: moves.join('') });
      showSolver(answer.me, result ? 0 : answer.change);
    },
    // These would give the answer away.
    onEnd: () => setText(find('#about'), sentences(t('puzzle-rated', { rating: String(rating) }), ...themes.map((each) => t('puzzle-theme-lesson', { theme: each })))),
    next: [t('puzzle-next'), () => load(null)],
  });
  play.resume(t('puzzle-how'));
}

/** @param {string | null} id */
async function load(id) {
  const attempt = (latest += 1);
  if (play) exercise.rest();
  else exercise.showInstead(loading(t('exercise-loading')));
  try {
    const puzzle = isSavedCopy ? savedPuzzle(id, theme.value) : await callAsPlayer(`puzzles/${id ? encodeURIComponent(id) : `next${theme.value && `?theme=${theme.value}`}`}`);
    if (attempt === latest) begin(puzzle);
    if (!isSavedCopy) savePuzzles(puzzle.id).catch(() => {});
  } catch (error) {
    if (attempt !== latest) return;
    const isMissing = error instanceof Refusal && error.code === 'not_found';
    const another = make('a', { class: 'button primary', href: '/puzzles' }, t('puzzle-next'));
    exercise.showInstead(isMissing ? blank(error.message, t('link-cut-short'), another) : failure(t('exercise-held-up'), error, () => load(id)));
  }
}

const asked = new URLSearchParams(location.search);
theme.value = [...theme.options].find(({ value }) => value === asked.get('theme'))?.value ?? '';
theme.addEventListener('change', () => load(null));
find('#copy').addEventListener('click', async () => setText(find('#copied'), (await copy(link)) ? t('share-link-copied') : link.value));
offerShareSheet(find('#share'), t('puzzles-title'), link);
// A link in a sentence takes the punctuation after it along.
load(asked.get('id')?.replace(/[^a-z0-9]+$/, '') ?? null);
