import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { seatWithBot } from './support/rival.js';
import { NARROWEST } from './support/visitor.js';

/** Dark can play b2, which lets light take the corner a1. */
const CORNER_AT_STAKE = '---O------OX--OOXO--XXX----XO------- X';
const EIGHT_SQUARES_LEFT = '-X-X--OOXO-OOOXOOXXOXOX--OOXXX-OOOOO X';

const notesOf = ({ page }) => page.getByRole('region', { name: 'Coach' }).locator('.note');

/** Notes each question to the coach that a page sends from now on. */
function overhear({ page }) {
  const questions = [];
  page.on('request', (request) => request.url().endsWith('/api/v1/coach') && questions.push(request.postDataJSON()));
  return questions;
}

/** Plays on past any note that the reply waits for, and then gives what `nextMove` does. */
async function readOn(me) {
  for (;;) {
    await me.page.locator('.decision button:visible, [data-playable], [data-status="finished"]').first().waitFor();
    if ((await me.page.locator('[data-playable], [data-status="finished"]').count()) > 0) return me.nextMove();
    await me.type('p');
  }
}

test('one click on the home page, the rules or the tips starts an untimed game with a coach', async ({ visit, server }) => {
  const me = await visit();
  for (const path of ['/', '/how-to-play', '/tips']) {
    await me.page.goto(path);
    await me.press(me.button('Learn by playing'));
    await expect(notesOf(me).first()).toBeVisible();
    await expect(me.farSeat).toContainText('Pebble');
    expect(await me.colour()).toBe('dark');
    expect(await server.view(me.tableId)).toMatchObject({ coach: true, size: 8, turn_seconds: null });
  }
});

test('a whole coached game on the narrowest phone ends with advice, and the next game keeps the coach', async ({ visit, server }) => {
  const me = await visit(NARROWEST);
  const questions = overhear(me);
  const table = await seatWithBot(me, { coach: true });
  const board = await me.page.getByRole('grid').boundingBox();
  await expect(notesOf(me).first()).toBeVisible();

  for (let square; (square = await readOn(me)); ) {
    expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);
    await me.place(square);
  }

  await expect(me.page.locator('.advice li').nth(1)).toBeAttached();
  await expect(me.page.getByRole('link', { name: 'Go through this game' })).toHaveAttribute('href', `/review?table=${table}`);
  await expect(me.review).toBeInViewport();
  expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);
  const { moves } = await server.view(table);
  expect(questions.at(-1)).toMatchObject({ moves: moves.join(''), colour: 'dark', ended: true });
  for (const [index, { said }] of questions.slice(0, -1).entries()) expect(questions[index + 1].said.slice(0, said.length)).toEqual(said);
  await expectSound(me);

  await me.press(me.button('New game'));
  await expect(me.page).not.toHaveURL(`/t/${table}`);
  await expect(notesOf(me).first()).toBeVisible();
});

test('a coached game by keyboard alone, with the notes, a hint and the advice spoken', async ({ visit }) => {
  const me = await visit();
  await me.listen();
  await seatWithBot(me, { coach: true, start: EIGHT_SQUARES_LEFT });
  await expect(me.button('Hint')).toBeEnabled();
  await me.type('Tab', 'Enter', '?');
  for (const text of ['Get a hint; again', 'Undo my last move', 'Play on after']) await expect(me.page.getByText(text)).toBeVisible();
  await me.type('Escape', 'h');
  await expect(me.button('Show me')).toBeVisible();
  await me.type('h');
  await expect(me.marked).toHaveAccessibleName(/flips \d+, marked$/);

  for (let square; (square = await readOn(me)); ) {
    await me.type('Home', 'PageUp', ...Array('abcdef'.indexOf(square[0])).fill('ArrowRight'), ...Array(square[1] - 1).fill('ArrowDown'));
    await expect(me.square(square)).toBeFocused();
    await me.type('Enter', 'Enter');
    await expect(me.announcements).toContainText(new RegExp(`You placed ${square}.*Coach: `));
    await me.type('p');
  }

  await expect(me.announcements).toContainText('Coach: To work on.');
  const spoken = await me.spoken();
  expect(spoken.filter((sentence) => sentence.startsWith('Hint: '))).toHaveLength(2);
  const placed = spoken.findIndex((sentence) => sentence.startsWith('You placed'));
  expect(spoken[placed + 1]).toMatch(/^Coach: |passes/);
});

