// A report, an entry of the log, and a player's history, each with what a moderator can do about it.

import { make } from '../dom.js';
import { facts, rich, t } from '../locale.js';
import { nameNode, playerTag } from '../names.js';
import { evidenceOf, examinationTable, historyLink } from './evidence.js';
import { tellTime } from './wording.js';

/** @import { Player } from '../net/shapes.js' */
/** @import { Action, History, Kind, Proposal, Propose, Report } from './shapes.js' */

/** A guest has no rating, and is on no board. @type {(player: Player) => Kind[]} */
const kindsFor = ({ account, program }) => (account ? ['rename', 'mute', 'unlist', 'ban', ...(program ? [] : /** @type {Kind[]} */ (['program']))] : ['rename', 'mute', 'ban']);

/** @type {(proposal: Proposal, propose: Propose) => HTMLElement} */
function button(proposal, propose) {
  const element = make('button', { class: 'button', type: 'button', 'aria-haspopup': 'dialog', 'data-kind': proposal.kind }, t('action', { kind: proposal.kind }));
  element.addEventListener('click', () => propose(proposal));
  return element;
}

/** @type {(report: Report, propose: Propose) => HTMLElement} */
export function reportCard(report, propose) {
  const { id, player, reporter, reason, note, at, copies, closed_by: closedBy } = report;
  const source = reporter ? rich('moderation-reported-by', { name: historyLink(reporter) }) : [t('moderation-flagged')];
  /** @type {Kind[]} */
  const kinds = [...kindsFor(player), 'close', 'dismiss'];
  return make(
    'article',
    { class: 'case', 'data-report': String(id) },
    make('header', {}, make('h3', {}, historyLink(player)), playerTag(player), copies.handle ? make('span', { translate: 'no' }, `@${copies.handle}`) : '', make('span', { class: 'reason' }, t('report-reason', { reason }))),
    make('p', { class: 'source' }, ...source, ` · ${tellTime(at)} · #${id}`),
    note ? make('blockquote', { dir: 'auto' }, note) : '',
    ...evidenceOf(copies),
    closedBy ? make('p', { class: 'source' }, t('moderation-closed', { action: String(closedBy) })) : make('div', { class: 'actions' }, ...kinds.filter((kind) => kind !== 'close' || copies.tournament).map((kind) => button({ kind, player, report }, propose))),
  );
}

/** @type {(action: Action, propose: Propose) => HTMLElement} */
export function actionRow({ id, kind, player, by, reason, at, until, undoes, refunds, in_force: inForce, undone }, propose) {
  const state = facts(undone && t('action-undone'), inForce && (until ? t('action-until', { time: tellTime(until) }) : t('action-in-force')), undoes && t('action-undoes', { action: String(undoes) }), refunds && t('action-refunds', { refunds }));
  const words = make(
    'div',
    {},
    make('p', {}, make('b', {}, t('action', { kind })), ' · ', historyLink(player), ' ', state ? make('span', { class: 'source' }, state) : ''),
    make('p', { dir: 'auto' }, reason),
    make('p', { class: 'source' }, by ? nameNode(by.name) : t('action-by-owner'), ` · ${tellTime(at)} · #${id}`),
  );
  return make('article', { class: 'deed', 'data-action': String(id) }, words, inForce && kind !== 'appoint' ? button({ kind: 'undo', player, undoes: id }, propose) : '');
}

/** @type {(history: History, propose: Propose) => HTMLElement[]} */
export function historyParts({ player, handle, actions, reports, examinations }, propose) {
  /** @type {(title: string, parts: HTMLElement[]) => HTMLElement} */
  const section = (title, parts) => make('section', {}, make('h2', {}, title), ...(parts.length > 0 ? parts : [make('p', { class: 'source' }, t('moderation-none'))]));
  const profile = handle ? make('a', { href: `/@${handle}`, translate: 'no' }, `@${handle}`) : t('player-is-guest');
  return [
    make('section', { class: 'case' }, make('header', {}, make('h2', {}, nameNode(player.name)), player.account ? playerTag(player) : '', profile, make('code', {}, player.id)), make('div', { class: 'actions' }, ...kindsFor(player).map((kind) => button({ kind, player }, propose)))),
    section(t('moderation-log'), actions.map((action) => actionRow(action, propose))),
    section(t('moderation-reports'), reports.map((report) => reportCard(report, propose))),
    section(t('moderation-examined'), examinations.length > 0 ? [examinationTable(examinations)] : []),
  ];
}
