import { expectSound, openWith, signIn, test } from './support/accounts.js';
import { expect, testAlone } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { arrive, joinRoom, makeRoom, noticeOf } from './support/lobby.js';
import { seatBoth, seatWithBot } from './support/rival.js';
import { DESKTOP, PHONE } from './support/visitor.js';

/** `OUTFLANK_PATIENT=1` plays it at a person's pace: a minute apart, and a 1+0 game. */
const IS_PATIENT = Boolean(process.env.OUTFLANK_PATIENT);
const WIDE = { viewport: { width: 1440, height: 900 } };

const pace = ({ page }, seconds) => page.locator(`.paces [data-seconds="${seconds}"]`);

for (const locales of IS_PATIENT ? [['en', 'ja'], ['ja', 'en']] : [['en', 'ja']]) {
  test(`two accounts meet by their seeks, play to a fallen flag, and find it on their profiles (${locales})`, async ({ visit, server }) => {
    if (IS_PATIENT) test.setTimeout(240_000);
    const both = [await visit({ ...WIDE, locale: locales[0] }), await visit({ ...PHONE, locale: locales[1] })];
    const [first, second] = both;
    for (const each of both) {
      await each.page.goto('/en');
      await signIn(each);
      await each.page.context().clearCookies({ name: 'outflank_arrival' });
      await arrive(each, '/');
      if (!IS_PATIENT) await pace(each, 60).evaluate((button) => (button.dataset.seconds = '10'));
    }
    const seconds = IS_PATIENT ? 60 : 10;
    await first.press(pace(first, seconds));
    await expect(second.page.locator(`[data-seeker="${first.id}"] .rating`)).toHaveText('1500?');
    await Promise.all(both.map((each) => picture(each, 'club-home-seek', true)));
    await first.page.goto('/tips');
    await expect(first.page.locator('.seeking')).toBeVisible();
    if (IS_PATIENT) await first.page.waitForTimeout(60_000);
    await second.press(pace(second, seconds));

    const by = Object.fromEntries(await Promise.all(both.map(async (each) => [await each.colour(), each])));
    await expect(first.page.locator('.seat .rating')).toHaveText(['1500?', '1500?']);
    await Promise.all(both.map((each) => picture(each, 'club-start')));
    for (const [ply, square] of ['f5', 'd6', 'c3', 'd3'].entries()) await by[ply % 2 === 0 ? 'dark' : 'light'].place(square);
    await expect(by.dark.nearSeat.getByRole('timer')).toHaveText(/^0:0\d\.\d$/, { timeout: 60_000 });
    await Promise.all(both.map((each) => picture(each, 'club-low')));
    for (const [each, changes] of [[by.dark, ['+162', '−162']], [by.light, ['−162', '+162']]]) {
      await expect(each.page.locator('.seat .rating b')).toHaveText(changes, { timeout: 30_000 });
      await picture(each, 'club-flag');
    }
    await expect(by.dark.nearSeat.getByRole('timer')).toHaveText('0:00.0');
    const table = first.tableId;
    expect(await server.view(table)).toMatchObject({ rated: true, result: { winner: 'light', reason: 'time', score: [0, 64] } });

    for (const [each, other] of [both, both.toReversed()]) {
      await each.press(each.farSeat.locator('.seat-name'));
      await each.press(each.page.locator(`dialog a[href="/@${other.id}"]`));
      await expect(each.page.locator(`#recent a[href="/t/${table}"]`)).toBeVisible();
      await expect(each.page.locator('#ratings b')).toHaveText(other === by.light ? '1662?' : '1338?');
      await expect(each.page).toHaveURL(/\/@[a-z]+-[a-z]+/);
      await each.press(each.page.locator('#follow'));
      await expect(each.page.locator('#followers')).toContainText('1');
      await picture(each, 'club-profile', true);
    }
    await expectSound(second);
    await openWith(first, '/lobby', `#following a[href="/@${second.id}"]`, 1);
    await picture(first, 'club-lobby', true);
    await first.page.goto(`/review?table=${table}`);
    await expect(first.page.locator('#moves .spent:not(:empty)')).toHaveCount(4);
    await picture(first, 'club-review');
    await first.press(first.page.locator('#share'));
    const pgn = await (await first.page.request.get(await first.page.locator('#pgn').getAttribute('href'))).text();
    expect(pgn).toMatch(new RegExp(`TimeControl "${seconds}.*%emt`, 's'));
    await first.page.goto(`/verify?table=${table}`);
    await expect(first.page.locator('#report')).toHaveAttribute('data-outcome', 'passed');
  });
}

