// No game is lost to a short absence, a weak signal or an innocent click.

import { randomUUID } from 'node:crypto';
import { signIn, test as testSignedIn } from './support/accounts.js';
import { expect, test, testAlone, testLimited } from './support/fixtures.js';
import { Line } from './support/line.js';
import { arrive, challenge, noticeOf } from './support/lobby.js';
import { blankPage, openTable, seatBoth, seatWithBot } from './support/rival.js';
import { PHONE } from './support/visitor.js';

const waysBack = ({ page }) => page.getByRole('navigation', { name: 'Unfinished games' }).getByRole('link');

test('a move on a dead line shows as unsent, its loss stays explained, and the game then waits for its player', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const line = await Line.of(me);
  // The page is kept from the game's end of the line, and so cannot be overtaken by the timer before it has moved.
  let held = null;
  line.arrives = (message) => !held || message.type !== 'table' || !held.push(message);
  line.outward = (message) => (message.type === 'move' ? { type: 'ping' } : message);
  line.inward = (message) => ((held ??= message.table?.status === 'playing' ? [] : null), message);
  const table = await seatWithBot(me, { turn_seconds: 5 });
  await me.place('e4');
  await expect(me.headline).toHaveText('Not sent yet');
  await expect(me.notice).toHaveText('e4 has not reached the server. Still trying…');

  await expect.poll(async () => (await server.view(table)).paused).toBe(true);
  line.deliver(held.findLast(({ table: view }) => view.moves.length === 2));
  await expect(me.moves).toHaveCount(2);
  await expect(me.notice).toHaveText('e4 did not arrive in time: the timer placed c2. Miss again, and the game pauses.');
  await expect(me.announcements).not.toContainText('You placed');
  line.deliver(held.at(-1));
  await expect(me.headline).toHaveText('The game is paused');

  line.arrives = () => true;
  await me.page.goto('/');
  await expect(waysBack(me)).toHaveText(/Paused at move 4, against Pebble/);
  await me.press(waysBack(me));
  await expect.poll(async () => (await server.view(table)).moves.length).toBeGreaterThan(3);
});

testSignedIn('accepting a challenge during a rated game asks first, and any page leads back to that game', async ({ visit, server }) => {
  const [me, rival, other] = [await visit(), await visit(), await visit()];
  for (const player of [me, rival]) await signIn(await arrive(player));
  const seek = () => Promise.all([me, rival].map(({ page }) => openTable(page, { opponent: 'anyone', size: 10 })));
  const [table] = await seek();
  await Promise.all([me, rival].map(({ page }) => page.goto(`/t/${table}`)));
  await expect(me.aside).toHaveText('Rated game');
  await arrive(me, '/tips');
  await expect(waysBack(me)).toHaveText(/(Your|Their) move, against /);
  await challenge(await arrive(other), me);
  await me.press(noticeOf(me).getByRole('button', { name: 'Accept' }));
  await expect(me.page.getByRole('dialog')).toContainText('this rated game is your loss');
  await me.press(me.button('Stay in that game'));
  await expect(me.page).toHaveURL(`/t/${table}`);
  expect((await server.view(other.tableId)).status).toBe('waiting');

  await me.press(noticeOf(me).getByRole('button', { name: 'Accept' }));
  await me.press(me.button('Start another'));
  await expect(me.page).toHaveURL(other.page.url());
  await expect(noticeOf(me).getByRole('link', { name: 'Go to the game' })).toHaveAttribute('href', `/t/${table}`);
  await rival.resign();
  await expect(noticeOf(me)).toBeHidden();
});

testSignedIn('an account’s other device leads back to its running game, and asks before another', async ({ visit }) => {
  const [phone, laptop, rival, person] = [await visit(), await visit(), await visit(), randomUUID()];
  for (const device of [phone, laptop]) await signIn(await arrive(device), person);
  await seatBoth([phone, rival], { turn_seconds: 120 });
  await expect(async () => {
    await laptop.page.goto('/tips');
    await expect(waysBack(laptop)).toHaveAttribute('href', `/t/${phone.tableId}`, { timeout: 1000 });
  }).toPass();
  await challenge(await arrive(await visit()), await arrive(laptop, '/tips'));
  await laptop.press(noticeOf(laptop).getByRole('button', { name: 'Accept' }));
  await expect(laptop.page.getByRole('dialog')).toContainText('You are still playing');
});

