import { expect, testAlone as test } from './support/fixtures.js';
import { PHONE } from './support/visitor.js';

test('someone who asks alone plays a bot, marked as one, against the timer', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.start('Play now');
  await expect(me.farSeat).toContainText('Bot');
  await me.place(await me.nextMove());
  await expect(me.nearSeat.getByRole('timer')).toHaveAttribute('data-running');
  expect(await me.secondsLeft()).toBeLessThanOrEqual(30);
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
