// People's names, as they are shown. Those that the site makes up come in English, and are shown in the page's language.

import { make } from './dom.js';
import { t } from './locale.js';

/** @type {(name: string) => string} */
export function playerName(name) {
  const [first, second, ...more] = name.split(' ');
  const [quality, animal] = [t('guest-quality', { word: first }), t('guest-animal', { word: second })];
  if (quality && animal && more.length === 0) return t('guest-name', { quality, animal });
  return (!name.includes('-') && t('fixed-name', { name: name.replace(' ', '-') })) || name;
}

/**
 * A guest who chose their name, and is marked as a guest so as not to pass for an account.
 * @param {{ name: string, account?: boolean, deleted?: boolean }} player
 */
function hasNickname({ name, account, deleted }) {
  const [first, second, ...more] = name.split(' ');
  return !account && !deleted && !(t('guest-quality', { word: first }) && t('guest-animal', { word: second }) && more.length === 0);
}

/** @typedef {Parameters<typeof hasNickname>[0] & { program?: boolean }} Named */

/** The word that goes with a name, if a reader could take its bearer for someone else. @param {Named} player */
export const playerMark = (player) => (player.program ? t('player-is-program') : hasNickname(player) ? t('player-is-guest') : '');

/** @param {Named} player */
export const playerTag = (player) => (playerMark(player) ? make('span', { class: 'tag' }, playerMark(player)) : '');

/** @param {string} name */
export const nameNode = (name) => make('bdi', {}, playerName(name));

/**
 * What `<bdi>` does, for plain text: words that may run right to left cannot reorder their sentence.
 * @type {(text: string) => string}
 */
export const isolate = (text) => (/[\u0590-\u2e7f\ud800-\udfff\ufb1d-\ufeff]/.test(text) ? `\u2068${text}\u2069` : text);

/** For a sentence in plain text. @param {string} name */
export const plainName = (name) => isolate(playerName(name));
