import assert from 'node:assert/strict';
import { test } from 'node:test';
import { discsInHand, unfold } from '../public/js/game/story.js';
import { count, isOver } from '../public/js/rules.js';
import { TEN_PASSES, stepsOf } from './games.js';

const counts = ({ position }) => [count(position, 'dark'), count(position, 'light')];

test('a side with no move passes, and the game goes on', () => {
  const step = stepsOf('e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8').at(-1);
  assert.deepEqual([step.kind, step.colour, step.position.turn, counts(step)], ['pass', 'dark', 'light', [17, 3]]);
});

test('a wipe-out ends the game with no pass', () => {
  const step = stepsOf('f5d6c5f6e7f4g5e6e3').at(-1);
  assert.deepEqual([step.kind, isOver(step.position), counts(step)], ['move', true, [13, 0]]);
});

test('each of ten passes is a step', () => {
  const steps = stepsOf(TEN_PASSES);
  assert.equal(steps.filter(({ kind }) => kind === 'pass').length, 10);
  assert.deepEqual(counts(steps.at(-1)), [4, 60]);
});

test('a set position whose side to move has no move begins with a pass', () => {
  const steps = unfold({ size: 6, start: `${'OX'.padEnd(36, '-')} X`, moves: ['c1'], movedBy: ['player'] });
  assert.deepEqual(steps.map(({ kind, colour }) => `${kind} ${colour}`), ['start dark', 'pass dark', 'move light']);
});

test('the discs in both hands always fill the empty squares, however many passes there are', () => {
  const steps = stepsOf(TEN_PASSES);
  steps.forEach(({ position }, index) => {
    const shown = steps.slice(0, index + 1);
    assert.equal(discsInHand(shown, 'dark') + discsInHand(shown, 'light'), count(position, null));
  });
});
