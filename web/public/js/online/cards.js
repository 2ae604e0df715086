// The cards that lie over the board until a game starts: invitations, challenges, and why none will.

import { find, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { plainName, playerName } from '../names.js';
import { fetchAccount } from '../net/api.js';
import { recall } from '../storage.js';

/** @import { View } from '../net/shapes.js' */

/** @type {(view: View, player: string) => string | null} */
export function cardFor({ status, opponent, seats, challenged, series, clock, days, tournament }, player) {
  const seated = seats.some((seat) => seat?.player === player);
  if (tournament) return status === 'cancelled' ? 'forfeit' : status === 'waiting' && seated ? 'called' : null;
  if (seated && opponent === 'anyone' && days) return status === 'waiting' ? 'slow' : status === 'cancelled' ? 'cancelled' : null;
  if (seated && opponent === 'anyone' && clock) return status === 'waiting' ? 'paired' : status === 'cancelled' ? 'no-show' : null;
  if (status === 'cancelled' && seated && opponent === 'anyone') return 'stopped';
  if (status === 'cancelled') return challenged ? 'called-off' : series ? 'no-rematch' : 'cancelled';
  if (status !== 'waiting' || opponent === 'computer') return null;
  if (opponent === 'anyone') return seated ? 'seeking' : null;
  if (!seats.includes(null)) return seated && series ? 'rematching' : null;
  if (challenged) return seated ? 'challenging' : challenged === player ? 'challenged' : 'reserved';
  return seated ? 'invite' : 'join';
}

/** @type {(view: View, player: string) => [title: string, why: string]} */
export function tellCalledOff({ challenged, cancelled_by: by }, player) {
  if (!by) return [t('challenge-expired'), t('challenge-expired-why')];
  if (by === challenged) return [t('challenge-declined'), by === player ? t('challenge-declined-by-you') : t('challenge-declined-by-them')];
  return [t('challenge-withdrawn'), by === player ? t('challenge-withdrawn-by-you') : t('challenge-withdrawn-by-them')];
}

/** @type {(view: View, player: string, terms: string) => void} */
export function fillCards(view, player, terms) {
  for (const host of document.querySelectorAll('.cards .host')) setText(host, playerName(view.seats[0]?.name ?? ''));
  for (const each of document.querySelectorAll('.table .terms')) setText(each, terms);
  for (const rival of document.querySelectorAll('.cards .rival')) setText(rival, playerName(view.seats.find((seat) => seat?.player !== player)?.name ?? ''));
  if (view.series) find('#last-game').setAttribute('href', `/t/${view.series.previous}`);
  if (!view.challenged) return;
  nameChallenged(view.challenged);
  setText(find('#time-to-accept'), view.days ? t('card-challenging-slow') : t('card-challenging-live'));
  const [title, why] = tellCalledOff(view, player);
  setText(find('#called-off'), title);
  setText(find('#called-off-why'), why);
}

/** @type {Promise<string | undefined> | undefined} */
let challengedName;

/** @param {string} id */
async function nameChallenged(id) {
  const noted = () => recall('challenged').find((guest) => guest.id === id)?.name;
  challengedName ??= Promise.resolve(noted() ?? fetchAccount(id).then((account) => account?.name, noted));
  const name = await challengedName;
  if (name) setText(find('#challenged'), t('card-waiting-for', { name: plainName(name) }));
}

/**
 * Lays one card over the board, or none. Gives the card's words if it is new there.
 * @type {(name: string | null) => string}
 */
export function showCard(name) {
  const cards = find('.cards');
  const card = name === null ? null : find(`[data-card="${name}"]`);
  if (card ? !card.hidden : cards.hidden) return '';
  for (const dialog of document.querySelectorAll('dialog')) if (dialog.matches('#qr-dialog, #bot-dialog')) dialog.close();
  // Safari gives a pressed button no focus.
  const focused = cards.contains(document.activeElement) || (!cards.hidden && document.activeElement === document.body);
  for (const each of cards.querySelectorAll('section')) each.hidden = each !== card;
  cards.hidden = !card;
  find('.board').inert = Boolean(card);
  // The focus would otherwise be lost with the card that held it.
  if (focused) (card ? card.querySelector('a') : find('.board'))?.focus({ preventScroll: true });
  return card ? sentences(t('as-sentence', { heading: find('h1, h2', card).textContent }), find('p', card).textContent) : '';
}
