// Drilling an opening. The player follows its line, and the bot then varies within the book until one of them leaves it.

import { failure, loading } from '../account/states.js';
import { find, make, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { call } from '../net/api.js';
import { movesIn } from '../review/study.js';
import { parseSquare } from '../rules.js';
import { SOUND, lossOf, vary } from '../training/drill.js';
import { Exercise, beat } from '../training/exercise.js';

/** @import { Wait } from '../training/exercise.js' */
/** @import { Explored, NamedOpening } from '../training/shapes.js' */

const form = /** @type {HTMLFormElement} */ (find('#drill'));
const choice = /** @type {HTMLSelectElement} */ (find('select', form));
const colours = /** @type {RadioNodeList} */ (form.elements.namedItem('colour'));
const exercise = new Exercise(judge);
/** @type {NamedOpening[]} */
let openings = [];

const opening = () => openings[choice.selectedIndex];
const colour = () => (colours.value === 'light' ? 'light' : 'dark');
/** As nobody, since a drill cannot be steered to help in a game, and should not stop where it meets one. @type {(moves: string[]) => Promise<Explored>} */
const explore = (moves) => call(`openings?moves=${moves.join('')}`, { credentials: 'omit' }, 3);
/** @param {string[]} moves */
const setBoard = (moves) => exercise.set({ size: 8, start: null, moves }, colour());

/** @type {(feedback: string, shown?: string) => void} */
function ask(feedback, shown) {
  const { moves } = exercise.line;
  setText(find('#about'), t('exercise-line', { moves: moves.join(' ') }));
  exercise.say(t('your-move'), feedback);
  const show = () => exercise.run(async (wait) => {
    const square = movesIn(opening().moves)[moves.length] ?? (await wait(explore(moves))).moves[0].square;
    ask(t('drill-shown', { square }), square);
  });
  exercise.offer([t('drill-show'), show]);
  exercise.ask(shown ? [parseSquare(shown, 8)] : []);
}

/** @type {(heading: string, feedback: string, tone: 'good' | 'bad', back?: string[]) => void} */
function end(heading, feedback, tone, back) {
  const { moves } = exercise.line;
  const retry = () => {
    setBoard(back ?? []);
    ask(t('drill-in-book'));
  };
  setText(find('#about'), t('exercise-line', { moves: moves.join(' ') }));
  exercise.say(heading, feedback, tone);
  exercise.offer([t('exercise-again'), begin], Boolean(back) && [t('drill-take-back'), retry], [t('review'), `/review#size=8&moves=${moves.join('')}&open=1`]);
}

/** @type {(wait: Wait, praise?: string) => Promise<void>} */
async function reply(wait, praise) {
  const line = movesIn(opening().moves);
  for (;;) {
    const { moves } = exercise.line;
    const isMine = exercise.position.turn === colour();
    if (isMine && moves.length < line.length) return ask(t('drill-follow', { name: opening().name }));
    const [explored] = await wait(Promise.all([explore(moves), isMine || beat()]));
    if (isMine && explored.book) return ask(sentences(praise, explored.name && t('opening-is', { name: explored.name }), t('drill-in-book')));
    const square = !isMine && (line[moves.length] ?? vary(explored, Math.random()));
    if (!square) return end(t('drill-done'), t('drill-done-why', { moves: moves.length }), 'good');
    exercise.play(square);
  }
}

/** @param {string} square */
function judge(square) {
  const before = exercise.line.moves.slice(0, -1);
  const wanted = movesIn(opening().moves)[before.length];
  exercise.offer();
  exercise.run(async (wait) => {
    if (wanted === square) return reply(wait);
    if (wanted) {
      await wait(beat());
      setBoard(before);
      return ask(t('drill-not-the-line', { square, name: opening().name }));
    }
    const explored = await wait(explore(before));
    const [best, discs] = [explored.moves[0].square, Math.ceil(lossOf(explored, explored.moves.find((move) => move.square === square) ?? explored.moves[0]))];
    if (discs > SOUND) end(t('drill-left'), t('drill-left-why', { square, discs, best }), 'bad', before);
    else await reply(wait, discs === 0 ? t('drill-best', { square }) : t('drill-sound', { square, best }));
  });
}

/** The four first moves are mirror images, so that one is made for the player. */
function begin() {
  history.replaceState(null, '', `?${new URLSearchParams({ opening: opening().id, colour: colour() })}`);
  setBoard(movesIn(opening().moves).slice(0, 1));
  exercise.say(opening().name, '');
  exercise.offer();
  exercise.run(reply);
}

async function load() {
  const asked = new URLSearchParams(location.search);
  exercise.showInstead(loading(t('exercise-loading')));
  try {
    ({ openings } = await call('openings/named', {}, 3));
  } catch (error) {
    return exercise.showInstead(failure(t('exercise-held-up'), error, load));
  }
  // Each is set in from those that it goes on from.
  const depth = (/** @type {string} */ moves) => openings.filter((other) => moves.startsWith(other.moves)).length - 1;
  choice.replaceChildren(...openings.map(({ id, name, moves }) => make('option', { value: id }, '\u2002'.repeat(depth(moves)) + name)));
  choice.value = openings.find(({ id }) => id === asked.get('opening'))?.id ?? 'tiger';
  colours.value = asked.get('colour') ?? 'dark';
  begin();
}

form.addEventListener('change', begin);
load();
