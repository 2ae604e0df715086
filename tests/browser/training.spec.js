import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { TEN_PASSES } from './support/rival.js';
import { PHONE } from './support/visitor.js';

const WIDE = { viewport: { width: 1440, height: 900 } };
const GAME = `/review#size=6&moves=${TEN_PASSES.filter((turn) => turn !== 'pass').join('')}`;

const task = ({ page }) => page.locator('#task');
const feedback = ({ page }) => page.locator('#feedback');

/** The values of the moves on the board, once it is the player's turn. Nothing if the exercise has ended. */
async function values({ page }) {
  await expect(page.locator('.exercise[data-playable], #offers a').first()).toBeVisible();
  return page.evaluate(async () => {
    if (!document.querySelector('.exercise[data-playable]')) return null;
    const mark = (colour) => ({ dark: 'X', light: 'O' })[colour] ?? '-';
    const start = `${[...document.querySelectorAll('.square')].map(({ dataset }) => mark(dataset.disc)).join('')} ${mark(document.querySelector('.board').dataset.turn)}`;
    return (await (await fetch('/api/v1/analysis', { method: 'POST', body: JSON.stringify({ start }) })).json()).moves;
  });
}

async function study(me, name) {
  await me.press(me.button('Study'));
  await me.press(me.page.locator('#study-menu').getByText(name));
}

for (const [device, options] of Object.entries({ phone: PHONE, desktop: WIDE })) {
  test.describe(`on a ${device}`, () => {
    test('the daily puzzle is failed, refuted, solved, and counted once', async ({ visit }) => {
      const me = await visit(options);
      const { page } = me;
      await page.goto('/');
      await expect(page.locator('.thumbnail i')).toHaveCount(64);
      await picture(me, `training-home`, true);
      await me.press(page.getByRole('link', { name: 'Solve it' }));
      const [, wrong] = await values(me);
      await expect(task(me)).toHaveText(/to play and win/);
      await expect(page.locator('#my-rating')).toHaveText('1000?');
      await expectSound(me);
      await picture(me, `training-puzzle`);
      await me.place(wrong.square);
      await expect(task(me)).toHaveText(new RegExp(`^${wrong.square} (loses|only draws)`));
      await expect(page.locator('#change')).toHaveText(/^−\d+/);
      await expect(feedback(me)).toContainText('the best that could follow', { timeout: 30_000 });
      await picture(me, `training-puzzle-refuted`);
      const rating = await page.locator('#my-rating').textContent();
      await (options.isMobile ? page.reload() : me.press(me.button('Try another move')));
      for (let moves; (moves = await values(me)); ) await me.place(moves.findLast(({ score }) => score > 0).square);
      await expect(task(me)).toHaveText('Solved');
      await expect(page.locator('#my-rating')).toHaveText(rating);
      await expect(page.locator('#days')).toHaveText('1');
      await picture(me, `training-puzzle-solved`, true);

      const daily = page.url();
      await me.doublePress(me.button('Next puzzle'));
      await expect(page).not.toHaveURL(daily);
      await me.press(me.button('Show the solution'));
      await expect(task(me)).toHaveText('The solution');
      await page.goto('/');
      await expect(page.locator('#daily')).toContainText('You have solved it. Days running: 1.');
    });

    test('mistakes are retried from a review, and one that is missed is kept for tomorrow', async ({ visit }) => {
      const me = await visit(options);
      const { page } = me;
      await page.goto(GAME);
      await study(me, 'Learn from light’s mistakes');
      await values(me);
      await expect(task(me)).toHaveText('Find a better move for light');
      await expect(page.locator('[data-value]')).toHaveCount(0);
      await expectSound(me);
      await picture(me, `training-mistake`);
      await me.place(await me.marked.getAttribute('data-square'));
      await expect(feedback(me)).toContainText('Look again');
      const total = Number(/of (\d)/.exec(await page.locator('#about').textContent())[1]);
      for (let number = 1; number <= total; number += 1) {
        await me.place((await values(me))[0].square);
        await expect(task(me)).toHaveText(/is best$/);
        if (number === 1) await expect(feedback(me)).toContainText('comes back within a day');
        await me.press(me.button(number < total ? 'Next position' : 'Finish'));
      }
      await expect(page.locator('.blank')).toContainText(`You found ${total - 1} of ${total} at the first try`);
      await expect(page.locator('.blank')).toContainText('One position comes back, on ');
      await picture(me, `training-mistakes-done`);
    });

    test('an opening is drilled along its line and then in the book, until the player leaves it', async ({ visit }) => {
      const me = await visit(options);
      const { page } = me;
      await page.goto('/openings');
      await page.getByLabel('Opening', { exact: false }).and(page.locator('select')).selectOption('cow');
      await me.press(page.getByRole('radio', { name: 'Light' }));
      await me.place('d6');
      await expect(feedback(me)).toHaveText(/^d6 does not follow the line: Cow/);
      await me.press(me.button('Show the move'));
      await expect(me.marked).toHaveAttribute('data-square', 'f6');
      await me.place('f6');
      await me.place('f4');
      await expect(feedback(me)).toContainText('Opening: Cow.');
      await expectSound(me);
      await picture(me, `training-drill`, true);
      await me.place((await values(me)).at(-1).square);
      await expect(task(me)).toHaveText('You left the book');
      await picture(me, `training-drill-left`);
      await me.press(me.button('Take it back'));
      await me.place('c5');
      await expect(page.locator('#about')).toHaveText(/f5 f6 e6 f4 e3 c5 [a-h]\d\./);
    });

    test('a review explores openings, searches deeper, turns the board and sets up a position', async ({ visit }) => {
      const me = await visit(options);
      const { page } = me;
      await page.goto('/review#size=8&moves=c4e3f6e6');
      await me.press(me.button('Study'));
      await picture(me, `training-study-menu`);
      await me.press(me.button('Opening explorer'));
      await me.press(page.locator('#explorer').getByRole('button', { name: /^f5, Tiger/ }));
      await expect(page.locator('#explorer h2')).toHaveText('Tiger');
      await study(me, 'Turn the board');
      const [first, last] = await Promise.all(['a1', 'h8'].map((name) => me.square(name).boundingBox()));
      expect(first.x > last.x && first.y > last.y).toBe(true);
      await expectSound(me);
      await picture(me, `training-explorer`);

      await study(me, 'Set up a position');
      const dialog = page.locator('#set-up-dialog');
      await me.press(me.button('Clear'));
      await me.press(me.button('Done'));
      await expect(dialog.getByRole('alert')).toHaveText('Neither side has a move in this position.');
      await me.press(dialog.locator('[data-square="a1"]'));
      await me.press(dialog.getByRole('radio', { name: 'Light' }).first());
      await dialog.locator('[data-square="a1"]').press('ArrowRight');
      await me.type('Enter');
      await expectSound(me);
      await picture(me, `training-set-up`);
      await me.press(me.button('Done'));
      await expect(me.legal).toHaveAttribute('data-square', 'c1');

      await page.goto(`${GAME}&ply=14`);
      await study(me, 'Search deeper');
      await expect(page.locator('#deep')).toContainText('Perfect play: ');
      await expect(page.locator('#lead small')).toHaveText('exact');
      await picture(me, `training-deep`);
      await me.press(me.button('Try it'));
      await expect(page.locator('#study')).toHaveAttribute('data-ply', '15');
    });
  });
}

