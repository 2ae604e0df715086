import { expect, test } from './support/fixtures.js';

test('an unknown table says so and leads home', async ({ visit }) => {
  const me = await visit();
  await me.page.goto(`/t/${'a'.repeat(20)}`);
  await expect(me.page.getByRole('heading', { name: 'There is no such table' })).toBeVisible();
  await me.press(me.page.getByRole('link', { name: 'Start a game' }));
  await expect(me.button('Play now')).toBeVisible();
});

test('an unknown page is a 404 that leads home', async ({ visit }) => {
  const me = await visit();
  me.expectErrors(/status of 404/);
  expect((await me.page.goto('/no/such/page')).status()).toBe(404);
  await me.press(me.page.getByRole('link', { name: 'Start a game' }));
  await expect(me.button('Play now')).toBeVisible();
});
