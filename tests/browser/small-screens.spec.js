// The smallest phone, with ordinary text and with text twice the size.

import { signIn, test } from './support/accounts.js';
import { expect } from './support/fixtures.js';
import { arrive, challenge, joinRoom, makeRoom, noticeOf, say } from './support/lobby.js';
import { seatBoth, seatWithBot } from './support/rival.js';
import { NARROWEST } from './support/visitor.js';

/** What runs off the screen, is too small for a finger, or lies over another control. */
function findFaults() {
  const faults = [];
  const name = (element) => `${element.tagName} ${element.id || element.className} “${(element.ariaLabel ?? element.textContent).trim().slice(0, 24)}”`;
  const scrolls = (element) => Boolean(element) && (/auto|scroll/.test(getComputedStyle(element).overflowX) && !element.matches('dialog') || scrolls(element.parentElement));
  const width = window.screen.width;
  if (document.documentElement.scrollWidth > width) faults.push(`the page is ${document.documentElement.scrollWidth} px wide`);
  const scope = document.querySelector('dialog:modal') ?? document.body;
  if (scope.scrollWidth > scope.clientWidth + 1) faults.push(`${name(scope)} scrolls sideways`);
  // A link in a sentence cannot be larger than its words, and "All my moves" stands in for the squares.
  const controls = [...scope.querySelectorAll('button, a, summary, textarea, input:not([type="checkbox"], .unseen), label:has([type="checkbox"])')]
    .filter((element) => element.checkVisibility({ visibilityProperty: true }) && !element.matches('.skip') && getComputedStyle(element).display !== 'inline');
  const boxes = controls.map((element) => element.getBoundingClientRect());
  const layer = (element) => element.closest('.calls, .talk, .toast, .cards, [popover], #history li, .chat-log, .notes, .roll');
  controls.forEach((element, index) => {
    const box = boxes[index];
    if (Math.min(box.width, box.height) < 43.5) faults.push(`${name(element)} is ${Math.round(box.width)}×${Math.round(box.height)}`);
    if ((box.left < -1 || box.right > width + 1) && !scrolls(element.parentElement)) faults.push(`${name(element)} is off the screen`);
    const under = controls.find((other, at) => at < index && !layer(other) && !layer(element) && !other.contains(element)
      && Math.min(box.right, boxes[at].right) - Math.max(box.left, boxes[at].left) > 5 && Math.min(box.bottom, boxes[at].bottom) - Math.max(box.top, boxes[at].top) > 5);
    if (under) faults.push(`${name(element)} lies over ${name(under)}`);
  });
  return faults;
}

async function expectFits({ page }, what) {
  for (const size of ['200%', '100%']) {
    await page.evaluate(async (fontSize) => {
      document.documentElement.style.fontSize = fontSize;
      // Sizes in rem can lag a frame behind, and the old layout would pass for the new.
      for (let frame = 0; frame < 2; frame += 1) await new Promise(requestAnimationFrame);
    }, size);
    await expect.soft.poll(() => page.evaluate(findFaults), { message: `${what} at ${size}`, timeout: 3000 }).toEqual([]);
    if (process.env.OUTFLANK_SCREENSHOTS) await page.screenshot({ path: `${process.env.OUTFLANK_SCREENSHOTS}/${what.replaceAll('/', '')} ${size}.png`, fullPage: true });
  }
}

test('every page fits', async ({ visit }) => {
  const me = await arrive(await visit(NARROWEST), '/account');
  await expectFits(me, 'a guest’s account');
  await signIn(me);
  await expectFits(me, 'a new account');
  await seatWithBot(me);
  await me.place('e4');
  await me.resign();
  await seatWithBot(me);
  for (const path of ['/', '/games', '/leaderboards', '/how-to-play', '/tips', '/questions', '/fair', '/privacy', '/verify', '/review', '/offline']) {
    await me.page.goto(path, { waitUntil: 'networkidle' });
    await expectFits(me, `page ${path}`);
  }
  await me.press(me.button('Menu'));
  await expectFits(me, 'the menu');
});

test('the lobby fits, with a room, a player’s dialog and a challenge', async ({ visit }) => {
  const [me, other] = [await arrive(await visit(NARROWEST)), await arrive(await visit())];
  await expect(me.button('Make a room')).toBeVisible();
  await expectFits(me, 'the lobby');
  await joinRoom(other, await makeRoom(me));
  await say(other, 'Hello there');
  await me.press(me.page.locator('.chat-from button'));
  await expectFits(me, 'a player’s dialog');
  await me.press(me.button('Cancel'));
  await me.press(me.button('Invite'));
  await expectFits(me, 'a room’s invitation');
  await me.press(me.button('Close'));
  await expectFits(me, 'a room');
  await challenge(other, me);
  await expect(noticeOf(me)).toBeVisible();
  await expectFits(me, 'a challenge');
});

test('a table fits, from the invitation to the rematch', async ({ visit }) => {
  const [me, other] = [await visit(NARROWEST), await visit()];
  await me.start('Play a friend');
  await expect(me.button('Copy link')).toBeVisible();
  await expectFits(me, 'an invitation');
  await seatBoth([me, other], { turn_seconds: 300, size: 8 });
  await expect(me.button('Talk')).toBeVisible();
  await expectFits(me, 'a game');
  for (const tool of ['Talk', 'Settings', 'All my moves']) {
    await me.press(me.button(tool));
    await expectFits(me, tool);
    await me.press(me.button('Close'));
  }
  await other.resign();
  await expect(me.button('Rematch')).toBeVisible();
  await expectFits(me, 'a finished game');
  await other.press(other.button('Rematch'));
  await expect(me.button('Accept rematch')).toBeVisible();
  await expectFits(me, 'an offer');
  await seatWithBot(me, { coach: true, size: 8 });
  await expect(me.button('Hint')).toBeVisible();
  await expectFits(me, 'a coached game');
  await me.resign();
  await expect(me.button('Rematch')).toBeVisible();
  await expectFits(me, 'a finished lesson');
  await me.page.goto('/review#moves=f5d6c3d3c4');
  await expect(me.button('Next move')).toBeVisible();
  await expectFits(me, 'a review');
  await me.page.goto('/two-players');
  await expectFits(me, 'two players');
});
