// What a page shows in place of a list that is empty or could not be fetched, and its invitation to guests.

import { find, make } from '../dom.js';
import { t } from '../locale.js';
import { Refusal, explain } from '../net/api.js';
import { signInButton } from './sign-in.js';

/** @import { Session } from '../net/shapes.js' */

/** @type {(title: string, sentence: string, action: HTMLElement) => HTMLElement} */
export function blank(title, sentence, action) {
  const emblem = make('div', { class: 'trio gap', 'aria-hidden': 'true' }, make('i'), make('i'), make('i'));
  return make('div', { class: 'blank' }, emblem, make('h2', {}, title), make('p', {}, sentence), action);
}

/** @type {(error: unknown) => string} */
export const explainOutage = (error) =>
  error instanceof Refusal && error.code === 'unavailable'
    ? t('outage-part')
    : explain(error);

/** @type {(title: string, error: unknown, retry: () => void) => HTMLElement} */
export function failure(title, error, retry) {
  const button = make('button', { class: 'button', type: 'button' }, t('try-again'));
  button.addEventListener('click', retry);
  const panel = blank(title, explainOutage(error), button);
  panel.role = 'alert';
  return panel;
}

/** @type {(sentence: string) => HTMLElement} */
export function loading(sentence) {
  const emblem = make('div', { class: 'trio busy', 'aria-hidden': 'true' }, make('i'), make('i'), make('i'));
  return make('div', { class: 'blank loading' }, emblem, make('p', { role: 'status' }, sentence));
}

/**
 * Shows the page's `.invitation`, with the button, to a guest who can sign in.
 * @param {Session} session
 */
export function invite({ player, sign_in: possible }) {
  const invitation = find('.invitation');
  invitation.hidden = Boolean(player.account) || !possible;
  invitation.querySelector('.google')?.remove();
  if (!invitation.hidden) invitation.append(signInButton());
}
