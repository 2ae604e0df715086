import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { t } from '../public/js/locale.js';
import { areaOf, heightOf } from '../public/js/review/graph.js';
import { discsLost, inWholeDiscs, leadAt, turningPoints, verdictAt } from '../public/js/review/judgement.js';
import { remark, stakeOf, tellLead } from '../public/js/review/remarks.js';
import { framesOf, movesIn, subjectOf } from '../public/js/review/study.js';

const WIPE_OUT = subjectOf({ size: 8, start: null, moves: movesIn('f5d6c5f6e7f4g5e6e3') });
const FRAMES = framesOf(WIPE_OUT);

const analysisOf = (scores, exact = false) => ({ exact, moves: Object.entries(scores).map(([square, score]) => ({ square, score })) });
const verdictOf = (ply, best, score, exact = false) => ({ ply, colour: ply % 2 ? 'light' : 'dark', square: 'b2', better: 'c4', best, score, loss: best - score, exact });
const pliesOf = (verdicts, mine = null) => turningPoints(verdicts, mine).map(({ ply }) => ply);

test('values are rounded alike for both sides, and never to minus zero', () => {
  assert.deepEqual(inWholeDiscs(analysisOf({ a1: 1.5, b1: -0.4, c1: -1.5 })), analysisOf({ a1: 2, b1: 0, c1: -2 }));
});

test('a lead is dark’s whoever is to move, and the winner gets the empty squares', () => {
  assert.deepEqual(leadAt(FRAMES[0].position, analysisOf({ f5: 2 })), { discs: 2, exact: false });
  assert.deepEqual(leadAt(FRAMES[1].position, analysisOf({ d6: 2 }, true)), { discs: -2, exact: true });
  assert.deepEqual(leadAt(FRAMES[9].position, undefined), { discs: 64, exact: true });
  assert.equal(leadAt(FRAMES[1].position, undefined), null);
});

test('a move’s loss is the best score less its own, in one analysis', () => {
  const verdict = verdictAt(FRAMES, 1, analysisOf({ f6: 3, d6: -2, f4: -9 }));
  assert.deepEqual(verdict, { ply: 1, colour: 'light', square: 'd6', score: -2, better: 'f6', best: 3, loss: 5, exact: false });
  assert.deepEqual(['dark', 'light'].map((colour) => discsLost([verdict, verdictOf(2, 1, 0), verdictOf(3, 4, 2)], colour)), [1, 7]);
  assert.equal(verdictAt(FRAMES, 9, analysisOf({ a1: 0 })), null);
});

test('a move that changes who is winning outranks a larger loss that does not', () => {
  const large = [0, 2, 4, 6].map((ply) => verdictOf(ply, 40, 26 - ply));
  assert.deepEqual(pliesOf([...large, verdictOf(3, 2, -2)]), [2, 3, 4, 6]);
});

test('a small loss is a turning point only if it is exact and changes the result', () => {
  assert.deepEqual(pliesOf([verdictOf(0, 1, -1), verdictOf(1, 8, 6, true), verdictOf(2, 2, 0, true), verdictOf(3, 0, 0, true)]), [2]);
});

test('the move that settled the result is a turning point, however little it lost', () => {
  const large = [0, 2, 4, 6].map((ply) => verdictOf(ply, 10, -10 - ply));
  assert.deepEqual(pliesOf([...large, verdictOf(56, 2, 0, true)]), [2, 4, 6, 56]);
});

test('an opponent’s blunders do not crowd out the viewer’s own mistakes', () => {
  const verdicts = [verdictOf(0, 9, 4), ...[1, 3, 5, 7].map((ply) => verdictOf(ply, 0, -20 - ply))];
  assert.deepEqual([pliesOf(verdicts), pliesOf(verdicts, 'dark')], [[1, 3, 5, 7], [0, 3, 5, 7]]);
});

test('only an exact value speaks of a win or a draw', () => {
  const costs = [verdictOf(0, 2, -4), verdictOf(0, 2, -4, true), verdictOf(0, 0, -2, true), verdictOf(0, 0, -1)]
    .map((verdict) => t('cost', { discs: verdict.loss, stake: stakeOf(verdict) }));
  assert.deepEqual(costs, ['lost 6 discs and the lead', 'lost 6 discs and the win', 'lost 2 discs and the draw', 'lost 1 disc']);
  const leads = [[-3, false], [2, true], [0, true], [0, false]].map(([discs, exact]) => tellLead({ discs, exact }));
  assert.deepEqual(leads, ['Light is ahead by about 3 discs.', 'Dark wins by 2 discs with best play.', 'A draw with best play.', 'About level.']);
});

test('a remark says who really moved, and keeps the best move back when values are off', () => {
  const game = { ...WIPE_OUT, mine: 'dark', table: { moved_by: ['player', 'timer', 'player'], seats: [], result: { reason: 'played_out' } } };
  const at = (ply, more) => remark(game, { frame: FRAMES[ply], last: ply === 9, previous: null, next: null, ...more }).text;
  const here = analysisOf({ c4: 1 });
  assert.equal(at(2, { here, next: verdictOf(2, 1, -5) }), 'Here you played b2, which lost 6 discs and the lead. c4 was better.');
  assert.match(at(1, { here, next: verdictOf(1, 1, -5) }), /^Here the timer played b2/);
  assert.equal(at(2, { next: verdictOf(2, 1, -5) }), 'Dark to move.');
  assert.equal(at(2, { here, previous: verdictOf(1, 3, 1) }), 'b2 lost 2 discs: c4 was better. Dark to move; best is c4.');
  assert.match(at(9), /^You won by 13 discs to 0\./);
});

test('a final margin that is not the difference in discs is explained', () => {
  const ending = (dark, light) => {
    const [frame] = framesOf({ size: 6, start: `${'X'.repeat(dark).padEnd(36 - light, '-')}${'O'.repeat(light)} X`, moves: [] });
    return [leadAt(frame.position, undefined).discs, remark(WIPE_OUT, { frame, last: true, previous: null, next: null }).text];
  };
  assert.deepEqual(ending(35, 0), [36, 'Dark won by 35 discs to 0. The winner gets the empty square: +36.']);
  assert.deepEqual(ending(2, 6), [-32, 'Light won by 6 discs to 2. The winner gets the 28 empty squares: +32.']);
  assert.deepEqual(ending(20, 16), [4, 'Dark won by 20 discs to 16.']);
  assert.deepEqual(ending(3, 3), [0, 'A draw, with 3 discs each.']);
});

test('the graph stays in its frame, and leaves a gap where it has no value', () => {
  assert.ok(heightOf(100, 10) > 0 && heightOf(-100, 10) < 100);
  assert.equal(heightOf(0, 8), 50);
  assert.equal(areaOf([40, 60, null, 30]), 'M0 50L0 40.0L1 60.0V50ZM3 50L3 30.0V50Z');
});
