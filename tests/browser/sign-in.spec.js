import { REFUSED_SOCKET, chooseName, expectSound, googleButton, openWith, signIn, test } from './support/accounts.js';
import { expect, test as testWithoutSignIn } from './support/fixtures.js';
import { PHONE } from './support/visitor.js';

/** Plays the first legal square each turn, until the game has this many moves or is over. */
async function playUntil(me, ply) {
  for (let square = await me.nextMove(); square && (await me.moves.count()) < ply; square = await me.nextMove()) {
    await me.place(square);
  }
}

test('a guest signs in at move 20, finishes in another browser, and has the game once and its score ranked', async ({ visit, server }) => {
  const [phone, laptop] = [await visit(PHONE), await visit()];
  await phone.start('Play the computer', 'Pebble', 'Dark');
  const table = phone.tableId;
  await playUntil(phone, 20);
  const guest = (await server.view(table)).seats[0];
  const person = await signIn(phone);
  await expect(phone.page).toHaveURL(`/t/${table}`);
  await expect(phone.page.locator('.toast').getByRole('link', { name: 'Choose a name' })).toBeVisible();
  await expect(phone.nearSeat.getByText('You', { exact: true })).toBeVisible();
  await expect(googleButton(phone.page)).toHaveCount(0);
  const { seats: [seat], status } = await server.view(table);
  expect(seat).toMatchObject({ name: guest.name, nonce: guest.nonce });
  expect(seat.player).not.toBe(guest.player);

  await laptop.page.goto('/');
  await signIn(laptop, person);
  await expect(laptop.page.getByText('You are signed in')).toBeVisible();
  // Once in a great while, one side is wiped out before move 20.
  test.skip(status === 'finished', 'The game ended early.');
  await openWith(laptop, '/', '.way-back a', 1);
  await laptop.press(laptop.page.getByRole('link', { name: 'Back to your game' }));
  await laptop.page.waitForURL(`/t/${table}`);
  for (const device of [phone, laptop]) await expect(device.headline).toHaveText('Your move');
  await playUntil(laptop, Infinity);
  await expect(phone.table).toHaveAttribute('data-status', 'finished');

  const { result } = await server.view(table);
  const score = { dark: 64 - result.light, light: result.dark }[result.winner] ?? 32;
  await openWith(phone, '/games', '#history li', 1);
  await expect(phone.page.locator('.games a[data-state]')).toHaveAttribute('href', `/t/${table}`);
  await expect(phone.page.locator('.games a[data-state]')).toContainText(`As dark, ${result.dark}–${result.light}`);
  await expect(phone.page.locator('#kept')).toBeHidden();
  await openWith(phone, '/leaderboards?size=8&board=1', 'tr[aria-current]', 1);
  const row = phone.page.locator('tr[aria-current]');
  await expect(row.locator('bdi')).toHaveText(guest.name);
  await expect(row.locator('.value').getByRole('link')).toHaveText(String(score));
  await expect(row.locator('.value').getByRole('link')).toHaveAttribute('href', `/t/${table}`);
  await expect(phone.page.locator('.own dd')).toHaveText([/^\d+$/, String(score), /\b1 (win|draw|loss)\b/]);
  await expectSound(phone);

  const kept = [await phone.page.content(), await phone.page.evaluate(() => JSON.stringify(localStorage)), server.log];
  for (const path of ['me/data', 'me/tables', `tables/${table}`, 'leaderboards/8/1']) {
    kept.push(await (await phone.page.request.get(`/api/v1/${path}`)).text());
  }
  expect(kept.join()).not.toMatch(/gwendolyn/i);
});

test('cancelling returns to where one was with a sentence, as do failures', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  await page.goto('/leaderboards');
  await me.press(page.getByRole('radio', { name: 'Rook' }));
  await me.press(page.getByRole('radio', { name: '6×6' }));
  await me.press(googleButton(page));
  await me.press(me.button('Cancel'));
  await expect(page.locator('.toast')).toContainText('Signing in was cancelled');
  await expect(page).toHaveURL('/leaderboards?size=6&board=3');
  await expect(page.locator('#board-title')).toHaveText('Best scores against Rook, 6×6');
  await expect(googleButton(page)).toBeVisible();
  await me.press(me.button('Close'));
  await expect(page.locator('.toast')).toHaveCount(0);

  for (const [path, outcome, sentence] of [['/tips', 'failed', 'did not work'], ['/', 'unavailable', 'not available just now']]) {
    await page.goto(`${path}#sign-in=${outcome}`);
    await expect(page.locator('.toast')).toContainText(sentence);
    await expect(page).toHaveURL(path);
  }
});

