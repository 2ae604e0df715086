import { expect, testAlone as test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { PHONE } from './support/visitor.js';

test('someone who asks alone plays a bot, marked as one, against the timer', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.start('Play now');
  await expect(me.farSeat).toContainText('Bot');
  await me.place(await me.nextMove());
  await expect(me.nearSeat.getByRole('timer')).toHaveAttribute('data-running');
  expect(await me.secondsLeft()).toBeLessThanOrEqual(30);
});

test('a seeker who cancels just after being paired goes home, and a bot takes the seat', async ({ visit, server }) => {
  const [me, other] = [await visit(), await visit()];
  const line = await Line.of(me);
  // Neither seeker sits, so the table stays paired and waiting.
  line.outward = (message) => (message.type === 'sit' ? { ...message, type: 'ping' } : message);
  for (const { page } of [me, other]) await Promise.all([page.waitForResponse('/api/v1/session'), page.goto('/')]);
  const seek = async () => {
    await fetch('/api/v1/session', { method: 'POST' });
    return (await (await fetch('/api/v1/tables', { method: 'POST', body: '{"opponent":"anyone"}' })).json()).id;
  };
  let table;
  await expect(async () => {
    const tables = await Promise.all([me, other].map(({ page }) => page.evaluate(seek)));
    expect(tables[0]).toBe(tables[1]);
    [table] = tables;
  }).toPass({ timeout: 60_000 });
  await me.page.goto(`/t/${table}`);
  await me.press(me.button('Cancel'));
  await expect(me.button('Play now')).toBeVisible();
  await expect(me.page.getByRole('link', { name: 'Back to your game' })).toHaveCount(0);
  expect((await server.view(table)).seats.filter((seat) => seat?.bot)).toHaveLength(1);
});

test('two people who ask together meet', async ({ visit }) => {
  const seekers = [await visit(), await visit(PHONE)];
  // The requests are let go together, so that a slow browser cannot miss the few seconds of waiting.
  const held = [];
  for (const { page } of seekers) {
    await page.route('**/api/v1/tables', async (route) => {
      if (held.push(route) === seekers.length) await Promise.all(held.map((each) => each.continue()));
    });
  }
  await Promise.all(seekers.map((seeker) => seeker.start('Play now')));

  const [one, other] = seekers;
  expect(one.tableId).toBe(other.tableId);
  const [dark, light] = (await one.colour()) === 'dark' ? [one, other] : [other, one];
  await expect(other.farSeat.locator('.name')).toHaveText(await one.nearSeat.locator('.name').textContent());
  await dark.place('f5');
  await light.place('d6');
  for (const seeker of seekers) await expect(seeker.moves).toHaveText(['f5', 'd6']);
});
