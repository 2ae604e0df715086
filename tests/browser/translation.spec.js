// One tour of every screen at 320 px, in Japanese and in a padded pseudo-language. `OUTFLANK_SCREENSHOTS` keeps a picture of each.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { REFUSED_SOCKET } from './support/accounts.js';
import { test as base, expect } from './support/fixtures.js';
import { allWords, overflows } from './support/inspect.js';
import { arrive, rowOf } from './support/lobby.js';
import { Provider } from './support/provider.js';
import { PSEUDO, writePseudoLanguage } from './support/pseudo-language.js';
import { seatWithBot } from './support/rival.js';
import { Server } from './support/server.js';
import { DESKTOP, NARROWEST } from './support/visitor.js';

const DEVICE = process.env.OUTFLANK_DESKTOP ? DESKTOP : NARROWEST;
const PAGES = ['/', '/how-to-play', '/tips', '/questions', '/fair', '/privacy', '/verify', '/review', '/games', '/leaderboards', '/account', '/moderation', '/tournaments', '/tournaments/none', '/puzzles', '/puzzles?id=none', '/mistakes', '/mistakes#size=6&moves=e4c5b4e5d6e3f4d5d2&colour=light', '/openings', '/move', '/computer', '/offline', '/no-such-page', '/@nobody'];
/** The same in every language: the site's name and address, squares, hashes, nonces, handles and room codes. */
const NEUTRAL = /Outflank|http:\/\/\S+|^@\S+|\b[0-9a-f:]{8,}\b|^[0-9a-z]{20,}$|^[A-Z0-9]{5}-[A-Z0-9]{5}$|^[\d.:]+\/tournaments$|\b[A-Z0-9]{4}(-[A-Z0-9]{4}){2}\b|^[A-Z0-9]{4}$|\b[a-j]\d+\b/g;
const LATIN_IN_JAPANESE = /Google|JavaScript|Cookie|Enter|Esc|Home|End|iPhone|https|SHA|JSON|PGN|GGF|SGF|WTHOR|CSV|MiB|Glicko|Lv|ID|IP|QR|FJT|FAT|SEED:NONCE0:NONCE1|outflank verify FILE/g;

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const [folder, provider] = [await mkdtemp(join(tmpdir(), 'outflank-catalogues-')), new Provider()];
    await Promise.all([writePseudoLanguage(folder), provider.start()]);
    const server = new Server(0, [...provider.flags, '--catalogues', folder]);
    try {
      await server.start();
      provider.admit(server.url);
      await use(server);
    } finally {
      await Promise.all([server.stop(), provider.stop(), rm(folder, { recursive: true })]);
    }
  },
});

class Tourist {
  faults = new Set();

  constructor(language) {
    this.language = language;
  }

  async look({ page }, name) {
    await expect(page.locator('.loading:visible')).toHaveCount(0);
    for (const words of await page.evaluate(allWords)) {
      const left = words.trim().replace(NEUTRAL, '').replace(this.language === 'ja' ? LATIN_IN_JAPANESE : '', '');
      if (/[A-Za-z]{2}/.test(left)) this.faults.add(`not translated: ${words.trim()}`);
    }
    for (const fault of await page.evaluate(overflows, DEVICE.viewport.width)) this.faults.add(`${name.replace(/-\d+$/, '')}: ${fault}`);
    const folder = process.env.OUTFLANK_SCREENSHOTS;
    if (folder) await page.screenshot({ path: join(folder, `${this.language}-${name}.png`), fullPage: name.startsWith('page') });
  }

  /** Looks at what a press opens, and closes it. */
  async open(visitor, selector, name, opened = 'dialog:modal') {
    await visitor.press(visitor.page.locator(selector).first());
    await expect(visitor.page.locator(opened)).toBeVisible();
    await this.look(visitor, name);
    await visitor.type('Escape');
  }
}

const press = (visitor, selector) => visitor.press(visitor.page.locator(selector).filter({ visible: true }).first());
const shows = ({ page }, selector) => expect(page.locator(selector).filter({ visible: true }).first()).toBeVisible();

