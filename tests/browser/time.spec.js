import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from './support/fixtures.js';
import { Line } from './support/line.js';
import { TEN_PASSES, seatWithRival } from './support/rival.js';
import { PHONE } from './support/visitor.js';

/** The page is read between two readings of the server, so that a slow machine only widens the bracket. */
async function expectTrueCountdown(me, rival) {
  const truth = async () => Math.ceil((await rival.view()).turn_ms_left / 1000);
  await expect(async () => {
    const [before, shown, after] = [await truth(), await me.secondsLeft(), await truth()];
    expect(shown).toBeLessThanOrEqual(before + 1);
    expect(shown).toBeGreaterThanOrEqual(after - 1);
  }).toPass({ timeout: 30_000 });
}

/** Stops the page's scripts, and its monotonic clock too, as a sleeping device does, until `meanwhile` is done. */
async function freeze({ page }, meanwhile) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Debugger.enable');
  const paused = new Promise((resolve) => devtools.once('Debugger.paused', resolve));
  const slept = page.evaluate(() => {
    const now = performance.now.bind(performance);
    const from = now();
    // eslint-disable-next-line no-debugger -- this is the freeze
    debugger;
    const lost = now() - from;
    performance.now = () => now() - lost;
    document.dispatchEvent(new Event('resume'));
  });
  await paused;
  await meanwhile();
  await devtools.send('Debugger.resume');
  await slept;
}

test("after being offline across a move, a pass and a move, the board, turn and timer are the server's", async ({ visit, server }) => {
  const me = await visit(PHONE);
  me.expectErrors(/WebSocket/);
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { colour: 'light', opening: TEN_PASSES.slice(0, 20), turn_seconds: 120 });
  await line.cut();
  await expect(me.banner).toBeVisible();
  await rival.play(...TEN_PASSES.slice(20, 23));
  line.mend();

  await expect(me.banner).toBeHidden();
  await expect(me.page.locator('.moves .move')).toHaveText(TEN_PASSES.slice(0, 24));
  await expect(me.page.locator('[data-disc]')).toHaveCount(26);
  await expect(me.square('e6')).toHaveAttribute('data-last');
  await expect(me.farSeat.getByRole('timer')).toHaveAttribute('data-running');
  await expectTrueCountdown(me, rival);
});

test("a phone that wakes on another network has its seat, the true timer and the timer's move labelled", async ({ visit, server }) => {
  const me = await visit(PHONE);
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 5 });
  const { connections } = line;
  // The old network's socket is never closed: it just says nothing more.
  line.arrives = () => line.connections > connections;
  await freeze(me, () => expect.poll(async () => (await rival.view()).moved_by[0], { intervals: [200] }).toBe('timer'));

  await expect(me.page.locator('.moves li').first()).toContainText('timer');
  await expect(me.nearSeat).toContainText('You');
  expect(await me.colour()).toBe('dark');
  await expectTrueCountdown(me, rival);
});

test('the countdown is true on a clock five minutes off and after a freeze, and an idle socket is kept alive', async ({ visit, server }) => {
  const me = await visit();
  await me.page.addInitScript(() => {
    const Real = Date;
    window.Date = class extends Real {
      static now = () => Real.now() + 300_000;
      constructor(...parts) {
        super(...(parts.length > 0 ? parts : [Date.now()]));
      }
    };
  });
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 300 });
  await expectTrueCountdown(me, rival);
  await expect.poll(() => line.sent.some(({ type }) => type === 'ping'), { intervals: [200] }).toBe(true);

  const left = async () => (await rival.view()).turn_ms_left;
  await freeze(me, async () => expect.poll(left, { intervals: [200] }).toBeLessThan((await left()) - 3000));
  await expectTrueCountdown(me, rival);
});

test('a move made with a second showing counts over 300 ms of delay, after one warning', async ({ visit, server }) => {
  const me = await visit();
  await me.listen();
  const line = await Line.of(me);
  line.outward = (message) => (message.type === 'move' ? sleep(300, message) : message);
  // A machine that stalls for a second makes the move truly late, so that game is played again.
  await expect(async () => {
    const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 5 });
    await me.page.waitForFunction(() => {
      if (document.querySelector('.near .timer').textContent !== '0:01') return false;
      for (let press = 0; press < 2; press += 1) document.querySelector('[data-square="e4"]').click();
      return true;
    }, null, { timeout: 8000 });
    await expect.poll(async () => (await rival.view()).moves.length).toBeGreaterThan(0);
    expect((await rival.view()).moved_by[0]).toBe('player');
    expect((await me.spoken()).filter((text) => /seconds? left/.test(text))).toHaveLength(1);
  }).toPass({ timeout: 100_000 });
});

test('a move that loses a race with the timer gives one disc, never two', async ({ visit, server }) => {
  const me = await visit();
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { turn_seconds: 5 });
  line.outward = async (message) => {
    while (message.type === 'move' && (await rival.view()).moves.length === 0) await sleep(100);
    return message;
  };
  await me.square('e4').click();
  await expect(me.page.locator('.moves li').first()).toContainText('timer');
  await expect(async () => {
    const { moves, moved_by } = await rival.view();
    expect(moved_by).not.toContain('player');
    expect(await me.moves.allTextContents()).toEqual(moves);
    expect(await me.page.locator('[data-disc]').count()).toBe(4 + moves.length);
  }).toPass({ timeout: 30_000 });
});
