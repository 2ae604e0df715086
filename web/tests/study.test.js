import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { BadAddress, addressLinkedIn, addressOf, gameIn, studyIn } from '../public/js/review/address.js';
import { downloadOf } from '../public/js/review/share.js';
import { findGames, numbersOf } from '../public/js/review/game-list.js';
import { atTheEnd, backToGame, colourOf, framesOf, goTo, lineOf, movesIn, place, seek, subjectOf, transcriptOf, visit } from '../public/js/review/study.js';
import { TEN_PASSES } from './games.js';

/** Dark is to move and cannot. */
const MUST_PASS = `${'OX-----X'.padEnd(36, '-')} X`;
const NAMES = { dark: 'Ann & <b>', light: 'Bo=#%' };
const ID = 'a'.repeat(20);

const studyOf = (transcript, names) => atTheEnd(subjectOf({ size: 8, start: null, moves: movesIn(transcript) }, names));
const followed = (study) => [transcriptOf(lineOf(study)), study.ply];
const read = (hash) => studyIn(hash, gameIn(hash));

test('a frame is the board after its move and any pass', () => {
  const frames = framesOf({ size: 8, start: null, moves: movesIn(TEN_PASSES) });
  assert.equal(frames.length, 61);
  const passes = frames.filter(({ passer }) => passer);
  assert.deepEqual(passes.map(({ passer, mover, position }) => [passer, mover, position.turn]), Array(10).fill(['dark', 'light', 'light']));
  const [start] = framesOf({ size: 6, start: MUST_PASS, moves: [] });
  assert.deepEqual([start.passer, start.mover, start.position.turn], ['dark', null, 'light']);
});

test('the game’s own move steps on, and another starts a line', () => {
  const second = visit(studyOf('f5d6c3'), 1);
  assert.deepEqual(place(second, 'd6'), visit(second, 2));
  const tried = place(place(second, 'f6'), 'e6');
  assert.deepEqual(followed(tried), ['f5f6e6', 3]);
  assert.deepEqual(followed(place(goTo(tried, 2), 'c4')), ['f5f6c4', 3]);
  assert.deepEqual(followed(place(goTo(tried, 1), 'f6')), ['f5f6e6', 2]);
  assert.deepEqual(place(goTo(tried, 1), 'd6'), visit(second, 2));
  assert.deepEqual(backToGame(tried), second);
});

test('steps stop at a line’s ends, and going back to the start keeps it', () => {
  const tried = place(visit(studyOf('f5d6c3'), 1), 'f6');
  assert.deepEqual(followed(goTo(tried, Infinity)), ['f5f6', 2]);
  assert.deepEqual(followed(goTo(tried, 1)), ['f5f6', 1]);
  const start = goTo(tried, -Infinity);
  assert.deepEqual(followed(start), ['f5f6', 0]);
  assert.deepEqual([seek(tried, 0), goTo(start, Infinity)], [start, tried]);
  assert.deepEqual(followed(seek(tried, 2)), ['f5d6c3', 2]);
  assert.deepEqual(followed(place(start, 'f5')), ['f5f6', 1]);
  assert.deepEqual(place(start, 'd3').branch, { from: 0, moves: ['d3'] });
  assert.deepEqual(followed(backToGame(start)), ['f5d6c3', 0]);
});

test('the viewer keeps their own colour, or else that of the move they tried', () => {
  const second = visit(studyOf('f5d6c3'), 1);
  const tried = place(second, 'f6');
  assert.deepEqual([second, tried, place(tried, 'e6')].map(colourOf), ['light', 'light', 'light']);
  assert.equal(colourOf({ ...tried, game: { ...tried.game, mine: 'dark' } }), 'dark');
});

test('a line begun on the page grows at its end, and a pasted game does not', () => {
  const { game, branch } = place(place(studyOf(''), 'f5'), 'd6');
  assert.deepEqual([game.moves, branch], [['f5', 'd6'], null]);
  assert.deepEqual(place(studyOf('f5'), 'd6').branch, { from: 1, moves: ['d6'] });
});

test('a game from a set position copies as the position, a space and the moves', () => {
  assert.equal(transcriptOf({ start: MUST_PASS, moves: ['c1'] }), `${MUST_PASS} c1`);
  assert.equal(transcriptOf({ start: MUST_PASS, moves: [] }), MUST_PASS);
});

