import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { blankPage, seatBoth, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

const panel = ({ page }) => page.getByRole('region', { name: 'Talk' });

test('strangers have set phrases, which are shown and spoken, and a mute that is remembered', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me);
  await me.press(me.button('Talk'));
  await expect(panel(me).getByRole('textbox')).toHaveCount(0);
  await expectSound(me);
  await me.press(me.button('Good luck!'));
  await expect(me.announcements).toContainText('You say: Good luck!');
  await expect(panel(me)).toBeHidden();
  await expect(async () => {
    await rival.send({ type: 'say', phrase: 'thanks' });
    await expect(me.farSeat).toContainText('Thanks!', { timeout: 4000 });
  }).toPass({ timeout: 30_000 });
  await expect(me.announcements).toContainText('says: Thanks!');

  await me.press(me.button('Talk'));
  await me.page.getByLabel('Mute their phrases').check();
  await me.page.reload();
  await expect(me.button('Talk')).toBeVisible();
  const arrived = new Promise((resolve) => (line.arrives = ({ phrase }) => (phrase === 'oops' && resolve(), true)));
  await Promise.all([rival.send({ type: 'say', phrase: 'oops' }), arrived]);
  // The move's view follows the phrase on one socket.
  await rival.play('e4');
  await expect(me.announcements).toContainText('placed e4');
  await expect(me.announcements).not.toContainText('Oops');
});

test('room-mates chat during their game, with an unread mark, and the chat outlasts a lost connection', async ({ visit }) => {
  const [desk, phone] = [await visit(), await visit(PHONE)];
  const pages = await Promise.all([desk, phone].map(({ page }) => blankPage(page.context())));
  const { code } = await pages[0].evaluate(async () => (await fetch('/api/v1/rooms', { method: 'POST' })).json());
  const rooms = JSON.stringify({ format: 1, value: [{ code, muted: false }] });
  for (const page of pages) await page.evaluate((text) => localStorage.setItem('outflank.rooms', text), rooms);
  const line = await Line.of(desk);
  await seatBoth([desk, phone]);
  const board = await desk.page.getByRole('grid').boundingBox();
  await expect(phone.page.locator('.talk .chat-log:not([hidden])')).toBeAttached();
  await expect(desk.page.locator('.talk .chat')).toBeAttached();

  await desk.press(desk.button('Talk'));
  await expect(panel(desk)).toContainText('Everyone in your room can read this.');
  const text = `<b>mas</b> שלום 🙂 ${'W'.repeat(200)}`;
  await panel(desk).getByLabel('Message', { exact: true }).fill(text);
  await desk.type('Enter');
  await expect(phone.announcements).toContainText(`writes: ${text}`);
  await phone.press(phone.button('Talk, 1 unread'));
  await expect(panel(phone).getByRole('log')).toContainText(text);
  await expect(phone.button('Talk')).toBeVisible();
  await Promise.all([desk, phone].map(expectSound));
  expect(await desk.page.getByRole('grid').boundingBox(), 'the board has not moved').toEqual(board);

  const gone = new Promise((resolve) => (line.arrives = ({ type, room }) => (type === 'audience' && !room && resolve(), true)));
  await Promise.all([phone.page.goto('about:blank'), gone]);
  await panel(desk).getByLabel('Message', { exact: true }).fill('Still there?');
  await desk.type('Enter');
  await expect(panel(desk).getByRole('log')).toContainText('Still there?');
  await desk.type('Escape');
  await expect(desk.button('Talk')).toBeFocused();
});

test('long, emoji and right-to-left names stay text, and break no layout at the end of a game', async ({ visit, server }) => {
  const me = await visit(PHONE);
  const line = await Line.of(me);
  let name = 'Ada';
  line.inward = (message) => {
    if (message.type !== 'table') return message;
    message.table.seats[1].name = name;
    return { ...message, table: { ...message.table, series: { wins: [10, 12], draws: 3 }, rematch: message.table.result && { offered_by: 1, table: null } } };
  };
  await seatWithRival({ visit, server }, me);
  await me.resign();
  const spills = () => {
    const outside = (part, frame) => {
      const [inner, outer] = [part, frame].map((each) => each.getBoundingClientRect());
      return inner.width > 0 && Math.max(outer.left - inner.left, outer.top - inner.top, inner.right - outer.right, inner.bottom - outer.bottom) > 1;
    };
    const frames = [...document.querySelectorAll('.bar, .seat, .prompt')];
    const parts = frames.flatMap((frame) => [...frame.children].filter((part) => outside(part, frame)));
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [...parts.map((part) => part.className), ...(scrollWidth > innerWidth || scrollHeight > innerHeight ? ['page'] : [])];
  };
  for (name of ['W'.repeat(30), `<i>a</i>${'🙂'.repeat(22)}`, 'عبد الرحمن بن محمد بن خلدون 12']) {
    await me.page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    await expect(me.farSeat.locator('.name')).toHaveText(name);
    await expect(me.button('Accept rematch')).toBeVisible();
    for (const [width, height] of [[320, 480], [360, 640], [390, 844], [568, 320], [844, 390], [1100, 700]]) {
      await me.page.setViewportSize({ width, height });
      await expect.poll(() => me.page.evaluate(spills), { message: `${name} at ${width}×${height}`, timeout: 5000 }).toEqual([]);
    }
  }
});
