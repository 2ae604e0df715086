// Presents a game in the markup of `parts/game.html`. It is told the game and reports what the player
// wants, so the game can live on a server, on this device or in a record.

import { announce } from '../announce.js';
import { chosenAids, tellChoice } from '../board/aids.js';
import { Board } from '../board/board.js';
import { Picker } from '../board/picker.js';
import { find, make, prefersStillness, setAttribute, setText } from '../dom.js';
import { sentences, t, widthOf } from '../locale.js';
import { parseSquare, squareName } from '../rules.js';
import { AllMoves } from './all-moves.js';
import { addKeys } from './keys.js';
import { MoveList } from './move-list.js';
import { Pacer } from './pacer.js';
import { readColumn, readCount, readRow, readTime } from './readouts.js';
import { SeatPanel } from './seat.js';
import { offerSettings } from './settings.js';
import { sound, soundSteps } from './sounds.js';
import { unfold, winnerOf } from './story.js';
import { tellTerms } from './terms.js';
import { nameOf, tellResult, tellSending, tellStep, tellTakenBack, tellTurn, yourColour } from './wording.js';

/** @import { Game, Status, Step } from './shapes.js' */
/** @import { Tooltips } from './tooltips.js' */
/** @typedef {{ game: Game, step: Step, status: Status, playable: boolean }} Shown How far the screen has got in a game. */

/** Pacing may use this share of the time that a running turn has left. */
const PACING_SHARE = 0.4;
/** With a clock, any pause is the player's own time. */
const CLOCK_PACING_MS = 150;
/** A notice that is wider than this many letters needs the whole of a small prompt. */
const LONG_NOTICE = 44;

/** @type {(game: Game) => boolean} */
function isLoss(game) {
  const [yours, winner] = [yourColour(game), winnerOf(game)];
  return Boolean(yours && winner && yours !== winner);
}

export class GameScreen {
  /** Stands in for the headline while a step is held. */
  interlude = '';
  #root = find('.table');
  #pacer = new Pacer((fresh) => this.#render(fresh));
  #moves = new MoveList(find('.moves ol'));
  #seats = ['.seat.near', '.seat.far'].map(
    (selector, index) => new SeatPanel(find(selector), (seconds) => this.#warn(index, seconds)),
  );
  #board = new Board(find('.board'));
  #picker;
  /** @type {((shown: Shown) => void)[]} */
  #followers = [];
  #guided = false;
  #allMoves = new AllMoves((square) => this.#picker.place(square));
  /** @type {Tooltips | undefined} */
  #tooltips;
  /** @type {Step[]} */
  #rendered = [];
  /** @type {Game | null} */
  #game = null;
  /** Stands in for the account of the last step, until the next. */
  #notice = '';
  #toldStatus = '';
  #toldWarning = '';
  /** Steps that are shown, and are told once the server has them. @type {Step[]} */
  #untold = [];
  #warnedAtPly = -1;

