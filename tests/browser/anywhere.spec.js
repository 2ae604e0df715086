import { expectSound, openWith } from './support/accounts.js';
import { expect, test, testAlone } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const hasEngine = ({ page }) => expect.poll(() => page.evaluate(async () => {
  const [name] = await caches.keys();
  return Boolean(name && navigator.serviceWorker.controller && (await caches.match(`/saved/${name.split('-')[1]}/engine/8.bin`)));
})).toBe(true);

async function arrive(visit, device) {
  const me = await visit({ ...device, serviceWorkers: 'allow' });
  me.expectErrors(/Failed to load resource|fetching the script|WebSocket/);
  return me;
}

testAlone('with the server gone from the first press, level 5 is played out, reviewed, and handed in on return', async ({ visit, server }) => {
  const me = await arrive(visit, PHONE);
  const { page } = me;
  await page.goto('/puzzles');
  await hasEngine(me);
  await expect.poll(() => page.evaluate(() => JSON.parse(localStorage['outflank.puzzles'] ?? '{}').value?.length)).toBeGreaterThan(1);
  await server.kill();

  await page.goto('/');
  await me.press(page.locator('#computer').getByRole('radio', { name: /Sphinx/ }));
  await me.press(me.button('Play the computer'));
  await expect(page).toHaveURL('/computer');
  for (let turn = 0; (await me.table.getAttribute('data-status')) !== 'finished'; turn += 1) {
    await expect(page.locator('[data-playable], [data-status="finished"]').first()).toBeVisible();
    if (turn === 3) await picture(me, 'offline-game');
    if (turn === 4) await page.reload();
    else if (await page.locator('[data-playable]').count()) await me.place(await me.nextMove());
  }
  await expect(me.headline).toHaveText('Sphinx wins');
  await expectSound(me);
  await me.press(me.review);
  await expect(page.locator('#study')).toHaveAttribute('data-analysis', 'complete', { timeout: 60_000 });

  await page.goto('/puzzles');
  await expect(page.locator('#about')).toContainText('You are offline');
  await me.press(me.button('Show the solution'));
  await expect(page.locator('#feedback')).toContainText('ends with', { timeout: 30_000 });

  await server.start();
  await openWith(me, '/games', '[data-state="lost"]', 1);
  await expect(page.locator('.opponent')).toContainText(/Sphinx.*Offline/);
  await picture(me, 'offline-my-games');
  await expect.poll(async () => (await (await page.request.get('/api/v1/puzzles/daily')).json()).me.rating.value).toBeLessThan(1000);
  expect((await (await page.request.get('/api/v1/leaderboards/8/5')).json()).me).toBeNull();
  await me.press(page.locator('[data-state="lost"]'));
  await expect(me.aside).toContainText('Played offline');
});

testAlone('a game against a bot that loses its connection goes on here, with hints and undo', async ({ visit, server }) => {
  const me = await arrive(visit, PHONE);
  await me.start('Play the computer', 'Dark');
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
  await hasEngine(me);
  await server.kill();
  await expect(me.page.locator('#go-on')).toBeVisible();
  await expectSound(me);
  await picture(me, 'offline-offer');
  await me.press(me.page.locator('#go-on'));
  await expect(me.page).toHaveURL('/computer');
  await me.place(await me.nextMove());
  await expect(me.moves).toHaveCount(4);
  await me.press(me.button('Undo'));
  await expect(me.moves).toHaveCount(2);
  await me.press(me.button('Hint'));
  await me.press(me.page.locator('#ask-hint[data-more]'));
  await expect(me.notice).toContainText(await me.marked.getAttribute('data-square'));
  await me.press(me.button('New game'));
  await expectSound(me);
  await picture(me, 'offline-new-game');
});

