// What a test can ask for: servers, and visitors whose unexpected console errors fail it.

import { test as base, expect } from '@playwright/test';
import { Cluster } from './cluster.js';
import { Server, lastingPort } from './server.js';
import { DESKTOP, Visitor } from './visitor.js';

export { expect };

async function lend(server, use) {
  try {
    await server.start();
    await use(server);
  } finally {
    await server.stop();
  }
}

export const test = base.extend({
  // Tables do not disturb each other, so most tests share their worker's server.
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  sharedServer: [({}, use) => lend(new Server(), use), { scope: 'worker', timeout: 60_000 }],
  server: ({ sharedServer }, use) => use(sharedServer),

  /**
   * Opens a new browser context. Unless asked for, motion is reduced, which shortens the pacing,
   * and service workers are blocked, since they can hide requests from a test's routes.
   */
  visit: async ({ browser, server }, use, testInfo) => {
    const visitors = [];
    const logged = server.log.length;
    await use(async (device = DESKTOP) => {
      const usual = { baseURL: server.url, reducedMotion: 'reduce', serviceWorkers: 'block' };
      const context = await browser.newContext({ ...usual, ...device });
      visitors.push(new Visitor(await context.newPage(), device));
      return visitors.at(-1);
    });
    const errors = visitors.flatMap((visitor) => visitor.unexpectedErrors);
    await Promise.all(visitors.map(({ page }) => page.context().close()));
    if (testInfo.status !== 'passed') await testInfo.attach('server log', { body: server.log.slice(logged) });
    expect(errors, 'console errors').toEqual([]);
  },
});

/** For a test that kills its server, or that must not meet another test's seekers. */
export const testAlone = test.extend({
  // eslint-disable-next-line no-empty-pattern
  server: async ({}, use) => lend(new Server(await lastingPort()), use),
});

/** For a test of the server's limits. */
export const testLimited = test.extend({
  // eslint-disable-next-line no-empty-pattern
  server: ({}, use) => lend(new Server(0, [], { limited: true }), use),
});

/** For a test of players on different gateways. A visitor uses the first, unless given another as `baseURL`. */
export const testCluster = test.extend({
  // eslint-disable-next-line no-empty-pattern
  server: ({}, use) => lend(new Cluster(), use),
});
