// Debian's Firefox and WebKit, each driven by WebDriver's commands. Playwright can drive only its own builds of them.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lastingPort } from '../browser/support/server.js';

const PATIENCE_MS = 60_000;
/** With no name lookups it can call nobody. */
const FIREFOX_SETTINGS = { 'marionette.port': 0, 'network.dns.disabled': true, 'devtools.console.stdout.content': true, 'ui.prefersReducedMotion': 1 };
const ROUTES = { Navigate: 'url', ExecuteScript: 'execute/sync', PerformActions: 'actions', SetWindowRect: 'window/rect', TakeScreenshot: 'screenshot' };

/** Gives the first answer that is neither falsy nor a failure. */
export async function until(what, check) {
  for (let [end, failure] = [Date.now() + PATIENCE_MS]; ; await sleep(50)) {
    const answer = await check().catch((error) => void (failure = error));
    if (answer) return answer;
    if (Date.now() > end) throw new Error(`Gave up waiting until ${what}.`, { cause: failure });
  }
}

/** A program, its own children, and a home folder that goes with them. */
async function start(program, flags, prepare = () => {}) {
  const folder = await mkdtemp(join(tmpdir(), 'outflank-engine-'));
  await prepare(folder);
  const env = { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, LANG: 'C.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1' };
  const child = spawn(program, flags(folder), { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const running = { folder, log: '' };
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (running.log += text));
  await once(child, 'spawn');
  const ended = once(child, 'exit');
  running.stop = async () => {
    process.kill(-child.pid, 'SIGTERM');
    await ended;
    await rm(folder, { recursive: true, force: true, maxRetries: 10 });
  };
  return running;
}

/** It speaks Marionette: each message is its length in bytes, a colon, and JSON. */
export async function firefox(context) {
  const settings = Object.entries(FIREFOX_SETTINGS).map(([name, value]) => `user_pref("${name}", ${value});`).join('\n');
  const flags = (folder) => ['--headless', '--marionette', '--no-remote', '--profile', folder];
  const browser = await start('firefox-esr', flags, (folder) => writeFile(join(folder, 'user.js'), settings));
  const port = await until('Firefox listens', () => readFile(join(browser.folder, 'MarionetteActivePort'), 'utf8'));
  const [line, waiting] = [connect(Number(port), '127.0.0.1').on('error', () => {}), []];
  context.after(() => browser.stop().then(() => line.destroy()));
  let heard = Buffer.alloc(0);
  line.on('data', (bytes) => {
    heard = Buffer.concat([heard, bytes]);
    for (let colon, end; (colon = heard.indexOf(':')) > 0 && heard.length >= (end = colon + 1 + Number(heard.subarray(0, colon))); ) {
      const message = JSON.parse(heard.subarray(colon + 1, end));
      heard = heard.subarray(end);
      if (Array.isArray(message)) waiting[message[1]](message);
    }
  });
  async function send(command, parameters) {
    const [, , error, result] = await new Promise((resolve) => {
      const text = JSON.stringify([0, waiting.push(resolve) - 1, `WebDriver:${command}`, parameters]);
      line.write(`${Buffer.byteLength(text)}:${text}`);
    });
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await send('NewSession', {});
  return { send, errors: () => browser.log.match(/^(JavaScript error: http|console\.error: .*http:\/\/127).*/gm) ?? [] };
}

export async function webkit(context) {
  const port = await lastingPort();
  const driver = await start('xvfb-run', () => ['--auto-servernum', '--server-args=-screen 0 1280x1024x24', 'WebKitWebDriver', `--port=${port}`]);
  context.after(driver.stop);
  async function call(path, body) {
    const response = await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: 'POST', body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await until('WebKit’s driver listens', () => call('status'));
  const options = { args: ['--automation', '--enable-write-console-messages-to-stdout=true'] };
  const { sessionId } = await call('session', { capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } } });
  const send = (command, parameters) => call(`session/${sessionId}/${ROUTES[command]}`, command === 'TakeScreenshot' ? undefined : parameters);
  return { send, errors: () => driver.log.match(/^.*CONSOLE .*ERROR.*/gm) ?? [] };
}
