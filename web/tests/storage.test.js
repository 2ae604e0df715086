import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';

/** The items of a real browser's storage that each release added. A released file is never edited. */
const STORED = Object.assign({}, ...[1, 2].map((release) => JSON.parse(readFileSync(new URL(`formats/${release}/local-storage.json`, import.meta.url), 'utf8'))));

let pages = 0;

/** Loads the module afresh, as a new page does, over these items. */
function openPage(items) {
  const value = { getItem: (name) => items[name] ?? null, setItem: (name, text) => (items[name] = text) };
  Object.defineProperty(globalThis, 'localStorage', { value, configurable: true });
  return import(`../public/js/storage.js?page=${(pages += 1)}`);
}

test('the fixtures have every key, each with a value other than its default', async () => {
  const { DEFAULTS } = await openPage({});
  assert.deepEqual(Object.keys(STORED).sort(), Object.keys(DEFAULTS).map((key) => `outflank.${key}`).sort());
  for (const [key, value] of Object.entries(DEFAULTS)) assert.notDeepEqual(JSON.parse(STORED[`outflank.${key}`]).value, value, key);
});

test('every stored value opens whole, and is written back as it was', async () => {
  const items = { ...STORED };
  const { recall, remember } = await openPage(items);
  for (const [name, text] of Object.entries(STORED)) {
    const key = name.replace('outflank.', '');
    assert.deepEqual(recall(key), JSON.parse(text).value, key);
    remember(key, recall(key));
  }
  assert.deepEqual(items, STORED);
});

test('a value in a newer format is refused by name, once, and never overwritten', async (context) => {
  const warn = context.mock.method(console, 'warn', () => {});
  const newer = '{"format":2,"value":"neon"}';
  const items = { 'outflank.theme': newer };
  const { recall, remember } = await openPage(items);
  assert.equal(recall('theme'), 'felt');
  remember('theme', 'paper');
  assert.equal(recall('theme'), 'paper');
  assert.equal(items['outflank.theme'], newer);
  assert.equal(warn.mock.callCount(), 1);
  assert.match(warn.mock.calls[0].arguments[0], /^outflank\.theme is in format 2\b/);
  assert.equal((await openPage(items)).recall('theme'), 'felt');
});

test('a newer value that another tab writes later is not overwritten either', async (context) => {
  context.mock.method(console, 'warn', () => {});
  const items = {};
  const { remember } = await openPage(items);
  remember('sounds', false);
  items['outflank.sounds'] = '{"format":2}';
  remember('sounds', true);
  assert.equal(items['outflank.sounds'], '{"format":2}');
});

test('a damaged value gives the default, and can be replaced', async () => {
  for (const damaged of ['', '{"format":1,', 'null', '[]', '{"format":1}', '{"format":1,"value":7}', '{"value":"neon"}']) {
    const items = { 'outflank.theme': damaged };
    const { recall, remember } = await openPage(items);
    assert.equal(recall('theme'), 'felt', damaged);
    remember('theme', 'paper');
    assert.equal(items['outflank.theme'], '{"format":1,"value":"paper"}', damaged);
  }
});