testAlone('a seeker who goes back has left the table, and one whose seat has gone looks again', async ({ visit, server }) => {
  const me = await visit();
  const line = await Line.of(me);
  // It never sits, so the table waits for as long as the test takes.
  line.outward = (message) => (message.type === 'sit' ? { type: 'ping' } : message);
  await me.start('Play now');
  const table = me.tableId;
  await expect(me.button('Cancel')).toBeVisible();
  await me.page.evaluate(() => dispatchEvent(new Event('pagehide')));
  await expect.poll(async () => (await server.view(table)).status).toBe('cancelled');
  await me.page.goBack();
  await expect(waysBack(me)).toHaveCount(0);
  await me.page.goForward();
  await expect(me.page.getByRole('heading', { name: 'You stopped looking' })).toBeVisible();

  const late = await visit();
  let missed;
  const other = await blankPage((await visit()).page.context());
  await late.page.route('/t/*', async (route) => {
    if (route.request().url().endsWith(missed)) await expect.poll(async () => (await server.view(missed)).status).toBe('playing');
    await route.continue();
  });
  await late.page.route('/api/v1/tables', async (route) => {
    if (!missed) {
      missed = await openTable(other, { opponent: 'anyone' });
      const response = await route.fetch();
      await other.evaluate((id) => Object.assign((window.line = new WebSocket(`ws://${location.host}/api/v1/ws`)), {
        onopen: () => window.line.send(JSON.stringify({ type: 'sit', table: id, nonce: 'n' })),
      }) && null, missed);
      return route.fulfill({ response });
    }
    return route.continue();
  });
  await late.page.goto('/');
  await late.press(late.button('Play now'));
  await late.page.waitForURL(({ pathname }) => pathname.startsWith('/t/') && !pathname.endsWith(missed));
  await expect(late.nearSeat.getByText('You', { exact: true })).toBeVisible();
});

test('a blip ends no offer, and a rematch that the other never comes to can be cancelled and offered again', async ({ visit }) => {
  const [me, other] = [await visit(PHONE), await visit()];
  other.expectErrors(/WebSocket/);
  const line = await Line.of(other);
  const first = await seatBoth([me, other]);
  await me.resign();
  await other.press(other.button('Rematch'));
  await expect(me.button('Accept rematch')).toBeVisible();
  await line.cut();
  await expect(other.banner).toBeVisible();
  await me.press(me.button('Accept rematch'));
  await expect(me.page.getByRole('heading', { name: /^Waiting for / })).toBeVisible();
  await me.press(me.button('Cancel'));
  await expect(me.page).toHaveURL(`/t/${first}`);
  await me.press(me.button('Rematch'));
  line.mend();
  await other.press(other.button('Accept rematch'));
  for (const player of [me, other]) await expect(player.aside).toHaveText(/^You (lead|trail) /);
});

test('the home page has a running game before unused invites, and says whose turn it is', async ({ visit }) => {
  const me = await visit();
  const table = await seatWithBot(me);
  for (let invites = 0; invites < 3; invites += 1) await me.start('Play a friend');
  await me.page.goto('/');
  await expect(waysBack(me)).toHaveText([/Your move, against Pebble/, /invite/, /invite/]);
  await expect(waysBack(me).first()).toHaveAttribute('href', `/t/${table}`);
});

testLimited('a socket that is refused for a limit is not called offline', async ({ visit }) => {
  const me = await visit();
  me.expectErrors(/WebSocket/);
  const crowd = await blankPage(me.page.context());
  const table = await openTable(crowd, { opponent: 'computer' });
  await crowd.evaluate(async () => {
    window.sockets = Array.from({ length: 64 }, () => new WebSocket(`ws://${location.host}/api/v1/ws`));
    await Promise.all(window.sockets.map((socket) => new Promise((resolve) => (socket.onopen = resolve))));
  });
  await me.page.goto(`/t/${table}`);
  await expect(me.page.locator('#banner')).toHaveText(/^Too many connections/);
  await crowd.close();
  await expect(me.table).toHaveAttribute('data-status', 'playing');
});
