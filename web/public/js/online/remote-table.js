// A table on the server, kept in step over a socket, with one's own move shown before it is confirmed.

import { haveClocksStarted, unfold } from '../game/story.js';
import { sentences, t } from '../locale.js';
import { Refusal, explain } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { Audience } from './audience.js';
import { nonceFor, noteClosed, notePlaying } from './notes.js';
import { OwnMove } from './own-move.js';
import { seatState } from './seat-state.js';

/** @import { Game } from '../game/shapes.js' */
/** @import { Hint, View } from '../net/shapes.js' */
/**
 * @typedef {object} Listener
 * @property {(view: View, game: Game) => void} onChange
 * @property {(stalled: boolean) => void} onStall The server keeps putting a request off, or no longer does.
 * @property {(reason: string) => void} onRefusal
 * @property {() => void} onMissing
 */

/** An event can be lost on its way to the gateway too, and then only asking again shows it. */
const SILENCE_MS = 10_000;
/** The view that answers a `watch` may come after its acknowledgement. */
const VIEW_LAG_MS = 2000;
const DAY_MS = 86_400_000;

/**
 * A move that is on its way has stopped its player's clock, `stopped` milliseconds before the view came.
 * @type {(view: View, stopped: number | null) => Game['clock']}
 */
function clockOf(view, stopped) {
  if (!view.clock) return null;
  const { seconds, increment, dark_ms: dark, light_ms: light } = view.clock;
  const clock = { seconds, increment, dark, light, started: haveClocksStarted(view) };
  if (clock.started && view.turn && stopped !== null) clock[view.turn] = Math.max(0, Math.min(clock[view.turn], (view.turn_ms_left ?? 0) + stopped));
  return clock;
}