test('a guest moves from one browser to another in the middle of a game, and the code then serves nobody else', async ({ visit }) => {
  const [me, other, stranger] = [await visit(DESKTOP), await visit(PHONE), await visit()];
  await me.start('Play the computer', 'Dark');
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
  const table = me.tableId;
  await me.page.goto('/account');
  await me.press(me.page.locator('main').getByRole('link', { name: 'Move to another device' }));
  await me.doublePress(me.button('Make a code'));
  await expect(me.page.locator('#code')).toHaveText(/^\w{4}-\w{4}-\w{4}$/);
  await expectSound(me);
  await picture(me, 'move-code', true);
  await openWith(me, '/games', '[data-state="mine"]', 1);
  await me.page.goto('/move');
  await me.press(me.button('Make a code'));
  await expect(me.page.locator('#link')).toHaveValue(/#/);
  const link = await me.page.locator('#link').inputValue();

  await other.page.goto(link);
  await picture(other, 'move-here');
  await other.doublePress(other.button('Move here'));
  await expect(other.page).toHaveURL(`/t/${table}`);
  await other.place(await other.nextMove());
  await expect(other.moves).toHaveCount(4);

  stranger.expectErrors(/status of 404/);
  await stranger.page.goto('/move#sign-in=cancelled');
  await expect(stranger.page.locator('#given')).toHaveValue('');
  await stranger.page.getByLabel('Code from your other device').fill(link.split('#')[1].toLowerCase());
  await stranger.type('Enter');
  await expect(stranger.page.locator('#taking .outcome')).toContainText('has been used');
});

test('slow games are counted on every page, one press leads to the next, and notifications are offered and shown', async ({ visit }) => {
  const [me, friend] = [await arrive(visit, { ...PHONE, permissions: ['notifications'] }), await visit()];
  const { page } = me;
  // No push service is ever called.
  await page.addInitScript(() => Object.defineProperty(Notification, 'permission', { value: 'default' }));
  await page.goto('/questions');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  for (const number of [1, 2]) {
    await page.goto('/');
    if (number === 1) await me.press(page.locator('#friend').getByLabel('Slow game'));
    await page.locator('#friend').getByLabel('Days for each move').selectOption('5');
    if (number === 1) await picture(me, 'slow-form');
    await me.press(me.button('Play a friend'));
    await expect(page.locator('[data-card="invite"] .terms')).toHaveText('8×8, 5 days a turn');
    if (number === 1) {
      await expect(me.button('Notify me')).toBeVisible();
      await picture(me, 'slow-offer');
      await me.press(me.button('Not now'));
    }
    await friend.page.goto(page.url());
    await friend.press(friend.button('Take the seat'));
    if ((await friend.colour()) === 'dark') await friend.place('f5');
    await expect(me.headline).toHaveText('Your move');
    await expect(me.nearSeat.locator('.timer')).toHaveText('5d 0h');
  }
  await openWith(me, '/tips', '#turns:text("2 slow games")', 1);
  await expectSound(me);
  await picture(me, 'slow-count');
  await me.press(page.locator('#turns'));
  await me.place(await me.nextMove());
  const first = me.tableId;
  await expect(page.locator('#turns')).toHaveText('Next game (1)');
  await expectSound(me);
  await picture(me, 'slow-next');
  await me.press(page.locator('#turns'));
  await expect(page).not.toHaveURL(`/t/${first}`);
  await expect(me.headline).toHaveText('Your move');

  const [worker] = page.context().serviceWorkers();
  const shown = () => worker.evaluate((topic) => new Promise((resolve) => {
    let notification;
    globalThis.registration.showNotification = (_, { body, data, silent }) => (notification = [body, data.path, silent]);
    // The headless shell has no icon, and crashes if a worker sets its badge.
    navigator.setAppBadge = (count) => resolve([...notification, count]);
    dispatchEvent(new globalThis.PushEvent('push', { data: JSON.stringify({ kind: 'turn', topic, step: 1, name: '$& Ann' }) }));
  }), first);
  for (const isRepeat of [false, true]) expect(await shown()).toEqual(['Your turn against $& Ann.', `/t/${first}`, isRepeat, 1]);
});
