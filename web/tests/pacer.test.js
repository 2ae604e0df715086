import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Pacer } from '../public/js/game/pacer.js';
import { TEN_PASSES, stepsOf } from './games.js';

/** A pacer on a pretend clock that already shows `steps`, and a log of when it showed each later one. */
function pacerShowing(context, steps) {
  context.mock.timers.enable({ apis: ['setTimeout', 'Date'] });
  context.mock.method(performance, 'now', () => Date.now());
  const log = [];
  const pacer = new Pacer((fresh) => log.push(...fresh.map(({ kind }) => ({ kind, at: Date.now() }))));
  pacer.follow(steps);
  log.length = 0;
  const runOut = () => {
    while (!pacer.caughtUp) context.mock.timers.tick(10);
  };
  return { pacer, log, runOut };
}

test('a game in progress is shown whole on arrival', (context) => {
  assert.ok(pacerShowing(context, stepsOf(TEN_PASSES, 'bot')).pacer.caughtUp);
});

test("a person's move shows at once, and is taken back at once", (context) => {
  const { pacer } = pacerShowing(context, stepsOf('f5'));
  pacer.follow(stepsOf('f5d6'));
  assert.equal(pacer.shown.length, 3);
  pacer.follow(stepsOf('f5'));
  assert.equal(pacer.shown.length, 2);
});

test("a bot's run of moves is shown step by step, with time to read each pass", (context) => {
  const steps = stepsOf(TEN_PASSES, 'bot');
  const { pacer, log, runOut } = pacerShowing(context, steps.slice(0, 40));
  pacer.follow(steps);
  runOut();
  assert.equal(log.length, steps.length - 40);
  log.slice(1).forEach(({ at }, index) => assert.ok(at - log[index].at >= (log[index].kind === 'pass' ? 1000 : 500)));
});

test('a step that is held waits until it is let go, and can still be taken back', (context) => {
  const { pacer, runOut } = pacerShowing(context, stepsOf('f5', 'bot'));
  pacer.holds = ({ ply }) => ply >= 2;
  pacer.follow(stepsOf('f5f6e6', 'bot'));
  context.mock.timers.tick(60_000);
  assert.equal(pacer.shown.length, 2);
  pacer.follow(stepsOf('f5d6', 'bot'));
  pacer.holds = () => false;
  pacer.resume();
  runOut();
  assert.deepEqual(pacer.shown, stepsOf('f5d6', 'bot'));
});

test('pacing hurries while a timer runs', (context) => {
  const steps = stepsOf(TEN_PASSES, 'bot');
  const { pacer, log, runOut } = pacerShowing(context, steps.slice(0, -20));
  pacer.follow(steps, { withinMs: 4000 });
  runOut();
  assert.equal(log.length, 20);
  assert.ok(log.at(-1).at <= 4000);
});

test('a page that nobody sees, or that missed many moves, goes straight to the present', (context) => {
  const { pacer } = pacerShowing(context, stepsOf('f5', 'bot'));
  pacer.follow(stepsOf('f5f6e6', 'bot'), { unseen: true });
  assert.ok(pacer.caughtUp);
  pacer.follow(stepsOf(TEN_PASSES, 'timer'));
  assert.ok(pacer.caughtUp);
});