for (const language of ['ja', PSEUDO]) {
  test.describe(`in ${language}, nothing is in English and nothing overflows`, () => {
    let me;
    let tourist;
    test.beforeEach(async ({ visit }) => {
      [me, tourist] = [await visit({ ...DEVICE, locale: language }), new Tourist(language)];
      me.expectErrors(/status of 40[04]/);
      me.expectErrors(REFUSED_SOCKET);
    });
    test.afterEach(() => expect([...tourist.faults]).toEqual([]));

    test('on every page, and in a whole coached game, its review and its proof', async ({ server }) => {
      const { page } = me;
      for (const path of PAGES) {
        await page.goto(path);
        await tourist.look(me, `page${path.replace(/\W/g, '-')}`);
      }
      if (DEVICE.isMobile) await tourist.open(me, '[popovertarget="menu"]', 'menu', '#menu');
      await page.goto('/two-players');
      await tourist.look(me, 'two-players');
      await tourist.open(me, '#new', 'new-game');

      await seatWithBot(me, { coach: true });
      const table = me.tableId;
      await shows(me, '.note');
      await tourist.look(me, 'coach-welcome');
      for (const opener of ['#all-moves', '[data-opens="settings-dialog"]', '#resign', '#proof']) await tourist.open(me, opener, opener.replace(/\W/g, ''));
      await me.type('r', 'c', 's', 't', 'l', '?');
      await tourist.look(me, 'keys');
      await me.type('Escape');
      for (const step of ['idea', 'square']) {
        await press(me, '#ask-hint');
        await shows(me, step === 'idea' ? '#ask-hint[data-more]' : '#ask-hint:not([data-more])');
        await tourist.look(me, `hint-${step}`);
      }
      for (let turn = 0; (await me.table.getAttribute('data-status')) !== 'finished'; turn += 1) {
        await shows(me, '.decision button, [data-playable], [data-status="finished"]');
        await tourist.look(me, `coach-${turn}`);
        if (await page.locator('[data-playable]').count()) await me.place(await me.nextMove());
        else await me.type('p');
      }
      await page.locator('.advice li').first().scrollIntoViewIfNeeded();
      await tourist.look(me, 'coach-advice');
      expect((await server.view(table)).result.reason).toBe('played_out');

      await press(me, '#review');
      await shows(me, '[data-analysis="complete"]');
      await tourist.look(me, 'review-end');
      await me.type('n');
      await tourist.look(me, 'review-turning-point');
      await me.type('Home', 'b', 'b');
      await tourist.look(me, 'review-line');
      for (const opener of ['#share', '[data-does="play-on"]']) await tourist.open(me, opener, `review-${opener.replace(/\W/g, '')}`);
      await tourist.open(me, '#language', 'review-language', '#languages');
      await tourist.open(me, '[popovertarget="study-menu"]', 'review-study', '#study-menu');
      await press(me, '[popovertarget="study-menu"]');
      await tourist.open(me, '[data-does="set-up"]', 'review-set-up');
      await page.goto('/review#size=8&moves=f5d6c3d3');
      await me.type('e');
      await shows(me, '#explorer button');
      await tourist.look(me, 'review-explorer');
      await page.goto('/review');
      for (const [record, part] of [['f5 d6 c3\nf5 f6 e6\nf5 a1', '#skipped'], ['f5 f5', '#problem span:not(:empty)']]) {
        await page.locator('#record').fill(record);
        await page.locator('#record').press('Enter');
        await shows(me, part);
        await tourist.look(me, `page-records-${record.length}`);
      }
      await page.goto(`/verify?table=${table}`);
      await shows(me, '#report');
      await tourist.look(me, 'page-verified');
    });

    test('in the lobby, a room, a game with an English reader, and an account', async ({ visit, server }) => {
      const [{ page }, friend] = [await arrive(me), await arrive(await visit())];
      await expect(rowOf(me, friend)).toBeVisible();
      await tourist.look(me, 'page-lobby');
      await page.locator('#search').fill(await rowOf(me, friend).locator('bdi').textContent());
      await shows(me, `#found [data-player="${friend.id}"]`);
      await tourist.open(me, `#found [data-player="${friend.id}"] button`, 'challenge');
      await press(me, '#make-room');
      await tourist.open(me, '#invite', 'room-invite');
      await tourist.open(me, '#leave', 'room-leave');
      await friend.page.goto(await page.locator('#room-link').inputValue());
      for (const [writer, reader, text] of [[me, friend, 'よろしく'], [friend, me, 'こちらこそ']]) {
        await writer.page.locator('.chat textarea').fill(text);
        await writer.page.locator('.chat textarea').press('Enter');
        await expect(reader.page.locator('.chat-message p').last()).toHaveText(text);
      }
      await expect(friend.page.locator('.chat-from bdi').first()).toHaveText(me.name);
      await tourist.look(me, 'page-room');

      await friend.press(rowOf(friend, me).getByRole('button'));
      await friend.press(friend.page.getByRole('radio', { name: '5 minutes' }));
      await friend.press(friend.button('Send the challenge'));
      await shows(me, '.calls:not([style*="none"])');
      await tourist.look(me, 'challenged');
      await press(me, '.call .primary');
      await Promise.all([me.colour(), friend.colour()]);
      await tourist.look(me, 'table');
      await tourist.open(me, '#leave', 'leave');
      await tourist.open(me, '.seat.far .seat-name', 'block');
      await press(me, '.seat.far .seat-name');
      await press(me, 'dialog [aria-haspopup]');
      await press(me, '#report-dialog input');
      await tourist.look(me, 'report');
      await press(me, '#report-dialog .danger');
      await shows(me, '#report-thanks');
      await me.type('Escape');
      await press(me, '#talk');
      await shows(me, '.talk-tab');
      await tourist.look(me, 'talk');
      await press(me, '.talk-tab:last-of-type, .talk-tab + .talk-tab');
      await tourist.look(me, 'phrases');
      await press(me, '.phrases button:nth-child(2)');
      await expect(friend.farSeat.locator('.bubble')).toHaveText('Good luck!');
      await tourist.look(me, 'bubble');
      await friend.resign();
      await shows(me, '#rematch');
      await tourist.look(me, 'won');
      await friend.press(friend.button('Rematch'));
      await shows(me, '#decline-rematch');
      await tourist.look(me, 'rematch');

      await page.goto('/');
      await press(me, '#friend button');
      await shows(me, '#copy');
      await tourist.look(me, 'invite');
      await tourist.open(me, '[data-opens="bot-dialog"]', 'invite-bot');
      await friend.page.goto(await page.locator('#invite-link').inputValue());
      await expect(friend.button('Take the seat')).toBeVisible();
      await page.goto(`/t/${'a'.repeat(20)}`);
      await shows(me, '[data-card="missing"]');
      await tourist.look(me, 'missing');

      await page.goto('/account');
      await press(me, '.badge .google');
      await page.getByLabel('Person').fill('someone');
      await me.button('Continue').click();
      await shows(me, '#naming');
      await page.locator('#name').fill('');
      await press(me, '#naming button');
      await shows(me, '#name-outcome[data-failed]');
      await tourist.look(me, 'page-signed-in');
      await tourist.open(me, '#delete', 'delete');
      await press(me, '#my-profile');
      await shows(me, '#edit');
      await tourist.look(me, 'page-profile');
      await page.goto('/');
      await tourist.open(me, '#custom', 'seek-terms');
      await press(me, '.paces button');
      await shows(me, '.seeking');
      await tourist.look(me, 'seeking');
      await expect(async () => {
        await page.goto('/games');
        await expect(page.locator('.games li')).toHaveCount(2, { timeout: 3000 });
      }).toPass();
      await tourist.look(me, 'page-history');
      await page.goto('/');
      await shows(me, '.way-back a');
      await tourist.look(me, 'way-back');

      await page.goto('/tournaments');
      await press(me, '#hold .primary');
      await press(me, '#entry .primary');
      await friend.page.goto(page.url());
      await friend.press(friend.button('Join'));
      await expect(page.locator('#standings tbody tr')).toHaveCount(2);
      await tourist.look(me, 'page-tournament');
      const address = page.url();
      await press(me, '#start');
      await tourist.look(me, 'fewer-rounds');
      await press(me, 'dialog[open] .danger');
      await Promise.all([me.colour(), friend.colour()]);
      await friend.resign();
      await page.goto(address);
      await shows(me, '#cross a');
      await shows(me, '#podium');
      await tourist.look(me, 'page-podium');
      await tourist.open(me, '#games .quiet', 'correct');
      await page.goto(`${address}/wall`);
      await shows(me, '#podium');
      await tourist.look(me, 'page-wall');

      await server.moderate('appoint', me.id, '--reason', '任命');
      await page.goto('/moderation');
      await shows(me, '.case');
      await tourist.look(me, 'page-queue');
      await tourist.open(me, '[data-kind="mute"]', 'decision');
      await server.moderate('mute', me.id, '--reason', '理由', '--hours', '1');
      await shows(me, '.call');
      await tourist.look(me, 'muted');
    });
  });
}
