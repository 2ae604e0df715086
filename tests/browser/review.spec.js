import { readFile } from 'node:fs/promises';
import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { TEN_PASSES, blankPage, openTable, seatWithRival, send } from './support/rival.js';
import { DESKTOP, NARROWEST } from './support/visitor.js';

const MOVES = TEN_PASSES.filter((turn) => turn !== 'pass');
const SMALL_GAME = `/review#size=6&moves=${MOVES.join('')}`;
/** Dark is to move and cannot. Light's c1 leaves dark with no move again. */
const MUST_PASS = `${'OX----OX'.padEnd(36, '-')} X`;
const HOSTILE = '<img src=x onerror=alert(1)>';
const CLIPBOARD = { ...DESKTOP, permissions: ['clipboard-read', 'clipboard-write'] };

const at = (me, ply) => expect(me.page.locator('#study')).toHaveAttribute('data-ply', String(ply));
const analysed = (me) => expect(me.page.locator('#study')).toHaveAttribute('data-analysis', 'complete');
const moves = (me) => me.page.locator('#moves [data-kind="move"] .move');
const remark = (me) => me.page.locator('#remark');
const discs = (me) => me.page.locator('.square').evaluateAll((squares) => squares.map(({ dataset }) => dataset.disc ?? '-').join());
const clipboard = (me) => me.page.evaluate(() => navigator.clipboard.readText());
const pgn = (dark, light, transcript) => `[Event "Club"]\n[Black "${dark}"]\n[White "${light}"]\n[Result "*"]\n\n${transcript}\n\n`;

async function submit(me, text) {
  await me.page.goto('/review');
  await me.page.getByLabel('Paste a record').fill(text);
  await me.press(me.button('Review'));
}

/** Pastes text, or drops it as a file, on the page itself. */
function hand(me, type, text) {
  return me.page.evaluate(([kind, content]) => {
    const data = new DataTransfer();
    if (kind === 'drop') data.items.add(new File([content], 'games.txt'));
    else data.setData('text/plain', content);
    const options = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
    document.body.dispatchEvent(kind === 'drop' ? new DragEvent(kind, options) : new ClipboardEvent(kind, options));
  }, [type, text]);
}

test('a review leaves out only the position of a game that I am playing', async ({ visit, server }) => {
  const me = await visit();
  const { page } = me;
  await seatWithRival({ visit, server }, me);
  me.expectErrors(/status of 403/);
  await page.goto(SMALL_GAME);
  await expect(page.locator('#trouble p')).toHaveText('Not every position was analysed. The engine does not help with a game that you are still playing.');
  await expect(page.locator('#progress')).toHaveText(`Analysed ${MOVES.length} of ${MOVES.length + 1}`);
  await expect(page.locator('#players .lost')).toHaveText([/\d+ discs? lost/, /\d+ discs? lost/]);
});

