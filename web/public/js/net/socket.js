// A WebSocket that mends itself: it notices a dead line, reconnects, and resends whatever is unanswered.

import { t } from '../locale.js';
import { Refusal, backOffMs, call } from './api.js';
import { hearConduct, isBanned } from './conduct.js';
import { catchUp, followSession, lastSession, renewSession } from './session.js';

/** @import { Player } from './shapes.js' */
/**
 * @typedef {object} Listener
 * @property {(player: Player) => void} onOpen A new connection, which watches nothing yet.
 * @property {(outage: Outage) => void} onDrop Again after each try that fails.
 * @property {() => void} onLeave The page is being left, and can still send.
 * @property {() => void} onWake The page was asleep or cut off, so what it knows may be old.
 * @property {(message: any) => void} onMessage
 * @property {boolean} relaxed It can wait half a minute to learn that the line is dead.
 */
/** @typedef {{ text: string, patient: boolean, refusals: number, retry: number, onStall?: () => void, resolve: () => void, reject: (refusal: Refusal) => void }} Request */

const TICK_MS = 1000;
const PING_MS = 3000;
/** A page that is hidden, or has only relaxed listeners, lives on the server's heartbeat, and asks only when that is late. */
const RELAXED_PING_MS = 30_000;
const ANSWER_MS = 4000;
const CONNECT_MS = 8000;
/** The close code for a token that is no longer valid. */
const SIGNED_OUT = 4001;
/** Another tab may be signing in, and renewing before its cookie lands would make a needless guest. */
const NEW_COOKIE_MS = 1500;
const CONFIRM_MS = 10_000;
/** How often a banned player's page asks whether the ban is over. */
const BANNED_MS = 30_000;
/** A request that has been put off this often is stalled. */
const STALL_REFUSALS = 3;

/** After this many lines that never opened, though the server answers, something between is refusing them. */
const MOST_UNOPENED = 12;

/** Why there is no line. The page keeps trying in each case. @typedef {keyof typeof OUTAGES} Outage */
export const OUTAGES = {
  offline: t('outage-offline'),
  busy: t('outage-busy'),
  limited: t('outage-limited'),
  crowded: t('outage-crowded'),
  blocked: t('outage-blocked'),
  banned: t('outage-banned'),
};

/** @type {(error: unknown, atLimit: Outage) => Outage} */
const outageFor = (error, atLimit) => (!(error instanceof Refusal) ? 'offline' : error.code === 'rate_limited' ? atLimit : 'busy');

/** A browser does not say why a socket was refused, so the server is asked whether it would take one. */
async function checkVacancy() {
  const { refusal } = await call('ws/vacancy', {}, 1);
  if (refusal) throw new Refusal(refusal);
}

/** @type {Socket | null} */
let shared = null;

/** The page's one socket, opened when it is first wanted. */
export const sharedSocket = () => (shared ??= new Socket());

class Socket {
  /** @type {Partial<Listener>[]} */
  #listeners = [];
  /** @type {WebSocket | null} */
  #line = null;
  /** Whom the line was opened for. @type {Player | null} */
  #player = null;
  /** When to ask again who we are, if the line was opened without an answer. */
  #confirmAt = Infinity;
  /** @type {Map<string, Request>} */
  #unanswered = new Map();
  #lastRef = 0;
  #failures = 0;
  #unopened = 0;
  /** The wait before the next connection, if we are in one. */
  #retry = 0;
  #heardAt = 0;
  #tickedAt = performance.now();
  /** The line is dead unless it speaks by then. */
  #answerBy = Infinity;

