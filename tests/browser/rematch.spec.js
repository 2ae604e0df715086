import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { seatBoth } from './support/rival.js';
import { PHONE } from './support/visitor.js';

test('when both press Rematch at once, one in two tabs, there is one new game with colours swapped, and every tab follows', async ({ visit, server }) => {
  const [winner, loser, watcher] = [await visit(), await visit(PHONE), await visit()];
  const secondTab = await winner.newTab();
  const tabs = [winner, secondTab, loser];
  // The three requests are let go together.
  const held = [];
  for (const tab of tabs) {
    (await Line.of(tab)).outward = (message) => message.type !== 'rematch' ? message : new Promise((resolve) => {
      if (held.push(() => resolve(message)) === tabs.length) for (const release of held) release();
    });
  }
  const first = await seatBoth([winner, loser]);
  await Promise.all([secondTab, watcher].map(({ page }) => page.goto(`/t/${first}`)));
  const colour = await loser.colour();
  await loser.resign();
  await Promise.all(tabs.map((tab) => tab.press(tab.button('Rematch'))));

  const link = watcher.page.getByRole('link', { name: 'Watch rematch' });
  await expect(link).toBeVisible();
  const { table: second } = (await server.view(first)).rematch;
  await expect(link).toHaveAttribute('href', `/t/${second}`);
  for (const tab of tabs) {
    await expect(tab.page).toHaveURL(`/t/${second}`);
    await expect(tab.table).toHaveAttribute('data-status', 'playing');
  }
  expect(await winner.colour()).toBe(colour);
  await expect(winner.aside).toHaveText('You lead 1–0');
  await expect(loser.aside).toHaveText('You trail 0–1');

  await winner.resign();
  await expect(loser.aside).toHaveText('Level at 1–1');
  await winner.page.goto(`/verify?table=${second}`);
  await expect(winner.page.locator('#verdict')).toHaveText('This game checks out');
  await loser.page.goto(`/t/${first}`);
  await expect(loser.page.getByRole('link', { name: 'Go to rematch' })).toHaveAttribute('href', `/t/${second}`);
  expect(loser.tableId).toBe(first);
});

test('an offer can be declined or withdrawn, and ends when the offerer leaves for another game', async ({ visit }) => {
  const [me, other] = [await visit(), await visit(PHONE)];
  await seatBoth([me, other]);
  await me.resign();
  await me.button('Rematch').dblclick();
  await expect(other.announcements).toContainText('They offer a rematch.');
  await expectSound(other);
  await other.button('Decline rematch').press('Enter');
  await expect(me.offer).toHaveText('No rematch this time.');
  await expect(other.button('Rematch')).toBeFocused();

  await other.type('Enter');
  await expect(me.button('Accept rematch')).toBeVisible();
  await other.press(other.button('Withdraw rematch'));
  await expect(me.offer).toHaveText('The offer has ended.');

  await me.press(me.button('Rematch'));
  await expect(other.button('Accept rematch')).toBeVisible();
  await me.press(me.button('New invite'));
  await expect(me.button('Copy link')).toBeVisible();
  await expect(other.offer).toHaveText('The offer has ended.');
  await expect(other.button('Rematch')).toBeVisible();
});

test('a bot accepts a rematch at once', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.start('Play the computer', 'Dark');
  await me.resign();
  await me.press(me.button('Rematch'));
  await expect(me.aside).toHaveText('You trail 0–1');
  expect(await me.colour()).toBe('light');
  await expect(me.headline).toHaveText('Your move');
});
