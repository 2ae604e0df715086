import { expect, test } from './support/fixtures.js';
import { DESKTOP, PHONE } from './support/visitor.js';

async function playDark(visit, device, ...choices) {
  const me = await visit(device);
  await me.start('Play the computer', 'Dark', ...choices);
  await expect(me.legal).toHaveCount(4);
  return me;
}

test('pointing shows a move with rings, and a click turns the discs over', async ({ visit }) => {
  const me = await playDark(visit, { ...DESKTOP, reducedMotion: 'no-preference' });
  await me.square('f5').hover();
  await expect(me.square('f5')).toHaveAttribute('data-preview');
  await expect(me.page.locator('[data-ringed]')).toHaveAttribute('data-square', 'e5');

  await me.square('e5').evaluate((square) => {
    square.addEventListener('animationstart', ({ animationName }) => (square.dataset.animated = animationName));
  });
  await me.square('f5').click();
  await expect(me.square('e5')).toHaveAttribute('data-animated', 'turn');
  await expect(me.moves).toHaveText(['f5', /./]);
});

test('a tap only shows a move, and the Place button places it', async ({ visit }) => {
  const me = await playDark(visit, PHONE);
  await me.square('d3').tap();
  await me.square('f5').tap();
  await expect(me.page.locator('[data-preview]')).toHaveAttribute('data-square', 'f5');
  await expect(me.moves).toHaveCount(0);
  await me.button('Place f5').tap();
  await expect(me.moves).toHaveText(['f5', /./]);
});

test('keys choose, cancel and place a move, and the focus stays on its square', async ({ visit }) => {
  const me = await playDark(visit, DESKTOP);
  await me.type('Tab', 'Enter', 'ArrowUp', 'Enter');
  await expect(me.square('d3')).toHaveAttribute('aria-selected', 'true');
  await me.type('Escape', 'Enter');
  await expect(me.moves).toHaveCount(0);
  await me.type('Enter');
  await expect(me.moves).toHaveText(['d3', /./]);
  await expect(me.square('d3')).toBeFocused();
});

test('the largest board fills every screen without scrolling', async ({ visit }) => {
  const me = await playDark(visit, DESKTOP, '10×10');
  for (const [width, height] of [[320, 480], [320, 568], [568, 320], [360, 640], [640, 360], [768, 1024], [1440, 900]]) {
    await me.page.setViewportSize({ width, height });
    const page = () => me.page.locator('html').evaluate((html) => [html.scrollWidth, html.scrollHeight]);
    await expect.poll(page).toEqual([width, height]);
    const board = await me.page.locator('.board').boundingBox();
    const share = height === 480 ? 0.8 : 0.9;
    expect(board.width, `at ${width}×${height}`).toBeGreaterThan(share * Math.min(width, height));
    for (const part of [me.page.locator('.moves ol'), me.button('Settings'), me.button('Resign')]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(board.height).toBeCloseTo(board.width, 0);
  }
});