test('a table in another tab follows a sign-in, a new name and a sign-out', async ({ visit, server }) => {
  const me = await visit();
  await me.start('Play the computer', 'Dark');
  await expect(me.legal).toHaveCount(4);
  const tab = await me.newTab();
  await tab.page.goto('/account');
  await signIn(tab);
  await chooseName(tab, 'Two Tabs');
  await expect(me.page.locator('.me')).toHaveText('Two Tabs');
  await expect.poll(async () => (await server.view(me.tableId)).seats[0].player).toBe(await playerOf(tab));
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);

  await tab.press(tab.button('Sign out'));
  await expect(tab.page.getByText('You are signed out.')).toBeFocused();
  await expect(me.page.getByText('so you are watching')).toBeVisible();
  for (const { page } of [me, tab]) await expect(googleButton(page)).toBeVisible();
  await tab.page.goto('/');
  await expect(tab.page.locator('.way-back a')).toHaveCount(0);
});

const playerOf = ({ page }) => page.evaluate(() => JSON.parse(localStorage['outflank.session']).value.player.id);

test('signing out everywhere reaches a table that is open in another browser', async ({ visit }) => {
  const [here, there] = [await visit(), await visit()];
  await there.page.goto('/');
  const person = await signIn(there);
  await there.start('Play the computer', 'Dark');
  await expect(there.legal).toHaveCount(4);
  await here.page.goto('/account');
  await signIn(here, person);
  await here.press(here.button('Sign out everywhere'));
  await expect(here.page.getByText('You are signed out here')).toBeVisible();
  await expect(there.page.getByText('so you are watching')).toBeVisible({ timeout: 70_000 });
  await expect(there.legal).toHaveCount(0);
  await expect(googleButton(there.page)).toBeVisible();
});

test('a page whose token ends as its socket opens is refused once, and connects as a guest', async ({ visit }) => {
  const [here, there] = [await visit(), await visit()];
  await there.page.goto('/');
  const person = await signIn(there);
  await there.start('Play the computer', 'Dark');
  const account = await playerOf(there);
  await here.page.goto('/account');
  await signIn(here, person);

  // The count of turns is asked for with the same token.
  there.expectErrors(/status of 401/);
  const refusals = [];
  there.page.on('console', (message) => REFUSED_SOCKET.test(message.text()) && refusals.push(message));
  await there.page.route('**/api/v1/session', async (route) => {
    const response = await route.fetch();
    await here.press(here.button('Sign out everywhere'));
    await expect(here.page.getByText('You are signed out here')).toBeVisible();
    await route.fulfill({ response });
  }, { times: 1 });
  await there.page.reload();
  await expect(there.page.getByText('so you are watching')).toBeVisible({ timeout: 30_000 });
  await expect(there.banner).toBeHidden();
  expect(await playerOf(there)).not.toBe(account);
  expect(refusals).toHaveLength(1);
});

test('a game starts and goes on while the session cannot be renewed', async ({ visit }) => {
  const me = await visit();
  me.expectErrors(/status of 503/);
  await me.page.goto('/');
  await expect(googleButton(me.page)).toBeVisible();
  await me.page.route('**/api/v1/session', (route) => route.fulfill({ status: 503, json: { code: 'unavailable', message: 'Send it again.' } }));
  await me.start('Play the computer', 'Dark');
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
});

testWithoutSignIn('without a client id, nothing offers signing in', async ({ visit }) => {
  const me = await visit();
  const ready = { '/games': 'No games yet', '/leaderboards': 'Nobody is ranked here', '/account': 'Download my data' };
  for (const [path, text] of Object.entries(ready)) {
    await me.page.goto(path);
    await expect(me.page.getByText(text)).toBeVisible();
    expect(await me.page.locator('body').innerText()).not.toMatch(/sign in|google/i);
  }
  await me.start('Play the computer', 'Dark');
  await expect(me.legal).toHaveCount(4);
  await expect(me.page.locator('.google')).toHaveCount(0);
});
