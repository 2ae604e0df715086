// The way to Google and back: its button, and the sentence that greets a player who returns.

import { pagePath } from '../address.js';
import { find, make } from '../dom.js';
import { t } from '../locale.js';
import { tellOtherTabs } from '../net/session.js';

/** @type {Map<string, string>} */
const OUTCOMES = new Map([
  ['done', t('sign-in-done')],
  ['new', t('sign-in-new')],
  ['cancelled', t('sign-in-cancelled')],
  ['failed', t('sign-in-failed')],
  ['unavailable', t('sign-in-unavailable')],
]);
const SHOWN_MS = 8000;

const here = () => location.pathname + location.search;

export function signInButton() {
  const words = make('span', {}, t('sign-in'));
  const button = make('a', { class: 'google', title: t('sign-in') }, words);
  // A page may change its own address after the button is made.
  const aim = () => button.setAttribute('href', `/auth/google?return=${encodeURIComponent(here())}`);
  for (const type of ['pointerdown', 'click']) button.addEventListener(type, aim);
  aim();
  return button;
}

/** Says how signing in went, if the address tells of it. */
export function tellOutcome() {
  const outcome = /^#sign-in=(\w+)$/.exec(location.hash)?.[1] ?? '';
  const sentence = OUTCOMES.get(outcome);
  if (!sentence) return;
  history.replaceState(null, '', here());
  tellOtherTabs();

  const words = make('p', { role: 'status' });
  const close = make('button', { class: 'button quiet', type: 'button' }, t('close'));
  const toast = make('div', { class: 'toast', 'data-sign-in': outcome }, words, close);
  close.addEventListener('click', () => toast.remove());
  (document.querySelector('.way-back') ?? find('main')).before(toast);
  const invite = outcome === 'new' && pagePath() !== '/account';
  const link = make('a', { href: `/account?from=${encodeURIComponent(location.pathname)}` }, t('choose-a-name'));
  // A live region speaks only what is added once it is on the page.
  setTimeout(() => words.append(sentence, ' ', invite ? link : ''), 100);
  // Only at a table does it lie over anything.
  if (outcome !== 'new' && document.querySelector('.table')) setTimeout(() => toast.remove(), SHOWN_MS);
}
