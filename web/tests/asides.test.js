import assert from 'node:assert/strict';
import { test } from 'node:test';
import './catalogues.js';
import { tellResult } from '../public/js/game/wording.js';
import { tellAside, tellLeavingCost, tellScore } from '../public/js/online/asides.js';
import { cardFor, tellCalledOff } from '../public/js/online/cards.js';

const ann = { player: 'a', name: 'Ann', colour: 'dark', bot: null, absent: null };
const bo = { player: 'b', name: 'Bo', colour: 'light', bot: null, absent: null };
const ended = (winner, reason = 'played_out') => ({ status: 'finished', result: { winner, reason, dark: 40, light: 24 } });

/** A view, and the game as that player's screen has it. */
function seenBy(player, change) {
  const view = { status: 'playing', seats: [ann, bo], result: null, rated: false, forfeit: null, series: null, ...change };
  const seats = view.seats.map((seat) => ({ ...seat, mine: seat.player === player }));
  return [view, { ...view, seats: player === 'b' ? seats.reverse() : seats }];
}

test('the running score counts this game once it has ended, unless it was abandoned', () => {
  const check = (player, change, expected) => assert.equal(tellScore(...seenBy(player, { series: { wins: [2, 1], draws: 0 }, ...change })), expected);
  check('a', {}, 'You lead 2–1');
  check('b', {}, 'You trail 1–2');
  check('watcher', {}, 'Dark leads 2–1');
  check('a', ended('light', 'resigned'), 'Level at 2–2');
  check('a', ended(null), 'You lead 2–1, 1 drawn');
  check('a', ended(null, 'abandoned'), 'You lead 2–1');
  check('a', { ...ended('dark'), series: null }, '');
});

test('a forfeit decides a rated game whatever the board says, and is told as soon as it is certain', () => {
  const forfeit = { rated: true, forfeit: 'dark' };
  assert.equal(tellAside(...seenBy('a', forfeit), 'a'), 'Rated as your loss, by forfeit');
  assert.equal(tellAside(...seenBy('b', forfeit), 'b'), 'Rated as your win, by forfeit');
  const told = (player) => {
    const [{ result }, game] = seenBy(player, { ...forfeit, ...ended('dark') });
    return tellResult(game, result);
  };
  assert.deepEqual(told('a'), ['Bo wins', 'By forfeit: a bot moved for you.']);
  assert.deepEqual(told('b'), ['You win', 'By forfeit: a bot moved for dark.']);
});

test('leaving says what it costs', () => {
  const cost = (change) => tellLeavingCost(seenBy('a', change)[1]);
  assert.doesNotMatch(cost({}), /loss/);
  assert.match(cost({ rated: true }), /counts as your loss/);
  assert.match(cost({ rated: true, seats: [ann, { ...bo, bot: 3, absent: 'away' }] }), /no winner, and is not rated/);
});

test('a challenge has a card for each of those who open it, and says who ended it', () => {
  const challenge = { status: 'waiting', opponent: 'friend', seats: [ann, null], challenged: 'b' };
  assert.deepEqual(['a', 'b', 'c'].map((player) => cardFor(challenge, player)), ['challenging', 'challenged', 'reserved']);
  const titles = ['a', 'b', null].map((by) => tellCalledOff({ ...challenge, cancelled_by: by }, 'a')[0]);
  assert.deepEqual(titles, ['Challenge withdrawn', 'Challenge declined', 'The challenge expired']);
});