test('a game is refused while it runs, and once over is reviewed from my side and played on from', async ({ visit, server }) => {
  const me = await visit(CLIPBOARD);
  const { page } = me;
  const rival = await seatWithRival({ visit, server }, me, { colour: 'light', opening: MOVES.slice(0, -1) });
  const id = me.tableId;
  const asked = [];
  page.on('request', (request) => request.url().endsWith('/analysis') && asked.push(request));
  await page.goto(`/review?table=${id}#size=6&moves=e4`);
  await expect(page.getByText('This game has not ended')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Go to the table' })).toHaveAttribute('href', `/t/${id}`);
  await expect(page.locator('.square, #moves li')).toHaveCount(0);
  expect(asked).toEqual([]);

  await rival.play(MOVES.at(-1));
  const saved = async () => (await (await page.request.get('/api/v1/me/tables')).json()).tables;
  await expect.poll(saved).toContainEqual(expect.objectContaining({ id, status: 'finished' }));
  // The tables that drew the other colours are still being played.
  await send(page, (await saved()).filter((table) => table.id !== id).map((table) => ({ type: 'resign', table: table.id })));
  await page.goto('/games');
  await page.getByRole('link', { name: /^Review the game/ }).and(page.locator(`[href*="${id}"]`)).click();
  await analysed(me);
  const { seats, result } = await rival.view();
  await expect(page.locator('#players .name')).toHaveText(seats.map(({ name }) => name));
  await expect(page.locator('#players [data-colour="light"] .tag')).toBeVisible();
  await expect(remark(me)).toHaveText(`Dark won by ${result.dark} discs to ${result.light}. The winner gets the empty square: +36.`);
  await expect(page.locator('#lead')).toHaveText('Dark +36 final');
  await expect(page.locator('#moves [data-kind="pass"]')).toHaveCount(10);

  // What each side lost, worked out afresh from the game's transcript.
  const lost = await page.evaluate(async (played) => {
    const whole = (score) => Math.sign(score) * Math.round(Math.abs(score));
    const sums = { light: 0, dark: 0 };
    for (const [ply, square] of played.entries()) {
      const body = JSON.stringify({ size: 6, moves: played.slice(0, ply).join('') });
      const { turn, moves: scores } = await (await fetch('/api/v1/analysis', { method: 'POST', body })).json();
      sums[turn] += whole(scores[0].score) - whole(scores.find((move) => move.square === square).score);
    }
    return Object.values(sums);
  }, MOVES);
  await expect(page.locator('#players .lost')).toHaveText(lost.map((number) => `${number} discs lost`));

  const point = page.locator('#turning li').first();
  const [, number, square, better] = /^(\d+)\. (\w+) lost.*Try (\w+)$/.exec(await point.textContent());
  await point.getByRole('button').first().click();
  await at(me, number - 1);
  await expect(me.square(better)).toHaveAccessibleName(/, (about|exactly) [+−]?\d+, best$/);
  await expect(me.square(square)).toHaveAccessibleName(/played in the game$/);
  await expect(page.locator('[data-value]')).toHaveCount(await me.legal.count());
  await me.press(me.button('Copy moves'));
  await expect.poll(() => clipboard(me)).toBe(MOVES.join(''));

  await me.place(better);
  await expect(page).toHaveURL(new RegExp(`try=${better}&ply=${number}$`));
  await page.reload();
  await expect(page.locator('#moves [data-tried] [aria-current] .move')).toHaveText(better);
  await me.press(me.button('Back to the game'));
  await at(me, number - 1);
  await page.goBack();
  await at(me, number);

  const [board, turn] = [await discs(me), await page.locator('.board').getAttribute('data-turn')];
  await me.press(me.button('Play on against the computer'));
  await expect(page.getByRole('radio', { name: 'Light' })).toBeChecked();
  await me.press(page.getByRole('radio', { name: new RegExp(turn, 'i') }));
  await expect(page.getByText('You move first.')).toBeVisible();
  await me.press(page.getByRole('radio', { name: 'Pebble' }));
  await me.press(me.button('Play the computer'));
  await expect(me.headline).toHaveText('Your move');
  expect([await discs(me), await me.colour()]).toEqual([board, turn]);
  await expect(me.farSeat).toContainText('level 1');
});

test('a review is read by keyboard alone', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  await me.listen();
  await page.goto('/review');
  await expect(page.getByLabel('Paste a record')).toBeVisible();
  await me.type('Tab', 'Enter', 'Tab', 'Tab');
  await page.keyboard.insertText(MOVES.join(' '));
  await me.type('Enter');
  await analysed(me);
  await me.type('ArrowLeft');
  await expect(page.locator('[data-value]').first()).toHaveAccessibleName(/exactly/);
  await expect(page.locator('#lead')).toContainText('exact');
  await me.type('Home', 'ArrowRight', 'ArrowRight', 'ArrowLeft');
  await expect.poll(async () => (await me.spoken()).at(-1)).toMatch(/^Move 1: dark e4, flipping 1\. .+ Light is ahead by about \d+ discs\.$/);

  await me.type('Tab', 'ArrowDown', 'ArrowDown');
  await expect(me.square('c5')).toBeFocused();
  await me.type('Enter', 'Enter');
  await expect(page.locator('#moves [data-tried] .move')).toHaveText(['c5']);
  await me.type('ArrowLeft');
  await expect(me.square('b5')).toBeFocused();
  await me.type('Escape', 'ArrowLeft');
  await at(me, 1);
  await me.type('g', 'n');
  await expect(page.locator('#turning [aria-current]')).toBeVisible();
  await expect(remark(me)).toContainText('was better');

  await me.type('Tab', 'Tab', 'Home', 'PageUp', 'ArrowRight');
  await expect(page.getByRole('slider')).toBeFocused();
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', /^Move 11: dark d5/);
  await me.type(...Array(await page.locator('#turning button').count() + 1).fill('Tab'), 'ArrowRight');
  await expect(page.getByRole('button', { name: /^12\. light e1/ })).toBeFocused();
  await me.type('v');
  await expect(page.locator('[data-value]')).toHaveCount(0);
  await me.type('?');
  await expect(page.getByRole('dialog', { name: 'Keys' })).toBeVisible();
  await me.type('ArrowRight', 'Escape');
  await at(me, 12);
});

