import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { summarise, tellWhen } from '../public/js/history/summary.js';

const seats = [{ player: 'a', name: 'Ann', colour: 'dark' }, { player: 'b', name: 'Bo', colour: 'light' }];
const ended = (winner, reason, dark, light) => ({ status: 'finished', result: { winner, reason, dark, light } });

test('a game is summed up from the side of whoever asks', () => {
  const check = (change, player, expected) => {
    const { opponent, headline, detail } = summarise({ seats, status: 'playing', turn: 'light', moves: ['f5'], result: null, ...change }, player);
    assert.deepEqual([opponent?.name, headline, detail], expected);
  };
  check({}, 'a', ['Bo', 'Their move', 'You play dark, move 2']);
  check({}, 'b', ['Ann', 'Your move', 'You play light, move 2']);
  check({ status: 'waiting', seats: [{ player: 'a', colour: null }, null] }, 'a', [undefined, 'Waiting to start', '']);
  check(ended('dark', 'played_out', 40, 24), 'b', ['Ann', 'Lost', 'As light, 24–40']);
  check(ended('light', 'resigned', 4, 1), 'b', ['Ann', 'Won', 'As light, they resigned at 1–4']);
  check(ended(null, 'played_out', 32, 32), 'a', ['Bo', 'Drawn', 'As dark, 32–32']);
  check(ended(null, 'abandoned', 4, 1), 'b', ['Ann', 'Abandoned', 'As light, at 1–4']);
  const forfeited = { ...ended('dark', 'played_out', 40, 24), rated: true, forfeit: 'dark' };
  check(forfeited, 'a', ['Bo', 'Lost', 'As dark, by forfeit: a bot moved for you']);
  check(forfeited, 'b', ['Ann', 'Won', 'As light, by forfeit: a bot moved for them']);
  const gone = (absent) => ({ seats: [seats[0], { ...seats[1], bot: 3, absent }] });
  check(gone('left'), 'b', ['Ann', 'You left', 'A bot plays light, move 2']);
  check(gone('away'), 'b', ['Ann', 'Take your seat back', 'A bot plays light, move 2']);
});

test('a time is told by its age for a week, even on a clock that is behind, and then by its date', () => {
  const then = new Date(2030, 0, 15, 12).getTime();
  const told = [-5, 1, 59, 60, 3000, 20_000].map((minutes) => tellWhen(then, then + minutes * 60_000));
  assert.deepEqual(told, ['just now', '1 minute ago', '59 minutes ago', '1 hour ago', '2 days ago', '15 Jan 2030']);
});
