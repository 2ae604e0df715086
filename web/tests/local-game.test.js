import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { forScreen, freshGame, isUnderWay, restore, undo } from '../public/js/device/local-game.js';
import { TEN_PASSES } from './games.js';

const finished = { size: 8, moves: TEN_PASSES.match(/../g) };

test('a saved game comes back as it was', () => assert.deepEqual(restore(finished), finished));

test('a damaged game starts afresh', () => {
  const damaged = [{}, { size: 7, moves: [] }, { size: '8', moves: [] }, { size: 8 }, { size: 8, moves: 'f5' }];
  for (const moves of [['a1'], ['z99'], ['f5', 'f5'], [null], [['f5']]]) damaged.push({ size: 8, moves });
  for (const saved of damaged) assert.deepEqual(restore(saved), freshGame(8), JSON.stringify(saved));
});

test('a game is under way from its first move until its last, and undo reopens it', () => {
  assert.deepEqual([freshGame(), undo(finished), finished].map(isUnderWay), [false, true, false]);
  assert.deepEqual(forScreen(finished).result, { winner: 'light', reason: 'played_out', dark: 4, light: 60 });
  assert.equal(forScreen(undo(finished)).result, null);
});
