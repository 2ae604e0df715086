import { expectSound, openWith } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { seatBoth, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

test('a bot plays for someone who leaves, and a game that both leave is abandoned and still verifies', async ({ visit }) => {
  const players = [await visit(PHONE), await visit()];
  const table = await seatBoth(players, { turn_seconds: 300 });
  const [leaver, stayer] = (await players[0].colour()) === 'dark' ? players : players.toReversed();
  await leaver.press(leaver.button('Leave'));
  await expect(leaver.page.getByRole('dialog')).toContainText('you cannot take it back');
  await expectSound(leaver);
  await leaver.press(leaver.button('Yes, leave'));
  await expect(leaver.aside).toHaveText('You left, so you are watching.');
  for (const name of ['Resign', 'Leave', 'Talk', 'I’m back']) await expect(leaver.button(name)).toBeHidden();

  await expect(stayer.farSeat).toContainText(/Bot for.+Left the game/);
  await expect(stayer.announcements).toContainText('left, and a bot has the seat.');
  await expect(stayer.notice).toHaveText(/^A bot placed \w\d for /);
  await expect(stayer.page.locator('.moves li')).toContainText(['bot']);
  await openWith(leaver, '/games', '#unfinished [data-state="left"]', 1);

  await stayer.press(stayer.button('Leave'));
  await expect(stayer.page.getByRole('dialog')).toContainText('ends with no winner');
  await stayer.press(stayer.button('Yes, leave'));
  await expect(stayer.headline).toHaveText('Abandoned');
  await stayer.page.goto(`/verify?table=${table}`);
  await expect(stayer.page.locator('#verdict')).toHaveText('This game checks out');
});

test('an idle page asks before it takes its seat back from a bot', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 5 });
  await expect(me.moves.first()).toHaveText('c2');
  // This only saves time: if it comes too late, the timer has moved for the rival.
  await rival.send({ type: 'move', ply: 1, square: 'b2' }).catch(() => {});
  await expect(me.headline).toHaveText('You are away');
  await expect(me.announcements).toContainText('Press “I’m back”');
  await expect(me.nearSeat).toContainText(/Bot for.+Away/);
  expect(line.sent.filter(({ type }) => type === 'sit')).toEqual([]);
  await me.press(me.button('I’m back'));
  await expect(me.announcements).toContainText('You have your seat back.');
  expect((await rival.view()).seats[0]).toMatchObject({ bot: null, absent: null, nonce: 'test' });
});

test('someone who is away asks for the seat on loading the page, on reconnecting and on coming back to the tab', async ({ visit, server }) => {
  const me = await visit();
  me.expectErrors(/WebSocket/);
  const line = await Line.of(me);
  // Truly going away takes two whole turns, so the page is only told that it has, until it sits.
  let away = true;
  line.inward = (message) => {
    if (away && message.type === 'table') Object.assign(message.table.seats[0], { bot: 3, absent: 'away' });
    return message;
  };
  line.outward = (message) => ((away &&= message.type !== 'sit'), message);
  await seatWithRival({ visit, server }, me, { turn_seconds: 300 });
  await expect.poll(() => away).toBe(false);

  await line.cut();
  await expect(me.banner).toBeVisible();
  away = true;
  line.mend();
  await expect.poll(() => away).toBe(false);

  await expect(me.nearSeat).toContainText('You');
  away = true;
  await me.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect.poll(() => away).toBe(false);
});

test('a player sees who watches, and when the opponent is disconnected', async ({ visit, server }) => {
  const [me, watcher] = [await visit(PHONE), await visit()];
  const rival = await seatWithRival({ visit, server }, me);
  const board = await me.page.getByRole('grid').boundingBox();
  await expect(me.button('Leave'), 'an untimed game').toBeHidden();
  await Promise.all([rival.disconnect(), watcher.page.goto(me.page.url())]);
  await expect(me.page.locator('#watchers > :is(b, i)')).toHaveText(['1', '1 watching']);
  await expect(me.farSeat).toContainText('Disconnected');
  await expect(me.announcements).toContainText('is disconnected.');
  await expect(watcher.button('Talk')).toBeHidden();
  expect(await me.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);
  await Promise.all([expectSound(me), rival.connect(), watcher.page.goto('about:blank')]);
  await expect(me.announcements).toContainText('is connected again.');
  await expect(me.farSeat).not.toContainText('Disconnected');
  await expect(me.page.locator('#watchers')).toBeHidden();
});
