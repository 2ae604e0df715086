import { readFile } from 'node:fs/promises';
import { expect, test } from './support/fixtures.js';
import { seatFriends } from './support/visitor.js';

const outcomes = (page) => page.locator('#findings li').evaluateAll((items) => items.map((item) => item.dataset.outcome));

test('a game is verified by its link and from its saved record, without crypto.subtle, and a changed record fails', async ({ visit }) => {
  const [host, stranger] = [await visit(), await visit()];
  const { dark, light } = await seatFriends(host, await visit(), 'untimed');
  const link = host.page.url();
  const verify = async ({ page }, text) => {
    await page.addInitScript(() => delete Crypto.prototype.subtle);
    await page.goto('/verify');
    await page.getByLabel('link, id or saved record').fill(text);
    await page.keyboard.press('Enter');
  };
  await verify(stranger, link);
  await expect(stranger.page.locator('#problem')).toContainText('has not ended');

  for (const [index, square] of 'f5 d6 c5 f6 e7 f4 g5 e6 e3'.split(' ').entries()) await [dark, light][index % 2].place(square);
  await expect(host.table).toHaveAttribute('data-status', 'finished');
  await host.page.goto(`/verify?table=${host.tableId}`);
  await expect(host.page.getByRole('heading', { name: 'This game checks out' })).toBeFocused();
  expect(await outcomes(host.page)).toEqual(Array(7).fill('passed'));

  await verify(stranger, `Look: ${link}.`);
  await expect(stranger.page.locator('#verdict')).toHaveText('This game checks out');
  expect(await outcomes(stranger.page)).toEqual(['passed', 'skipped', ...Array(5).fill('passed')]);

  const [download] = await Promise.all([stranger.page.waitForEvent('download'), stranger.page.getByText('Save this record').click()]);
  const saved = await readFile(await download.path(), 'utf8');
  const buffer = Buffer.from(saved.replace('"e7"', '"a1"'));
  await stranger.page.getByLabel('Open a saved record').setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
  await expect(stranger.page.locator('#verdict')).toHaveText('This record fails at: moves');
  await expect(stranger.page.locator('li[data-outcome="failed"]')).toContainText('Move 5: a1 is not a legal move.');

  const swapped = JSON.parse(saved);
  [swapped.seats[0].name, swapped.seats[1].name] = [swapped.seats[1].name, swapped.seats[0].name];
  [swapped.seats[0].player, swapped.seats[1].player] = [swapped.seats[1].player, swapped.seats[0].player];
  await verify(stranger, JSON.stringify(swapped));
  await expect(stranger.page.locator('#verdict')).toHaveText('This record fails at: the site’s record');
  stranger.expectErrors(/ERR_FAILED/);
  await stranger.page.route('/api/v1/tables/*', (route) => route.abort());
  await verify(stranger, JSON.stringify(swapped));
  await expect(stranger.page.locator('#verdict')).toContainText('Not checked: who played');
});

test('text that names no game gets a sentence', async ({ visit }) => {
  const visitor = await visit();
  visitor.expectErrors(/404/);
  for (const [text, sentence] of [['hello', 'Give a table’s link'], ['a'.repeat(20), 'There is no table'], ['{"a":1}', '“size” is missing']]) {
    await visitor.page.goto(`/verify?table=${encodeURIComponent(text)}`);
    await expect(visitor.page.locator('#problem')).toContainText(sentence);
  }
});
