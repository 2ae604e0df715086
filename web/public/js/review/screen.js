// Presents a study beside its analyses, and reports where the viewer wants to go. An analysis only ever redraws: it moves nothing.

import { announce } from '../announce.js';
import { chosenAids, tellChoice } from '../board/aids.js';
import { Board } from '../board/board.js';
import { Picker } from '../board/picker.js';
import { find, setAttribute, setText } from '../dom.js';
import { sentences, t } from '../locale.js';
import { explain } from '../net/api.js';
import { formatPosition, isOver, squareName } from '../rules.js';
import { recall, remember } from '../storage.js';
import { addressOf } from './address.js';
import { Analyst } from './analyst.js';
import { announceOnceSettled, toast } from './announcer.js';
import { DeepSearch } from './deep.js';
import { Explorer } from './explorer.js';
import { Graph } from './graph.js';
import { leadAt, turningPoints, verdictAt } from './judgement.js';
import { listenForKeys } from './keys.js';
import { MoveSheet } from './move-sheet.js';
import { showPlayers } from './players.js';
import { remark, tellLead, tellMove, tellPlace, tellSpent } from './remarks.js';
import { analyse } from './requests.js';
import { backToGame, framesOf, goTo, lineOf, place, plyInGame, seek, visit } from './study.js';
import { TurningList } from './turning-list.js';
import { showValues } from './values.js';

/** @import { Lead, Verdict } from './judgement.js' */
/** @import { Frame, Line, Study } from './study.js' */
/** @typedef {{ frames: Frame[], keys: (string | null)[] }} Reel A line's frames, and their positions as text unless the game is over. */

/** @type {(line: Line) => Reel} */
function reelOf(line) {
  const frames = framesOf(line);
  return { frames, keys: frames.map(({ position }) => (isOver(position) ? null : formatPosition(position))) };
}

/** The viewer's own mistakes, or in other people's games, either side's. @param {Study['game']} game */
function offerLearning(game) {
  const { hash } = new URL(addressOf({ game, branch: null, ply: 0 }), location.href);
  for (const colour of ['dark', 'light']) {
    const link = find(`#study-menu [data-learns="${colour}"]`);
    link.hidden = game.moves.length === 0 || (game.mine ?? colour) !== colour;
    setAttribute(link, 'href', `/mistakes${hash}&colour=${colour}`);
    setText(link, game.mine ? t('learn-from-mine') : t('learn-from', { colour }));
  }
}

