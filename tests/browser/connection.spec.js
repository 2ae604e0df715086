import { expect, test, testAlone } from './support/fixtures.js';
import { Line } from './support/line.js';
import { PHONE, seatFriends } from './support/visitor.js';

/** Starts as dark against the computer, over a line that the test controls. */
async function playOverLine(visit, device) {
  const me = await visit(device);
  const line = await Line.of(me);
  await me.start('Play the computer', 'Dark');
  await expect(me.legal).toHaveCount(4);
  return { me, line };
}

testAlone('after kill -9 both browsers carry on with every move, uncharged for the time away', async ({ visit, server }) => {
  const friends = [await visit(), await visit(PHONE)];
  for (const friend of friends) friend.expectErrors(/WebSocket connection|net::ERR_|status of 503/);
  const { dark, light } = await seatFriends(...friends, '2 minutes');
  await dark.place('f5');
  await light.place('d6');
  await dark.place('c3');
  await expect(light.legal).not.toHaveCount(0);

  await server.kill('SIGKILL');
  const atKill = await light.secondsLeft();
  for (const friend of friends) await expect(friend.banner).toBeVisible();
  await expect.poll(() => light.secondsLeft()).toBeLessThanOrEqual(atKill - 8);
  await server.start();

  // Had the time away been charged, the countdown could only have fallen further.
  for (const friend of friends) {
    await expect.poll(() => friend.secondsLeft(), { intervals: [100] }).toBeGreaterThan(atKill - 8);
  }
  for (const friend of friends) {
    await expect(friend.banner).toBeHidden();
    await expect(friend.moves).toHaveText(['f5', 'd6', 'c3']);
  }
  await light.place('d3');
  await dark.place('c4');
  await expect(light.moves).toHaveText(['f5', 'd6', 'c3', 'd3', 'c4']);
  expect((await server.view(dark.tableId)).moved_by).toEqual(Array(5).fill('player'));
});

test('of three squares tapped while offline, the first shows at once and is applied once', async ({ visit, server }) => {
  const { me, line } = await playOverLine(visit, PHONE);
  me.expectErrors(/WebSocket/);
  await line.cut();
  await expect(me.banner).toBeVisible();
  for (const name of ['f5', 'f5', 'd6', 'd6', 'c4', 'c4']) await me.press(me.square(name));
  await expect(me.moves).toHaveText(['f5']);
  await expect(me.square('e5')).toHaveAttribute('data-disc', 'dark');
  expect((await server.view(me.tableId)).moves).toEqual([]);

  line.mend();
  await expect(me.banner).toBeHidden();
  await expect(me.moves).toHaveCount(2);
  expect(await server.view(me.tableId)).toMatchObject({ moves: ['f5', expect.any(String)], moved_by: ['player', 'bot'] });
});

test('a line that goes silent is replaced, and a move whose answer was lost is not applied twice', async ({ visit, server }) => {
  const { me, line } = await playOverLine(visit);
  const movesSent = () => line.sent.filter(({ type }) => type === 'move').length;
  line.arrives = () => movesSent() >= 2;
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
  expect((await server.view(me.tableId)).moved_by).toEqual(['player', 'bot']);
  await expect(me.headline).toHaveText('Your move');
});

test('the page catches up when a view is lost on an open socket', async ({ visit }) => {
  const { me, line } = await playOverLine(visit);
  const watches = () => line.sent.filter(({ type }) => type === 'watch').length;
  const before = watches();
  line.arrives = ({ type }) => type !== 'table' || watches() > before;
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
});

test('a move that the server keeps putting off shows a banner until it is taken', async ({ visit }) => {
  const { me, line } = await playOverLine(visit);
  const busy = me.page.getByText('The server is busy. Still trying');
  line.outward = (message) => (message.square === 'f5' ? { ...message, square: 'a1' } : message);
  line.inward = (message) => (message.code === 'illegal_move' ? { ...message, code: 'unavailable' } : message);
  await me.place('f5');
  await expect(busy).toBeVisible();
  line.outward = (message) => message;
  await expect(me.moves).toHaveCount(2);
  await expect(busy).toBeHidden();
});

test('a newcomer whom the server turns away is told why, can go home, and gets in later', async ({ visit }) => {
  const [host, guest] = [await visit(), await visit(PHONE)];
  guest.expectErrors(/status of 429/);
  await host.start('Play a friend');
  let refusing = true;
  const refusal = { status: 429, json: { code: 'rate_limited', message: 'Too many guests.' } };
  await guest.page.route('**/api/v1/session', (route) => (refusing ? route.fulfill(refusal) : route.continue()));
  await guest.page.goto(host.page.url());
  await expect(guest.page.getByText('Too many visitors from this network')).toBeVisible();
  await guest.page.getByRole('link', { name: 'Outflank' }).tap({ position: { x: 12, y: 16 }, trial: true });
  refusing = false;
  await expect(guest.button('Take the seat')).toBeVisible();
  await expect(guest.page.getByRole('link', { name: 'Start a game' })).toBeHidden();
});

test('a refused move is taken back, with the reason', async ({ visit }) => {
  const { me, line } = await playOverLine(visit);
  line.outward = (message) => (message.square === 'f5' ? { ...message, square: 'a1' } : message);
  await me.place('f5');
  await expect(me.notice).toContainText('f5 was not placed.');
  await expect(me.square('f5')).not.toHaveAttribute('data-disc');
  await expect(me.square('e5')).toHaveAttribute('data-disc', 'light');
  await me.place('d3');
  await expect(me.moves).toHaveText(['d3', /./]);
});

test("the timer's move is told and labelled", async ({ visit }) => {
  const [host, guest] = [await visit(), await visit()];
  await host.page.route('**/api/v1/tables', (route) =>
    route.continue({ postData: { ...route.request().postDataJSON(), turn_seconds: 5 } }),
  );
  const { dark } = await seatFriends(host, guest);
  await expect(dark.page.getByRole('log')).toContainText('You ran out of time, so the timer placed d3.');
  await expect(dark.page.locator('.moves li').first()).toContainText('timer');
});