  constructor() {
    setInterval(() => this.#tick(), TICK_MS);
    const wake = () => this.#wake();
    for (const type of ['online', 'offline', 'pageshow']) addEventListener(type, wake);
    for (const type of ['visibilitychange', 'resume']) document.addEventListener(type, wake);
    // An open line would keep the page out of the browser's cache for the back button.
    addEventListener('pagehide', () => {
      for (const listener of this.#listeners) listener.onLeave?.();
      if (this.#line) this.#drop();
    });
    followSession(({ player }) => {
      if (player.id === this.#player?.id && (player.account || player.name === this.#player.name)) return;
      // A line speaks for whoever opened it, so a new player needs a new one, and so does a guest's new name.
      if (this.#line) this.#drop();
      if (this.#retry) this.#connect();
    });
    this.#connect();
  }

  /** @param {Partial<Listener>} listener */
  listen(listener) {
    this.#listeners.push(listener);
    if (this.#open && this.#player) listener.onOpen?.(this.#player);
  }

  /**
   * Sends a message that is safe to repeat until the server acknowledges or refuses it.
   * A patient request also waits out a rate limit; any other is refused by one.
   * @type {(message: object, options?: { patient?: boolean, onStall?: () => void }) => Promise<void>}
   */
  request(message, { patient = true, onStall } = {}) {
    if (isBanned()) return Promise.reject(new Refusal({ code: 'forbidden', message: OUTAGES.banned }));
    const ref = String((this.#lastRef += 1));
    const text = JSON.stringify({ ...message, ref });
    return new Promise((resolve, reject) => {
      this.#unanswered.set(ref, { text, patient, refusals: 0, retry: 0, onStall, resolve, reject });
      this.#send(text);
    });
  }

  /** Whom an open line speaks for. */
  get player() {
    return this.#open ? this.#player : null;
  }

  get #open() {
    return this.#line?.readyState === WebSocket.OPEN;
  }

  /** @param {string} text */
  #send(text) {
    if (this.#open) this.#line?.send(text);
  }

  async #connect() {
    clearTimeout(this.#retry);
    this.#retry = 0;
    // The cookie may have changed since the last line. Games go on while accounts are down, though.
    /** @type {Outage | undefined} */
    let outage;
    const renewed = await renewSession(1).catch((error) => void (outage = outageFor(error, 'crowded')));
    if (renewed && isBanned()) return this.#drop();
    if (renewed && this.#unopened > 0) await checkVacancy().catch((error) => (outage = outageFor(error, 'limited')));
    const player = (renewed ?? lastSession())?.player ?? null;
    if (this.#player?.account && this.#player.id !== player?.id) this.#refuseAll({ code: 'unauthorized', message: t('signed-out') });
    this.#player = player;
    this.#confirmAt = renewed ? Infinity : performance.now() + TICK_MS;
    if (!player || (renewed && outage)) return this.#drop({ outage });
    this.#unopened += 1;
    outage ??= this.#unopened > MOST_UNOPENED ? 'blocked' : 'offline';
    if (!renewed) this.#unopened = 1;
    const line = new WebSocket(`${location.origin.replace('http', 'ws')}/api/v1/ws`);
    this.#line = line;
    this.#answerBy = performance.now() + CONNECT_MS;
    line.onclose = ({ code }) => this.#drop(code === SIGNED_OUT ? { waitMs: NEW_COOKIE_MS } : { outage });
    line.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    line.onopen = () => {
      [this.#unopened, outage] = [0, 'offline'];
      this.#heard();
      for (const { text, retry } of this.#unanswered.values()) {
        clearTimeout(retry);
        this.#send(text);
      }
      for (const listener of [...this.#listeners]) listener.onOpen?.(player);
    };
  }

  /**
   * What an account had asked is not to be done for whoever is here after it, nor once a ban is over.
   * @param {{ code: string, message: string }} why
   */
  #refuseAll(why) {
    for (const { retry, reject } of this.#unanswered.values()) {
      clearTimeout(retry);
      reject(new Refusal(why));
    }
    this.#unanswered.clear();
  }

  /** @param {{ waitMs?: number, outage?: Outage }} [why] */
  #drop({ waitMs = backOffMs(this.#failures), outage = 'offline' } = {}) {
    if (isBanned()) {
      [waitMs, outage] = [BANNED_MS, 'banned'];
      this.#refuseAll({ code: 'forbidden', message: OUTAGES.banned });
    }
    if (this.#line) {
      // Closing a dead line can take a minute, and nothing that it says meanwhile counts.
      this.#line.onopen = this.#line.onmessage = this.#line.onclose = null;
      this.#line.close();
    }
    this.#line = null;
    this.#answerBy = Infinity;
    this.#retry = setTimeout(() => this.#connect(), waitMs);
    this.#failures += 1;
    for (const listener of this.#listeners) listener.onDrop?.(outage);
  }

  #heard() {
    this.#heardAt = performance.now();
    this.#answerBy = Infinity;
  }

  /** @param {any} message */
  #receive(message) {
    this.#heard();
    this.#failures = 0;
    if (message.type === 'changed' && message.what === 'name') catchUp();
    if (message.type === 'conduct') hearConduct(message);
    const request = this.#unanswered.get(message.ref);
    if (!request) for (const listener of this.#listeners) listener.onMessage?.(message);
    else if (message.code === 'unavailable' || (message.code === 'rate_limited' && request.patient)) {
      request.retry = setTimeout(() => this.#send(request.text), backOffMs(request.refusals));
      request.refusals += 1;
      if (request.refusals === STALL_REFUSALS) request.onStall?.();
    } else {
      this.#unanswered.delete(message.ref);
      if (message.type === 'ack') request.resolve();
      else request.reject(new Refusal(message));
    }
  }

  #ping() {
    this.#answerBy = performance.now() + ANSWER_MS;
    this.#send('{"type":"ping"}');
  }

  #tick() {
    const now = performance.now();
    const slept = now - this.#tickedAt > ANSWER_MS;
    this.#tickedAt = now;
    if (this.#open && now > this.#confirmAt) {
      this.#confirmAt = now + CONFIRM_MS;
      renewSession(1).then(() => (this.#confirmAt = Infinity), () => {});
    }
    if (slept && !document.hidden) this.#wake();
    else if (now > this.#answerBy) this.#drop();
    else if (this.#open && this.#answerBy === Infinity) {
      const relaxed = document.hidden || this.#listeners.every((listener) => listener.relaxed);
      if (now - this.#heardAt >= (relaxed ? RELAXED_PING_MS : PING_MS)) this.#ping();
    }
  }

  #wake() {
    if (document.hidden) return;
    if (this.#retry) this.#connect();
    else if (this.#open) {
      this.#ping();
      for (const listener of this.#listeners) listener.onWake?.();
    }
  }
}
