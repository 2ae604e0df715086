import assert from 'node:assert/strict';
import { test } from 'node:test';
import { setImmediate as settled } from 'node:timers/promises';
import { Refusal } from '../public/js/net/api.js';
import { Analyst } from '../public/js/review/analyst.js';

const ANSWER = { exact: true, turn: 'dark', moves: [] };
const WAIT = new Refusal({ code: 'rate_limited', message: 'Wait.' });

/** An analyst whose requests wait in `open` for the test to settle them. */
function begin() {
  const open = new Map();
  const analyst = new Analyst((position) => new Promise((resolve, reject) => open.set(position, { resolve, reject })), () => {});
  const settle = (position, error) => {
    const { resolve, reject } = open.get(position);
    open.delete(position);
    if (error) reject(error);
    else resolve(ANSWER);
    return settled();
  };
  return { analyst, settle, asked: () => [...open.keys()].join('') };
}

test('three are asked for at a time, the latest wish first, and none twice', async () => {
  const { analyst, settle, asked } = begin();
  analyst.want([...'abcde']);
  assert.equal(asked(), 'abc');
  analyst.want([...'eabcd']);
  await settle('a');
  assert.equal(asked(), 'bce');
  for (const position of 'bced') await settle(position);
  assert.equal(asked(), '');
  assert.deepEqual(analyst.of('a'), ANSWER);
});

test('a rate limit is waited out, but not for ever', async (context) => {
  context.mock.timers.enable({ apis: ['setTimeout'] });
  const { analyst, settle, asked } = begin();
  analyst.want(['a']);
  let waits = 0;
  for (await settle('a', WAIT); !analyst.failure; await settle('a', WAIT)) {
    assert.equal(asked(), '');
    context.mock.timers.tick(2000);
    assert.ok((waits += 1) < 20);
  }
  assert.ok(waits > 5);
});

test('a failure stops the work until a retry, which keeps what was known', async () => {
  const { analyst, settle, asked } = begin();
  analyst.want([...'abcd']);
  await settle('a', new TypeError('offline'));
  for (const position of 'bc') await settle(position);
  assert.equal(asked(), '');
  analyst.retry();
  assert.deepEqual([asked(), analyst.failure], ['ad', null]);
});
