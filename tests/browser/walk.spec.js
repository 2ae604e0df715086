// A seeded random walk through the pages. `OUTFLANK_WALKS` sets how many, `OUTFLANK_STEPS` their length, and `OUTFLANK_SEED` the first.

import { test } from './support/accounts.js';
import { expect } from './support/fixtures.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const setting = (name, usual) => Number(process.env[`OUTFLANK_${name}`] ?? usual);
const [FIRST, WALKS, STEPS] = [setting('SEED', 1), setting('WALKS', 2), setting('STEPS', 100)];
/** What the browser itself logs when the network has gone, or a token has just ended. */
const NETWORK = /ERR_INTERNET_DISCONNECTED|status of 401/;
/** A tournament with too few players does not start, and its page says why. */
const REFUSED = /status of 400.*\/tournaments\/\w+\/start/;

function generator(seed) {
  let state = seed * 2654435761;
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return state / 2 ** 32;
  };
}

/** Whatever can be pressed, each with a weight. Those that lead into a game are likelier. */
function listControls() {
  const controls = [...(document.querySelector('dialog:modal') ?? document).querySelectorAll('a[href], button, .square[data-legal], [type="radio"], summary')];
  window.controls = controls.filter((control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert], .skip, [download], #download, #share') && !control.disabled);
  return window.controls.map((control) => (control.matches('.colophon a, [type="radio"], .diagram *') ? 0.15 : control.matches('.primary, .strong, .google, #sign-out, .square, .options *') ? 3 : 1));
}

/** Brings it into view, and gives its centre and the square, if any, that a press there asks for. */
function aim(index) {
  const control = window.controls[index];
  control.scrollIntoView({ block: 'nearest' });
  const { x, y, width, height } = control.getBoundingClientRect();
  const place = { x: x + width / 2, y: y + height / 2 };
  const hit = document.elementFromPoint(place.x, place.y);
  return { ...place, words: `${location.pathname}: ${hit?.ariaLabel ?? hit?.textContent.trim().slice(0, 30)}` };
}

/** Notes the square that each gesture's first press asks for, and each disc that appears in the game on this device. */
function keepWatch() {
  addEventListener('pointerdown', ({ target }) => {
    const square = target.dataset?.square ?? /^(?:Place )?([a-j]\d+)\b/.exec(target.closest('#place, .options button')?.textContent)?.[1];
    window.report({ pressed: square ?? null });
  }, true);
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (key, text) {
    const moves = (json) => JSON.parse(json ?? '{}').value?.moves ?? [];
    if (key === 'outflank.twoPlayers' && moves(text).length > moves(this.getItem(key)).length) window.report({ placed: moves(text).at(-1) });
    setItem.call(this, key, text);
  };
}

for (let seed = FIRST; seed < FIRST + WALKS; seed += 1) {
  test(`walk ${seed} meets no console error, no dead end and no disc that was not chosen`, async ({ visit, server }, testInfo) => {
    test.setTimeout(60_000 + STEPS * 1500);
    const [me, random] = [await visit(seed % 2 ? PHONE : DESKTOP), generator(seed)];
    const { page } = me;
    const [story, chosen, placed] = [[], new Set(), []];
    let [isFirstPress, offline] = [false, false];
    me.expectErrors(NETWORK);
    me.expectErrors(REFUSED);
    await page.exposeFunction('report', (news) => {
      if (news.placed) placed.push(news.placed);
      else if (isFirstPress) chosen.add(news.pressed);
      isFirstPress &&= Boolean(news.placed);
    });
    await page.addInitScript(keepWatch);
    const sent = new Set();
    page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => {
      const { type, table, ply, undos, square } = JSON.parse(payload);
      // A move is sent again until it is answered.
      if (type === 'move' && sent.size < sent.add(`${table} ${ply} ${undos} ${square}`).size) placed.push(square);
    }));
    const setOffline = (wanted) => page.context().setOffline((offline = wanted));

    async function press(twice) {
      const weights = await page.evaluate(listControls);
      let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
      const { words, ...place } = await page.evaluate(aim, weights.findIndex((weight) => (left -= weight) < 0));
      story.push(`${twice ? 'double ' : ''}press ${words}`);
      isFirstPress = true;
      await me.pressAt(place, twice);
    }

    /** The page settles into one that says something, and has a way on. */
    async function expectWayOn() {
      if (!page.url().startsWith(server.url)) {
        // The provider's page, or the browser's own for no network.
        await setOffline(false);
        await page.waitForLoadState();
        if (!(await page.getByLabel('Person').isVisible())) return page.goto('/').catch(expectWayOn);
        story.push('sign in');
        await page.getByLabel('Person').fill(`walker ${seed}`);
        await me.button(random() < 0.8 ? 'Continue' : 'Cancel').click();
        await page.waitForLoadState();
      }
      const state = () => page.evaluate(() => ({
        isLoading: [...document.querySelectorAll('.table[data-status="loading"], .blank.loading')].some((part) => part.checkVisibility()) && !document.querySelector('#banner:not([hidden])'),
        hasWayOn: [...(document.querySelector('dialog:modal') ?? document).querySelectorAll('a[href], button:enabled')].some((control) => control.checkVisibility() && !control.closest('body > header, body > footer, .topbar, .skip')),
      })).catch(() => null);
      return expect.poll(async () => (page.url().startsWith(server.url) && !offline ? state() : { isLoading: false, hasWayOn: true })).toEqual({ isLoading: false, hasWayOn: true });
    }

    await page.goto('/');
    try {
      for (let step = 0; step < STEPS; step += 1) {
        const luck = random();
        const act = luck < 0.6 ? () => press(false) : luck < 0.84 ? () => press(true) : luck < 0.9 ? () => (story.push('back'), page.goBack())
          : luck < 0.94 ? () => (story.push('reload'), page.reload()) : luck < 0.96 ? () => (story.push('account'), page.goto('/account'))
            : () => (story.push('offline'), setOffline(true));
        if (offline && random() < 0.3) await setOffline(false);
        // A page that is on its way out cannot be pressed, and none loads without a network.
        await act().catch((error) => expect(String(error)).toMatch(/context was destroyed|ERR_INTERNET_DISCONNECTED|ERR_ABORTED|interrupted by another navigation|Not attached|window.controls|reading 'scrollIntoView'/));
        await expectWayOn();
        expect(placed.filter((square) => !chosen.has(square)), 'discs that nobody chose').toEqual([]);
        expect(me.unexpectedErrors, 'console errors').toEqual([]);
        // A square that was chosen long ago excuses no disc. The last few may still be on their way.
        if (chosen.size > 4) chosen.delete(chosen.values().next().value);
        story.push(...placed.splice(0).map((square) => `placed ${square}`));
      }
    } finally {
      await testInfo.attach('steps', { body: story.join('\n') });
    }
    if (process.env.OUTFLANK_WALKS) console.log(seed, ['placed', 'double', 'sign in', 'offline'].map((kind) => `${kind}: ${story.filter((step) => step.startsWith(kind)).length}`).join(', '));
  });
}
