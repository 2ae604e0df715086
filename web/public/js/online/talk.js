// Talking to an opponent: set phrases with anyone, and the chat of a room that the two share.
// A game with a bot never loads it.

import { announce } from '../announce.js';
import { find, make, setText } from '../dom.js';
import { askToBlock } from '../lobby/block-question.js';
import { followBlocks, isBlocked } from '../lobby/blocks.js';
import { sentences, t } from '../locale.js';
import { plainName } from '../names.js';
import { explain } from '../net/api.js';
import { sharedSocket } from '../net/socket.js';
import { recall, remember } from '../storage.js';
import { useStylesheet } from '../stylesheet.js';
import { Bubble } from './bubble.js';
import { TalkPanel } from './talk-panel.js';

/** @import { Player } from '../net/shapes.js' */

const PHRASES = new Map(Object.entries({
  hello: t('phrase-hello'),
  good_luck: t('phrase-good-luck'),
  nice_move: t('phrase-nice-move'),
  oops: t('phrase-oops'),
  thanks: t('phrase-thanks'),
  good_game: t('phrase-good-game'),
  goodbye: t('phrase-goodbye'),
}));

/** @type {(table: string) => Promise<Talk>} */
export async function startTalk(table) {
  await useStylesheet('/css/talk.css');
  return new Talk(table);
}

export class Talk {
  #table;
  #near = new Bubble(find('.seat.near'));
  #far = new Bubble(find('.seat.far'));
  #problem = make('p', { class: 'talk-note', role: 'alert' });
  #mute = /** @type {HTMLInputElement} */ (make('input', { type: 'checkbox' }));
  #panel;
  #block = make('button', { class: 'button quiet', type: 'button', 'aria-haspopup': 'dialog' }, t('block'));
  /** @type {Player | null} */
  #opponent = null;
  /** @type {string | null} */
  #room = null;
  /** @type {{ close: () => void } | null} */
  #chat = null;

  /** @param {string} table */
  constructor(table) {
    this.#table = table;
    const buttons = [...PHRASES].map(([phrase, words]) => {
      const button = make('button', { class: 'button', type: 'button' }, words);
      button.addEventListener('click', () => this.#say(phrase, words));
      return button;
    });
    const mute = make('label', { class: 'switch' }, this.#mute, t('phrases-mute'));
    this.#panel = new TalkPanel(make('div', { class: 'phrases' }, ...buttons), this.#problem, make('div', { class: 'talk-guards' }, mute, this.#block));
    this.#block.addEventListener('click', () => this.#opponent && askToBlock(this.#opponent, { table }));
    followBlocks(() => this.#showBlock());
    this.#mute.addEventListener('change', () => remember('showPhrases', !this.#mute.checked));
    const showMute = () => (this.#mute.checked = !recall('showPhrases'));
    for (const type of ['storage', 'pageshow']) addEventListener(type, showMute);
    showMute();
    sharedSocket().listen({ onMessage: (message) => this.#hear(message) });
  }

  /**
   * @param {Player | null} opponent The person to talk to, or null if there is none or this player only watches.
   * @param {string | null} room
   */
  show(opponent, room) {
    this.#opponent = opponent;
    this.#panel.offer(opponent !== null);
    this.#showBlock();
    const wanted = opponent && room;
    if (wanted !== this.#room) this.#enter(wanted);
  }

  #showBlock() {
    setText(this.#block, this.#opponent && isBlocked(this.#opponent.id) ? t('unblock') : t('block'));
  }

  /** @param {{ type: string, table: string, from: Player, phrase: string }} message */
  #hear({ type, table, from, phrase }) {
    const words = PHRASES.get(phrase);
    if (type !== 'phrase' || table !== this.#table || !words || !this.#opponent || !recall('showPhrases')) return;
    this.#far.show(words);
    announce(t('player-says', { name: plainName(from.name), words }));
  }

  /** @type {(phrase: string, words: string) => Promise<void>} */
  async #say(phrase, words) {
    setText(this.#problem, '');
    try {
      await sharedSocket().request({ type: 'say', table: this.#table, phrase }, { patient: false });
      this.#panel.stepAside();
      this.#near.show(words);
      announce(t('you-say', { words }));
    } catch (error) {
      setText(this.#problem, sentences(t('not-sent'), explain(error)));
    }
  }

  /** @param {string | null} room */
  async #enter(room) {
    this.#room = room;
    this.#chat?.close();
    this.#chat = null;
    this.#panel.showChat(null);
    if (!room) return;
    const module = await import('../chat/room-chat.js').catch(() => null);
    if (!module || room !== this.#room || this.#chat) return;
    const chat = module.roomChat(room, { onMessage: (message) => this.#hearChat(message), onName: askToBlock });
    this.#chat = chat;
    this.#panel.showChat(chat.element);
  }

  /**
   * A chat that is in view speaks for itself.
   * @param {{ from: Player, text: string }} message
   */
  #hearChat({ from, text }) {
    if (this.#panel.showsChat) return;
    this.#panel.addUnread();
    if (from.id === this.#opponent?.id) this.#far.show(text);
    announce(t('player-writes', { name: plainName(from.name), words: text }));
  }
}
