// Tells the player, on any page, of a sanction and of rating that was given back. A moderator gets the way to their page.

import { make } from '../dom.js';
import { post, withdraw } from '../lobby/notices.js';
import { t } from '../locale.js';
import { followConduct } from '../net/conduct.js';
import { followOtherTabs, recall, remember } from '../storage.js';
import { tellSanction } from './wording.js';

const KEPT = 30;
/** A new device need not hear of old refunds. */
const FRESH_MS = 30 * 24 * 3_600_000;

const link = make('a', { href: '/moderation', hidden: '' }, t('moderation'));
document.querySelector('.colophon nav')?.append(link);

/** @type {{ key: string, at: number, title: string, detail: string, lasting?: boolean }[]} */
let news = [];

function show() {
  for (const { key, at, title, detail, lasting } of news) {
    const seen = async () => remember('told', [at, ...recall('told').filter((each) => each !== at)].slice(0, KEPT));
    const contact = { label: t('sanction-appeal'), look: 'quiet', href: '/account#sanctions' };
    if (!lasting && recall('told').includes(at)) withdraw(key);
    else post({ key, urgent: true, whole: true, title: [title], detail, actions: [{ label: t('sanction-seen'), look: '', run: seen }, ...(lasting ? [contact] : [])] });
  }
}

followConduct(({ moderator, sanctions, refunds }) => {
  link.hidden = !moderator;
  const before = news;
  news = [
    ...refunds.filter(({ at }) => Date.now() - at < FRESH_MS).map(({ at, size, points }) => ({ key: `refund ${at} ${size}`, at, title: t('refund'), detail: t('refund-detail', { size, points }) })),
    // The account page lists them itself.
    ...(document.querySelector('#sanctions') ? [] : sanctions).map((sanction) => ({ key: `${sanction.kind} ${sanction.at}`, at: sanction.at, lasting: sanction.kind === 'ban', ...tellSanction(sanction) })),
  ];
  for (const { key } of before) if (!news.some((each) => each.key === key)) withdraw(key);
  show();
});
followOtherTabs('told', () => news.filter(({ at }) => recall('told').includes(at)).forEach(({ key }) => withdraw(key)));
