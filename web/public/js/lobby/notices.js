// Notices that float over any page and wait for an answer. One shows at a time, and none takes the focus.

import { dialogLog } from '../announce.js';
import { find, make, setText } from '../dom.js';
import { t } from '../locale.js';
import { explain } from '../net/api.js';
import { useStylesheet } from '../stylesheet.js';

/** @typedef {{ label: string, look: string, href?: string, run?: () => Promise<unknown> }} Action */
/**
 * @typedef {object} Notice
 * @property {string} key Posting the same key again changes nothing.
 * @property {boolean} [urgent] It goes ahead of those that are waiting.
 * @property {boolean} [whole] Its words are not cut short, even at a table.
 * @property {(Node | string)[]} title
 * @property {string} detail
 * @property {Action[]} actions One that succeeds ends the notice.
 * @property {() => void} [onGone]
 */

const MOST = 20;
/** A challenge lasts two minutes. This ends a notice whose closing was lost. */
const LIFE_MS = 130_000;
/** Words that have been spoken should not be met again, out of date, by someone reading the page. */
const SPOKEN_MS = 5000;
/** A press that was on its way to the page is no answer to a notice that comes between. */
const UNSEEN_MS = 500;
const TITLE_MARK = '● ';

const voice = make('div', { class: 'unseen', 'aria-live': 'assertive' });
const holder = make('aside', { class: 'calls', 'aria-label': t('notices'), hidden: '' });
// It comes first on the page, so that a keyboard finds it at once.
(document.querySelector('.skip') ?? find('main')).after(holder, voice);

/** The first is the one that shows. @type {{ notice: Notice, card: HTMLElement, timeout: number }[]} */
let waiting = [];
/** @type {Promise<unknown> | null} */
let styled = null;
/** Where the focus was before it came to a notice. @type {EventTarget | null} */
let cameFrom = null;

/** @param {string} words */
export function announce(words) {
  const sentence = make('p', {}, words);
  if (dialogLog()) dialogLog()?.append(sentence);
  else voice.replaceChildren(sentence);
  setTimeout(() => sentence.remove(), SPOKEN_MS);
}

/** @param {Notice} notice */
export function post(notice) {
  if (waiting.some((each) => each.notice.key === notice.key)) return;
  if (waiting.length >= MOST && !notice.urgent) return notice.onGone?.();
  const entry = { notice, card: makeCard(notice), timeout: setTimeout(() => withdraw(notice.key), LIFE_MS) };
  waiting = notice.urgent ? [entry, ...waiting] : [...waiting, entry];
  if (waiting.length > MOST) withdraw(waiting[MOST].notice.key);
  show();
}

/** @param {string} key */
export function withdraw(key) {
  const entry = waiting.find((each) => each.notice.key === key);
  if (!entry) return;
  clearTimeout(entry.timeout);
  waiting = waiting.filter((each) => each !== entry);
  entry.notice.onGone?.();
  show();
}

/** @param {Notice} notice */
function makeCard({ key, whole, title, detail, actions }) {
  const problem = make('p', { class: 'call-problem' });
  const controls = actions.map(({ label, look, href, run }) => {
    const control = href ? make('a', { href }, label) : make('button', { type: 'button' }, label);
    control.className = `button ${look}`;
    control.addEventListener('click', async () => {
      if (!run || card.ariaBusy) return;
      card.ariaBusy = 'true';
      try {
        await run();
        withdraw(key);
      } catch (error) {
        setText(problem, explain(error));
        announce(explain(error));
      }
      card.ariaBusy = null;
    });
    return control;
  });
  const parts = title.map((part) => (typeof part === 'string' ? make('span', {}, part) : part));
  const words = [make('p', { class: 'call-title' }, ...parts), make('p', { class: 'call-detail' }, detail, make('span', { class: 'call-more' }))];
  const card = make('div', { class: whole ? 'call whole' : 'call', tabindex: '-1' }, ...words, make('div', { class: 'call-actions' }, ...controls), problem);
  return card;
}

async function show() {
  await (styled ??= useStylesheet('/css/notices.css'));
  const [first] = waiting;
  if (first) setText(find('.call-more', first.card), waiting.length > 1 ? ` · ${t('notices-more', { count: waiting.length - 1 })}` : '');
  // A tab in the background has only its title to be noticed by.
  document.title = (first ? TITLE_MARK : '') + document.title.replace(TITLE_MARK, '');
  if ((first?.card ?? null) === holder.firstChild) return;
  const focused = holder.contains(document.activeElement);
  holder.replaceChildren(...(first ? [first.card] : []));
  if (first && holder.hidden) {
    holder.style.pointerEvents = 'none';
    setTimeout(() => holder.style.removeProperty('pointer-events'), UNSEEN_MS);
  }
  holder.hidden = !first;
  if (first) announce(t('notice-spoken', { title: find('.call-title', first.card).textContent, detail: first.notice.detail }));
  const heir = first?.card ?? cameFrom;
  if (focused && heir instanceof HTMLElement) heir.focus({ preventScroll: true });
}

holder.addEventListener('focusin', ({ relatedTarget }) => {
  if (relatedTarget instanceof Node && !holder.contains(relatedTarget)) cameFrom = relatedTarget;
});
