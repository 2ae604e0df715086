import assert from 'node:assert/strict';
import { test } from 'node:test';
import { Audience } from '../public/js/online/audience.js';

test('a reload is not a disconnection, a longer absence is, and a shared room outlasts both', ({ mock }) => {
  mock.timers.enable({ apis: ['setTimeout'] });
  const audience = new Audience(() => {});
  const missedAfter = (connected, ms) => {
    audience.hear({ watchers: 0, connected: [true, connected], room: connected ? 'ROOM' : null });
    mock.timers.tick(ms);
    return audience.misses(1);
  };
  const seen = [missedAfter(false, 2000), missedAfter(true, 2000), missedAfter(false, 2000), missedAfter(false, 1000)];
  assert.deepEqual(seen, [false, false, false, true]);
  assert.equal(audience.room, 'ROOM');
  assert.equal(missedAfter(true, 0), false);
});
