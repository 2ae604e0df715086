import AxeBuilder from '@axe-core/playwright';
import { expect, test, testAlone } from './support/fixtures.js';
import { Line } from './support/line.js';
import { TEN_PASSES, seatWithRival } from './support/rival.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const THEMES = ['paper', 'neon', 'contrast', 'felt'];
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

const wear = (page, theme) => page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
const faults = ({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));

/** Themes and schemes change only colours, so every rule runs once and the colour rules run in each. */
async function expectAccessible({ page }, state) {
  expect(faults(await new AxeBuilder({ page }).setLegacyMode().withTags(TAGS).analyze()), state).toEqual([]);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    for (const theme of THEMES) {
      await wear(page, theme);
      const found = await page.evaluate(async () => {
        const options = { runOnly: ['color-contrast', 'link-in-text-block'], resultTypes: ['violations'] };
        return { violations: (await window.axe.run(options)).violations };
      });
      expect(faults(found), `${state}, ${theme}, ${colorScheme}`).toEqual([]);
    }
  }
}

test('axe finds nothing during a game on a phone, or in its dialogs', async ({ visit, server }) => {
  const me = await visit(PHONE);
  await seatWithRival({ visit, server }, me, { opening: TEN_PASSES.slice(0, 22), turn_seconds: 300 });
  await me.square('e6').tap();
  await expectAccessible(me, 'a chosen move');
  for (const name of ['All my moves', 'Resign', /^Fingerprint/, 'Settings', 'Keys']) {
    await me.press(me.button(name));
    await expect(me.page.getByRole('dialog').last()).toBeVisible();
    await expectAccessible(me, String(name));
    if (name !== 'Settings') await me.type('Escape');
  }
});

test('axe finds nothing at a pass, offline, for a watcher, or at the end', async ({ visit, server }) => {
  const [me, watcher] = [await visit(), await visit(PHONE)];
  me.expectErrors(/WebSocket/);
  const line = await Line.of(me);
  const rival = await seatWithRival({ visit, server }, me, { opening: TEN_PASSES.slice(0, -1) });
  await watcher.page.goto(me.page.url());
  await watcher.colour();
  await expectAccessible(watcher, 'watching');
  await line.cut();
  await expect(me.banner).toBeVisible();
  await me.nearSeat.hover();
  await expect(me.page.getByRole('tooltip')).toBeVisible();
  await expectAccessible(me, 'offline at a pass, with a tooltip');
  line.mend();
  await rival.play(TEN_PASSES.at(-1));
  await expect(me.headline).toHaveText('You win');
  await expectAccessible(me, 'the end');
});

testAlone('axe finds nothing on the cards before a game', async ({ visit }) => {
  const [host, guest] = [await visit(PHONE), await visit()];
  const line = await Line.of(host);
  await host.start('Play a friend');
  await expect(host.button('Copy link')).toBeVisible();
  await expectAccessible(host, 'inviting');
  await guest.page.goto(host.page.url());
  await expect(guest.button('Take the seat')).toBeVisible();
  await expectAccessible(guest, 'invited');
  await host.press(host.button('Cancel'));
  await expect(guest.page.getByRole('heading', { name: 'This table has closed' })).toBeVisible();
  await expectAccessible(guest, 'closed');
  await guest.page.goto(`/t/${'a'.repeat(20)}`);
  await expect(guest.page.getByRole('heading', { name: 'There is no such table' })).toBeVisible();
  await expectAccessible(guest, 'missing');

  // A bot soon takes the other seat, so the page is kept from hearing of it.
  line.arrives = ({ table }) => table?.status !== 'playing';
  await expect(async () => {
    await host.start('Play now');
    await expect(host.page.getByRole('heading', { name: 'Looking for an opponent' })).toBeVisible({ timeout: 5000 });
  }).toPass({ timeout: 60_000 });
  await expectAccessible(host, 'seeking');
});

/** How bright the middle of an element is on the screen, from 0 to 255. */
async function brightness(locator) {
  const picture = (await locator.screenshot()).toString('base64');
  return locator.page().evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const canvas = new OffscreenCanvas(16, 16).getContext('2d');
    canvas.drawImage(image, image.width / 2 - 8, image.height / 2 - 8, 16, 16, 0, 0, 16, 16);
    const channels = canvas.getImageData(0, 0, 16, 16).data.filter((_, index) => index % 4 < 3);
    return channels.reduce((sum, value) => sum + value, 0) / channels.length;
  }, picture);
}

for (const forced of ['dark mode', 'colours']) {
  test(`with forced ${forced} the sides stay distinct, and one's colour is in words`, async ({ visit, server }) => {
    const me = await visit({ ...DESKTOP, forcedColors: forced === 'colours' ? 'active' : 'none' });
    await seatWithRival({ visit, server }, me);
    const devtools = await me.page.context().newCDPSession(me.page);
    if (forced === 'dark mode') await devtools.send('Emulation.setAutoDarkModeOverride', { enabled: true });
    for (const theme of THEMES) {
      await wear(me.page, theme);
      expect(await brightness(me.square('d3')), `dark in ${theme}`).toBeLessThan(90);
      expect(await brightness(me.square('c3')), `light in ${theme}`).toBeGreaterThan(190);
    }
    await expect(me.nearSeat).toContainText(/You\s*Dark/);
  });
}
