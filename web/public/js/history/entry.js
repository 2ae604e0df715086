// One game in "My games": a small board and a few words that link to the table, and the way to its review once it is over.

import { make } from '../dom.js';
import { unfold } from '../game/story.js';
import { summarise, tellWhen } from './summary.js';

/** @import { View } from '../net/shapes.js' */

/** @param {View} view */
function smallBoard({ size, start, moves, moved_by: movedBy }) {
  const steps = unfold({ size, start, moves, movedBy });
  const squares = steps[steps.length - 1].position.discs.map((disc) => make('i', disc ? { 'data-colour': disc } : {}));
  const board = make('div', { class: 'small-board', 'aria-hidden': 'true' }, ...squares);
  board.style.setProperty('--size', String(size));
  return board;
}

/** @type {(view: View, player: string) => HTMLElement} */
export function entry(view, player) {
  const { opponent, state, headline, detail } = summarise(view, player);
  const tags = [opponent?.absent ? !view.paused && 'Stand-in bot' : opponent?.bot && `Bot, level ${opponent.bot}`, view.rated && 'Rated'];
  const who = make(
    'p',
    { class: 'opponent' },
    make('bdi', {}, opponent?.name ?? (view.challenged ? 'Your challenge' : 'Your invite')),
    ...tags.map((tag) => (tag ? make('span', { class: 'tag' }, tag) : '')),
  );
  const facts = [`${view.size}×${view.size}`, view.active_at && tellWhen(view.active_at, Date.now())];
  const link = make(
    'a',
    { href: `/t/${view.id}`, 'data-state': state },
    smallBoard(view),
    make('strong', {}, headline),
    who,
    make('p', { class: 'detail' }, detail),
    make('p', { class: 'when' }, facts.filter(Boolean).join(' · ')),
  );
  if (view.status !== 'finished' || view.moves.length === 0) return make('li', {}, link);
  const label = `Review the game with ${opponent?.name}, ${facts.filter(Boolean).join(', ')}`;
  return make('li', {}, link, make('a', { class: 'button', href: `/review?table=${view.id}`, 'aria-label': label }, 'Review'));
}