test('on the narrowest phone a finger scrubs the graph and tries a move, the board stays put, and axe finds nothing', async ({ visit }) => {
  const me = await visit(NARROWEST);
  const { page } = me;
  await page.goto(SMALL_GAME);
  const board = await page.locator('.board').boundingBox();
  await analysed(me);
  const { x, y, width, height } = await page.locator('.plot').boundingBox();
  const devTools = await page.context().newCDPSession(page);
  // The finger rests before it lifts. A flick would start a fling, and the next tap would only stop that.
  const now = Date.now() / 1000;
  for (const [type, ago, ply] of [['touchStart', 0.9, 28], ['touchMove', 0.7, 20], ['touchMove', 0.5, 10], ['touchEnd', 0]]) {
    const touchPoints = ply ? [{ x: x + (width * ply) / MOVES.length, y: y + height / 2 }] : [];
    await devTools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: now - ago });
  }
  await at(me, 10);
  await me.place(await page.locator('[data-value]:not([data-played])').first().getAttribute('data-square'));
  await expect(me.button('Back to the game')).toBeInViewport();
  await expectSound(me);
  await me.press(page.locator('#turning button:visible').last());
  await expectSound(me);
  expect(await page.locator('.board').boundingBox()).toEqual(board);
  expect(await page.evaluate(() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight])).toEqual([320, 568]);
});

test('the turning points are in sight, clear of the graph’s labels, and all fits and can be touched, with large text too', async ({ visit }) => {
  const me = await visit(NARROWEST);
  const { page } = me;
  const misfits = () => page.evaluate(() => {
    const shown = (selector) => [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const box = (one) => one.getBoundingClientRect();
    const overflows = (one) => one.scrollWidth > one.clientWidth;
    const reach = box(document.querySelector('.plot')).left - box(document.querySelector('.marks i')).width / 2;
    return [
      ...shown('html, .panel, dialog, .topbar, .steps, #study .button, #turning button').filter(overflows),
      ...shown(':is(#study, dialog) :is(a, button, [role="slider"], [type="radio"])').filter((one) => Math.min(box(one).width, box(one).height) < 43.99),
      ...shown('.plot :is(.upper, .lower) span').filter((one) => box(one).right > reach),
    ].map((one) => `${one.tagName} ${one.id} ${one.textContent.slice(0, 40)}`);
  });
  await page.goto(SMALL_GAME);
  await analysed(me);
  const points = page.locator('#turning li > :first-child');
  await me.press(points.first());
  for (const [width, height] of [[1440, 900], [390, 844], [320, 568]]) {
    await page.setViewportSize({ width, height });
    for (const part of [points.last(), page.getByRole('slider')]) await expect(part).toBeInViewport({ ratio: 0.99 });
    expect(await misfits(), `at ${width}`).toEqual([]);
    if (width === 1440) expect((await page.locator('#turning').boundingBox()).width).toBeGreaterThan(450);
  }
  await page.evaluate(() => (document.documentElement.style.fontSize = '200%'));
  await me.press(page.locator('.now').getByRole('button', { name: /^Try / }));
  for (const dialog of ['Share', 'Play on against the computer']) {
    await me.press(me.button(dialog));
    expect(await misfits(), dialog).toEqual([]);
    await me.type('Escape');
  }
});

test('a tried line outlasts Home and a stray paste, and is played on from in the colour that tried it', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  me.expectErrors(/status of 400/);
  await page.goto('/review#moves=f5d6c5&ply=2');
  await me.place('c3');
  await me.type('Home');
  await at(me, 0);
  await hand(me, 'paste', 'See you at six');
  await expect(page.locator('#toast')).toContainText('could not be opened');
  await me.type('End');
  await expect(page.locator('#moves [data-tried] [aria-current] .move')).toHaveText('c3');

  await me.press(me.button('Play on against the computer'));
  await expect(page.getByText('The computer moves first.')).toBeVisible();
  await me.press(me.button('Play the computer'));
  await expect(me.headline).toHaveText('Your move');
  expect(await me.colour()).toBe('dark');
});

