import { expectSound } from './support/accounts.js';
import { test as base, expect } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { Releases } from './support/releases.js';
import { DESKTOP } from './support/visitor.js';

const test = base.extend({
  site: async ({ server }, use) => {
    const site = new Releases(server.url);
    await site.start();
    await use(site);
    await site.stop();
  },
  /** Someone who has visited one page, once. */
  me: async ({ visit, site }, use) => {
    const me = await visit({ ...DESKTOP, baseURL: site.url, serviceWorkers: 'allow' });
    me.expectErrors(/Failed to load resource|fetching the script/);
    await me.page.goto('/questions');
    await expectSaved(me, 1);
    await use(me);
  },
});

async function expectSaved({ page }, release, meanwhile = () => {}) {
  const state = async () => {
    await meanwhile();
    return page.evaluate(async () => [navigator.serviceWorker.controller?.state, ...(await caches.keys())]);
  };
  await expect.poll(state).toEqual(['activated', `outflank-release${release}`]);
}

/**
 * Gives a function that stops today's worker once a newer one is waiting. Chromium hands over only when the old worker has
 * stopped, a request at that moment starts it again, and under a debugger, as here, it then never stops for being idle.
 */
async function stopperOfWorker({ page }) {
  const debug = await page.context().newCDPSession(page);
  const known = new Promise((resolve) => debug.on('ServiceWorker.workerVersionUpdated', ({ versions: [first] }) => first && resolve(first)));
  await debug.send('ServiceWorker.enable');
  const { versionId } = await known;
  const isWaiting = () => page.evaluate(async () => Boolean((await navigator.serviceWorker.ready).waiting));
  return async () => (await isWaiting()) && debug.send('ServiceWorker.stopWorker', { versionId });
}

/** The page, and the modules that it runs, are both of this release. */
async function expectRelease({ page }, release) {
  await page.goto('/two-players');
  await expect(page.locator('html')).toHaveAttribute('data-page', String(release));
  await expect(page.locator('html')).toHaveAttribute('data-module', String(release));
}

/** Asks for the check that a browser makes by itself after a visit, and waits for its outcome. */
function update({ page }) {
  return page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing;
    while (worker && !['activated', 'redundant'].includes(worker.state)) {
      await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
    }
  });
}

test('after one visit, home, the help pages and two players work offline', async ({ me, site }) => {
  const missing = [];
  me.page.on('requestfailed', (request) => {
    if (request.url().includes('/saved/') && request.failure().errorText === 'net::ERR_FAILED') missing.push(request.url());
  });
  site.state = 'gone';
  const headings = { '/how-to-play': 'How to play', '/tips/': 'Five tips', '/questions': 'Questions', '/fair': 'Why it is fair', '/': 'whole board' };
  for (const [path, heading] of Object.entries(headings)) {
    const response = await me.page.goto(path);
    expect(response.headers()['content-security-policy']).toContain("default-src 'self'");
    await expect(me.page.locator('h1')).toContainText(heading);
  }
  await me.press(me.button('Two players'));
  await me.place('f5');
  await expect(me.moves).toHaveText(['f5']);
  await me.page.reload();
  await me.place('d6');
  await expect(me.moves).toHaveText(['f5', 'd6']);
  expect(missing).toEqual([]);
});

test('the saved copy follows the choice of language', async ({ visit, site, server }) => {
  site.isMarked = false;
  const me = await visit({ ...DESKTOP, baseURL: site.url, serviceWorkers: 'allow' });
  me.expectErrors(/Failed to load resource|fetching the script/);
  const savedIn = () => me.page.evaluate(async () => {
    const [name, ...others] = await caches.keys();
    const page = name && others.length === 0 && navigator.serviceWorker.controller?.state === 'activated' && (await caches.match(`/saved/${name.split('-')[1]}/`));
    return page && /<html [^>]*lang="(.+?)"/.exec(await page.text())[1];
  });
  await me.page.goto('/questions');
  await expect.poll(savedIn).toBe('en-GB');
  const stopOldWorker = await stopperOfWorker(me);
  // Cookies do not tell ports apart.
  await me.page.request.put(`${server.url}/api/v1/language`, { data: { language: 'ja' } });
  await me.page.reload();
  await expect.poll(() => stopOldWorker().then(savedIn)).toBe('ja');
  site.state = 'gone';
  await me.page.goto('/ja/tips');
  await expect(me.page.locator('h1')).toContainText('コツ');
  await me.page.goto('/two-players');
  await me.place('f5');
  await expect(me.headline).toHaveText('白の番');
});

test('any other page says that it is out of reach, and opens by itself once it can', async ({ me, site }) => {
  for (const state of ['gone', 'proxied']) {
    site.state = state;
    await me.page.goto('/no/such/page');
    await expect(me.page.locator('h1')).toHaveText('Out of reach');
  }
  await expect(me.button('Try again')).toBeVisible();
  site.state = 'up';
  await expect(me.page.locator('h1')).toHaveText('An empty square');
});

test('the saved two-player game opens on a network that never answers', async ({ me, site }) => {
  await me.page.goto('/two-players');
  await me.place('f5');
  site.state = 'silent';
  await me.page.reload();
  await me.place('d6');
  await expect(me.moves).toHaveText(['f5', 'd6']);
});

test('the API and signing in are left alone', async ({ me, site }) => {
  for (const path of ['/api/v1/tables/none', '/auth/none']) {
    expect((await me.page.goto(path)).fromServiceWorker()).toBe(false);
  }
  site.state = 'gone';
  await expect(me.page.goto('/api/v1/tables/none')).rejects.toThrow();
});

test('a new release shows at once, and then replaces the saved copy', async ({ me, site }) => {
  const stopOldWorker = await stopperOfWorker(me);
  site.current = 2;
  await expectRelease(me, 2);
  await expectSaved(me, 2, stopOldWorker);
  site.state = 'gone';
  await expectRelease(me, 2);
});

test('a release that is only half saved is never mixed with the last', async ({ me, site }) => {
  // Every attempt to save the site meets another release before it is done.
  site.onRequest = (path) => path === '/js/pages/offline.js' && (site.current += 1);
  site.current = 2;
  await update(me);
  expect(site.current).toBeGreaterThan(2);
  await expectSaved(me, 1);
  site.state = 'gone';
  await expectRelease(me, 1);
});

const expectEngine = ({ page }, size, release = 1) => expect.poll(() => page.evaluate(async (path) => Boolean(await caches.match(path)), `/saved/release${release}/engine/${size}.bin`)).toBe(true);

test('the engine outlasts a release, says when it is missing, and coaches', async ({ me, site }) => {
  const { page } = me;
  me.expectErrors(/WebSocket/);
  await page.goto('/computer?size=6&level=2&colour=dark');
  await expectEngine(me, 6);
  const stopOldWorker = await stopperOfWorker(me);
  site.current = 2;
  await expectRelease(me, 2);
  await expectSaved(me, 2, stopOldWorker);
  await expectEngine(me, 6, 2);

  site.state = 'gone';
  await page.goto('/');
  await me.press(me.button('Play the computer'));
  await expect(page.locator('.notice')).toContainText('The engine for 8×8 is not on this device yet');
  await page.goto('/computer?size=6&coach=true&colour=dark');
  await expect(page.locator('.note').first()).toContainText('You are dark');
  await me.place('e4');
  await me.type('p');
  await expect(page.locator('.note').first()).toContainText(/e4.*d4/);
  await expectSound(me);
  await picture(me, 'offline-coach');
});
