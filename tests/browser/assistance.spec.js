import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { seatWithBot, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

/** After e3, whatever light plays, dark must pass once and then has a move. */
const BOT_MOVES_TWICE = '-OOOO---OO--OXOO-XOXXXXXOXXXXXOXXXXX X';
const UNCOUNTED = 'Not for the leaderboards';

test('a hint asks once, gives the idea and then the square, and takes the game off the leaderboards', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const table = await seatWithBot(me);
  const board = await me.page.getByRole('grid').boundingBox();
  await expect(me.button('Undo')).toBeDisabled();
  await me.press(me.button('Hint'));
  await expect(me.page.getByRole('dialog')).toContainText('will not count for the leaderboards');
  await me.press(me.button('Play on'));
  expect((await server.view(table)).hints).toBe(0);

  await me.press(me.button('Hint'));
  await me.press(me.button('Get a hint'));
  await expect(me.button('Show me')).toBeVisible();
  await expect(me.notice).not.toContainText(/\b[a-f][1-6]\b|moves first/);
  await expect(me.marked).toHaveCount(0);
  await me.press(me.button('Show me'));
  const square = await me.marked.and(me.legal).getAttribute('data-square');
  await expect(me.notice).toContainText(square);
  await expectSound(me);
  expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);

  await me.place(square);
  await expect(me.moves).toHaveCount(2);
  await expect(me.marked).toHaveCount(0);
  await expect(me.aside).toHaveText(UNCOUNTED);
  await me.page.reload();
  await me.press(me.button('Undo'));
  await expect(me.moves).toHaveCount(0);
  await expect.poll(() => server.view(table)).toMatchObject({ hints: 1, undos: 1, moves: [] });
});

test('after an undo while the bot thinks and a different move, the old answer is dropped', async ({ visit, server }) => {
  const me = await visit();
  const line = await Line.of(me);
  const table = await seatWithBot(me);
  let oldAnswer;
  line.arrives = (message) => {
    if (message.table?.undos !== 0 || message.table.moves?.length !== 2) return true;
    oldAnswer = message;
    return false;
  };
  await expect(me.button('Undo')).toBeVisible();
  await me.place('e4');
  await expect.poll(() => oldAnswer).toBeDefined();
  await expect(me.headline).toHaveText('Pebble is thinking');
  await me.type('u');
  await me.press(me.button('Yes, undo'));
  await expect(me.announcements).toContainText('e4 was taken back.');

  await me.place('c2');
  await expect(me.moves).toHaveCount(2);
  line.deliver(oldAnswer);
  // The hint's answer follows the old one down the same line.
  await me.press(me.button('Hint'));
  await expect(me.button('Show me')).toBeVisible();
  await expect(me.moves).toHaveText(['c2', (await server.view(table)).moves[1]]);
});

test('an undo of a move that is still on its way takes back that move and no other', async ({ visit, server }) => {
  const me = await visit();
  const line = await Line.of(me);
  const table = await seatWithBot(me);
  await me.place('e4');
  await expect(me.moves).toHaveCount(2);
  const { moves } = await server.view(table);
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  line.outward = (message) => (message.type === 'move' ? held.then(() => message) : message);
  await me.place(await me.nextMove());
  await me.press(me.button('Undo'));
  await me.press(me.button('Yes, undo'));
  await expect(me.moves).toHaveText(moves);

  letGo();
  await expect(me.table).toHaveAttribute('data-playable');
  expect(await server.view(table)).toMatchObject({ undos: 1, moves });
  await expect(me.moves).toHaveText(moves);
});

test('one undo returns to the last decision after the bot moved twice through a pass', async ({ visit, server }) => {
  const me = await visit();
  const table = await seatWithBot(me, { start: BOT_MOVES_TWICE });
  await expect(me.notice).toHaveText('You play dark. This game starts from a set position.');
  await expect(me.aside).toHaveText(UNCOUNTED);
  await me.place('e3');
  await expect(me.page.locator('.moves .move')).toHaveText(['e3', /\d/, 'pass', /\d/]);
  await me.press(me.button('Undo'));
  await expect(me.square('e3')).toHaveAttribute('data-legal');
  await expect(me.page.locator('.moves li')).toHaveCount(0);
  expect(await server.view(table)).toMatchObject({ undos: 1, moves: [], turn: 'dark' });
});

test('a set position whose side to move has no move begins with a pass, and its end leads to the review', async ({ visit }) => {
  const [me, watcher] = [await visit(PHONE), await visit()];
  const table = await seatWithBot(me, { start: `${'OX'.padEnd(36, '-')} X`, colour: 'light' });
  await expect(me.notice).toHaveText('Pebble has no move and passes.');
  await expect(me.button('Hint')).toBeEnabled();
  await watcher.page.goto(`/t/${table}`);
  await expect(watcher.aside).toContainText('you are watching');
  await expect(watcher.button('Hint')).toBeHidden();

  await me.place('c1');
  await expect(me.headline).toHaveText('You win');
  await expect(me.button('Undo')).toBeHidden();
  for (const { review } of [me, watcher]) await expect(review).toHaveAttribute('href', `/review?table=${table}`);
});

test('a game between people has no hint, undo or review until it ends, even with a bot standing in', async ({ visit, server }) => {
  const me = await visit();
  const line = await Line.of(me);
  const fetched = [];
  me.page.on('request', (request) => fetched.push(request.url()));
  const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 300, opening: ['e4', 'e3'] });
  await me.type('h', 'u');
  await rival.send({ type: 'leave' });
  await expect(me.farSeat).toContainText('Bot for');
  await me.type('h', 'u', '?');
  await expect(me.page.getByRole('dialog', { name: 'Keys' }).getByText('Undo')).toBeHidden();
  await me.type('Escape');
  for (const offer of [me.button('Hint'), me.button('Undo'), me.review]) await expect(offer).toBeHidden();

  await me.resign();
  await expect(me.review).toBeVisible();
  expect(line.sent.filter(({ type }) => type === 'hint' || type === 'undo')).toEqual([]);
  expect(fetched.filter((url) => /\/coach(\/|$)/.test(url))).toEqual([]);
});
