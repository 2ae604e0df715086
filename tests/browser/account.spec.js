import { readFile } from 'node:fs/promises';
import { chooseName, expectSound, googleButton, openWith, signIn, test } from './support/accounts.js';
import { expect } from './support/fixtures.js';
import { NARROWEST, seatFriends } from './support/visitor.js';

const UNAVAILABLE = { status: 503, json: { code: 'unavailable', message: 'Send it again.' } };

test('a chosen name stays text in any script, and a refusal says why', async ({ visit }) => {
  const me = await visit(NARROWEST);
  const { page } = me;
  me.expectErrors(/status of 400/);
  await page.goto('/account');
  await expect(page.getByText('What an account gives you')).toBeVisible();
  await expectSound(me);
  await signIn(me);
  await me.press(me.button('Close'));
  const menu = await me.button('Menu').boundingBox();
  for (const name of ['<b>Ann</b> & <img src=x>', 'ليلى بنت الأخيل 7', 'W'.repeat(30)]) {
    await chooseName(me, name);
    await expect(page.locator('.me bdi')).toHaveText(name);
    await expect(page.locator('#name-outcome')).toHaveText('Your name is saved.');
    expect(await me.button('Menu').boundingBox()).toMatchObject({ x: menu.x, width: menu.width });
  }
  const [refusal] = await Promise.all([page.waitForResponse('/api/v1/me'), chooseName(me, 'W'.repeat(31))]);
  await expect(page.locator('#name-outcome')).toHaveText((await refusal.json()).message);
  await expect(page.getByLabel('Your public name')).toHaveAttribute('aria-invalid', 'true');
  await expectSound(me);
  await page.reload();
  await expect(page.getByLabel('Your public name')).toHaveValue('W'.repeat(30));
});

test('an account downloads its data and is deleted, and its opponent keeps the game without the name', async ({ visit }) => {
  const [me, friend] = [await visit(), await visit()];
  await me.page.goto('/account');
  await signIn(me);
  await chooseName(me, '<i>שרה</i>');
  await expect(me.page.locator('.me')).toHaveText('<i>שרה</i>');
  await seatFriends(me, friend, 'untimed');
  const table = me.tableId;
  await openWith(friend, '/games', '#unfinished li', 1);
  await expect(friend.page.locator('.opponent bdi')).toHaveText('<i>שרה</i>');

  await openWith(me, '/games', '#unfinished li', 1);
  await me.press(me.page.locator('.me'));
  const [download] = await Promise.all([me.page.waitForEvent('download'), me.press(me.button('Download my data'))]);
  const data = JSON.stringify(JSON.parse(await readFile(await download.path(), 'utf8')));
  for (const part of [table, '<i>שרה</i>']) expect(data).toContain(part);

  await me.press(me.button('Delete my account'));
  await me.press(me.button('Keep it'));
  await me.press(me.button('Delete my account'));
  await me.press(me.button('Yes, delete it'));
  await expect(me.page.getByText('Your account has been deleted.')).toBeVisible();
  await expect(googleButton(me.page)).toBeVisible();
  await me.page.goto('/games');
  await expect(me.page.getByText('No games yet')).toBeVisible();
  await openWith(friend, '/games', '#history li:has-text("Former player")', 1);
  await expect(friend.page.locator('#history strong')).toHaveText('Won');
});

/** Starts games against the computer as dark, and resigns all but the first. Gives their ids. */
function playMany(count) {
  const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
  const send = (message) =>
    new Promise((resolve, reject) => {
      socket.onmessage = ({ data }) => {
        const { ref, code } = JSON.parse(data);
        if (code === 'unavailable') resolve(send(message));
        else if (ref) (code ? reject : resolve)(data);
      };
      socket.send(JSON.stringify({ ...message, ref: 'many' }));
    });
  return new Promise((resolve) => (socket.onopen = resolve)).then(async () => {
    const tables = [];
    while (tables.length < count) {
      const response = await fetch('/api/v1/tables', { method: 'POST', body: '{"opponent":"computer","colour":"dark"}' });
      const { id: table } = await response.json();
      await send({ type: 'sit', table, nonce: 'test' });
      if (tables.push(table) > 1) await send({ type: 'resign', table });
    }
    socket.close();
    return tables;
  });
}

