// This player's move, from the press until the server has it, and what to say if the timer moved instead.

import { unfold } from '../game/story.js';
import { sentences, t } from '../locale.js';

/** @import { View } from '../net/shapes.js' */
/** @typedef {{ ply: number, square: string, undos: number }} Move */

/** A move that has no answer by then is called unsent. */
const SLOW_MS = 700;

export class OwnMove {
  /** @type {'none' | 'sending' | 'unsent' | 'lost'} */
  state = 'none';
  /** By `performance.now()`. */
  sentAt = 0;
  /** @type {Move | null} */
  #move = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timeout;

  /** The move that is shown, and not yet stored. */
  get pending() {
    return this.state === 'lost' ? null : this.#move;
  }

  /** @type {(move: Move, onSlow: () => void) => void} */
  send(move, onSlow) {
    this.clear();
    [this.state, this.#move, this.sentAt] = ['sending', move, performance.now()];
    this.#timeout = setTimeout(() => {
      this.state = 'unsent';
      onSlow();
    }, SLOW_MS);
  }

  clear() {
    clearTimeout(this.#timeout);
    [this.state, this.#move] = ['none', null];
  }

  /** A move that is lost stays so until the next is made. @param {View} view */
  settle({ moves, moved_by: movers, undos, status }) {
    const move = this.pending;
    if (!move || (moves.length === move.ply && undos === move.undos && status === 'playing')) return;
    clearTimeout(this.#timeout);
    if (undos !== move.undos || (moves[move.ply] === move.square && movers[move.ply] === 'player')) this.clear();
    else this.state = 'lost';
  }

  /**
   * What the player must know before their next move, if anything.
   * @type {(view: View, player: string) => string}
   */
  warning(view, player) {
    if (view.status !== 'playing') return '';
    const lost = this.state === 'lost' ? this.#move?.square : undefined;
    const seat = view.seats.find((each) => each?.player === player && each.missed);
    if (!seat) return lost ? t('move-late', { square: lost }) : '';
    const steps = unfold({ ...view, movedBy: view.moved_by });
    const placed = view.moves[(steps.findLast(({ by, colour }) => by === 'timer' && colour === seat.colour)?.ply ?? 0) - 1];
    const cause = lost ? t('move-overtaken', { square: lost, placed }) : t('move-timed-out', { placed });
    const alone = view.seats.some((each) => each?.bot);
    if (alone) return sentences(cause, view.rated ? t('miss-ends') : t('miss-pauses'));
    return sentences(cause, view.rated && !view.forfeit ? t('miss-forfeits') : t('miss-stand-in'));
  }
}
