// The tournament of this page's address, kept up to date. The socket brings its leaders as they change, and the rest is fetched at a gentler pace.

import { Refusal, call } from '../net/api.js';
import { followSession, lastSession, usableSession } from '../net/session.js';
import { sharedSocket } from '../net/socket.js';

/** @import { Tournament } from './shapes.js' */
/** @typedef {{ onChange: (tournament: Tournament, detail: Tournament) => void, onFailure: (error: unknown) => void, query?: () => string }} Listener */

/** How fast the details are fetched again, in bytes a second. */
const PACE = 8000;
/** In a crowd, every page's fetching adds up. */
const CROWD = 100;
const CROWD_MS = 30_000;

export class TournamentFeed {
  id = location.pathname.split('/').filter(Boolean)[1];
  #listener;
  /** @type {Tournament | null} */
  #pushed = null;
  /** @type {Tournament | null} */
  #fetched = null;
  #loads = 0;
  #restsUntil = 0;
  #timer = 0;
  /** The server's clock less this one. */
  #skew = 0;

  /** @param {Listener} listener */
  constructor(listener) {
    this.#listener = listener;
    const socket = sharedSocket();
    socket.listen({
      onOpen: () => socket.request({ type: 'tournament', id: this.id }).catch(() => {}),
      onWake: () => this.load(),
      onMessage: ({ type, tournament }) => type === 'tournament' && this.#hear(tournament),
    });
    let viewer = lastSession()?.player.id;
    followSession(({ player }) => {
      if (viewer && player.id !== viewer) this.load();
      viewer = player.id;
    });
    this.load();
  }

  get now() {
    return Date.now() + this.#skew;
  }

  async load() {
    const attempt = (this.#loads += 1);
    clearTimeout(this.#timer);
    this.#timer = 0;
    try {
      const fetched = await call(`tournaments/${this.id}?${this.#listener.query?.() ?? ''}`, {}, 3);
      if (attempt !== this.#loads) return;
      [this.#fetched, this.#skew] = [fetched, fetched.now - Date.now()];
      this.#restsUntil = performance.now() + (fetched.players > CROWD ? CROWD_MS : (1000 * JSON.stringify(fetched).length) / PACE);
      this.#publish();
    } catch (error) {
      if (attempt === this.#loads && (!this.#fetched || (error instanceof Refusal && error.code === 'not_found'))) this.#listener.onFailure(error);
    }
  }

  /** Asks for a change, and shows the tournament after it. @type {(method: string, path: string, body?: object) => Promise<void>} */
  async change(method, path, body) {
    await usableSession();
    await call(`tournaments/${this.id}/${path}`, { method, body: body && JSON.stringify(body) }, 3);
    await this.load();
  }

  /** @param {Tournament} pushed */
  #hear(pushed) {
    const isTurn = this.#fetched?.status !== pushed.status;
    this.#pushed = pushed;
    if (this.#fetched?.version !== pushed.version) this.#timer ||= setTimeout(() => this.load(), isTurn && pushed.players <= CROWD ? 0 : this.#restsUntil - performance.now());
    this.#publish();
  }

  #publish() {
    const [pushed, fetched] = [this.#pushed, this.#fetched];
    if (!fetched) return;
    const latest = pushed && pushed.version >= fetched.version ? pushed : fetched;
    const me = latest.standings.find(({ player }) => player.id === lastSession()?.player.id) ?? fetched.me;
    this.#listener.onChange({ ...latest, me }, fetched);
  }
}

/** A phone that locks between rounds would miss its game, and a projector should not go dark. @param {() => boolean} isWanted */
export function keepAwake(isWanted) {
  /** @type {WakeLockSentinel | null} */
  let lock = null;
  setInterval(async () => {
    if (!isWanted()) lock?.release();
    else if (!document.hidden && (lock?.released ?? true)) lock = await navigator.wakeLock?.request('screen').catch(() => null);
  }, 5000);
}
