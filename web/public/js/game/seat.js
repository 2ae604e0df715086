// One side of the table: who sits there, their disc box and their timer.

import { find, make, setAttribute, setText } from '../dom.js';
import { t } from '../locale.js';
import { playerMark, playerName } from '../names.js';
import { count } from '../rules.js';
import { discsInHand, winnerOf } from './story.js';
import { Timer } from './timer.js';
import { colourName, yourColour } from './wording.js';

/** @import { Game, Seat, Step } from './shapes.js' */

const ABSENCES = { away: t('seat-away'), left: t('seat-left') };

export class SeatPanel {
  #root;
  #timer;

  /**
   * @param {HTMLElement} root
   * @param {(seconds: number) => void} onLowTime
   */
  constructor(root, onLowTime) {
    this.#root = root;
    const timer = make('div', { class: 'timer', role: 'timer', hidden: '' });
    root.append(
      make('div', { class: 'swatch', role: 'img', 'aria-label': t('seat-no-discs') }),
      make('div', { class: 'who' }, make('bdi', { class: 'name' }), make('span', { class: 'tag', hidden: '' })),
      make('div', { class: 'box' }, make('span', { class: 'side' }), make('span', { class: 'hand' }), make('span', { class: 'absence' })),
      timer,
    );
    this.#timer = new Timer(timer, onLowTime);
  }

  /**
   * @param {Game} game
   * @param {Seat | null} seat
   * @param {Step[]} steps Those shown so far.
   * @param {boolean} caughtUp
   */
  show(game, seat, steps, caughtUp) {
    const root = this.#root;
    const { position } = steps[steps.length - 1];
    const colour = seat?.colour ?? null;
    const ended = game.status === 'finished' && caughtUp;
    const toMove = !ended && colour === position.turn;
    setAttribute(root, 'data-colour', colour);
    root.toggleAttribute('data-free', !seat);
    root.toggleAttribute('data-active', ended ? colour === winnerOf(game) : toMove);

    setText(find('.name', root), seat ? playerName(seat.name) : (game.challenged ? t('seat-challenged') : t('seat-free')));
    const you = seat?.mine && seat.name !== t('you') && (!colour || colour === yourColour(game));
    const label = find('.tag', root);
    // In a paused game no bot plays for anyone.
    const standIn = seat?.absent && !game.paused;
    const level = !seat?.absent && seat?.bot;
    setText(label, standIn ? t('seat-stand-in') : level ? t('bot-level', { level }) : you ? t('you') : seat?.player ? playerMark(seat) : '');
    label.hidden = !label.textContent;
    find('.who', root)[standIn ? 'prepend' : 'append'](label);

    const swatch = find('.swatch', root);
    const onBoard = colour ? count(position, colour) : 0;
    const inHand = colour ? discsInHand(steps, colour) : 0;
    setText(swatch, colour ? String(onBoard) : '');
    setAttribute(swatch, 'aria-label', colour ? t('seat-discs', { discs: onBoard, left: inHand }) : t('seat-no-discs'));
    const side = colour ? colourName(colour) : seat ? t('seat-undrawn') : game.challenged ? t('seat-unanswered') : t('seat-nobody');
    setText(find('.side', root), side === seat?.name ? t('seat-to-place', { left: inHand }) : side);
    setAttribute(root, 'tabindex', colour && '0');
    setAttribute(root, 'data-tip', colour && t('seat-tip', { colour, discs: onBoard, left: inHand }));
    const absence = seat?.absent ? ABSENCES[seat.absent] : seat?.disconnected && game.status === 'playing' ? t('seat-disconnected') : '';
    setText(find('.absence', root), absence);
    const hand = find('.hand', root);
    hand.hidden = !colour || absence !== '';
    hand.style.setProperty('--discs', String(inHand));
    hand.style.setProperty('--room', String(game.size ** 2 / 2 - 2));

    const { clock, turnMs } = game;
    const deadline = toMove !== (game.sending === 'slow') && caughtUp ? game.deadline : null;
    if (clock && colour) this.#timer.show({ wholeMs: clock.seconds * 1000, leftMs: clock[colour], deadline: clock.started ? deadline : null, isClock: true });
    else this.#timer.show(colour && !ended && turnMs ? { wholeMs: turnMs, leftMs: turnMs, deadline, isClock: false } : null);
  }
}
