// One person with a browser of their own, doing what a person can do.

import { expect } from '@playwright/test';

export const DESKTOP = { viewport: { width: 1100, height: 700 } };
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };
export const NARROWEST = { ...PHONE, viewport: { width: 320, height: 568 } };

/** The stand-in for Google, whose pages are not ours. */
const PROVIDER = /\/(interaction|auth(?!\/google))\b/;
const GESTURE_MS = 460;

async function centreOf(locator) {
  await locator.waitFor();
  const { x, y, width, height } = (await locator.boundingBox()) ?? {};
  return { x: x + width / 2, y: y + height / 2 };
}

export class Visitor {
  #touch;
  #pressed;
  #errors = [];
  #expectedErrors = [];

  constructor(page, { hasTouch = false }) {
    this.page = page;
    this.#touch = hasTouch;
    this.table = page.locator('.table');
    this.headline = page.locator('.headline');
    this.notice = page.locator('.notice');
    this.aside = page.locator('.aside');
    this.offer = page.locator('.offer');
    this.announcements = page.locator('#announcements');
    this.moves = page.locator('.moves [data-kind="move"] .move');
    this.legal = page.locator('.square[data-legal]');
    this.marked = page.locator('.square[data-marked]');
    this.review = page.getByRole('link', { name: 'Review', exact: true });
    this.banner = page.getByText('Offline. Reconnecting');
    this.nearSeat = page.locator('.seat.near');
    this.farSeat = page.locator('.seat.far');
    // Chromium reports a breach of the Content-Security-Policy as a console error.
    page.on('console', (message) => message.type() === 'error' && !PROVIDER.test(message.location().url) && this.#errors.push(`${message.text()} (${message.location().url})`));
    page.on('pageerror', (error) => this.#errors.push(String(error.stack)));
  }

  /** The same person in another tab of their browser, whose console errors count as theirs. */
  async newTab() {
    const tab = new Visitor(await this.page.context().newPage(), { hasTouch: this.#touch });
    tab.#errors = this.#errors;
    return tab;
  }

  expectErrors(pattern) {
    this.#expectedErrors.push(pattern);
  }

  get unexpectedErrors() {
    return this.#errors.filter((error) => !this.#expectedErrors.some((pattern) => pattern.test(error)));
  }

  get tableId() {
    return new URL(this.page.url()).pathname.split('/')[2];
  }

  square(name) {
    return this.page.locator(`[data-square="${name}"]`);
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** One deliberate press. */
  async press(locator) {
    const centre = await centreOf(locator);
    await this.#pauseBefore(centre);
    await this.#pressNow(locator);
    this.#pressed = { ...centre, at: Date.now() };
  }

  /** Two presses in one place, whatever is there for the second. */
  async doublePress(locator) {
    await locator.scrollIntoViewIfNeeded();
    await this.pressAt(await centreOf(locator), true);
  }

  async pressAt({ x, y }, twice) {
    await this.#pauseBefore({ x, y });
    if (this.#touch) await this.#tap({ x, y }, twice ? 2 : 1);
    else await this.page.mouse.click(x, y, { clickCount: twice ? 2 : 1, delay: twice ? 30 : 0 });
    this.#pressed = { x, y, at: Date.now() + (twice ? 150 : 0) };
  }

  /** The pages take a press that comes soon after another, in the same place, for the rest of a double press. */
  async #pauseBefore({ x, y }) {
    const last = this.#pressed;
    const { width, height } = this.page.viewportSize();
    // One that is off the screen will be scrolled to somewhere on it.
    const isFar = last && Math.hypot(x - last.x, y - last.y) > 40 && [last, { x, y }].every((it) => it.x < width && it.y > 0 && it.y < height);
    if (last && !isFar) await this.page.waitForTimeout(Math.max(0, last.at + GESTURE_MS - Date.now()));
  }

  #pressNow(locator) {
    return this.#touch ? locator.tap() : locator.click();
  }

  /** The taps carry their own times, so two are a double tap however busy the machine is. */
  async #tap(point, times) {
    const [screen, start] = [await this.page.context().newCDPSession(this.page), Date.now() / 1000];
    // Chromium never acknowledges a touch whose page is replaced while it is on its way.
    let leave;
    const left = new Promise((resolve) => this.page.on('domcontentloaded', (leave = () => resolve(true))));
    for (let index = 0; index < times * 2; index += 1) {
      const touch = { type: index % 2 ? 'touchEnd' : 'touchStart', touchPoints: index % 2 ? [] : [point], timestamp: start + index * 0.05 };
      if (await Promise.race([left, screen.send('Input.dispatchTouchEvent', touch).then(() => false)])) break;
    }
    this.page.off('domcontentloaded', leave);
    await screen.detach();
  }

  /** Opens a table from the home page, by a form's button and the names of the choices to make in it. */
  async start(button, ...choices) {
    await this.page.goto('/');
    const form = this.page.locator('form', { has: this.button(button) });
    for (const name of choices) await this.press(form.getByRole('radio', { name }));
    await this.press(this.button(button));
    await this.page.waitForURL('/t/*');
  }

  async place(name) {
    const square = this.square(name).and(this.legal);
    // From one square to another needs no pause.
    if (this.#pressed) await this.#pauseBefore(await centreOf(square));
    await this.#pressNow(square);
    if (this.#touch) await this.#pressNow(square);
  }

  async resign() {
    await this.press(this.button('Resign'));
    await this.press(this.button('Yes, resign'));
  }

  async type(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Starts noting what a screen reader would say, and counting tones, on the pages opened from now on. */
  listen() {
    return this.page.addInitScript(() => {
      Object.assign(window, { spoken: [], tones: 0 });
      new MutationObserver((changes) => {
        const told = changes.filter(({ target }) => target.role === 'log').flatMap(({ addedNodes }) => [...addedNodes]);
        window.spoken.push(...told.map((node) => node.textContent));
      }).observe(document, { childList: true, subtree: true });
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        window.tones += 1;
        start.call(this, when);
      };
    });
  }

  spoken() {
    return this.page.evaluate(() => window.spoken);
  }

  tones() {
    return this.page.evaluate(() => window.tones);
  }

  async colour() {
    await expect(this.nearSeat).toHaveAttribute('data-colour');
    return this.nearSeat.getAttribute('data-colour');
  }

  async secondsLeft() {
    const [minutes, seconds] = (await this.page.locator('.timer[data-running]').textContent()).split(':');
    return minutes * 60 + Number(seconds);
  }

  /** Waits for this player's turn and gives a legal square, or gives null once the game is over. */
  async nextMove() {
    const found = await this.page.waitForFunction(() => {
      if (document.querySelector('.table')?.dataset.status === 'finished') return { square: null };
      const square = document.querySelector('.square[data-legal]')?.dataset.square;
      return square && { square };
    });
    return (await found.jsonValue()).square;
  }
}

/** Seats two visitors at a private table by its invite link, and gives them by colour. */
export async function seatFriends(host, guest, ...choices) {
  await host.start('Play a friend', ...choices);
  await expect(host.button('Copy link')).toBeVisible();
  await guest.page.goto(await host.page.getByLabel('Invite link').inputValue());
  await guest.press(guest.button('Take the seat'));
  return { [await host.colour()]: host, [await guest.colour()]: guest };
}