test('my games puts the unfinished first, pages the history, and recovers from failures', async ({ visit }) => {
  const me = await visit(NARROWEST);
  const { page } = me;
  me.expectErrors(/status of 503/);
  await page.goto('/games');
  await expect(page.getByText('No games yet')).toBeVisible();
  await expect(page.getByText('kept for 90 days')).toBeVisible();
  await expect(page.locator('.invitation .google')).toBeVisible();
  const [unfinished, ...resigned] = await page.evaluate(playMany, 23);
  const listed = async () => (await (await page.request.get('/api/v1/me/tables?limit=30')).json()).tables;
  await expect.poll(async () => (await listed()).filter(({ result }) => result).length).toBe(22);

  let down = true;
  await page.route('**/api/v1/me/tables*', (route) => (down ? route.fulfill(UNAVAILABLE) : route.continue()));
  await page.reload();
  await expect(page.getByText('Your games could not be fetched')).toBeVisible();
  down = false;
  await me.press(me.button('Try again'));
  const games = page.locator('.games a[data-state]');
  await expect(games).toHaveCount(20);
  await expect(games.first()).toContainText('Your move');
  await expect(games.first().locator('.small-board [data-colour]')).toHaveCount(4);
  await expectSound(me);

  down = true;
  await me.press(me.button('Show older games'));
  await expect(page.locator('#problem')).toContainText('not available just now');
  down = false;
  await me.press(me.button('Show older games'));
  await expect(games.nth(20)).toBeFocused();
  await expect(me.button('Show older games')).toBeHidden();
  const ids = await games.evaluateAll((links) => links.map(({ pathname }) => pathname.slice('/t/'.length)));
  expect(ids).toEqual([unfinished, ...resigned.reverse()]);
});

test('a quick match between accounts is shown as rated, and gives both a provisional rating', async ({ visit }) => {
  const players = [await visit(), await visit()];
  const [winner, loser] = players;
  for (const player of players) {
    await player.page.goto('/leaderboards?size=10');
    await signIn(player);
  }
  // A seeker who is slow to arrive loses the seat to a bot, and then they both try again.
  const seek = async ({ page }) => {
    const id = await page.evaluate(async () => {
      const response = await fetch('/api/v1/tables', { method: 'POST', body: '{"opponent":"anyone","size":10}' });
      return (await response.json()).id;
    });
    await page.goto(`/t/${id}`);
    await expect(page.locator('.table')).toHaveAttribute('data-status', 'playing');
    await expect(page.locator('.facts')).toHaveText(/^Rated, 10×10/, { timeout: 1000 });
  };
  await expect(async () => {
    const outcomes = await Promise.allSettled(players.map(seek));
    expect(outcomes.map(({ reason }) => reason)).toEqual([undefined, undefined]);
  }).toPass({ timeout: 60_000 });
  const [dark, light] = (await winner.colour()) === 'dark' ? [winner, loser] : [loser, winner];
  for (const player of [dark, light, dark, light]) await player.place(await player.nextMove());
  await expect(loser.moves).toHaveCount(4);
  await loser.press(loser.button('Resign'));
  await loser.press(loser.button('Yes, resign'));
  await expect(winner.headline).toHaveText('You win');
  await openWith(winner, '/leaderboards?size=10&board=rating', 'tr[aria-current]', 1);
  await expect(winner.page.locator('.own dd')).toHaveText([/^\d+$/, /^1[5-9]\d\d\?$/, '1 win, 0 draws, 0 losses']);
});
