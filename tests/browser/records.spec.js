import { readFile } from 'node:fs/promises';
import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';

const file = (name, content) => ({ name, mimeType: 'application/octet-stream', buffer: Buffer.from(content) });
const pgn = (dark, result, moves) => `[Event "Club"]\n[Date "2019.01.02"]\n[Black "${dark}"]\n[White "Bob"]\n[Result "${result}"]\n\n${moves}\n\n`;
const choose = (me, ...files) => me.page.getByLabel('Choose a file').setInputFiles(files);
const picture = ({ page }, name) => process.env.OUTFLANK_SCREENSHOTS && page.screenshot({ path: `${process.env.OUTFLANK_SCREENSHOTS}/${name}.png` });

function wthorList(name, length, names) {
  const padded = names.map((one) => Buffer.from(one.padEnd(length, '\0'), 'latin1'));
  return file(name, Buffer.concat([Buffer.from([20, 26, 1, 1, 0, 0, 0, 0, names.length, 0, 0, 0, 0, 0, 0, 0]), ...padded]));
}

test('one bad game among 300 is named, and the list outlasts a reload but not another file’s error', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  await page.goto('/review');
  await choose(me, file('club.pgn', pgn('Ann', '38-26', 'f5 d6') + pgn('Cy', '*', 'f5 a1') + pgn('Lévy', '0-1', 'd3') + pgn('Ann', '*', 'f5').repeat(297)));
  await expect(page.getByRole('heading', { name: '299 games' })).toBeFocused();
  await expect(page.locator('#skipped li')).toHaveText('Game 2, move 2: a1 flips no discs.');
  await expect(page.locator('#game-list .warning')).toHaveText('Its result is 38-26, but its moves stop before the end, after move 2.');
  await expectSound(me);
  await picture(me, 'records-list');
  await page.getByRole('searchbox').fill('levy');
  await page.reload();
  await expect(page.locator('#game-list .number')).toHaveText('3');
  await expect(page.locator('#skipped')).toBeVisible();

  me.expectErrors(/status of 400/);
  await choose(me, file('notes.txt', 'hello there'));
  await expect(page.locator('#problem')).toContainText('notes.txt: The format is unrecognised');
  await expect(page.locator('#game-list')).toBeHidden();
  await page.reload();
  await expect(page.getByLabel('Paste a record')).toBeVisible();
  await expect(page.locator('#game-list')).toBeHidden();
});

test('a result and a date survive a reload and a download, and a score that is not reached is pointed out', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  await page.goto('/review');
  await choose(me, file('game.pgn', pgn('Ann', '0-1', 'f5 d6')));
  for (const [format, expected] of [['GGF', /DT\[2019.01.02\]PB\[Ann\].*RE\[-64.000:r\]/], ['PGN', /Date "2019.01.02".*Black "Ann".*Result "0-1"/s]]) {
    await expect(page.locator('#remark')).toContainText('Dark resigned here.');
    await page.reload();
    await me.press(me.button('Share'));
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(`Download ${format}`).click()]);
    const saved = await readFile(await download.path(), 'utf8');
    expect(saved).toMatch(expected);
    await page.goto('/review');
    await choose(me, file('saved', saved));
  }
  await expect(page.locator('#study')).toBeVisible();
  await page.goto('/review');
  await choose(me, file('short.pgn', pgn('Ann', '38-26', 'f5 d6 c3 d3 c4')));
  await expect(page.locator('#remark')).toContainText('The record gives the result as 38–26, but its moves stop here.');
  await picture(me, 'records-stops-early');
});

test('WTHOR’s three files are read together, and give the games their names', async ({ visit }) => {
  const me = await visit();
  const game = [1, 0, 1, 0, 2, 0, 64, 64, 56, 64, 53, 66, 75, 46, 57, 65, 35, ...Array(51).fill(0)];
  const games = file('WTH_2019.wtb', [20, 26, 1, 1, 2, 0, 0, 0, 0, 0, 0xe3, 7, 8, 0, 22, 0, ...game, ...game]);
  const lists = [wthorList('WTHOR.JOU', 20, ['???', 'Lévy Ann', 'Bob']), wthorList('WTHOR.TRN', 26, ['???', 'Open'])];
  await me.page.goto('/review');
  me.expectErrors(/status of 400/);
  await choose(me, lists[0]);
  await expect(me.page.locator('#problem')).toContainText('open it together with a .wtb file');
  await choose(me, lists[0], games, lists[1], file('openings.txt', 'F5d6C3  Tiger\nF5f4  Parallel'));
  await expect(me.page.locator('#game-list strong')).toHaveText(['Lévy Ann and Bob', 'Lévy Ann and Bob', 'Tiger', 'Parallel']);
  await expect(me.page.locator('#game-list .opening').first()).toContainText(/Open.* · 2019/);
});
