import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { test } from 'node:test';
import { gzipSync } from 'node:zlib';

const BUDGET = 80_000;

const read = (path) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');
const captured = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const page = (name) => read(`pages/${name}.html`).replace(/{{> (\S+)}}/g, (_, part) => read(`parts/${part}.html`));

/** Every module that a page's scripts import, directly or not. */
function importsOf(html) {
  const scripts = captured(html, /<script type="module" src="(.+?)"/g);
  const modules = new Set(scripts);
  for (const path of modules) {
    for (const name of captured(read(`public${path}`), /^import [^;]*'(.+)';/gm)) modules.add(posix.join(path, '..', name));
  }
  return [...modules].slice(scripts.length);
}

for (const name of ['home', 'table', 'two-players', 'how-to-play', 'tips', 'offline', 'games', 'leaderboards', 'account', 'lobby', 'review', 'verify', 'questions', 'privacy']) {
  test(`the ${name} page preloads the modules that it needs, so that they arrive together`, () => {
    const html = page(name);
    assert.deepEqual(captured(html, /rel="modulepreload" href="(.+?)"/g).sort(), importsOf(html).sort());
  });
}

test('the home page and a game weigh at most 80 KB, each file gzipped', (context) => {
  const pages = [page('home'), page('table')];
  // The home screen's icon is fetched only when the site is installed.
  const named = /<(?:link|script) (?!rel="apple-touch-icon")[^>]*(?:href|src)="(\/.+?)"/g;
  const files = new Set(pages.flatMap((html) => captured(html, named)));
  files.add('/icons/google.svg');
  const texts = [...pages, ...[...files].map((path) => read(`public${path}`))];
  const bytes = texts.reduce((sum, text) => sum + gzipSync(text).length, 0);
  context.diagnostic(`${bytes} bytes in ${texts.length} files`);
  assert.ok(bytes <= BUDGET);
});