test('analyses that come late, after a rate limit and a failure, leave the viewer in place', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  me.expectErrors(/status of (429|500)/);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const refusals = [[429, 'rate_limited'], [500, 'internal']];
  await page.route('**/api/v1/analysis', async (route) => {
    const [status, code] = refusals.shift() ?? [];
    await held;
    await (status ? route.fulfill({ status, json: { code, message: 'Not now.' } }) : route.continue());
  });
  await page.goto(SMALL_GAME);
  await at(me, MOVES.length);
  for (let step = 0; step < 3; step += 1) await me.press(me.button('Previous move'));
  const board = await discs(me);
  release();
  await expect(page.locator('#trouble')).toContainText('The analysis stopped. Not now.');
  await expect(page.locator('#turning p')).not.toContainText('Looking');
  await me.press(me.button('Try again'));
  await analysed(me);
  await at(me, MOVES.length - 3);
  expect(await discs(me)).toBe(board);
});

test('passes at either end of a record change nothing, and any opening keeps its orientation', async ({ visit }) => {
  const me = await visit(CLIPBOARD);
  await me.page.goto('/review');
  await hand(me, 'paste', MUST_PASS);
  await expect(remark(me)).toContainText('Dark passes. Light to move');
  await expect(me.square('a1')).toHaveAttribute('data-disc', 'light');
  await me.place('c1');
  await expect(me.square('b1')).toHaveAttribute('data-disc', 'light');
  await me.press(me.button('Copy moves'));
  await expect.poll(() => clipboard(me)).toBe(`${MUST_PASS} c1`);

  const toAPass = TEN_PASSES.slice(0, TEN_PASSES.indexOf('pass'));
  const boards = [];
  for (const record of [toAPass, [...toAPass, 'pass']]) {
    await hand(me, 'paste', record.join(' '));
    await expect(moves(me)).toHaveText(toAPass);
    await expect(remark(me)).toContainText('Light passes. Dark to move');
    boards.push(await discs(me));
  }
  expect(boards[1]).toBe(boards[0]);

  for (const opening of ['d3 c5', 'c4 e3', 'e6 f4']) {
    await hand(me, 'paste', opening.toUpperCase());
    await expect(moves(me)).toHaveText(opening.split(' '));
  }
});

