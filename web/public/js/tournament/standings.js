// The standings, the podium and the cross-table.

import { make } from '../dom.js';
import { KeyedList } from '../keyed-list.js';
import { t, tag } from '../locale.js';
import { nameNode, playerTag } from '../names.js';
import { tellPoints } from './wording.js';

/** @import { Pairing, Standing, Tournament } from './shapes.js' */

const figures = new Intl.NumberFormat(tag(), { maximumFractionDigits: 1, useGrouping: false });

/** @param {Standing} standing */
const rankMark = ({ rank }) => make('span', { class: 'rank', 'data-rank': String(rank) }, String(rank));

/** @param {Standing} standing */
function sheetOf({ sheet, brightwell }) {
  const grade = (/** @type {number} */ points) => (points === 0 ? 'loss' : points < (brightwell === null ? 2 : 1) ? 'draw' : points > 2 ? 'double' : 'win');
  return make('span', { class: 'sheet-marks' }, ...sheet.map((points) => (points === null ? make('i', {}, '·') : make('i', { 'data-grade': grade(points) }, tellPoints(points)))));
}

/**
 * Gives the function that fills the table's body. With `onName`, the names can be pressed.
 * @type {(body: HTMLElement, onName?: (standing: Standing) => void) => (standings: Standing[], hasBegun: boolean, me?: string) => void}
 */
export function standingsList(body, onName) {
  let [begun, mine] = [false, ''];
  const rows = new KeyedList(body, (/** @type {Standing} */ standing) => JSON.stringify([standing, begun, mine]), (standing) => {
    const { player, status, points, brightwell, discs, streak, table } = standing;
    const name = onName ? make('button', { class: 'name-button', type: 'button', 'aria-haspopup': 'dialog' }, nameNode(player.name)) : nameNode(player.name);
    name.addEventListener('click', () => onName?.(standing));
    const state = status !== 'active' ? t('entry-status', { status }) : streak ? t('tournament-streak') : '';
    const who = make('div', {}, table ? make('i', { class: 'at-play', role: 'img', 'aria-label': t('player-is-playing') }) : '', name, player.program ? playerTag(player) : '', state ? make('span', { class: 'tag' }, state) : '');
    const cells = [make('td', { class: 'marks' }, sheetOf(standing)), make('td', { class: 'points' }, tellPoints(points)), make('td', { class: 'tie' }, figures.format(brightwell ?? discs))];
    const attributes = { 'data-player': player.id, 'data-status': status, ...(player.id === mine && { 'aria-current': 'true' }) };
    return make('tr', attributes, make('td', {}, begun ? rankMark(standing) : String(standing.rank)), make('th', { scope: 'row' }, who), ...cells);
  });
  return (standings, hasBegun, me = '') => {
    [begun, mine] = [hasBegun, me];
    rows.show(standings);
  };
}

/** @type {(podium: HTMLElement, tournament: Tournament) => void} */
export function showPodium(podium, { status, standings }) {
  const placed = status === 'finished' ? standings.filter((each) => (each.rank ?? 4) <= 3 && each.sheet.length > 0 && each.status !== 'removed') : [];
  // A later page of the standings says nothing about it.
  if (standings.length > 0 && standings[0].rank !== 1) return;
  podium.hidden = placed.length === 0;
  const places = placed.map((each) => make('li', { 'data-rank': String(each.rank) }, nameNode(each.player.name), make('small', {}, t('tournament-points', { count: each.points, points: tellPoints(each.points) })), make('b', {}, String(each.rank))));
  if (podium.textContent !== places.map((place) => place.textContent).join('')) podium.replaceChildren(...places);
}

/** One player's game in one round: the opponent's rank, the colour and the score. @type {(pairing: Pairing | undefined, player: string, ranks: Map<string | null, number | null>) => HTMLElement} */
function crossCell(pairing, player, ranks) {
  if (!pairing) return make('td', {}, '·');
  const { table, dark, light, result, corrected_from: corrected } = pairing;
  if (!light) return make('td', { 'data-grade': 'win' }, t('pairing-state', { state: 'bye' }));
  const [seat, colour] = dark === player ? [0, 'dark'] : [1, 'light'];
  const margin = result?.kind === 'played' ? result.score[seat] - result.score[1 - seat] : result?.kind === 'forfeit' ? (result.winner === colour ? 1 : -1) : null;
  const grade = margin === null ? 'none' : margin > 0 ? 'win' : margin < 0 ? 'loss' : 'draw';
  const score = result?.kind === 'played' ? String(result.score[seat]) : margin === null ? '…' : margin > 0 ? '+' : '−';
  const opponent = String(ranks.get(seat === 0 ? light : dark) ?? '');
  const link = make('a', { href: addressOf(pairing), 'data-colour': colour, 'aria-label': t('cross-cell', { grade, opponent, score }) }, make('i', { class: 'swatch' }), opponent, make('b', {}, score + (corrected ? '*' : '')));
  return make('td', { 'data-grade': grade }, table ? link : '');
}

/** A game that was played opens in review. @param {Pairing} pairing */
export const addressOf = ({ table, result, corrected_from: before }) => ((before ?? result)?.kind === 'played' ? `/review?table=${table}` : `/t/${table}`);

/** For a Swiss whose standings and pairings are all here. @param {Tournament} tournament */
export function crossTable({ standings, pairings, round }) {
  const ranks = new Map(standings.map(({ player, rank }) => [/** @type {string | null} */ (player.id), rank]));
  const games = new Map(pairings.flatMap((pairing) => [pairing.dark, pairing.light].map((player) => [`${player} ${pairing.round}`, pairing])));
  const rounds = Array.from({ length: round }, (_, index) => index + 1);
  const heads = [t('standings-rank'), t('standings-player'), ...rounds.map(String), t('standings-points')].map((head) => make('th', { scope: 'col' }, head));
  const rows = standings.map(({ rank, player, points }) =>
    make('tr', {}, make('td', {}, String(rank)), make('th', { scope: 'row' }, nameNode(player.name)), ...rounds.map((number) => crossCell(games.get(`${player.id} ${number}`), player.id, ranks)), make('td', { class: 'points' }, tellPoints(points))));
  return make('table', {}, make('thead', {}, make('tr', {}, ...heads)), make('tbody', {}, ...rows));
}
