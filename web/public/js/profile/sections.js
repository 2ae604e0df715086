// The parts of a profile: ratings with their graphs, the record, and recent games.

import { make } from '../dom.js';
import { changeName, ratingName } from '../game/terms.js';
import { tellWhen } from '../history/summary.js';
import { t, tag } from '../locale.js';
import { nameNode } from '../names.js';

/** @import { Profile, Tally } from '../net/shapes.js' */

/** So that a few points do not look like a cliff. */
const LEAST_RANGE = 50;

/** @type {(name: string, attributes: Record<string, string>, ...children: Node[]) => Element} */
function draw(name, attributes, ...children) {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [attribute, value] of Object.entries(attributes)) element.setAttribute(attribute, value);
  element.append(...children);
  return element;
}

/** @param {number[]} values One before each game, and today's. */
function trend(values) {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const margin = Math.ceil(Math.max(LEAST_RANGE - (most - least), 0) / 2);
  const [low, high, last] = [least - margin, most + margin, values.length - 1];
  const points = values.map((value, index) => `${index},${high - value}`).join(' ');
  const area = draw('polygon', { points: `0,${high - low} ${points} ${last},${high - low}` });
  const picture = draw('svg', { viewBox: `0 0 ${last} ${high - low}`, preserveAspectRatio: 'none' }, area, draw('polyline', { points }));
  const label = t('profile-trend', { games: last, from: String(values[0]), to: String(values[last]) });
  return make('div', { class: 'trend', role: 'img', 'aria-label': label }, make('span', {}, String(high)), make('span', {}, String(low)), picture);
}

/** @param {Profile['ratings'][number]} rating */
export function ratingPanel(rating) {
  const { size, played, history, value, provisional } = rating;
  const heading = make('header', {}, make('h2', {}, rating.slow ? t('profile-slow', { size }) : `${size}×${size}`), make('b', provisional ? { title: t('provisional') } : {}, ratingName(rating)), make('span', {}, t('profile-played', { games: played })));
  return make('section', { class: 'panel' }, heading, history.length > 0 ? trend([...history, value]) : '');
}

/** @type {(label: string, tally: Tally) => HTMLElement} */
export const recordRow = (label, { wins, draws, losses }) =>
  make('tr', {}, make('th', { scope: 'row' }, label), ...[wins, draws, losses].map((count) => make('td', {}, count.toLocaleString(tag()))));

/** @param {Profile['games'][number]} game */
export function gameRow({ table, size, ended_at: at, colour, opponent, result, change }) {
  return make('li', {}, make(
    'a',
    { href: `/t/${table}`, 'data-colour': colour },
    make('i', { class: 'swatch', role: 'img', 'aria-label': t('profile-as', { colour }) }),
    make('span', {}, nameNode(opponent.name), make('small', {}, `${size}×${size} · ${tellWhen(at, Date.now())}`)),
    make('span', {}, result === 'win' ? t('entry-won') : result === 'loss' ? t('entry-lost') : t('entry-drawn'), make('small', { 'data-falls': String(change < 0) }, changeName(change))),
  ));
}