export class RemoteTable {
  audience = new Audience(() => this.#publish());
  #id;
  #listener;
  #socket = sharedSocket();
  #player = '';
  #account = false;
  /** @type {View | null} */
  #view = null;
  #viewAt = 0;
  #move = new OwnMove();
  /** Says whether the last move was accepted, once that is known. */
  #moved = Promise.resolve(true);
  /** An undo that is shown, and not yet confirmed. @type {{ ply: number, undos: number } | null} */
  #undoing = null;
  /** @type {Hint | null} */
  #hint = null;
  #watching = false;
  #sitting = false;
  #silence = 0;
  /** @type {Set<object>} */
  #stalled = new Set();
  /** @type {number | null} */
  #behindSince = null;
  /** Until then the player has only just arrived, and so wants back a seat that a bot is keeping. */
  #arrivingUntil = 0;

  /**
   * @param {string} id
   * @param {Listener} listener
   */
  constructor(id, listener) {
    this.#id = id;
    this.#listener = listener;
    this.#socket.listen({
      onOpen: (player) => {
        this.#player = player.id;
        this.#account = Boolean(player.account);
        this.#publish();
        this.#arrive();
      },
      onWake: () => this.#arrive(),
      // A seeker who goes elsewhere wants no game.
      onLeave: () => {
        if (this.#view?.opponent !== 'anyone' || this.#view.clock || this.#view.days || this.#view.status !== 'waiting' || !this.#seat) return;
        noteClosed(id);
        this.cancel();
      },
      onMessage: (message) => {
        if (message.type === 'table' && message.table.id === id) this.#accept(message.table);
        if (message.type === 'audience' && message.table === id) this.audience.hear(message);
        if (message.type === 'hint' && message.table === id) this.#hint = message;
        if (message.type === 'heartbeat' && message.tables[id] > (this.#view?.version ?? -1)) this.#watch();
      },
    });
  }

  /** The id of whoever is at this screen. */
  get player() {
    return this.#player;
  }

  /** Takes a seat, or takes it back from a bot. */
  async sit() {
    if (!this.#view || this.#sitting) return;
    this.#sitting = true;
    const seated = await this.#ask({ type: 'sit', nonce: this.#seat?.nonce ?? nonceFor(this.#view, this.#account) });
    this.#sitting = false;
    if (!seated && !this.#seat) noteClosed(this.#id);
  }

  /** @param {string} square */
  async move(square) {
    if (!this.#view || this.#move.pending || this.#undoing) return;
    const move = { ply: this.#view.moves.length, square, undos: this.#view.undos };
    this.#move.send(move, () => this.#publish());
    this.#publish();
    const request = this.#request({ type: 'move', ...move });
    this.#moved = request.then(() => true, () => false);
    try {
      await request;
    } catch (error) {
      // If the game has overtaken the move, its view tells the story better.
      if (this.#move.pending !== move) return;
      this.#watch();
      if (error instanceof Refusal && error.code === 'stale_ply') return;
      this.#move.clear();
      this.#publish();
      this.#listener.onRefusal(sentences(t('move-refused', { square }), explain(error)));
    }
  }

  /** Goes back to just before this player's last move, even one that is still on its way. */
  async undo() {
    const [view, pending] = [this.#view, this.#move.pending];
    if (!view || this.#undoing || this.#ended) return;
    const own = unfold({ ...view, movedBy: view.moved_by }).findLast(({ kind, colour, by }) => kind === 'move' && by !== 'opening' && colour === this.#seat?.colour);
    const ply = pending?.ply ?? (own?.ply ?? 0) - 1;
    if (ply < 0) return;
    const undoing = { ply, undos: view.undos };
    this.#undoing = undoing;
    this.#publish();
    // An undo that overtook its move, or followed a refused one, would take back the move before.
    const placed = !pending || (await this.#moved) || this.#view?.moves[ply] === pending.square;
    if (placed && (await this.#assist({ type: 'undo', undos: view.undos }))) return;
    if (this.#undoing === undoing) this.#undoing = null;
    this.#publish();
  }

  /** Gives a hint, unless the game has moved on by the time that it comes. */
  async hint() {
    if (!this.#view) return null;
    await this.#assist({ type: 'hint', ply: this.#view.moves.length, undos: this.#view.undos });
    const hint = this.#hint;
    return hint?.ply === this.#view.moves.length && hint.undos === this.#view.undos ? hint : null;
  }

  resign() {
    this.#ask({ type: 'resign' });
  }

  leave() {
    this.#ask({ type: 'leave' });
  }

  /** @param {number} level */
  seatBot(level) {
    this.#ask({ type: 'seat_bot', level });
  }

  /** @param {'rematch' | 'withdraw_rematch' | 'decline_rematch'} type */
  negotiate(type) {
    return this.#request({ type });
  }

  /** Says whether this player has left the table: it has closed, or a bot has the seat. */
  async cancel() {
    const left = (await this.#ask({ type: 'cancel' })) || this.#view?.status === 'cancelled';
    if (left) noteClosed(this.#id);
    return left;
  }

  /** @param {object} message */
  #request(message) {
    const onStall = () => {
      this.#stalled.add(message);
      this.#listener.onStall(true);
    };
    const settle = () => this.#stalled.delete(message) && this.#listener.onStall(this.#stalled.size > 0);
    const request = this.#socket.request({ ...message, table: this.#id }, { onStall });
    request.then(settle, settle);
    return request;
  }

  /** @param {object} message */
  async #ask(message) {
    try {
      await this.#request(message);
      return true;
    } catch (error) {
      // A repeat of a resignation or a cancellation is refused when the first one worked.
      if (!this.#ended) this.#listener.onRefusal(explain(error));
      return false;
    }
  }

  /** @param {object} message */
  async #assist(message) {
    try {
      await this.#request(message);
      return true;
    } catch (error) {
      // A repeat of an undo that worked is stale, and so is a hint for a position that has gone.
      if (error instanceof Refusal && error.code === 'stale_ply') await this.#watch();
      else if (!this.#ended) this.#listener.onRefusal(explain(error));
      return false;
    }
  }

  get #ended() {
    return this.#view?.status === 'finished' || this.#view?.status === 'cancelled';
  }

  get #seat() {
    return this.#view?.seats.find((seat) => seat?.player === this.#player);
  }

  /** A hidden tab that reconnects has nobody at it. */
  #arrive() {
    if (!document.hidden) this.#arrivingUntil = Infinity;
    this.#watch();
  }

  async #watch() {
    if (this.#watching) return;
    this.#watching = true;
    try {
      await this.#request({ type: 'watch' });
    } catch (error) {
      if (error instanceof Refusal && (error.code === 'not_found' || error.code === 'bad_request')) {
        noteClosed(this.#id);
        this.#listener.onMissing();
      } else this.#listener.onRefusal(explain(error));
    }
    this.#watching = false;
    this.#arrivingUntil = Math.min(this.#arrivingUntil, performance.now() + VIEW_LAG_MS);
  }

  /**
   * A view of the same version is still news: it has the true time left.
   * @param {View} view
   */
  #accept(view) {
    if (this.#view && view.version < this.#view.version) {
      // A read can lag for a moment. A server that stays behind has been restored from a backup.
      this.#behindSince ??= performance.now();
      if (performance.now() - this.#behindSince > SILENCE_MS / 2) location.reload();
      return;
    }
    this.#behindSince = null;
    this.#view = view;
    this.#viewAt = performance.now();
    this.#move.settle(view);
    if (view.undos !== this.#undoing?.undos || this.#ended) this.#undoing = null;
    const state = seatState(view, this.#player);
    if (this.#ended || state === 'left') noteClosed(this.#id);
    else if (state === 'kept' || (state === 'away' && this.#viewAt < this.#arrivingUntil)) this.sit();
    else if (state === 'seated' && view.status === 'playing') notePlaying(this.#id);
    this.#publish();
  }

  #publish() {
    const view = this.#view;
    if (!view) return;
    const [pending, undoing] = [this.#move.pending, this.#undoing];
    const seats = view.seats.map((seat, index) => {
      const own = seat?.player === this.#player;
      const disconnected = !own && Boolean(seat?.player) && this.audience.misses(index);
      return seat && { ...seat, mine: own && seat.absent !== 'left', disconnected };
    });
    if (seats[1]?.player === this.#player && !seats[0]?.mine) seats.reverse();

    clearTimeout(this.#silence);
    if (!this.#ended) this.#silence = setTimeout(() => document.hidden || this.#watch(), SILENCE_MS);

    this.#listener.onChange(view, {
      size: view.size,
      start: view.start,
      moves: (pending ? [...view.moves, pending.square] : view.moves).slice(0, undoing?.ply),
      movedBy: view.moved_by.concat(pending ? ['player'] : []).slice(0, undoing?.ply),
      status: view.status,
      rated: view.rated,
      forfeit: view.forfeit,
      seats,
      result: view.result,
      paused: view.paused,
      challenged: Boolean(view.challenged),
      pending: Boolean(pending ?? undoing),
      sending: pending && !undoing ? (this.#move.state === 'unsent' ? 'slow' : 'now') : null,
      warning: this.#move.warning(view, this.#player),
      turnMs: view.days ? view.days * DAY_MS : view.turn_seconds && view.turn_seconds * 1000,
      days: view.days,
      clock: clockOf(view, this.#move.state === 'sending' ? this.#viewAt - this.#move.sentAt : null),
      opening: view.opening,
      deadline: this.#move.state === 'sending' || undoing || view.turn_ms_left === null ? null : this.#viewAt + view.turn_ms_left,
    });
  }
}
