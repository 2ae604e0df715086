// A leaderboard as a table, and a player's own place on it.

import { make } from '../dom.js';
import { t } from '../locale.js';
import { nameNode } from '../names.js';

/** @import { Standing } from '../net/shapes.js' */

/** A rating, with "?" while it is provisional, or a score that leads to its game. @param {Standing} standing */
function figure({ value, provisional, table }) {
  if (value === null) return '–';
  const text = String(Math.round(value));
  if (table) return make('a', { href: `/t/${table}`, 'aria-label': t('score-link', { score: text }) }, text);
  return provisional ? make('span', { title: t('provisional') }, `${text}?`) : text;
}

/** @type {(entries: Standing[], measure: string, me: string | undefined) => HTMLElement} */
export function standings(entries, measure, me) {
  const headings = [t('column-rank'), t('column-player'), measure, t('column-won'), t('column-drawn'), t('column-lost')].map((text) => make('th', { scope: 'col' }, text));
  const rows = entries.map((standing) => {
    const { rank, player, wins, draws, losses } = standing;
    const mine = player.id === me;
    const name = make('div', {}, make('a', { href: `/@${player.id}` }, nameNode(player.name)), mine ? make('span', { class: 'tag' }, t('you')) : '');
    return make(
      'tr',
      mine ? { 'aria-current': 'true' } : {},
      make('td', {}, make('span', { class: 'rank', 'data-rank': String(rank) }, String(rank))),
      make('th', { scope: 'row' }, name),
      make('td', { class: 'value' }, figure(standing)),
      ...[wins, draws, losses].map((number) => make('td', {}, String(number))),
    );
  });
  const parts = [make('thead', {}, make('tr', {}, ...headings)), make('tbody', {}, ...rows)];
  return make('table', { class: 'standings', 'aria-labelledby': 'board-title' }, ...parts);
}

/** @type {(standing: Standing, measure: string) => HTMLElement} */
export function ownStanding(standing, measure) {
  const { rank, wins, draws, losses } = standing;
  /** @type {[string, Node | string][]} */
  const facts = [[t('own-rank'), rank === null ? t('own-unranked') : String(rank)], [measure, figure(standing)], [t('own-record'), t('own-results', { wins, draws, losses })]];
  return make('dl', { class: 'own' }, ...facts.map(([label, value]) => make('div', {}, make('dt', {}, label), make('dd', {}, value))));
}