  /** @param {(square: string) => void} onPlace */
  constructor(onPlace) {
    this.#picker = new Picker(this.#board, {
      onPlace: (square) => this.#game && onPlace(squareName(square, this.#game.size)),
      onChoose: (square) => {
        this.#render([]);
        if (square !== null) announce(sentences(find('.notice').textContent, t('press-again')));
      },
      aids: chosenAids,
    });
    find('#place').addEventListener('click', () => this.#picker.confirm());
    // A link or a card sends the focus to the board, where only a square takes keys.
    this.#board.root.addEventListener('focus', () => this.#board.scene && this.focusBoard());
    /** @type {(read: (game: Game, step: Step) => string) => () => void} */
    const readOut = (read) => () => {
      const step = this.#rendered.at(-1);
      if (this.#game && step) announce(read(this.#game, step));
    };
    // A game can begin without them.
    import('./tooltips.js').then((module) => (this.#tooltips = new module.Tooltips(this.#root)), () => {});
    offerSettings();
    addKeys({
      a: () => this.#allMoves.open(),
      r: readOut((_, { position }) => readRow(position, this.#board.cursor)),
      c: readOut((_, { position }) => readColumn(position, this.#board.cursor)),
      s: readOut((game, { position }) => readCount(game, position)),
      t: readOut(readTime),
      l: readOut(tellStep),
    });
  }

  /** @param {Game} game */
  show(game) {
    this.#game = game;
    this.#pacer.follow(unfold(game), {
      unseen: document.hidden && !this.#guided,
      still: prefersStillness(),
      withinMs: game.clock ? CLOCK_PACING_MS : game.deadline === null ? Infinity : (game.deadline - performance.now()) * PACING_SHARE,
    });
  }

  /** @param {string} notice */
  notify(notice) {
    this.#notice = notice;
    announce(notice);
    this.#render([]);
  }

  /**
   * Calls back with what is on the screen, now and whenever it is drawn.
   * @param {(shown: Shown) => void} follower
   */
  follow(follower) {
    this.#followers.push(follower);
    this.refresh();
  }

  /**
   * Keeps each step off the screen for as long as `holds` says. `refresh` asks it again.
   * @param {(next: Step) => boolean} holds
   */
  holdWhile(holds) {
    this.#guided = true;
    this.#pacer.holds = holds;
  }

  refresh() {
    this.#pacer.resume();
  }

  /**
   * Points at squares until the next move.
   * @param {string[]} squares
   */
  mark(squares) {
    const game = this.#game;
    if (game) this.#board.mark(squares.map((name) => parseSquare(name, game.size)));
  }

  focusBoard() {
    this.#board.focus(this.#board.cursor);
  }

  /** @param {Step[]} fresh */
  #render(fresh) {
    const game = this.#game;
    if (!game) return;
    const { shown, caughtUp } = this.#pacer;
    const step = shown[shown.length - 1];
    const { position, last } = step;
    const status = caughtUp ? game.status : 'playing';
    const mine = game.seats.some((seat) => seat?.mine && !seat.absent && seat.colour === position.turn);
    const playable = status === 'playing' && caughtUp && mine && !game.pending;
    const changed = status !== this.#toldStatus;
    const watched = this.#toldStatus === 'playing';
    const undone = this.#rendered.slice(shown.length);
    this.#toldStatus = status;
    this.#rendered = shown;
    if (changed || fresh.length > 0 || undone.length > 0) this.#notice = '';
    if (changed || undone.length > 0 || fresh.some(({ kind }) => kind === 'move')) this.mark([]);

    setAttribute(this.#root, 'data-status', status);
    setAttribute(this.#root, 'data-ply', String(step.ply));
    setAttribute(this.#root, 'data-winner', status === 'finished' ? (game.result?.winner ?? null) : null);
    this.#root.toggleAttribute('data-playable', playable);
    this.#root.toggleAttribute('data-unsent', game.sending === 'slow');
    this.#picker.show({ position, last, playable });
    if (document.activeElement === this.#board.root) this.focusBoard();
    this.#seats.forEach((panel, index) => panel.show(game, game.seats[index], shown, caughtUp));
    this.#moves.show(game, shown);
    this.#allMoves.show(position, this.#board.legal, status === 'playing');
    this.#tooltips?.refresh();
    setText(find('.facts'), tellTerms({ ...game, turn_seconds: game.turnMs && game.turnMs / 1000 }));
    for (const follower of this.#followers) follower({ game, step, status, playable });

    const result = status === 'finished' && game.result ? tellResult(game, game.result) : null;
    const headline = result?.[0] ?? (this.interlude || tellTurn(game, step));
    const started = status === 'playing' || status === 'finished';
    const ownPass = step.kind === 'pass' && step.colour === yourColour(game);
    const warning = game.sending === 'slow' ? tellSending(game) : game.sending ? '' : (game.warning ?? '');
    const account = game.sending ? tellSending(game) : started ? tellStep(game, step) : '';
    const notable = !result && (Boolean(warning) || step.kind === 'pass' || step.by === 'timer');
    this.#showHeadline(game, headline);
    this.#prompt(result?.[1] ?? ((!ownPass && warning) || account), step, notable);

    if (!started) return;
    if (watched) soundSteps(fresh.slice(-2));
    if (watched && result) sound(isLoss(game) ? 'loss' : 'end');
    const afresh = undone.length > 0 ? step.ply === 0 : changed;
    const told = afresh && fresh.length === 0 && !result ? [step] : fresh;
    const isShown = (/** @type {Step} */ { ply, kind, last: square, by }) =>
      shown.some((each) => each.ply === ply && each.kind === kind && each.last === square && each.by === by);
    const wasUntold = this.#untold.length > 0;
    const due = [...this.#untold.filter(isShown), ...told];
    this.#untold = due.filter(({ ply }) => game.sending && ply === game.moves.length);
    const news = [...new Set(due.filter((each) => !this.#untold.includes(each)).map((each) => tellStep(game, each)))];
    // A move that never reached the server was not taken back.
    if (undone.length > 0 && !(wasUntold && !game.pending)) news.unshift(tellTakenBack(undone));
    if (warning && warning !== this.#toldWarning) news.push(warning);
    this.#toldWarning = warning;
    // On a shared screen the turn is always somebody's here, but the start already says whose.
    const prompted = caughtUp && mine && status === 'playing' && (step.ply > 0 || yourColour(game));
    if (result && changed) news.push(t('as-sentence', { heading: result[0] }), result[1]);
    else if (news.length > 0 && prompted) news.push(t('as-sentence', { heading: headline }));
    if (news.length > 0) announce(sentences(...news));
  }

  /**
   * When room is short a long name gives way, and the rest stays: "Wolfgang Ama… wins".
   * @type {(game: Game, headline: string) => void}
   */
  #showHeadline(game, headline) {
    const heading = find('.headline');
    const names = [nameOf(game, 'dark'), nameOf(game, 'light')].filter((name) => headline.includes(name));
    const [name = headline] = names.sort((one, other) => other.length - one.length);
    const start = headline.indexOf(name);
    if (heading.textContent !== headline) heading.replaceChildren(headline.slice(0, start), make('span', {}, name), headline.slice(start + name.length));
    document.title = t('page-title', { title: headline });
  }

  /** @type {(detail: string, step: Step, isNotable: boolean) => void} */
  #prompt(detail, { position }, isNotable) {
    const { chosen } = this.#picker;
    const notice = find('.notice');
    const square = chosen === null ? '' : squareName(chosen, position.size);
    const choice = chosen === null ? '' : tellChoice(position, chosen);
    const notable = Boolean(this.#notice) || isNotable;
    setText(notice, choice || this.#notice || detail);
    notice.toggleAttribute('data-notable', notable && !choice);
    notice.toggleAttribute('data-long', !choice && widthOf(this.#notice) > LONG_NOTICE);
    const place = find('#place');
    setText(place, t('place-square', { square }));
    place.hidden = !choice;
  }

  /** @type {(seat: number, seconds: number) => void} */
  #warn(seat, seconds) {
    const game = this.#game;
    if (!game?.seats[seat]?.mine) return;
    // A clock that stays low is not news at each move.
    const isTold = this.#warnedAtPly >= 0 && (game.clock ? game.moves.length - this.#warnedAtPly <= 2 : game.moves.length === this.#warnedAtPly);
    this.#warnedAtPly = game.moves.length;
    if (isTold) return;
    announce(t('time-low', { seconds }));
    sound('low');
  }
}
