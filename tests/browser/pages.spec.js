import AxeBuilder from '@axe-core/playwright';
import '../../web/tests/catalogues.js';
import { LESSONS } from '../../web/public/js/learn/lessons.js';
import { expect, test } from './support/fixtures.js';
import { NARROWEST, PHONE } from './support/visitor.js';

const PAGES = ['/', '/lobby', '/two-players', '/how-to-play', '/tips', '/questions', '/fair', '/verify', '/review', '/games', '/leaderboards', '/puzzles', '/mistakes', '/openings', '/computer', '/move', '/account', '/offline', '/no-such-page'];
const THEMES = ['felt', 'paper', 'neon', 'contrast'];
const STANDARDS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

async function open(me, path) {
  if (path === '/no-such-page') me.expectErrors(/status of 404/);
  expect((await me.page.goto(path)).status()).toBe(path === '/no-such-page' ? 404 : 200);
  await expect(me.page.locator('.loading')).toHaveCount(0);
}

for (const path of PAGES) {
  test(`${path} is described, fits 320 px, and has links that all lead somewhere`, async ({ visit }) => {
    const me = await visit(NARROWEST);
    const { page } = me;
    await open(me, path);
    await expect(page).toHaveTitle(/\S.* · \S/);
    for (const meta of ['name="description"', 'property="og:title"', 'property="og:image"']) {
      await expect(page.locator(`meta[${meta}]`)).toHaveAttribute('content', /\S/);
    }
    await expect(page.locator(await page.locator('.skip').getAttribute('href'))).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    const links = await page.locator('a[href^="/"]').evaluateAll((all) => all.map(({ href }) => href));
    for (const link of new Set(links)) {
      const response = await page.request.get(link);
      expect(response.status(), link).toBe(200);
      const { hash } = new URL(link);
      // A review's hash holds its game, and names no element.
      if (hash && !hash.includes('=')) expect(await response.text(), link).toContain(`id="${hash.slice(1)}"`);
    }
  });

  test(`axe finds nothing on ${path} in any theme, light or dark`, async ({ visit }) => {
    const me = await visit(PHONE);
    await open(me, path);
    // The pages have no frames, so axe can work in place, which is much quicker.
    const axe = () => new AxeBuilder({ page: me.page }).setLegacyMode();
    expect((await axe().withTags(STANDARDS).analyze()).violations).toEqual([]);
    // A theme changes only colours, so only the rules about colour are run again. It changes nothing but boards.
    const themes = (await me.page.locator('.board:visible').count()) > 0 ? THEMES : ['felt'];
    for (const colorScheme of ['light', 'dark']) {
      await me.page.emulateMedia({ colorScheme });
      for (const theme of themes) {
        await me.page.evaluate((name) => (document.documentElement.dataset.theme = name), theme);
        const { violations } = await axe().withRules(['color-contrast', 'link-in-text-block']).analyze();
        expect(violations, `${theme}, ${colorScheme}`).toEqual([]);
      }
    }
  });
}

test('on a phone the menu opens, and marks the page that is open', async ({ visit }) => {
  const me = await visit(NARROWEST);
  const tips = me.page.getByRole('navigation', { name: 'Site' }).getByRole('link', { name: 'Tips' });
  await me.page.goto('/');
  await expect(tips).toBeHidden();
  await me.press(me.button('Menu'));
  await me.press(tips);
  await me.page.waitForURL('/tips');
  await me.press(me.button('Menu'));
  await expect(tips).toHaveAttribute('aria-current', 'page');
});

test('every diagram plays its lesson, and starts again', async ({ visit }) => {
  const me = await visit();
  const taught = [];
  for (const path of ['/how-to-play', '/tips']) {
    await me.page.goto(path);
    for (const figure of await me.page.locator('.diagram').all()) {
      taught.push(await figure.getAttribute('data-lesson'));
      const { remarks } = LESSONS[taught.at(-1)];
      const line = Object.keys(remarks).at(-1);
      if (!line) continue;
      for (const square of line.split(' ')) await figure.locator(`[data-square="${square}"]`).click();
      await expect(figure.getByRole('status')).toHaveText(remarks[line]);
      await figure.getByRole('button', { name: 'Start again' }).click();
      await expect(figure.getByRole('status')).toHaveText(remarks['']);
    }
  }
  expect(taught).toEqual(Object.keys(LESSONS));
});

test('a diagram takes two taps, and tells of moves that its lesson does not', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.page.goto('/how-to-play');
  const figure = me.page.locator('[data-lesson="outflank"]');
  await figure.locator('[data-square="c2"]').tap();
  await expect(figure.getByRole('status')).toContainText('c2 flips 1 disc.');
  await figure.locator('[data-square="c2"]').tap();
  await expect(figure.getByRole('status')).toContainText('Now it is light’s turn');
  await expect(figure.getByRole('img', { name: 'Dark has 4 discs' })).toBeVisible();
});

test('the home page fetches the table’s files ahead of a game', async ({ visit }) => {
  const { page } = await visit();
  await Promise.all([page.waitForResponse('/js/pages/table.js'), page.waitForResponse('/css/table.css'), page.goto('/')]);
});

test('the manifest makes the site installable, with icons of the sizes that it states', async ({ visit }) => {
  const { page } = await visit();
  await page.goto('/');
  const devTools = await page.context().newCDPSession(page);
  const { errors, data } = await devTools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  const { icons, ...manifest } = JSON.parse(data);
  expect(manifest).toMatchObject({ name: 'Outflank', start_url: '/', display: 'standalone' });
  expect(icons.map(({ sizes, purpose }) => purpose ?? sizes)).toEqual(['any', '192x192', '512x512', 'maskable']);
  const apple = { src: await page.locator('[rel="apple-touch-icon"]').getAttribute('href'), sizes: '180x180' };
  for (const { src, sizes } of [...icons, apple]) {
    const measured = await page.evaluate(async (address) => {
      const image = Object.assign(new Image(), { src: address });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    if (sizes !== 'any') expect(measured, src).toBe(sizes);
  }
});

test('how long a guest’s games are kept is the server’s figure, or no figure', async ({ visit }) => {
  const { page } = await visit();
  let days;
  await page.route('**/api/v1/session', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, json: { ...(await response.json()), guest_days: days } });
  });
  for (const [path, given, words] of [['/games', 30, '30 days'], ['/questions', 1, '1 day'], ['/games', null, 'a limited time']]) {
    days = given;
    await page.goto(path);
    await expect(page.getByText(`kept for ${words} after the last move`)).toBeVisible();
  }
  await page.unrouteAll({ behavior: 'ignoreErrors' });
});

test('a site without accounts says that it ranks nobody', async ({ visit }) => {
  const { page } = await visit();
  await page.goto('/leaderboards');
  await expect(page.getByRole('heading', { name: 'Nobody is ranked here' })).toBeVisible();
});
