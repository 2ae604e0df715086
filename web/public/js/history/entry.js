// One game in "My games": a small board and a few words that link to the table, and the way to its review once it is over.

import { make } from '../dom.js';
import { unfold } from '../game/story.js';
import { paceName } from '../game/terms.js';
import { facts, t } from '../locale.js';
import { nameNode, playerName } from '../names.js';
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
  const tags = [opponent?.absent ? !view.paused && t('entry-stand-in') : opponent?.bot && t('bot-level', { level: opponent.bot }), view.rated && t('entry-rated'), view.offline && t('entry-offline')];
  const who = make(
    'p',
    { class: 'opponent' },
    nameNode(opponent?.name ?? (view.challenged ? t('entry-challenge') : t('entry-invite'))),
    ...tags.map((text) => (text ? make('span', { class: 'tag' }, text) : '')),
  );
  const about = [`${view.size}×${view.size}`, paceName(view), view.active_at && tellWhen(view.active_at, Date.now())];
  const link = make(
    'a',
    { href: `/t/${view.id}`, 'data-state': state },
    smallBoard(view),
    make('strong', {}, headline),
    who,
    make('p', { class: 'detail' }, detail),
    make('p', { class: 'when' }, about.filter(Boolean).join(' · ')),
  );
  if (view.status !== 'finished' || view.moves.length === 0) return make('li', {}, link);
  const label = facts(t('entry-review', { name: playerName(opponent?.name ?? '') }), ...about);
  return make('li', {}, link, make('a', { class: 'button', href: `/review?table=${view.id}`, 'aria-label': label }, t('review')));
}
