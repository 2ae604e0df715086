// Every claim that the help pages make about a diagram, held to the rules.

import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { lessonSteps } from '../public/js/learn/diagram.js';
import { LESSONS } from '../public/js/learn/lessons.js';
import { count, flips, isOver, legalSquares, parseSquare, squareName } from '../public/js/rules.js';

const CORNERS = ['a1', 'f1', 'a6', 'f6'];

const names = (squares) => squares.map((square) => squareName(square, 6)).sort();
const after = (name, ...moves) => lessonSteps(LESSONS[name], moves).at(-1).position;
const legal = (position) => names(legalSquares(position));
const corners = (position) => CORNERS.filter((corner) => legal(position).includes(corner));
const flipped = (position, square) => names(flips(position, parseSquare(square, 6)));
const discOn = (position, square) => position.discs[parseSquare(square, 6)];
const counts = (position) => [count(position, 'dark'), count(position, 'light')];

test('every lesson sets a task for dark, and remarks only on legal lines', () => {
  for (const [name, { remarks }] of Object.entries(LESSONS)) {
    assert.ok(remarks[''], name);
    assert.equal(after(name).turn, 'dark', name);
    for (const line of Object.keys(remarks)) after(name, ...line.split(' ').filter(Boolean));
  }
});

test('each of the four opening moves flips one disc', () => {
  const start = after('outflank');
  assert.deepEqual(legal(start).map((square) => flipped(start, square).length), [1, 1, 1, 1]);
});

test('d4 flips four discs in three lines, and leaves e4', () => {
  assert.deepEqual(flipped(after('lines'), 'd4'), ['b4', 'c3', 'c4', 'd3']);
  assert.equal(discOn(after('lines', 'd4'), 'e4'), 'light');
});

test('dark’s only move leaves three squares, and light passes', () => {
  assert.deepEqual(legal(after('pass')), ['d2']);
  const { kind, colour, position } = lessonSteps(LESSONS.pass, ['d2']).at(-1);
  assert.deepEqual([kind, colour, position.turn, count(position, null)], ['pass', 'light', 'dark', 3]);
});

test('the last move flips ten, and turns 9 to 26 into 20 to 16', () => {
  assert.deepEqual(counts(after('end')), [9, 26]);
  assert.equal(flipped(after('end'), 'a6').length, 10);
  assert.deepEqual(counts(after('end', 'a6')), [20, 16]);
});

test('the corner anchors an unbroken run to d1', () => {
  for (const square of ['a1', 'b1', 'c1', 'd1']) assert.equal(discOn(after('corner', 'a1'), square), 'dark');
});

test('b2 flips four, and alone gives up a corner', () => {
  assert.equal(flipped(after('beside'), 'b2').length, 4);
  assert.deepEqual(corners({ ...after('beside'), turn: 'light' }), [], 'no corner was open already');
  for (const move of legal(after('beside'))) assert.deepEqual(corners(after('beside', move)), move === 'b2' ? ['a1'] : []);
  assert.ok(flipped(after('beside', 'b2'), 'a1').includes('b2'));
});

test('no reply flips the wedge or keeps dark from a1', () => {
  assert.deepEqual(['b1', 'c1', 'd1'].map((square) => discOn(after('wedge'), square)), ['light', null, 'light']);
  assert.deepEqual(corners(after('wedge')), [], 'no corner was open already');
  assert.equal(after('wedge', 'c1').turn, 'light');
  for (const reply of legal(after('wedge', 'c1'))) {
    const position = after('wedge', 'c1', reply);
    assert.deepEqual([discOn(position, 'c1'), position.turn], ['dark', 'dark']);
    assert.ok(corners(position).includes('a1'), reply);
  }
});

test('e3 leaves light seven moves, and e4 leaves one that guards neither corner', () => {
  assert.equal(legal(after('mobility', 'e3')).length, 7);
  assert.deepEqual(legal(after('mobility', 'e4')), ['b3']);
  assert.deepEqual(corners(after('mobility', 'e4')), []);
  assert.deepEqual(corners({ ...after('mobility', 'e4'), turn: 'dark' }), ['f1', 'a6'], 'both needed guarding');
  assert.deepEqual(corners(after('mobility', 'e4', 'b3')), ['f1', 'a6']);
});

test('one disc beats 31, in whatever order dark plays, and light never moves', () => {
  assert.deepEqual(counts(after('greed')), [1, 31]);
  const playOut = (moves) => {
    const position = after('greed', ...moves);
    if (isOver(position)) return assert.ok(count(position, 'dark') > count(position, 'light'), String(moves));
    assert.equal(position.turn, 'dark', String(moves));
    for (const move of legal(position)) playOut([...moves, move]);
  };
  playOut([]);
});
