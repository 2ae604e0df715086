// Who else is at a table: its watchers, which players are connected, and a room that the two share.

/** The server's word lags and a reload is brief, so an absence or a visitor counts only after this long. */
const SETTLE_MS = 3000;

/** A fact that is believed once it has held for a while, and dropped at once. */
class Settling {
  holds = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;
  #onSettle;

  /** @param {() => void} onSettle */
  constructor(onSettle) {
    this.#onSettle = onSettle;
  }

  /** @param {boolean} seen */
  report(seen) {
    if (seen) {
      this.#timeout ??= setTimeout(() => {
        this.holds = true;
        this.#onSettle();
      }, SETTLE_MS);
    } else {
      clearTimeout(this.#timeout);
      this.#timeout = undefined;
      this.holds = false;
    }
  }
}

export class Audience {
  /** The last room that the players shared. It outlasts a break in the opponent's connection. @type {string | null} */
  room = null;
  #watchers = 0;
  #watched;
  #missing;
  #onChange;

  /** @param {() => void} onChange */
  constructor(onChange) {
    this.#onChange = onChange;
    this.#watched = new Settling(onChange);
    this.#missing = [new Settling(onChange), new Settling(onChange)];
  }

  get watchers() {
    return this.#watched.holds ? this.#watchers : 0;
  }

  /** @param {number} seat */
  misses(seat) {
    return this.#missing[seat].holds;
  }

  /** @param {{ watchers: number, connected: boolean[], room: string | null }} message */
  hear({ watchers, connected, room }) {
    this.room = room ?? this.room;
    this.#watchers = watchers;
    this.#watched.report(watchers > 0);
    this.#missing.forEach((missing, seat) => missing.report(!connected[seat]));
    this.#onChange();
  }
}