testAlone('a seek outlasts a game with a bot and calls its player, and the home page shows the game', async ({ visit, server }) => {
  const [me, other, onlooker] = [await arrive(await visit(PHONE), '/account'), await arrive(await visit(DESKTOP)), await visit(PHONE)];
  await me.page.getByLabel('Your nickname').fill('Zoë');
  await me.press(me.button('Save'));
  await expect(me.page.locator('#name-outcome')).toHaveText('Your name is saved.');
  await me.page.goto('/');
  await expect(me.button('Play now')).toBeInViewport({ ratio: 1 });
  await me.doublePress(pace(me, 180));
  await expect(pace(me, 180)).toHaveAttribute('aria-pressed', 'true');
  await me.press(me.page.locator('.seeking'));
  await me.press(me.button('Custom'));
  await me.page.locator('#seek').getByLabel('Minutes for each side').selectOption('15');
  await me.press(me.page.locator('#seek').getByLabel('Balanced opening'));
  await picture(me, 'club-custom');
  await me.press(me.button('Find an opponent'));
  await expect(me.page.locator('.seeking')).toBeVisible();
  await seatWithBot(me);
  await expect(me.page.locator('.bar .seeking')).toContainText('15+0');
  await picture(me, 'club-bot');

  await other.press(other.button('Play Zoë: 8×8, 15+0, balanced opening'));
  await other.page.waitForURL('/t/*');
  await expect(noticeOf(me)).toContainText('is ready to play');
  await picture(me, 'club-called');
  await me.press(noticeOf(me).getByRole('link'));
  for (const each of [me, other]) await expect(each.moves).toHaveCount(8);
  await expect(other.farSeat.locator('.tag')).toHaveText('guest');
  await picture(me, 'club-opening');

  await onlooker.page.goto('/');
  await expect(onlooker.page.locator('#live')).toContainText('Zoë');
  await expect(onlooker.page.locator('.square[data-disc]')).toHaveCount(12);
  await picture(onlooker, 'club-home-live', true);
  await other.resign();
  await expect(me.headline).toHaveText('You win');
  const view = await server.view(me.tableId);
  await me.page.goto(`/verify?table=${view.id}`);
  await expect(me.page.locator('#findings [data-outcome="passed"]', { hasText: 'of 3,200' })).toContainText(view.moves.join(' '));
  await me.page.locator('#game').fill(JSON.stringify({ ...view, moves: 'f5 d6 c3 d3 c4 f4 c5 b3'.split(' ') }));
  await me.page.locator('#game').press('Enter');
  await expect(me.page.locator('#findings [data-outcome="failed"] h3')).toContainText('Opening');
});

test('a form sends only the terms that it shows, and a room-mate watches once both players allow it', async ({ visit, server }) => {
  const [me, friend, mate] = [await visit(), await visit(), await arrive(await visit())];
  await me.page.goto('/');
  for (const name of ['Game clock', 'Balanced opening']) await me.press(me.page.locator('#friend').getByLabel(name));
  await me.start('Play a friend', '6×6');
  expect(await server.view(me.tableId)).toMatchObject({ size: 6, turn_seconds: null, opening: null, rated: false, clock: { seconds: 300, increment: 0 } });

  const code = await makeRoom(mate);
  for (const each of [me, friend]) {
    await joinRoom(await arrive(each), code);
    await each.page.getByLabel('Let room-mates watch my games').check();
  }
  const table = await seatBoth([me, friend]);
  await mate.press(mate.page.locator(`.members [data-table="${table}"] button`).first());
  await picture(mate, 'club-member');
  await mate.press(mate.page.getByRole('link', { name: 'Watch their game' }));
  await expect(mate.aside).toContainText('watching');
});