export class ReviewScreen {
  #root = find('#study');
  #board = new Board(find('.board', this.#root));
  #picker = new Picker(this.#board, {
    onPlace: (square) => this.#go((study) => place(study, squareName(square, study.game.size))),
    onChoose: (square) => {
      this.#render();
      if (square !== null) announce(find('#remark').textContent);
    },
    aids: chosenAids,
  });
  #graph = new Graph(find('#graph'), (ply) => this.#go((study) => seek(study, ply)));
  #moves = new MoveSheet(find('#moves'), (ply, tried) => this.#go((study) => (tried ? goTo : seek)(study, ply)));
  #turning = new TurningList(find('#turning'), (ply, square) =>
    this.#go((study) => (square ? place(visit(study, ply), square) : visit(study, ply))),
  );
  #analyst = new Analyst(analyse, () => this.#renderSoon());
  #explorer = new Explorer((square) => this.#go((study) => place(study, square)));
  #deep = new DeepSearch(
    (position, analysis) => {
      if (analysis) this.#analyst.improve(position, analysis);
      this.#render();
    },
    (line) => {
      this.#board.root.focus();
      this.#go((study) => goTo(line.reduce(place, study), study.ply + 1));
    },
  );
  #onChange;
  /** @type {{ study: Study, game: Reel, line: Reel } | null} */
  #shown = null;
  /** @type {Verdict[]} */
  #points = [];
  #frameAsked = false;
  #complete = false;
  /** The place in words, for a screen reader. */
  #told = '';

  /** @param {(study: Study) => void} onChange The viewer wants this study shown. */
  constructor(onChange) {
    this.#onChange = onChange;
    /** @type {(by: number) => () => void} */
    const step = (by) => () => this.#go((study) => goTo(study, study.ply + by));
    const actions = {
      first: step(-Infinity),
      previous: step(-1),
      next: step(1),
      last: step(Infinity),
      game: () => this.#leaveBranch(),
      values: () => this.#toggleValues(),
      best: () => this.#placeBest(),
      explorer: () => {
        this.#explorer.toggle();
        this.#render();
      },
      deeper: () => this.#searchDeeper(),
      turn: () => announce(t('review-turned', { turned: this.#board.root.toggleAttribute('data-turned') })),
      turning: () => this.#go((study) => this.#nextPoint(study)),
    };
    for (const [name, action] of Object.entries(actions)) this.#root.querySelector(`[data-does="${name}"]`)?.addEventListener('click', action);
    find('#study-menu').addEventListener('click', () => find('#study-menu').hidePopover(), true);
    listenForKeys(this.#root, this.#board, actions);
    find('#retry').addEventListener('click', () => {
      this.#board.root.focus();
      this.#analyst.retry();
    });
    addEventListener('online', () => this.#analyst.retry());
  }

  /** @param {Study} study */
  show(study) {
    const before = this.#shown;
    const game = before?.study.game === study.game ? before.game : reelOf(study.game);
    const sameLine = before?.game === game && before.study.branch === study.branch;
    const line = sameLine ? before.line : study.branch ? reelOf(lineOf(study)) : game;
    this.#shown = { study, game, line };
    const { ply } = study;
    // The place itself, the move that led to it and the next step, and then the rest outwards from there.
    const rest = [...game.keys.entries()].sort(([one], [other]) => Math.abs(one - ply) - Math.abs(other - ply));
    const wanted = [...[ply, ply - 1, ply + 1].map((near) => line.keys[near]), ...rest.map(([, key]) => key), ...line.keys];
    this.#analyst.want(wanted.filter((key) => typeof key === 'string'));
    this.#render();
    // The slider says its own value.
    if (document.activeElement !== find('#graph')) announceOnceSettled(() => this.#told);
  }

  /** Asks for nothing more, until a study is shown again. */
  close() {
    this.#shown = null;
    this.#analyst.want([]);
  }

  /** @param {(study: Study) => Study} change */
  #go(change) {
    const study = this.#shown?.study;
    if (!study) return;
    const next = change(study);
    if (next.ply !== study.ply || next.branch !== study.branch || next.game !== study.game) this.#onChange(next);
  }

  /** @type {(reel: Reel, ply: number) => import('./judgement.js').Analysis | undefined} */
  #analysisAt({ keys }, ply) {
    return this.#analyst.of(keys[ply] ?? '');
  }

  #leaveBranch() {
    // The button is about to be hidden, and would take the focus with it.
    if (document.activeElement === find('[data-does="game"]')) this.#board.root.focus();
    this.#go(backToGame);
  }

  #toggleValues() {
    const on = !recall('showValues');
    remember('showValues', on);
    announce(on ? t('values-shown') : t('values-hidden'));
    this.#render();
  }

  #searchDeeper() {
    const position = this.#shown?.line.keys[this.#shown.study.ply];
    if (position) this.#deep.ask(position);
    else toast(t('play-on-over'));
  }

  #placeBest() {
    const best = this.#shown && this.#analysisAt(this.#shown.line, this.#shown.study.ply)?.moves[0];
    if (best) this.#go((study) => place(study, best.square));
  }

  /** @param {Study} study */
  #nextPoint(study) {
    const point = this.#points.find(({ ply }) => ply > plyInGame(study)) ?? this.#points[0];
    return point ? visit(study, point.ply) : study;
  }

  #renderSoon() {
    if (this.#frameAsked) return;
    this.#frameAsked = true;
    requestAnimationFrame(() => {
      this.#frameAsked = false;
      this.#render();
    });
  }

  #render() {
    if (!this.#shown) return;
    const { study, game, line } = this.#shown;
    const { branch, ply } = study;
    /** @type {(reel: Reel) => (Verdict | null)[]} */
    const judge = (reel) => reel.frames.map((_, at) => verdictAt(reel.frames, at, this.#analysisAt(reel, at)));
    const verdicts = judge(game);
    const lineVerdicts = branch ? judge(line) : verdicts;
    const known = verdicts.filter((verdict) => verdict !== null);
    const leads = game.frames.map(({ position }, at) => leadAt(position, this.#analysisAt(game, at)));
    this.#points = turningPoints(known, study.game.mine);
    const root = plyInGame(study);

    this.#renderPlace(study, line, lineVerdicts[ply - 1] ?? null);
    this.#renderProgress(leads);
    this.#explorer.show(lineOf(study), ply);
    this.#deep.show(line.keys[ply]);
    offerLearning(study.game);
    showPlayers(find('#players'), study.game, line.frames[ply].position, this.#analyst.isCutShort && !this.#complete ? [] : known);
    this.#graph.show({
      leads,
      size: study.game.size,
      upper: study.game.mine ?? 'dark',
      marks: this.#points.map((point) => point.ply),
      ply: root,
      told: branch ? sentences(tellMove(game.frames[root], root), tellLead(leads[root])) : this.#told,
    });
    /** @type {import('./move-sheet.js').Entry[]} */
    const entries = game.frames.map((frame, at) => ({ frame, ply: at, tried: false, verdict: verdicts[at - 1] ?? null, spent: tellSpent(study.game, at) }));
    const tried = line.frames.map((frame, at) => ({ frame, ply: at, tried: true, verdict: lineVerdicts[at - 1] ?? null }));
    if (branch) entries.splice(branch.from + 1, 0, ...tried.slice(branch.from + 1));
    this.#moves.show(entries, ply, ply > root);
    const none = game.frames.length > 1 ? t('turning-none') : t('turning-no-moves');
    const unknown = this.#analyst.failure ? t('turning-unknown') : t('turning-looking');
    this.#turning.show(this.#points, root, this.#complete ? none : unknown);
    this.#renderOffer(branch ? undefined : this.#points.find((point) => point.ply === ply));
  }

  /**
   * A short panel has no room for a button beside each turning point, so the one being looked at has its own.
   * @param {Verdict | undefined} point
   */
  #renderOffer(point) {
    const button = find('[data-does="best"]');
    if (!point && document.activeElement === button) this.#board.root.focus();
    button.hidden = !point;
    if (point) setText(button, t('try-move', { square: point.better }));
  }

  /** @type {(study: Study, line: Reel, previous: Verdict | null) => void} */
  #renderPlace({ game, branch, ply }, line, previous) {
    const frame = line.frames[ply];
    const { position, last } = frame;
    const over = line.keys[ply] === null;
    const inGame = ply <= (branch?.from ?? ply);
    const valuesOn = recall('showValues');
    const analysis = this.#analysisAt(line, ply);
    const here = valuesOn ? analysis : undefined;
    const lead = leadAt(position, analysis);
    this.#picker.show({ position, last, playable: !over });
    showValues(this.#board.root, here, inGame ? game.moves[ply] : undefined);

    const next = (inGame && this.#points.find((point) => point.ply === ply)) || null;
    const said = remark(game, { frame, last: inGame && ply === game.moves.length, before: this.#analysisAt(line, ply - 1), here, previous, next });
    const { chosen } = this.#picker;
    const choice = chosen !== null && sentences(tellChoice(position, chosen), t('press-again-to-try'));
    setText(find('#remark'), choice || said.text);
    find('#remark').toggleAttribute('data-costly', said.costly && !choice);
    // A small screen has no room for the list of moves and their times.
    setText(find('#place-name'), [tellPlace(frame, ply), inGame && tellSpent(game, ply)].filter(Boolean).join(' · '));
    this.#told = sentences(!inGame && t('in-your-line'), tellMove(frame, ply), said.text, !over && tellLead(lead));

    const leader = lead?.discs ? (lead.discs > 0 ? 'dark' : 'light') : null;
    find('#lead').hidden = !lead && Boolean(this.#analyst.failure);
    setAttribute(find('#lead'), 'data-colour', leader);
    setText(find('#lead b'), lead ? (leader ? t('lead', { colour: leader, discs: Math.abs(lead.discs) }) : t('lead-level')) : '…');
    setText(find('#lead small'), lead ? (over ? t('lead-final') : lead.exact ? t('lead-exact') : t('lead-estimate')) : '');

    setAttribute(this.#root, 'data-ply', String(ply));
    this.#root.toggleAttribute('data-branch', branch !== null);
    find('[data-does="game"]').hidden = !branch;
    setAttribute(find('[data-does="values"]'), 'aria-pressed', String(valuesOn));
    // A disabled button would drop the focus of someone who steps to the end with it.
    const stuck = { first: ply === 0, previous: ply === 0, next: ply === line.frames.length - 1, last: ply === line.frames.length - 1, 'play-on': over };
    for (const [name, isStuck] of Object.entries(stuck)) setAttribute(find(`[data-does="${name}"]`), 'aria-disabled', String(isStuck));
  }

  /** @param {(Lead | null)[]} leads */
  #renderProgress(leads) {
    const done = leads.filter(Boolean).length;
    const complete = done === leads.length;
    const { failure, isCutShort } = this.#analyst;
    if (complete && !this.#complete && this.#points.length > 0) announce(t('analysis-complete', { count: this.#points.length }));
    this.#complete = complete;
    setAttribute(this.#root, 'data-analysis', failure ? 'failed' : complete ? 'complete' : 'running');
    setText(find('#progress'), complete ? '' : t('analysis-progress', { stopped: Boolean(failure), done, total: leads.length }));
    setText(find('#trouble p'), failure ? sentences(isCutShort ? t('analysis-stopped') : t('analysis-has-gaps'), explain(failure)) : '');
    find('#retry').hidden = !failure;
  }
}
