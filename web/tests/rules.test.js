import assert from 'node:assert/strict';
import { test } from 'node:test';
import { canMove, formatPosition, isOver, legalSquares, parsePosition, parseSquare, pass, play, squareName, startPosition } from '../public/js/rules.js';

function perft(position, depth) {
  if (depth === 0 || isOver(position)) return 1;
  if (!canMove(position)) return perft(pass(position), depth - 1);
  return legalSquares(position).reduce((sum, square) => sum + perft(play(position, square), depth - 1), 0);
}

test('six plies give the known number of games on each size', () => {
  assert.deepEqual([6, 8, 10].map((size) => perft(startPosition(size), 6)), [7604, 8200, 8200]);
});

test('dark opens on d3, c4, f5 or e6', () => {
  assert.deepEqual(legalSquares(startPosition(8)).map((square) => squareName(square, 8)), ['d3', 'c4', 'f5', 'e6']);
});

test('a line does not wrap round the edge', () => {
  assert.deepEqual(legalSquares(parsePosition(`${'-----OX'.padEnd(36, '-')} X`)), []);
});

test('squares, positions and moves that do not exist are refused', () => {
  assert.equal(parseSquare('j10', 10), 99);
  for (const name of ['i1', 'a9', 'a0', 'A1', '']) assert.throws(() => parseSquare(name, 8), RangeError);
  assert.throws(() => parsePosition('XO- X'), RangeError);
  assert.throws(() => play(startPosition(8), 0), /a1 is not a legal move/);
});

test('a position is written as it is read', () => {
  const position = play(startPosition(6), parseSquare('e4', 6));
  assert.deepEqual(parsePosition(formatPosition(position)), position);
});
