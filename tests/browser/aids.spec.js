import { expect, test } from './support/fixtures.js';
import { PHONE } from './support/visitor.js';

async function toggle(me, ...names) {
  await me.press(me.button('Settings'));
  for (const name of names) await me.press(me.page.getByLabel(name));
  await me.type('Escape');
}

const hasDot = (square) => square.evaluate((element) => getComputedStyle(element, '::before').visibility === 'visible');

test('one tap places a disc once that is set, a double tap places only one, and lessons still take two', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.page.goto('/two-players');
  await toggle(me, 'One tap places a disc');
  await me.page.reload();
  await me.press(me.square('f5'));
  await me.doublePress(me.square('d6'));
  await expect(me.moves).toHaveText(['f5', 'd6']);
  await me.page.goto('/review#size=8');
  await me.press(me.square('f5'));
  await expect(me.page.locator('#place-name')).toHaveText('1. f5');
  await me.page.goto('/how-to-play');
  await me.page.locator('[data-lesson="outflank"] [data-square="c2"]').tap();
  await expect(me.page.getByText('Press it again to place your disc.')).toBeVisible();
});

test('dots, previews and coordinates are each on until they are turned off', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  const aids = async () => {
    await me.square('f5').hover();
    return [await hasDot(me.square('d3')), (await page.locator('[data-preview], [data-ringed]').count()) > 0, await page.locator('.edge span').first().isVisible()];
  };
  await page.goto('/two-players');
  const expected = [true, true, true];
  for (const [index, name] of ['Dots on legal moves', 'Preview what flips', 'Coordinates'].entries()) {
    expect(await aids()).toEqual(expected);
    await toggle(me, name);
    expected[index] = false;
  }
  await page.reload();
  expect(await aids()).toEqual(expected);
  // A move that waits to be confirmed still shows, but not what it would flip.
  await me.square('d3').press('Enter');
  await expect(me.notice).toHaveText('d3 is chosen.');
  expect([await hasDot(me.square('d3')), await page.locator('[data-ringed]').count()]).toEqual([true, 0]);
});
