// Offering and answering a rematch once a game has ended, and following it to its table.

import { announce } from '../announce.js';
import { find, setAttribute, setText } from '../dom.js';
import { followBlocks, isBlocked } from '../lobby/blocks.js';
import { t } from '../locale.js';
import { explain, fetchTable } from '../net/api.js';
import { confirmAnotherGame } from '../net/session.js';

/** @import { GameScreen } from '../game/screen.js' */
/** @import { Game } from '../game/shapes.js' */
/** @import { View } from '../net/shapes.js' */
/** @import { RemoteTable } from './remote-table.js' */
/** @typedef {'none' | 'open' | 'offered' | 'asked' | 'agreed'} Stage `offered` by this player, `asked` by the other. */

/** @type {Partial<Record<Stage, string>>} */
const WHILE_GONE = { offered: t('rematch-offered-gone'), asked: t('rematch-asked-gone') };

/** @type {(view: View, game: Game, cancelled: string) => Stage} */
function stageOf({ status, rematch: offer, seats }, { seats: [near, far] }, cancelled) {
  const rematch = offer?.table === cancelled ? null : offer;
  if (rematch?.table) return 'agreed';
  if (status !== 'finished' || !near?.mine) return 'none';
  if (rematch) return seats[rematch.offered_by]?.player === near.player ? 'offered' : 'asked';
  return far?.absent === 'left' || far?.deleted || far?.player === near.player ? 'none' : 'open';
}

export class Rematch {
  #table;
  #screen;
  #button = find('#rematch');
  #decline = find('#decline-rematch');
  /** Null until this visit to the page has seen the table. @type {Stage | null} */
  #stage = null;
  /** This player has just ended the offer, and need not be told so. */
  #ending = false;
  #news = '';
  /** @type {View | null} */
  #view = null;
  /** What the page showed when it was left. @type {View | null} */
  #staleView = null;
  /** The rematch's table, if it never started. After a restart this table may not have been told. */
  #cancelled = '';

  /**
   * @param {RemoteTable} table
   * @param {GameScreen} screen
   */
  constructor(table, screen) {
    this.#table = table;
    this.#screen = screen;
    this.#button.addEventListener('click', () => this.#send(this.#stage === 'offered' ? 'withdraw_rematch' : 'rematch'));
    this.#decline.addEventListener('click', () => this.#send('decline_rematch'));
    // Someone who comes back by the back button did not see what was agreed meanwhile.
    addEventListener('pagehide', () => (this.#staleView = this.#view));
  }

  /** Someone who is blocked can make no new offer, and this ends the one that they had made. */
  #declineIfBlocked = () => {
    const { rematch, seats = [] } = this.#view ?? {};
    const from = rematch && seats[rematch.offered_by]?.player;
    if (this.#stage === 'asked' && from && isBlocked(from)) this.#send('decline_rematch');
  };

  /** The player is off to another game. */
  withdraw() {
    if (this.#stage === 'offered') this.#send('withdraw_rematch');
  }

  /** @type {(view: View, game: Game) => void} */
  show(view, game) {
    const [before, stage] = [this.#stage, stageOf(view, game, this.#cancelled)];
    const [near, far] = game.seats;
    const next = `/t/${view.rematch?.table}`;
    const live = stage === 'agreed' && before !== null && before !== stage && this.#view !== this.#staleView;
    this.#stage = stage;
    this.#view = view;
    if (live && near?.mine) location.assign(next);
    else if (stage === 'agreed' && before !== stage) this.#lookAt(view.rematch?.table ?? '', view, game);
    if (stage === 'asked') followBlocks(this.#declineIfBlocked);
    if (stage !== before) {
      this.#news = this.#tell(before, stage);
      this.#ending = false;
      if (this.#news) announce(this.#news);
    }

    const offer = find('.offer');
    setText(offer, (far?.disconnected && WHILE_GONE[stage]) || this.#news);
    offer.hidden = !this.#news;
    offer.toggleAttribute('data-notable', stage === 'asked');
    const focused = [this.#button, this.#decline].find((button) => button === document.activeElement);
    setText(this.#button, stage === 'offered' ? t('withdraw') : stage === 'asked' ? t('accept') : t('rematch'));
    setAttribute(this.#button, 'aria-label', stage === 'offered' ? t('rematch-withdraw') : stage === 'asked' ? t('rematch-accept') : null);
    this.#button.classList.toggle('primary', stage !== 'offered');
    this.#button.hidden = stage === 'none' || stage === 'agreed';
    this.#decline.hidden = stage !== 'asked';
    const link = find('#to-rematch');
    link.hidden = stage !== 'agreed';
    setAttribute(link, 'href', link.hidden ? '/' : next);
    setText(link, near?.mine ? t('rematch-go') : t('rematch-watch'));
    find('#again').hidden = stage === 'asked';
    find('#again').classList.toggle('primary', stage === 'none');
    if (focused?.hidden) (link.hidden ? this.#button : link).focus();
  }

  /** @type {(id: string, view: View, game: Game) => Promise<void>} */
  async #lookAt(id, view, game) {
    if ((await fetchTable(id).catch(() => null))?.status !== 'cancelled') return;
    this.#cancelled = id;
    this.show(this.#view ?? view, game);
  }

  /** @type {(before: Stage | null, stage: Stage) => string} */
  #tell(before, stage) {
    if (stage === 'offered') return t('rematch-offered');
    if (stage === 'asked') return t('rematch-asked');
    if (stage === 'agreed') return before === null ? '' : t('rematch-agreed');
    if (before === 'agreed') return t('rematch-failed');
    if (before === 'offered') return this.#ending ? t('rematch-withdrawn') : t('rematch-refused');
    if (before === 'asked') return this.#ending ? t('rematch-declined') : t('rematch-ended');
    return '';
  }

  /** @param {Parameters<RemoteTable['negotiate']>[0]} type */
  #send(type) {
    this.#ending = type !== 'rematch';
    const asked = this.#ending ? Promise.resolve() : confirmAnotherGame();
    asked.then(() => this.#table.negotiate(type)).catch((error) => explain(error) && this.#screen.notify(explain(error)));
  }
}
