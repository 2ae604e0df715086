// Gives the milliseconds that Chromium takes over each line of standard input, for the size that is named.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import config from '../../../playwright.config.js';

const size = Number(process.argv[2]);
const questions = readFileSync(0, 'utf8').trim().split('\n').map((line) => JSON.parse(line));
const files = {
  '/module.js': '../../../web/public/js/device/module.js',
  '/engine.wasm': '../../../web/public/engine/engine.wasm',
  '/weights': `../../engine/weights/${size}.bin`,
};

const browser = await chromium.launch(config.use.launchOptions);
const page = await browser.newPage();
await page.route('**', (route) => {
  const file = files[new URL(route.request().url()).pathname];
  return route.fulfill(file ? { path: fileURLToPath(new URL(file, import.meta.url)) } : { contentType: 'text/html', body: '' });
});
await page.goto('http://localhost/');
const times = await page.evaluate(async ([width, asked]) => {
  const bytes = async (path) => new Uint8Array(await (await fetch(path)).arrayBuffer());
  const { startEngine } = await import('/module.js');
  const ask = await startEngine(await bytes('/engine.wasm'), width, await bytes('/weights'));
  return asked.map((question) => {
    const began = performance.now();
    ask(question);
    return performance.now() - began;
  });
}, [size, questions]);
await browser.close();
console.log(times.join('\n'));
