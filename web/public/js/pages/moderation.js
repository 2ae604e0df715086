// The moderators' page. The address says what it shows: the queue, the log, a search or one player.

import { blank, failure, loading } from '../account/states.js';
import { find, make, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { decide } from '../moderation/decision.js';
import { actionRow, historyParts, reportCard } from '../moderation/entries.js';
import { historyLink } from '../moderation/evidence.js';
import { plainName, playerTag } from '../names.js';
import { call } from '../net/api.js';
import { followConduct } from '../net/conduct.js';
import { lastSession, renewSession } from '../net/session.js';

/** @import { Action, Proposal, Report } from '../moderation/shapes.js' */
/** @import { Player } from '../net/shapes.js' */

const REFRESH_MS = 15_000;

const view = find('#view');
const outcome = find('.outcome');
let isModerator = false;
let loads = 0;
/** The address and the answer that are on the screen. */
let shown = '';

/** @param {string} path */
const get = (path) => call(`moderation/${path}`, {}, 3);
/** @type {(href: string, label: string) => HTMLElement} */
const link = (href, label) => make('a', { class: 'button', href }, label);

/** @param {Proposal} proposal */
async function propose(proposal) {
  const action = await decide(proposal);
  if (action) setText(outcome, t('decision-taken', { action: t('action', { kind: action.kind }), name: plainName(action.player.name) }));
  await load();
  if (action) view.focus({ preventScroll: true });
}

/** @type {(answer: { open: number, reports: Report[], next: number | null }) => (HTMLElement | string)[]} */
function queueParts({ open, reports, next }) {
  Object.assign(find('#open'), { textContent: String(open), hidden: open === 0 });
  if (reports.length === 0) return [blank(t('moderation-empty'), t('moderation-empty-why'), link('#log', t('moderation-log')))];
  return [make('h2', { class: 'unseen' }, t('moderation-queue')), ...reports.map((report) => reportCard(report, propose)), next ? link(`#queue=${next}`, t('moderation-more')) : ''];
}

/** @type {(answer: { actions: Action[], next: number | null }) => (HTMLElement | string)[]} */
const logParts = ({ actions, next }) =>
  actions.length === 0 ? [make('p', {}, t('moderation-none'))] : [...actions.map((action) => actionRow(action, propose)), next ? link(`#log=${next}`, t('moderation-more')) : ''];

/** @type {(answer: { players: Player[] }) => HTMLElement[]} */
const foundParts = ({ players }) =>
  [players.length === 0 ? make('p', {}, t('moderation-nobody')) : make('ul', { class: 'found' }, ...players.map((player) => make('li', {}, historyLink(player), ' ', playerTag(player), ' ', make('code', {}, player.id))))];

/** @type {Record<string, (value: string) => [string, (answer: any) => (HTMLElement | string)[]]>} */
const VIEWS = {
  queue: (after) => [`reports${after && `?after=${after}`}`, queueParts],
  log: (before) => [`actions${before && `?before=${before}`}`, logParts],
  find: (name) => [`players?name=${name}`, foundParts],
  player: (id) => [`players/${id}`, (history) => historyParts(history, propose)],
};

/** @param {boolean} [quietly] What is on the screen stays if this fails. */
async function load(quietly = false) {
  if (!isModerator) return;
  const attempt = (loads += 1);
  const [name, value] = [...new URLSearchParams(location.hash.slice(1))].find(([key]) => Object.hasOwn(VIEWS, key)) ?? ['queue', ''];
  for (const tab of document.querySelectorAll('.desk nav a')) setAttribute(tab, 'aria-current', tab.getAttribute('href') === `#${name}` ? 'page' : null);
  const [path, partsOf] = VIEWS[name](encodeURIComponent(value));
  try {
    const answer = await get(path);
    const latest = path + JSON.stringify(answer);
    if (attempt !== loads || latest === shown) return;
    shown = latest;
    view.replaceChildren(...partsOf(answer));
  } catch (error) {
    if (attempt !== loads || quietly) return;
    shown = '';
    view.replaceChildren(failure(t('moderation-failed'), error, () => load()));
  }
}

function start() {
  view.replaceChildren(loading(t('moderation-loading')));
  renewSession().catch((error) => view.replaceChildren(failure(t('moderation-failed'), error, start)));
}

start();
followConduct(({ moderator }) => {
  [isModerator, shown, loads] = [moderator, '', loads + 1];
  find('.desk').hidden = !moderator;
  if (moderator) load();
  else view.replaceChildren(blank(t('moderation-closed-door'), t('moderation-closed-door-how'), make('code', { id: 'my-id' }, lastSession()?.player.id ?? '')));
});
addEventListener('hashchange', () => {
  setText(outcome, '');
  load();
});
find('.desk form').addEventListener('submit', (event) => {
  event.preventDefault();
  location.hash = String(new URLSearchParams({ find: /** @type {HTMLInputElement} */ (find('.desk input')).value.trim() }));
});
setInterval(() => document.hidden || document.querySelector('dialog[open]') || load(true), REFRESH_MS);