test('after a costly move the reply waits until it is taken back or played on, and a reload asks again', async ({ visit, server }) => {
  const me = await visit();
  const questions = overhear(me);
  const table = await seatWithBot(me, { coach: true, start: CORNER_AT_STAKE });
  const blunder = async () => {
    await expect(me.button('Hint')).toBeEnabled();
    await me.place('b2');
    await expect(me.button('Take it back')).toBeFocused();
    await expect.poll(async () => (await server.view(table)).moves.length).toBe(2);
    await expect(me.moves).toHaveText(['b2']);
  };
  await blunder();
  const warning = notesOf(me).filter({ hasText: 'b2 lets light take the corner a1' });
  await expect(warning).toBeInViewport();
  await expect(me.square('a1')).toHaveAttribute('data-marked');
  await expect(me.announcements).toContainText('Take it back, or play on?');
  await expectSound(me);
  await me.type('Enter');
  await expect(me.moves).toHaveCount(0);
  await expect(me.square('b2')).toBeFocused();
  await expect(me.marked).toHaveCount(0);

  await blunder();
  await me.type('Tab', 'Enter');
  await expect(me.moves).toHaveCount(2);
  await expect(warning).toBeVisible();
  await me.type('u');

  await blunder();
  const { said } = questions.at(-1);
  await me.page.reload();
  await me.press(me.button('Take it back'));
  await expect(me.moves).toHaveCount(0);

  await blunder();
  await me.page.reload();
  await expect(me.headline).toHaveText('Take it back?');
  await me.type('p');
  await expect(me.headline).toHaveText('Your move');
  await expect(warning).toBeVisible();
  await expect(me.button('Undo')).toBeEnabled();
  await expect.poll(() => questions.at(-1).moves.length).toBeGreaterThan('b2'.length);
  expect(questions.at(-1).said.length).toBeGreaterThan(said.length);
  expect(questions.at(-1).said.slice(0, said.length)).toEqual(said);
});

test('a coach that fails or never answers does not stop the game', async ({ visit }) => {
  const me = await visit();
  me.expectErrors(/Failed to load resource/);
  await me.page.route('**/api/v1/coach', async (route) => {
    const ply = route.request().postDataJSON().moves.length / 2;
    if (ply === 1) await route.abort();
    else if (ply < 3) await route.continue();
  });
  await seatWithBot(me, { coach: true });
  await expect(notesOf(me)).toHaveCount(1);
  await me.place('e4');
  await expect(notesOf(me)).toContainText(['cannot be reached']);
  await me.place(await me.nextMove());
  await expect(me.moves).toHaveCount(4);
});

test('a coach that cannot be loaded says so in its place, and advice that fails can be asked for again', async ({ visit }) => {
  const me = await visit(NARROWEST);
  me.expectErrors(/Failed to load resource/);
  await me.page.route('**/coach/coach.js', (route) => route.abort(), { times: 1 });
  await seatWithBot(me, { coach: true });
  await expect(me.button('Hint')).toBeEnabled();
  expect(await me.table.evaluate((table) => getComputedStyle(table, '::before').content)).toContain('reload the page');

  await me.page.reload();
  await expect(notesOf(me)).toHaveCount(1);
  await me.page.route('**/api/v1/coach', (route) => route.fulfill({ status: 500, json: { code: 'internal', message: 'Not now.' } }), { times: 1 });
  await me.resign();
  await me.press(me.button('Try again'));
  await expect(me.page.locator('.advice li')).toHaveCount(2);
  await expect(me.button('Try again')).toHaveCount(0);
});

test('resigning brings the advice, and a watcher gets no coach', async ({ visit }) => {
  const [me, watcher] = [await visit(), await visit()];
  const questions = overhear(watcher);
  const table = await seatWithBot(me, { coach: true });
  await watcher.page.goto(`/t/${table}`);
  await expect(watcher.aside).toContainText('you are watching');
  await me.resign();
  await expect(me.page.locator('.advice li').nth(1)).toBeVisible();
  await expect(watcher.review).toBeVisible();
  await expect(watcher.page.getByRole('region', { name: 'Coach' })).toHaveCount(0);
  expect(questions).toEqual([]);
});
