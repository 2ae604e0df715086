// Where talk goes: a tool with an unread mark, and the panel that it opens. The panel takes the move list's
// place on a wide screen, and is a sheet on a phone. It is never modal, since the game goes on.

import { find, isComposing, make, setAttribute } from '../dom.js';
import { t } from '../locale.js';

const MOST_UNREAD = 9;

/** @type {(label: string) => HTMLElement} */
const tab = (label) => make('button', { class: 'talk-tab', type: 'button' }, label);

export class TalkPanel {
  #tool = find('#talk');
  #panel;
  #phrases;
  #chat = make('div', { class: 'talk-chat' });
  #chatTab = tab(t('talk-room'));
  #phrasesTab = tab(t('talk-phrases'));
  #title = make('h2', {}, t('talk-title'));
  #hasChat = false;
  #prefersChat = true;
  #unread = 0;

  /** @param {HTMLElement[]} phrases */
  constructor(...phrases) {
    const close = make('button', { class: 'button quiet', type: 'button' }, t('close'));
    const turn = make('span', { class: 'talk-turn' }, t('your-move'));
    this.#phrases = make('div', { class: 'talk-phrases' }, ...phrases);
    const header = make('div', { class: 'talk-head' }, this.#title, this.#chatTab, this.#phrasesTab, turn, close);
    this.#panel = make('section', { class: 'talk', 'aria-label': t('talk'), tabindex: '-1', hidden: '' }, header, this.#phrases, this.#chat);
    find('.moves').after(this.#panel);

    this.#tool.addEventListener('click', () => this.#open(Boolean(this.#panel.hidden)));
    close.addEventListener('click', () => this.#open(false));
    this.#panel.addEventListener('keydown', (event) => event.key === 'Escape' && !isComposing(event) && this.#open(false));
    for (const each of [this.#chatTab, this.#phrasesTab]) {
      each.addEventListener('click', () => {
        this.#prefersChat = each === this.#chatTab;
        this.#render();
      });
    }
    // A sheet must not hide what is being used.
    for (const type of ['click', 'focusin']) {
      document.addEventListener(type, (event) => {
        const path = event.composedPath();
        if (!path.includes(this.#panel) && !path.includes(this.#tool)) this.stepAside();
      });
    }
    this.#render();
  }

  get showsChat() {
    return !this.#panel.hidden && !this.#chat.hidden;
  }

  /** @param {boolean} offered */
  offer(offered) {
    this.#tool.hidden = !offered;
    if (!offered) this.#open(false);
  }

  /** @param {HTMLElement | null} chat */
  showChat(chat) {
    this.#hasChat = chat !== null;
    this.#unread = 0;
    // Phrases that are being chosen stay under the finger.
    this.#prefersChat = Boolean(this.#panel.hidden);
    this.#chat.replaceChildren(...(chat ? [make('p', { class: 'talk-note' }, t('talk-room-note')), chat] : []));
    this.#render();
  }

  addUnread() {
    this.#unread += 1;
    this.#prefersChat ||= Boolean(this.#panel.hidden);
    this.#render();
  }

  /** Closes the panel if it is a sheet over the game. */
  stepAside() {
    if (getComputedStyle(this.#panel).position === 'fixed') this.#open(false);
  }

  /** @param {boolean} open */
  #open(open) {
    if (open !== this.#panel.hidden) return;
    const focused = this.#panel.contains(document.activeElement);
    this.#panel.hidden = !open;
    this.#render();
    if (open) this.#panel.focus({ preventScroll: true });
    else if (focused) this.#tool.focus({ preventScroll: true });
  }

  #render() {
    const chatting = this.#hasChat && this.#prefersChat;
    this.#chat.hidden = !chatting;
    this.#phrases.hidden = chatting;
    this.#title.hidden = this.#hasChat;
    this.#chatTab.hidden = this.#phrasesTab.hidden = !this.#hasChat;
    setAttribute(this.#chatTab, 'aria-pressed', String(chatting));
    setAttribute(this.#phrasesTab, 'aria-pressed', String(!chatting));
    if (this.showsChat) this.#unread = 0;
    const mark = this.#unread > MOST_UNREAD ? `${MOST_UNREAD}+` : String(this.#unread);
    for (const each of [this.#tool, this.#chatTab]) setAttribute(each, 'data-unread', this.#unread > 0 ? mark : null);
    setAttribute(this.#tool, 'aria-label', this.#unread > 0 ? t('talk-unread', { unread: mark }) : t('talk'));
    setAttribute(this.#tool, 'aria-expanded', String(!this.#panel.hidden));
  }
}
