import { gzipSync } from 'node:zlib';
import { expect, test } from './support/fixtures.js';
import { seatWithBot } from './support/rival.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const BUDGET = 100_000;

const choose = async (me, name) => {
  await me.press(me.page.getByRole('link', { name }).filter({ visible: true }));
  await expect(me.page.locator('html')).toHaveAttribute('lang', name === 'English' ? 'en-GB' : 'ja');
};

test('a choice of language is remembered over the browser’s, and keeps the place in a game or a review', async ({ visit }) => {
  const me = await visit({ ...PHONE, locale: 'ja-JP' });
  const { page } = me;
  await page.goto('/ja/tips');
  await choose(me, 'English');
  await expect(page).toHaveURL('/tips');
  const [cookie] = (await page.context().cookies()).filter(({ name }) => name === 'outflank_language');
  expect(cookie.expires - Date.now() / 1000).toBeGreaterThan(365 * 24 * 3600);

  await seatWithBot(me);
  await me.place('c2');
  await expect(me.moves).toHaveCount(2);
  await me.press(me.button('Settings'));
  await choose(me, '日本語');
  await expect(me.headline).toHaveText('あなたの番');
  await expect(me.moves).toHaveCount(2);

  await page.goto('/review#size=8&moves=f5d6c3&ply=2');
  await me.press(me.button('言語'));
  await choose(me, 'English');
  await expect(page.locator('#place-name')).toHaveText('2. d6');

  await page.goto('/ja/review');
  await page.locator('#intake textarea').fill(['Brave Otter', 'Ann'].map((name) => `[Black "${name}"]\n[White "Bo"]\n1. f5 d6\n`).join('\n'));
  await me.press(page.locator('#intake button[type=submit], #intake form button:not([type])').first());
  await page.locator('#intake input[type=search]').fill('カワウソ');
  await me.press(page.getByRole('link', { name: /カワウソ/ }));
  await expect(page).toHaveURL(/\/ja\/review#/);
});

test('someone who arrives by a Japanese address goes on in Japanese, and an invite’s preview is too', async ({ visit }) => {
  const me = await visit();
  await me.page.goto('/ja');
  await me.press(me.button('友だちと対局'));
  await expect(me.button('リンクをコピー')).toBeVisible();
  const link = await me.page.getByLabel('招待リンク', { exact: true }).inputValue();
  const page = await (await fetch(link)).text();
  expect(page).toContain('property="og:title" content="リバーシの対局のお誘いです"');
  expect(page).toContain('<html lang="en-GB"');
});

for (const locale of ['en', 'ja']) {
  test(`in ${locale}, the home page and a game weigh at most 100 KB, and each page’s modules arrive together`, async ({ visit }, testInfo) => {
    const me = await visit({ ...DESKTOP, locale });
    const { page } = me;
    const files = new Set(['/icons/google.svg', '/icons/globe.svg']);
    for (const path of ['/', '/t/any']) {
      const html = await (await page.request.get(path, { headers: { 'accept-language': locale } })).text();
      // The home screen's icon is fetched only when the site is installed.
      const named = [...html.matchAll(/<(?:link|script) (?!rel="apple-touch-icon")[^>]*(?:href|src)="(\/.+?)"/g)].map((match) => match[1]);
      for (const name of [path, ...named]) files.add(name);
    }
    let bytes = 0;
    for (const path of files) {
      const body = await (await page.request.get(path, { headers: { 'accept-language': locale } })).body();
      bytes += gzipSync(body).length;
      for (const [, name] of path.endsWith('.js') ? String(body).matchAll(/^import [^;]*'(.+)';/gm) : []) {
        expect(files).toContain(new URL(name, `http://site${path}`).pathname);
      }
    }
    console.log(`${testInfo.title}: ${bytes} bytes in ${files.size} files`);
    expect(bytes).toBeLessThanOrEqual(BUDGET);
  });
}