test('a dropped file’s games are listed a page at a time, and hostile names stay text through a download and back', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  await page.goto('/review#size=6');
  await at(me, 0);
  await hand(me, 'drop', pgn('Ann', 'Bob', '1. f5 d6').repeat(9999) + pgn(HOSTILE, 'Zoë', '1. f5 f6 2. e6'));
  await expect(page.getByRole('heading', { name: '10,000 games' })).toBeFocused();
  await me.press(me.button('Next'));
  await expect(page.locator('#game-list')).toContainText('26 to 50 of 10,000');
  await page.getByRole('searchbox').fill('zoë');
  await expectSound(me);
  await page.getByRole('link', { name: HOSTILE }).click();
  await expect(page.locator('#players .name')).toHaveText([HOSTILE, 'Zoë']);
  await page.goBack();
  await page.getByRole('link', { name: HOSTILE }).click();

  for (const format of ['PGN', 'GGF']) {
    await me.press(me.button('Share'));
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText(`Download ${format}`).click()]);
    await page.goto('/review');
    await page.getByLabel('Choose a file').setInputFiles({ name: 'game', mimeType: 'text/plain', buffer: await readFile(await download.path()) });
    await expect(page.locator('#study')).toBeVisible();
    await expect(moves(me)).toHaveText(['f5', 'f6', 'e6']);
    await expect(page.locator('#players .name')).toHaveText([HOSTILE, 'Zoë']);
  }
  await expect(page.locator('img')).toHaveCount(0);
});

test('a copied link opens the same position, even from plain HTTP', async ({ visit }) => {
  const me = await visit(CLIPBOARD);
  await me.page.addInitScript(() => delete Clipboard.prototype.writeText);
  await me.page.goto('/review');
  await me.page.getByRole('link', { name: 'Start on 10×10' }).click();
  for (const square of ['e4', 'd4']) await me.place(square);
  await me.type('ArrowLeft');
  await me.press(me.button('Copy moves'));
  await expect.poll(() => clipboard(me)).toBe('e4d4');
  await me.press(me.button('Share'));
  await me.press(me.button('Copy link to this position'));
  await expect(me.page.getByText('The link is copied.')).toBeVisible();
  await submit(me, await clipboard(me));
  await at(me, 1);
  await expect(moves(me)).toHaveText(['e4', 'd4']);
});

test('a broken record, a huge file, a bad address and a table with no game each get a sentence', async ({ visit }) => {
  const me = await visit();
  const { page } = me;
  me.expectErrors(/status of (400|404|500)/);
  await submit(me, 'f5 d6 a1');
  await expect(page.locator('#problem')).toContainText(/(?=.*move 3)(?=.*a1)/i);
  await expect(page.getByLabel('Paste a record')).toHaveValue('f5 d6 a1');
  await page.route('**/api/v1/records*', (route) => route.abort());
  await page.getByLabel('Choose a file').evaluate((chooser) => {
    const data = new DataTransfer();
    data.items.add(new File([new Uint8Array(8 * 2 ** 20 + 1)], 'huge.wtb'));
    Object.assign(chooser, { files: data.files }).dispatchEvent(new Event('change'));
  });
  await expect(page.locator('#problem')).toContainText('huge.wtb: That is over 8 MiB');

  await page.goto('/review#moves=f5a1');
  await expect(page.getByText('Move 2, a1, is not legal.')).toBeVisible();
  await page.goto(`/review?table=${'a'.repeat(20)}`);
  await expect(page.getByText('There is no such game')).toBeVisible();

  const host = await blankPage(page.context());
  const table = await openTable(host, { opponent: 'friend' });
  await send(host, [{ type: 'cancel', table }]);
  await page.route('**/api/v1/tables/*', (route) => route.fulfill({ status: 500, json: { code: 'internal', message: 'Not now.' } }), { times: 1 });
  await page.goto(`/review?table=${table}`);
  await me.press(me.button('Try again'));
  await expect(page.getByText('This game never started')).toBeVisible();
});

test('a finished game of two players opens in review', async ({ visit }) => {
  const us = await visit(NARROWEST);
  const link = us.page.getByRole('link', { name: 'Review' });
  const saved = JSON.stringify({ format: 1, value: { size: 6, moves: MOVES.slice(0, -1) } });
  await us.page.addInitScript((text) => localStorage.setItem('outflank.twoPlayers', text), saved);
  await us.page.goto('/two-players');
  await expect(us.legal).toHaveCount(1);
  await expect(link).toBeHidden();
  await us.place(MOVES.at(-1));
  await us.press(link);
  await expect(moves(us)).toHaveText(MOVES);
});
