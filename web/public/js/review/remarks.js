// The sentences of a review. They call the sides by colour, which is short, and "you" where the viewer played.

import { sentences, t } from '../locale.js';
import { count, isOver, opposite, squareName } from '../rules.js';
import { isCostly, isSwing } from './judgement.js';
import { flaggedOf, resignerOf } from './study.js';

/** @import { Analysis, Lead, Verdict } from './judgement.js' */
/** @import { Frame, Subject } from './study.js' */

/** @type {(number: number) => string} */
export const signed = (number) => (number > 0 ? `+${number}` : String(number).replace('-', '−'));

/** @type {(frame: Frame, ply: number) => string} */
export const tellPlace = ({ last, position }, ply) => (last === null ? t('review-start') : `${ply}. ${squareName(last, position.size)}`);

/** @type {(frame: Frame, ply: number) => string} */
export function tellMove({ last, mover, flipped, position }, ply) {
  return last === null ? t('remark-start') : t('remark-move', { number: ply, colour: mover, square: squareName(last, position.size), discs: flipped });
}

/** @type {(lead: Lead | null) => string} */
export function tellLead(lead) {
  if (!lead) return '';
  if (lead.discs === 0) return lead.exact ? t('remark-exact-draw') : t('remark-level');
  const [colour, discs] = [lead.discs > 0 ? 'dark' : 'light', Math.abs(lead.discs)];
  return lead.exact ? t('remark-exact-lead', { colour, discs }) : t('remark-lead', { colour, discs });
}

/**
 * What a move lost beside discs.
 * @type {(verdict: Verdict) => 'win' | 'draw' | 'lead' | 'none'}
 */
export const stakeOf = (verdict) => (!isSwing(verdict) ? 'none' : !verdict.exact ? 'lead' : verdict.best > 0 ? 'win' : 'draw');

/**
 * How the move just made compares with the best.
 * @type {(verdict: Verdict, analysis: Analysis | undefined) => string}
 */
function tellVerdict(verdict, analysis) {
  const { square, better, loss } = verdict;
  if (analysis?.moves.length === 1) return t('remark-only-move', { square });
  return loss === 0 ? t('remark-best', { square }) : t('remark-worse', { square, discs: loss, stake: stakeOf(verdict), better });
}

/**
 * Who is to move, and their best move if it is to be told.
 * @type {(frame: Frame, analysis: Analysis | undefined) => string}
 */
export function tellTurn({ position, passer }, analysis) {
  const [colour, best] = [position.turn, analysis?.moves[0]];
  return sentences(passer && t('remark-pass', { colour: passer }), best ? t('remark-turn-best', { colour, square: best.square }) : t('remark-turn', { colour }));
}

/**
 * The costly move that the game went on with.
 * @type {(game: Subject, verdict: Verdict) => string}
 */
function tellNext({ table, mine }, verdict) {
  const { colour, square, better, ply, loss } = verdict;
  const by = table?.moved_by[ply];
  if (by === 'opening') return t('step-drawn');
  const stoodIn = by === 'bot' && table?.seats.some((seat) => seat?.colour === colour && seat.player);
  const mover = by === 'timer' ? by : stoodIn ? 'bot' : colour === mine ? 'you' : 'other';
  return t('remark-next', { mover, colour, square, discs: loss, stake: stakeOf(verdict), better });
}

/**
 * The result that a record states, where the board does not show it.
 * @type {(result: string | undefined, over: boolean) => string}
 */
function tellStated(result, over) {
  if (!result) return '';
  if (result === 'draw') return t('remark-agreed-draw');
  if (result.endsWith('timed_out')) return t('remark-timed-out', { colour: result.split('_')[0] });
  const score = result.replace('-', '–');
  return over ? t('remark-other-result', { score }) : t('remark-stops-early', { score });
}

/**
 * How a line ends at this frame, if it does. `last` says that it is the game's own last.
 * @type {(game: Subject, frame: Frame, last: boolean) => string}
 */
function tellEnding(game, { position }, last) {
  const mine = last ? game.mine : null;
  const resigner = last && resignerOf(game);
  if (resigner) return t('remark-resigned', { you: resigner === mine, colour: resigner });
  if (last && flaggedOf(game)) return t('remark-timed-out', { colour: flaggedOf(game) });
  if (last && game.table?.result?.reason === 'aborted') return t('result-aborted-why');
  const stated = last ? tellStated(game.details.result, isOver(position)) : '';
  if (!isOver(position)) return last && game.table ? t('remark-abandoned') : stated;
  const leader = count(position, 'dark') > count(position, 'light') ? 'dark' : 'light';
  const [most, fewest] = [count(position, leader), count(position, opposite(leader))];
  const empty = count(position, null);
  // The final margin is more than the difference in discs.
  const won = sentences(t('remark-won', { you: leader === mine, colour: leader, discs: most, fewest }), empty > 0 && t('remark-margin', { empty, margin: most - fewest + empty }));
  const forfeit = last && game.table?.rated && game.table.forfeit;
  return sentences(most === fewest ? t('remark-drawn', { discs: most }) : won, forfeit ? t('remark-forfeit', { you: forfeit === mine, colour: forfeit }) : stated);
}

/**
 * What is said beside the board at one place.
 * @param {Subject} game
 * @param {object} place
 * @param {Frame} place.frame
 * @param {boolean} place.last It is the game's own last.
 * @param {Analysis} [place.before] Of the position before this one.
 * @param {Analysis} [place.here] Left out to keep the best move unsaid.
 * @param {Verdict | null} place.previous
 * @param {Verdict | null} place.next The game's own next move, if it is a turning point.
 */
export function remark(game, { frame, last, before, here, previous, next }) {
  const ending = tellEnding(game, frame, last);
  const verdict = previous ? tellVerdict(previous, before) : '';
  if (ending && isOver(frame.position)) return { text: ending, costly: false };
  if (next && here) return { text: sentences(frame.passer && t('remark-pass', { colour: frame.passer }), tellNext(game, next)), costly: true };
  return { text: sentences(ending || verdict, tellTurn(frame, here)), costly: !ending && Boolean(previous && isCostly(previous)) };
}

/** How long the move that led to a place took, if the game had a clock. @type {(game: Subject, ply: number) => string} */
export function tellSpent({ table }, ply) {
  const ms = table?.move_ms?.[ply - 1];
  return ms === undefined || table?.moved_by[ply - 1] === 'opening' ? '' : t('clock-seconds', { seconds: Math.round(ms / 100) / 10 });
}
