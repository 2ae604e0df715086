// One gesture does one thing, and a key does what it seems to.

import { expect, test } from './support/fixtures.js';
import { arrive, fieldOf, makeRoom, messagesOf, say } from './support/lobby.js';
import { TEN_PASSES, seatWithBot, seatWithRival } from './support/rival.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const WIPE_OUT = 'f5 d6 c5 f6 e7 f4 g5 e6 e3'.split(' ');

/** Whatever the second press lands on, it must not hear of it. */
async function expectOneClick(me, control) {
  await me.page.evaluate(() => {
    window.clicks = { made: 0, heard: 0 };
    window.counting?.abort();
    const { signal } = (window.counting = new AbortController());
    addEventListener('pointerup', () => (window.clicks.made += 1), { capture: true, signal });
    document.addEventListener('click', () => (window.clicks.heard += 1), { capture: true, signal });
  });
  await me.doublePress(control);
  await expect.poll(() => me.page.evaluate(() => window.clicks)).toEqual({ made: 2, heard: 1 });
}

for (const [name, device] of Object.entries({ click: DESKTOP, tap: PHONE })) {
  test(`a double ${name} undoes one move, places one disc from the list, and leaves a finished game on the board`, async ({ visit }) => {
    const me = await visit(device);
    await me.page.goto('/two-players');
    for (const square of WIPE_OUT.slice(0, 8)) await me.place(square);
    await expectOneClick(me, me.button('Undo'));
    await expect(me.moves).toHaveText(WIPE_OUT.slice(0, 7));
    await me.press(me.button('All my moves'));
    await expectOneClick(me, me.page.getByRole('button', { name: /^e6 / }));
    await expect(me.moves).toHaveText(WIPE_OUT.slice(0, 8));
    await (device.hasTouch ? me.press(me.square('e3')) : me.square('e3').press('Enter'));
    await expectOneClick(me, me.button('Place e3'));
    await expect(me.table).toHaveAttribute('data-status', 'finished');
    await expect(me.moves).toHaveText(WIPE_OUT);
  });

  test(`a double ${name} on a card or a dialog over the board places no disc`, async ({ visit, server }) => {
    const [host, me] = [await visit(), await visit(device)];
    await host.start('Play a friend', 'untimed');
    await me.page.goto(host.page.url());
    await expectOneClick(me, me.button('Take the seat'));
    await me.press(me.button('Resign'));
    await expectOneClick(me, me.button('Play on'));
    expect(await server.view(me.tableId)).toMatchObject({ status: 'playing', moves: [] });
  });
}

test('the arrow keys work straight after "Skip to the board" and after "Take the seat"', async ({ visit }) => {
  const [me, host] = [await visit(), await visit()];
  await seatWithBot(me);
  await me.type('Tab', 'Enter', 'ArrowRight');
  await expect(me.square('d3')).toBeFocused();
  await host.start('Play a friend', 'untimed');
  await me.page.goto(`${host.page.url()}).`);
  await me.button('Take the seat').press('Enter');
  await me.colour();
  await me.type('ArrowRight');
  await expect(me.square('e4')).toBeFocused();
});

test('a pass that comes while a dialog is open is announced inside that dialog', async ({ visit, server }) => {
  const me = await visit();
  const rival = await seatWithRival({ visit, server }, me, { colour: 'light', opening: TEN_PASSES.slice(0, 20) });
  await me.press(me.button('Settings'));
  await rival.play('d1');
  await expect(me.page.getByRole('dialog').getByRole('log')).toContainText('You have no move and pass.');
});

test('the Enter that confirms Japanese input in Safari sends no message', async ({ visit }) => {
  const me = await arrive(await visit());
  await makeRoom(me);
  await fieldOf(me).fill('こんにちは');
  // Safari has ended the composition by then, and only the key's code says whose it is.
  const isLeftAlone = await fieldOf(me).evaluate((field) =>
    field.dispatchEvent(new KeyboardEvent('keydown', { key: 'Enter', keyCode: 229, isComposing: false, bubbles: true, cancelable: true })));
  expect(isLeftAlone).toBe(true);
  await say(me, 'こんばんは');
  await expect(messagesOf(me)).toHaveText(['こんばんは']);
});
