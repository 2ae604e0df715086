import { createHash } from 'node:crypto';
import { expect, test } from './support/fixtures.js';
import { TEN_PASSES, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

test('a whole game by touch alone, moving again and again through passes', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const rival = await seatWithRival({ visit, server }, me);
  const { fingerprint } = await rival.view();
  await expect(me.button(`Fingerprint ${fingerprint.slice(0, 8)}`)).toBeVisible();
  const board = await me.page.getByRole('grid').boundingBox();

  for (const [index, turn] of TEN_PASSES.entries()) {
    if (turn === 'pass') {
      await expect(me.page.locator('.moves .move')).toHaveCount(index + 1);
      await expect(me.notice).toContainText('has no move and passes.');
      await expect(me.page.locator('[data-preview], [data-ringed], #place:visible')).toHaveCount(0);
    } else if (index % 2 === 1) await rival.play(turn);
    else {
      await me.square(turn).and(me.legal).tap();
      await expect(me.button(`Place ${turn}`)).toBeVisible();
      await (index % 4 === 0 ? me.square(turn) : me.button(`Place ${turn}`)).tap();
      await expect.poll(async () => (await rival.view()).moves.at(-1), { intervals: [20] }).toBe(turn);
    }
  }

  await expect(me.headline).toHaveText('You win');
  await expect(me.page).toHaveTitle(/You win/);
  await expect(me.page.locator('.moves .move')).toHaveText(TEN_PASSES);
  expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);

  await me.page.getByRole('button', { name: /^Seed/ }).tap();
  const seed = await me.page.locator('#seed').textContent();
  expect(createHash('sha256').update(seed).digest('hex')).toBe(fingerprint);
  await expect(me.page.locator('#fingerprint')).toHaveText(fingerprint);
  await expect(me.page.getByRole('link', { name: 'Verify this game' })).toHaveAttribute('href', `/verify?table=${me.tableId}`);
  await expect(me.page.getByRole('link', { name: 'Why it is fair' })).toHaveAttribute('href', '/fair');
});

test('a whole game by keyboard alone, with each move, each pass and the result spoken', async ({ visit, server }) => {
  const me = await visit();
  await me.listen();
  const rival = await seatWithRival({ visit, server }, me);
  await me.type('Tab', 'Enter');
  let at = 'c3';
  const walk = (steps, back, forth) => Array(Math.abs(steps)).fill(steps < 0 ? back : forth);

  for (const [index, turn] of TEN_PASSES.entries()) {
    if (index % 2 === 1) await rival.play(turn);
    else {
      await expect(me.square(turn)).toHaveAttribute('data-legal');
      await expect(me.square(at)).toBeFocused();
      const [across, down] = [0, 1].map((place) => turn.charCodeAt(place) - at.charCodeAt(place));
      await me.type(...walk(across, 'ArrowLeft', 'ArrowRight'), ...walk(down, 'ArrowUp', 'ArrowDown'), 'Enter', 'Enter');
      await expect.poll(async () => (await rival.view()).moves.at(-1), { intervals: [20] }).toBe(turn);
      at = turn;
    }
  }

  await expect(me.headline).toHaveText('You win');
  await expect(me.square(at)).toBeFocused();
  const spoken = await me.spoken();
  const turns = [...spoken.join(' ').matchAll(/placed (\w\d) and flipped|has no move and (pass)es/g)];
  expect(turns.map(([, square, pass]) => square ?? pass)).toEqual(TEN_PASSES);
  expect(spoken[0]).toContain('You play dark.');
  const { result } = await rival.view();
  expect(spoken.at(-1)).toContain(`You win. ${result.dark} discs to ${result.light}.`);
});

test('each of ten passes running is shown, spoken and listed for the side that passes', async ({ visit, server }) => {
  const me = await visit(PHONE);
  await me.listen();
  const rival = await seatWithRival({ visit, server }, me, { colour: 'light', opening: TEN_PASSES.slice(0, 20) });
  const passes = me.page.locator('.moves [data-kind="pass"]');
  for (const [index, square] of TEN_PASSES.slice(20, -1).filter((turn) => turn !== 'pass').entries()) {
    await rival.play(square);
    await expect(passes).toHaveCount(index + 1);
    await expect(passes.last()).toBeInViewport();
    await expect(me.notice).toHaveText('You have no move and pass.');
  }
  expect((await me.spoken()).join(' ').match(/You have no move and pass\./g)).toHaveLength(10);
});
