import { expect, testCluster as test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { arrive, challenge, fieldOf, joinRoom, makeRoom, messagesOf, rowOf, say } from './support/lobby.js';
import { DESKTOP } from './support/visitor.js';

/** A 6×6 game in which dark takes every disc. */
const WIPEOUT = 'e4 c5 b4 e5 d6 e3 f4 d5 d2'.split(' ');

test('on different gateways, two meet by room code, challenge, chat, finish and rematch, while a watcher cannot read the chat', async ({ visit, server }) => {
  const [ann, bob] = await Promise.all(server.urls.map(async (baseURL) => arrive(await visit({ ...DESKTOP, baseURL }))));
  const code = await makeRoom(ann);
  await joinRoom(bob, code.toLowerCase().replaceAll('-', ' '));
  await expect(rowOf(ann, bob)).toContainText('room-mate');
  await challenge(ann, bob, '6×6', 'untimed');
  await bob.press(bob.button('Accept'));
  const players = { [await ann.colour()]: ann, [await bob.colour()]: bob };
  const table = ann.tableId;

  const watcher = await visit();
  const overheard = [];
  (await Line.of(watcher)).arrives = (message) => overheard.push(message);
  await watcher.page.goto(`/t/${table}`);
  await expect(watcher.table).toHaveAttribute('data-status', 'playing');

  for (const player of [ann, bob]) {
    await expect(player.page.locator('.chat')).toBeAttached();
    await player.press(player.button('Talk'));
  }
  await say(ann, 'Between us two');
  await say(bob, 'Of course');
  for (const player of [ann, bob]) await expect(messagesOf(player)).toHaveText(['Between us two', 'Of course']);

  for (const [ply, square] of WIPEOUT.entries()) await players[ply % 2 === 0 ? 'dark' : 'light'].place(square);
  await expect(watcher.moves).toHaveText(WIPEOUT);
  await players.light.press(players.light.button('Rematch'));
  await players.dark.press(players.dark.page.getByRole('button', { name: /^Accept/ }));
  await expect(watcher.page.getByRole('link', { name: 'Watch rematch' })).toBeVisible();
  const { rematch, result } = await server.view(table);
  expect(result).toMatchObject({ winner: 'dark', reason: 'played_out' });
  for (const { page } of [ann, bob]) await page.waitForURL(`/t/${rematch.table}`);
  expect([await players.dark.colour(), await players.light.colour()]).toEqual(['light', 'dark']);
  await expect(players.dark.aside).toHaveText('You lead 1–0');

  await expect(fieldOf(watcher)).toHaveCount(0);
  expect(overheard.some(({ type }) => type === 'audience')).toBe(true);
  for (const secret of [code, 'Between us two', 'Of course']) expect(JSON.stringify(overheard)).not.toContain(secret);
});
