import { expect, test } from './support/fixtures.js';
import { TEN_PASSES, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

const CORNER = 'A disc in a corner is never flipped';

test('a theme changes the board and the swatches, and is there before any module runs', async ({ visit, server }) => {
  const me = await visit(PHONE);
  await seatWithRival({ visit, server }, me);
  const paint = (locator) => locator.evaluate((element) => getComputedStyle(element).background);
  const [grounds, swatches] = [new Set(), new Set()];
  await me.press(me.button('Settings'));
  for (const name of ['Felt', 'Pencil on paper', 'High contrast', 'Neon']) {
    await me.press(me.page.getByRole('radio', { name }));
    await expect(me.page.getByRole('radio', { name })).toBeChecked();
    grounds.add(await paint(me.page.locator('.squares')));
    swatches.add(await paint(me.nearSeat.locator('.swatch')));
  }
  expect([grounds.size, swatches.size]).toEqual([4, 4]);

  await me.page.addInitScript(() => {
    new MutationObserver(() => document.body && (window.firstTheme ??= document.documentElement.dataset.theme ?? 'none'))
      .observe(document, { childList: true, subtree: true });
  });
  await me.page.reload();
  expect(await me.page.evaluate(() => window.firstTheme)).toBe('neon');
});

test('moves and the end make sounds until M or the button turns them off, which is remembered', async ({ visit, server }) => {
  const me = await visit();
  await me.listen();
  const rival = await seatWithRival({ visit, server }, me);
  await me.type('m');
  await expect(me.button('Sounds')).toHaveAttribute('aria-pressed', 'false');
  await me.page.reload();
  await me.place('e4');
  await expect(me.button('Sounds')).toHaveAttribute('aria-pressed', 'false');
  await expect.poll(async () => (await rival.view()).moves).toEqual(['e4']);
  expect(await me.tones()).toBe(0);

  // The browser takes a moment to start its audio, and the button's own knock shows when it has.
  await expect(async () => {
    if ((await me.button('Sounds').getAttribute('aria-pressed')) === 'true') await me.type('m');
    await me.press(me.button('Sounds'));
    expect(await me.tones()).toBeGreaterThan(0);
  }).toPass({ timeout: 30_000 });
  let heard = await me.tones();
  await rival.play('e3');
  await expect.poll(() => me.tones()).toBeGreaterThan(heard);
  heard = await me.tones();
  await me.press(me.button('Resign'));
  await me.press(me.button('Yes, resign'));
  await expect.poll(() => me.tones()).toBeGreaterThan(heard);
});

test('keys read out the row, the column, the count and the time, and can be turned off', async ({ visit, server }) => {
  const me = await visit();
  await me.listen();
  await seatWithRival({ visit, server }, me, { turn_seconds: 300 });
  await me.type('Tab', 'Enter', 'r', 'c', 's', 't');
  expect((await me.spoken()).slice(-4)).toEqual([
    'Row 3: a3 to b3 empty, c3 light, d3 dark, e3 to f3 empty.',
    'Column c: c1 to c2 empty, c3 light, c4 dark, c5 to c6 empty.',
    'You play dark. Dark 2, light 2, 32 empty.',
    expect.stringMatching(/^You have \d+ seconds left\.$/),
  ]);

  await me.type('?');
  await me.page.getByRole('dialog', { name: 'Keys' }).getByRole('checkbox').uncheck();
  await me.type('Escape');
  await expect(me.square('c3')).toBeFocused();
  const spoken = await me.spoken();
  await me.type('r', 'm', 'a', '?');
  expect(await me.spoken()).toEqual(spoken);
  await expect(me.page.getByRole('dialog')).toHaveCount(0);
});

test('"All my moves" lists each legal square with its flips, and plays one', async ({ visit, server }) => {
  const me = await visit(PHONE);
  await seatWithRival({ visit, server }, me);
  await me.press(me.button('All my moves'));
  const list = me.page.getByRole('dialog', { name: 'All my moves' });
  await expect(list.getByRole('listitem')).toHaveText(['c2', 'b3', 'e4', 'd5'].map((name) => `${name} flips 1 disc`));
  await me.press(me.button('e4 flips 1 disc'));
  await expect(me.moves).toHaveText(['e4']);
  await expect(me.square('e4')).toBeFocused();
  await me.press(me.button('All my moves'));
  await expect(list).toContainText('It is not your turn.');
});

test('pointing at or focusing a corner or a disc box explains it, clear of the squares, until Escape', async ({ visit, server }) => {
  const me = await visit();
  await seatWithRival({ visit, server }, me);
  const hint = me.page.getByRole('tooltip');
  await me.square('f6').hover();
  await expect(hint).toContainText(CORNER);
  expect((await hint.boundingBox()).x).toBeGreaterThan(await me.square('f6').evaluate((square) => square.getBoundingClientRect().right));
  await me.type('Escape');
  await expect(hint).toBeHidden();
  await me.farSeat.hover();
  await expect(hint).toHaveText('Light has 2 discs on the board. The row holds the 16 still to place.');

  await me.type('Tab', 'Enter', 'Home', 'PageUp');
  await expect(me.square('a1')).toHaveAccessibleDescription(new RegExp(CORNER));
  await me.type('Tab');
  await expect(me.nearSeat).toHaveAccessibleDescription(/^Dark has 2 discs/);
});

test('holding a corner explains it and does not play it, and a second tap two seconds later does', async ({ visit, server }) => {
  const me = await visit(PHONE);
  await seatWithRival({ visit, server }, me, { opening: TEN_PASSES.slice(0, 12) });
  await me.square('f1').tap();
  await expect(me.button('Place f1')).toBeVisible();
  const tappedAt = Date.now();

  const devtools = await me.page.context().newCDPSession(me.page);
  const { x, y } = await me.square('f1').boundingBox();
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x: x + 20, y: y + 20 }] });
  await expect(me.page.getByRole('tooltip')).toContainText(CORNER);
  await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });

  await expect.poll(() => Date.now() - tappedAt, { intervals: [100] }).toBeGreaterThan(2000);
  await expect(me.moves).toHaveCount(12);
  await me.square('f1').tap();
  await expect(me.moves).toHaveCount(13);
  await expect(me.page.getByRole('tooltip')).toBeHidden();
});
