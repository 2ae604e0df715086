// The players' ratings at a table, and what a rated game did to them.

import { announce } from '../announce.js';
import { find, make } from '../dom.js';
import { changeName, ratingName } from '../game/terms.js';
import { post } from '../lobby/notices.js';
import { t } from '../locale.js';
import { call } from '../net/api.js';

/** @import { Game } from '../game/shapes.js' */
/** @import { Rating, View } from '../net/shapes.js' */

/** A result is counted a moment after the game, or once an outage is over. */
const WAITS_MS = [0, 400, 600, 1000, 2000, 4000, 8000, 15_000, 30_000, 60_000];

const marks = ['.seat.near', '.seat.far'].map((seat) => find(`${seat} .side`).insertAdjacentElement('beforebegin', make('span', { class: 'rating', hidden: '' })));
let asked = '';
let wasPlaying = false;

/** @type {(view: View, game: Game) => Promise<void>} */
export async function showRatings({ id, status, rated }, { seats }) {
  const awaitsChange = rated && status === 'finished';
  const question = JSON.stringify([seats.map((seat) => seat?.account && seat.player), awaitsChange]);
  wasPlaying ||= status === 'playing';
  if (question === asked) return;
  asked = question;
  for (const wait of WAITS_MS) {
    await new Promise((resolve) => setTimeout(resolve, wait));
    /** @type {{ ratings: (Rating & { player: string })[] } | null} */
    const answer = await call(`tables/${id}/ratings`, {}, 1).catch(() => null);
    if (question !== asked) return;
    if (!answer) continue;
    const ratings = seats.map((seat) => answer.ratings.find(({ player }) => player === seat?.player));
    ratings.forEach((rating, index) => show(/** @type {HTMLElement} */ (marks[index]), rating));
    if (awaitsChange && ratings.some((rating) => rating?.change === null)) continue;
    const [own] = ratings;
    if (wasPlaying && seats[0]?.mine && own?.waived) tellWaiver(id, own.waived);
    else if (awaitsChange && wasPlaying && seats[0]?.mine && own) announce(t('rating-now', { rating: String(own.value + (own.change ?? 0)) }));
    return;
  }
}

/** @type {(table: string, why: string) => void} */
const tellWaiver = (table, why) =>
  post({ key: `waived ${table}`, whole: true, title: [t('rating-waived')], detail: t('rating-waived-why', { why }), actions: [{ label: t('sanction-seen'), look: '', run: async () => {} }] });

/** @type {(mark: HTMLElement, rating: Rating | undefined) => void} */
function show(mark, rating) {
  mark.hidden = !rating;
  if (!rating) return;
  const { change } = rating;
  mark.replaceChildren(ratingName(rating), typeof change === 'number' ? make('b', { 'data-falls': String(change < 0) }, ` ${changeName(change)}`) : '');
}
