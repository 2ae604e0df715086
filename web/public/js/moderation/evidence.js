// What a report holds, as a moderator sees it. All that people wrote stays text.

import { make } from '../dom.js';
import { facts, t, tag } from '../locale.js';
import { nameNode, playerName } from '../names.js';
import { tellTime } from './wording.js';

/** @import { Player } from '../net/shapes.js' */
/** @import { CopiedGame, Copies, Examination } from './shapes.js' */

const tenths = new Intl.NumberFormat(tag(), { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const signed = new Intl.NumberFormat(tag(), { minimumFractionDigits: 1, maximumFractionDigits: 1, signDisplay: 'exceptZero' });

/** @param {Player} player */
export const historyLink = ({ id, name }) => make('a', { href: `#player=${id}` }, nameNode(name));

/** @param {Copies['messages']} messages */
const conversation = (messages) =>
  make('ol', { class: 'said' }, ...messages.map(({ from, text }) => make('li', {}, make('b', {}, nameNode(from.name)), ' ', make('span', { dir: 'auto' }, text))));

/** The link holds the moves, since the game itself may have been deleted. @param {CopiedGame} game */
function gameLine({ size, start, moves, dark, light }) {
  const address = new URLSearchParams({ size: String(size), ...(start && { start }), moves, dark: dark ?? '', light: light ?? '' });
  const names = dark && light ? t('moderation-game-between', { dark: playerName(dark), light: playerName(light) }) : '';
  const words = facts(names, `${size}×${size}`, t('moderation-game-moves', { moves: moves.replace(/\d/g, '').length }));
  return make('p', {}, make('a', { href: `/review#${address}` }, t('moderation-game')), ' ', make('bdi', {}, words));
}

/** @param {Examination[]} examinations */
export function examinationTable(examinations) {
  const heads = [t('examined-game'), t('examined-lost'), t('examined-best'), t('examined-time'), t('examined-weight')];
  const rows = examinations.map(({ table, at, level, rating, evidence }) => {
    const about = make('small', {}, level ? t('bot-level', { level }) : rating ? t('examined-rating', { rating: String(rating) }) : t('examined-expert'));
    const cells = [
      [tenths.format(evidence.lost), t('examined-expected', { value: tenths.format(evidence.expected_lost) })],
      [`${evidence.best}/${evidence.moves}`, t('examined-expected', { value: tenths.format(evidence.expected_best) })],
      [t('examined-seconds', { seconds: tenths.format(evidence.seconds) }), t('examined-spread', { percent: Math.round(100 * evidence.time_spread) })],
      [signed.format(evidence.weight), ''],
    ];
    return make('tr', {}, make('th', { scope: 'row' }, make('a', { href: `/t/${table}` }, tellTime(at)), about), ...cells.map(([figure, remark]) => make('td', {}, figure, make('small', {}, remark))));
  });
  const table = make('table', {}, make('thead', {}, make('tr', {}, ...heads.map((head) => make('th', { scope: 'col' }, head)))), make('tbody', {}, ...rows));
  return make('div', {}, make('div', { class: 'examined', tabindex: '0' }, table), make('p', { class: 'small-print' }, t('examined-help')));
}

/** @type {(copies: Copies) => (HTMLElement | string)[]} */
export const evidenceOf = ({ messages, game, tournament, examinations }) => [
  tournament ? make('p', {}, make('a', { href: `/tournaments/${tournament.id}` }, t('moderation-tournament')), ' ', make('bdi', {}, tournament.name)) : '',
  messages.length > 0 ? conversation(messages) : '',
  game ? gameLine(game) : '',
  examinations.length > 0 ? examinationTable(examinations) : '',
];
