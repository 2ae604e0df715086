import { expect, test, testAlone } from './support/fixtures.js';
import { Line } from './support/line.js';
import { arrive, rowOf } from './support/lobby.js';

testAlone('the lobby lists and finds people on any page, shows their public game, and lets them hide', async ({ visit }) => {
  const me = await arrive(await visit());
  const online = me.page.locator('#online');
  await expect(me.page.getByText('Nobody else is here yet')).toBeVisible();
  await expect(online).toHaveText('1');
  const [ann, bob] = [await arrive(await visit(), '/tips'), await arrive(await visit())];
  await expect(rowOf(me, ann)).toContainText(`${ann.name}Free`);
  await expect(online).toHaveText('3');

  const search = me.page.getByLabel('Search by name');
  await search.fill('no such name');
  await expect(me.page.locator('#players-note')).toContainText('Nobody else online has that');
  await expect(rowOf(me, ann)).toHaveCount(0);
  await search.fill(ann.name.slice(1).toUpperCase());
  await expect(rowOf(me, ann)).toBeVisible();
  await search.clear();

  await bob.page.getByLabel('Hide me').check();
  await expect(online).toHaveText('2');
  await expect(rowOf(me, bob)).toHaveCount(0);

  const line = await Line.of(bob);
  await Promise.all([ann, bob].map(({ page }) => page.goto('/tips')));
  await expect.poll(() => line.sent.filter(({ type }) => type === 'lobby')).toMatchObject([{ hidden: true, list: false }]);
  const tab = await bob.newTab();
  await tab.page.goto('/lobby');
  await expect(tab.page.getByLabel('Hide me')).toBeChecked();
  await tab.page.getByLabel('Hide me').uncheck();
  await expect(rowOf(me, bob)).toBeVisible();
  await tab.page.close();

  await Promise.all([ann, bob].map(({ page }) => page.goto('/')));
  await Promise.all([ann, bob].map((player) => player.press(player.button('Play now'))));
  await expect(rowOf(me, ann)).toContainText('Playing');
  await expect(me.page.locator('#games a')).toContainText(ann.name);
  await me.press(me.page.locator('#games a'));
  await me.page.waitForURL(`/t/${ann.tableId}`);
});

test('the list holds still under the pointer, keeps the focus, and comes back after a lost connection', async ({ visit }) => {
  const me = await visit();
  const line = await Line.of(me);
  // The test stands in for the server's list, through the page's own socket.
  line.arrives = ({ type }) => type !== 'lobby';
  await me.page.addInitScript(() => {
    window.WebSocket = new Proxy(WebSocket, { construct: (Real, [address]) => (window.line = new Real(address)) });
  });
  await arrive(me);
  await expect.poll(() => line.sent.some(({ type }) => type === 'lobby')).toBe(true);
  const list = (...players) => me.page.evaluate((data) => window.line.onmessage({ data }), JSON.stringify({ type: 'lobby', online: players.length, players, games: [], seeks: [] }));
  const [ann, bob, cat] = ['Ann', 'Bob', 'Cat'].map((name) => ({ id: name, name, playing: false }));
  const names = me.page.locator('#listed bdi');

  await list(ann, bob);
  await rowOf(me, bob).hover();
  await list({ ...cat, mate: true }, bob);
  await expect(rowOf(me, ann)).toContainText('Left');
  await expect(names).toHaveText(['Ann', 'Bob', 'Cat']);
  await me.page.mouse.move(0, 0);
  await expect(names).toHaveText(['Cat', 'Bob']);

  await me.button('Challenge Bob').focus();
  await list({ ...bob, mate: true }, { ...cat, playing: true }, ann);
  await expect(names).toHaveText(['Bob', 'Ann', 'Cat']);
  await expect(me.button('Challenge Bob')).toBeFocused();

  me.expectErrors(/WebSocket/);
  await line.cut();
  await expect(me.page.getByText('The lobby is out of reach')).toBeVisible();
  line.arrives = () => true;
  line.mend();
  await expect(me.page.locator('#online')).toBeVisible();
  await expect(me.page.locator('#standing')).toHaveText(`You are ${me.name}`);
});