test('an address gives back the study that made it', () => {
  const studies = [
    studyOf(''),
    place(studyOf(''), 'f5'),
    visit(studyOf(TEN_PASSES, NAMES), 0),
    goTo(place(place(visit(studyOf('f5d6c3'), 0), 'd3'), 'c3'), 1),
    goTo(place(visit(studyOf('f5d6c3'), 1), 'f6'), 0),
    atTheEnd(subjectOf({ size: 6, start: MUST_PASS, moves: ['c1'] })),
    atTheEnd(subjectOf({ size: 10, start: null, moves: movesIn('f7g7h7h8h9i9j9j10') })),
  ];
  for (const study of studies) assert.deepEqual(read(new URL(addressOf(study), 'http://site').hash), study);
});

test('a bad address is refused with its cause', () => {
  const causes = {
    '#size=7': /not 6×6/,
    '#start=XO': /position is damaged/,
    [`#size=8&start=${MUST_PASS}`]: /does not fit/,
    '#moves=f5d': /moves are damaged/,
    [`#moves=${'f5'.repeat(101)}`]: /moves are damaged/,
    '#moves=f5d6a1c3': /Move 3, a1, is not legal/,
    '#moves=f5z99': /Move 2, z99/,
    '#moves=f5&ply=2': /does not have/,
    '#moves=f5&ply=-1': /does not have/,
    '#moves=f5&from=2&try=d6': /does not have/,
    '#moves=f5d6&from=1&try=f6&ply=3': /does not have/,
    '#moves=f5d6&from=1&try=f5': /Move 2, f5/,
  };
  for (const [hash, cause] of Object.entries(causes)) assert.throws(() => read(hash), (error) => error instanceof BadAddress && cause.test(error.message), hash);
  assert.equal(gameIn('#main'), null);
  for (const ending of ['.', ')', '%E3%80%82']) assert.equal(read(`#moves=f5d6&ply=1${ending}`).ply, 1);
});

test('a pasted link leads to its review, and a record is not taken for one', () => {
  assert.equal(addressLinkedIn(`Look: https://example.org/t/${ID}.`), `/review?table=${ID}`);
  assert.equal(addressLinkedIn(`example.org/verify?table=${ID}`), `/review?table=${ID}`);
  assert.equal(addressLinkedIn('(http://10.0.0.2:8080/review#size=8&moves=f5&ply=1)\n'), '/review#size=8&moves=f5&ply=1');
  for (const record of ['f5d6c3d3c4f4f6f3e6e7', `[Site "https://example.org/t/${ID}"]\n1. f5`]) assert.equal(addressLinkedIn(record), null);
});

test('a download names the players and who resigned, unless it is of a line that they did not play', () => {
  const { game } = studyOf('f5d6', NAMES);
  const study = atTheEnd({ ...game, table: { active_at: 5, result: { reason: 'resigned', winner: 'light' } } });
  const fields = (given) => Object.fromEntries(new URL(downloadOf(given, 'pgn'), 'http://site').searchParams);
  assert.deepEqual(fields(study), { size: '8', moves: 'f5d6', ...NAMES, resigned: 'dark', at: '5' });
  assert.deepEqual(fields(place(study, 'c3')), { size: '8', moves: 'f5d6c3' });
});

test('a file’s games are found by name, number or opening, with or without accents', () => {
  const games = [['f5d6', 'Ann Lévy', 'Bob'], ['f5f6', null, null], ['d3', 'Bob', 'Søren Weiß']].map(([moves, dark, light]) => ({ moves, names: { dark, light } }));
  const numbers = numbersOf({ games, skipped: [{ file: null, game: 2 }] });
  const found = ['', 'bob', 'BOB levy', 'LÉVY', 'soren weiss', '3', '2', 'F5 d6', 'f5', 'null'].map((search) => findGames(games, search, numbers));
  assert.deepEqual(found, [[0, 1, 2], [0, 2], [0], [0], [2], [1], [], [0], [0, 1], []]);
});

test('a first move that fits two boards is copied with its size', () => {
  const copied = [[10, 'e4'], [10, 'g6'], [6, 'e4']].map(([size, move]) => transcriptOf({ size, start: null, moves: [move] }));
  assert.deepEqual(copied, ['10x10 e4', 'g6', 'e4']);
});
