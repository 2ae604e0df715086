import { expect, test } from './support/fixtures.js';
import { PHONE } from './support/visitor.js';

test('one click on the home page starts a game against a bot, which is played to its end', async ({ visit, server }) => {
  const me = await visit();
  await me.start('Play the computer');
  await expect(me.farSeat).toContainText('Sprout');
  await expect(me.farSeat).toContainText('Bot, level 2');
  const colour = await me.colour();
  const board = await me.page.getByRole('grid').boundingBox();

  for (let square; (square = await me.nextMove()); ) await me.place(square);

  const { result, moves } = await server.view(me.tableId);
  await expect(me.moves).toHaveText(moves);
  await expect(me.headline).toHaveText(!result.winner ? 'A draw' : result.winner === colour ? 'You win' : 'Sprout wins');
  await expect(me.page.locator('[data-disc="dark"]')).toHaveCount(result.dark);
  await expect(me.page.locator('[data-disc="light"]')).toHaveCount(result.light);
  await expect(me.nearSeat.locator('.swatch')).toHaveText(String(result[colour]));
  expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);

  const finished = me.page.url();
  await me.press(me.button('New game'));
  await expect(me.page).not.toHaveURL(finished);
  await expect(me.table).toHaveAttribute('data-status', 'playing');
});

test('the chosen level, size and colour are used and remembered', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.start('Play the computer', 'Pebble', '10×10', 'Light');
  await expect(me.farSeat).toContainText('Pebble');
  await expect(me.page.getByRole('gridcell')).toHaveCount(100);
  expect(await me.colour()).toBe('light');
  await expect(me.headline).toHaveText('Your move');
  await expect(me.moves).toHaveCount(1);

  await me.page.goto('/');
  const form = me.page.getByRole('form', { name: 'The computer' });
  for (const name of ['Pebble', '10×10', 'Light']) await expect(form.getByRole('radio', { name })).toBeChecked();
});

test('resigning asks first, and the home page leads back to the game only until then', async ({ visit, server }) => {
  const me = await visit();
  await me.start('Play the computer', 'Dark');
  await me.press(me.button('Resign'));
  await me.press(me.button('Play on'));
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);

  await me.page.goto('/');
  const wayBack = me.page.getByRole('link', { name: 'Back to your game' });
  await me.press(wayBack);
  await me.press(me.button('Resign'));
  await me.press(me.button('Yes, resign'));
  await expect(me.headline).toHaveText('Sprout wins');
  await expect(me.notice).toContainText('You resigned');
  await expect(me.legal).toHaveCount(0);
  expect((await server.view(me.tableId)).result).toMatchObject({ winner: 'light', reason: 'resigned' });

  await me.page.goto('/');
  await expect(wayBack).toHaveCount(0);
});

test('a game can be played where storage is refused', async ({ visit }) => {
  const me = await visit();
  await me.page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  });
  await me.start('Play the computer', 'Dark');
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
});