test('a puzzle is solved by keyboard, through a lost connection', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  me.expectErrors(/ERR_FAILED/);
  await page.goto('/puzzles?theme=pass');
  await page.route('**/attempts', (route) => route.abort());
  for (let moves; (moves = await values(me)); ) {
    await page.locator('.square[tabindex="0"]').focus();
    const [column, row] = [moves[0].square.charCodeAt(0) - 97, moves[0].square[1] - 1];
    await me.type('Home', 'PageUp', ...Array(column).fill('ArrowRight'), ...Array(row).fill('ArrowDown'), 'Enter', 'Enter');
    await expect(me.announcements).toContainText(`plays ${moves[0].square}`);
    await expect(page.locator('#offers .button').first()).toBeVisible({ timeout: 30_000 });
    if (await me.button('Try again').isVisible()) break;
  }
  await page.unroute('**/attempts');
  await me.button('Try again').press('Enter');
  await expect(task(me)).toHaveText('Solved');
  await expect(page.locator('#run')).toHaveText('1');
  await expect(page.locator('#about')).toContainText('no move');
});

test('the table names the opening once the game is over, and not before', async ({ visit }) => {
  const me = await visit();
  await me.start('Play the computer', 'Dark');
  await me.place('f5');
  await expect(me.moves).toHaveCount(2);
  await expect(me.aside).not.toContainText('Opening');
  await me.resign();
  await expect(me.aside).toHaveText(/^Opening: (Perpendicular|Diagonal|Parallel)\./);
});
