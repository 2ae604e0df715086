// A lesson on a small board. The reader plays both colours, and is told what each move did.

import { Board } from '../board/board.js';
import { Picker } from '../board/picker.js';
import { find, make, setText } from '../dom.js';
import { unfold } from '../game/story.js';
import { sentences, t } from '../locale.js';
import { count, flips, isOver, squareName } from '../rules.js';

/** @import { Step } from '../game/shapes.js' */
/** @import { Colour } from '../rules.js' */
/** @import { Lesson } from './lessons.js' */

const SIZE = 6;
/** @type {Colour[]} */
const COLOURS = ['dark', 'light'];

/** @type {(lesson: Lesson, moves: string[]) => Step[]} */
export const lessonSteps = ({ rows }, moves) =>
  unfold({ size: SIZE, start: `${rows.replaceAll(' ', '')} X`, moves, movedBy: [] });

/**
 * What a move did, where the lesson has nothing of its own to say.
 * @param {Step[]} steps
 */
function narrate(steps) {
  const { position, kind, colour } = steps[steps.length - 1];
  const move = steps[steps.length - (kind === 'pass' ? 2 : 1)];
  const done = t('try-flipped', { colour: move.colour, discs: move.flipped });
  if (kind === 'pass') return sentences(done, t('try-passes', { colour }));
  if (!isOver(position)) return sentences(done, t('try-turn', { colour: position.turn }));
  const [dark, light] = COLOURS.map((each) => count(position, each));
  if (dark === light) return sentences(done, t('try-drawn'));
  return sentences(done, t('try-won', { colour: dark > light ? 'dark' : 'light', most: Math.max(dark, light), fewest: Math.min(dark, light) }));
}

/**
 * Brings a `<figure class="diagram">` to life.
 * @type {(figure: HTMLElement, lesson: Lesson) => void}
 */
export function teach(figure, lesson) {
  /** @type {string[]} */
  let moves = [];
  let steps = lessonSteps(lesson, moves);
  const counts = COLOURS.map((colour) => make('span', { class: 'swatch', role: 'img', 'data-colour': colour }));
  const again = make('button', { class: 'button', type: 'button' }, t('try-again-lesson'));
  const remark = make('p', { role: 'status' });
  const picker = new Picker(new Board(find('.board', figure)), {
    onPlace: (square) => show([...moves, squareName(square, SIZE)]),
    onChoose: tell,
  });

  /** @param {string[]} played */
  function show(played) {
    moves = played;
    steps = lessonSteps(lesson, moves);
    const { position, last } = steps[steps.length - 1];
    // Passing through a scene that cannot be played drops a move that was waiting to be confirmed.
    picker.show({ position, last, playable: false });
    picker.show({ position, last, playable: true });
    COLOURS.forEach((colour, index) => {
      setText(counts[index], String(count(position, colour)));
      counts[index].setAttribute('aria-label', t('try-count', { colour, discs: count(position, colour) }));
    });
    tell();
  }

  function tell() {
    const { chosen } = picker;
    if (chosen === null) return setText(remark, lesson.remarks[moves.join(' ')] ?? narrate(steps));
    const flipped = flips(steps[steps.length - 1].position, chosen).length;
    setText(remark, sentences(t('choice-flips', { square: squareName(chosen, SIZE), discs: flipped }), t('try-press-again')));
  }

  again.addEventListener('click', () => show([]));
  show([]);
  find('figcaption', figure).append(remark, make('div', { class: 'tally' }, ...counts, again));
}
