// A whole game, its review and a room's chat, in the engines of Firefox and Safari.

import assert from 'node:assert/strict';
import { writeFile } from 'node:fs/promises';
import { after, before, describe, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { Server } from '../browser/support/server.js';
import { firefox, until, webkit } from './drivers.js';

const ENTER = '\uE007';
const LEFT = '\uE012';
/** Longer than a double click. */
const PAUSE_MS = 520;

class Person {
  constructor(name, { send, errors }) {
    Object.assign(this, { name, send, errors });
  }

  run(script, ...args) {
    return this.send('ExecuteScript', { script: `return (${script})(...arguments)`, args });
  }

  open(url) {
    return this.send('Navigate', { url });
  }

  text(selector) {
    return until(`${this.name} shows ${selector}`, () => this.run((css) => document.querySelector(css)?.innerText, selector));
  }

  sees(selector, pattern) {
    return until(`${this.name} shows ${pattern} in ${selector}`, async () => pattern.test(await this.text(selector)));
  }

  async click(selector, times = 1) {
    const [x, y] = await until(`${this.name} can press ${selector}`, () => this.run((css) => {
      const target = document.querySelector(css);
      target.scrollIntoView({ block: 'nearest' });
      const box = target.getBoundingClientRect();
      const centre = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      return target.contains(document.elementFromPoint(...centre)) && centre;
    }, selector));
    const presses = Array(times).fill([{ type: 'pointerDown', button: 0 }, { type: 'pointerUp', button: 0 }]).flat();
    await this.send('PerformActions', { actions: [{ type: 'pointer', id: 'mouse', actions: [{ type: 'pointerMove', x, y }, ...presses] }] });
    if (!selector.startsWith('.square')) await sleep(PAUSE_MS);
  }

  type(text) {
    const actions = [...text].flatMap((value) => [{ type: 'keyDown', value }, { type: 'keyUp', value }]);
    return this.send('PerformActions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
  }

  /** Keeps a picture if asked to, and checks that the page is no wider than its window. */
  async fits(what) {
    const folder = process.env.OUTFLANK_SCREENSHOTS;
    if (folder) await writeFile(`${folder}/${this.name} ${what}.png`, await this.send('TakeScreenshot', { full: false }), 'base64');
    assert.ok(await this.run(() => document.documentElement.scrollWidth <= innerWidth), `${this.name}: ${what}`);
  }
}

describe('Firefox and WebKit', () => {
  const server = new Server();
  const cleanUps = [() => server.stop()];
  let people;

  before(async () => {
    const context = { after: (cleanUp) => cleanUps.push(cleanUp) };
    const [, ...drivers] = await Promise.all([server.start(), firefox(context), webkit(context)]);
    people = drivers.map((driver, index) => new Person(['Firefox', 'WebKit'][index], driver));
    // As narrow as their windows go.
    for (const person of people) await person.send('SetWindowRect', { width: 500, height: 900 });
  });
  after(() => Promise.all(cleanUps.map((cleanUp) => cleanUp())));

  test('they chat in a room', async () => {
    const [maker, guest] = people;
    await maker.open(`${server.url}/lobby`);
    await maker.click('#make-room');
    await guest.open(`${server.url}/lobby#room=${await maker.text('#room-code')}`);
    for (const person of people) {
      await person.click('.chat-form textarea');
      await person.type(`Hello from <${person.name}>${ENTER}`);
      for (const reader of people) await reader.sees('.chat-log', new RegExp(`Hello from <${person.name}>`));
    }
    for (const person of people) await person.fits('room');
  });

  test('they play a whole game by an invite, and review it', async () => {
    const [guest, host] = people;
    await host.open(server.url);
    await host.fits('home');
    for (const control of ['#friend [value="none"]', '#friend [name="size"][value="6"]', '#friend button']) await host.click(control);
    const link = await until('there is an invite', () => host.run(() => document.querySelector('#invite-link').value));
    await host.fits('invite');
    await guest.open(link);
    await guest.click('[data-card="join"] .sit', 2);
    const view = () => server.view(link.split('/').at(-1));
    assert.deepEqual((await until('the game starts', async () => (await view()).status === 'playing' && view())).moves, []);

    for (let now = await view(); now.status === 'playing'; ) {
      const mover = now.seats[0].colour === now.turn ? host : guest;
      await until('the last move is shown', () => mover.run((ply) => document.querySelector('.table[data-playable]')?.dataset.ply === ply, String(now.moves.length)));
      if ([10, 11].includes(now.moves.length)) await mover.fits('game');
      await mover.click('.square[data-legal]');
      const { version } = now;
      now = await until('the move is stored', async () => (await view()).version > version && view());
    }

    const { moves } = await view();
    for (const person of people) {
      await person.sees('.headline', /win|draw/);
      await person.fits('end');
      await person.click('#review');
      await until('the review has its turning points', () => person.run(() => document.querySelector('#turning button')));
      await person.click('[data-does="last"]');
      await person.click('[data-does="previous"]', 2);
      await person.type(LEFT);
      const discs = () => person.run(() => document.querySelectorAll('.square[data-disc]').length);
      await until('the review has stepped back', async () => (await discs()) === 4 + moves.length - 3);
      await person.fits('review');
      const underlined = () => [...document.querySelectorAll('.square[data-value]')].some((square) => getComputedStyle(square, '::after').textDecorationLine === 'underline');
      await until('exact values are underlined', () => person.run(underlined));
      assert.deepEqual(person.errors(), []);
    }
  });
});
