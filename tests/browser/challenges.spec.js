import { expect, test } from './support/fixtures.js';
import { arrive, challenge, noticeOf, prepareChallenge, rowOf } from './support/lobby.js';
import { NARROWEST } from './support/visitor.js';

test('a challenge is withdrawn, declined and accepted on another page, and the challenger hears of it anywhere', async ({ visit, server }) => {
  const [ann, bob] = [await arrive(await visit()), await arrive(await visit(), '/tips')];
  await challenge(ann, bob, '6×6', '2 minutes');
  await expect(noticeOf(bob)).toContainText(`${ann.name} challenges you6×6, 2 minutes a turn`);
  await expect(bob.page.locator('[aria-live="assertive"]')).toContainText('challenges you');
  await ann.press(ann.page.getByRole('button', { name: 'Withdraw' }));
  await expect(noticeOf(bob)).toBeHidden();

  await ann.page.goto('/lobby');
  await challenge(ann, bob);
  await bob.press(bob.button('Decline'));
  await expect(noticeOf(bob)).toBeHidden();
  expect(await server.view(ann.tableId)).toMatchObject({ status: 'cancelled', cancelled_by: bob.id });

  await ann.page.goto('/lobby');
  await challenge(ann, bob, 'untimed');
  const table = ann.tableId;
  await ann.page.goto('/lobby');
  await expect(rowOf(ann, bob)).toBeVisible();
  await bob.page.goto('/questions');
  await bob.press(bob.button('Accept'));
  await expect(noticeOf(ann)).toContainText(`${bob.name} accepted your challenge`);
  await ann.press(noticeOf(ann).getByRole('link'));
  expect([await ann.colour(), await bob.colour()].sort()).toEqual(['dark', 'light']);
  expect([ann.tableId, bob.tableId]).toEqual([table, table]);
  expect(await server.view(table)).toMatchObject({ size: 6, turn_seconds: null });
});

test('challenging each other gives one game, even with a double click, and other terms are asked about first', async ({ visit }) => {
  const [ann, bob] = [await arrive(await visit()), await arrive(await visit())];
  await prepareChallenge(ann, bob, '6×6');
  await prepareChallenge(bob, ann, '10×10');
  await ann.button('Send the challenge').dblclick();
  await ann.page.waitForURL('/t/*');
  await bob.press(bob.button('Send the challenge'));
  await expect(bob.page.getByRole('dialog')).toBeHidden();
  await expect(noticeOf(bob)).toContainText('6×6');
  await challenge(bob, ann, '6×6');
  expect([await ann.colour(), await bob.colour()].sort()).toEqual(['dark', 'light']);
  expect(bob.tableId).toBe(ann.tableId);
});

test('a challenge keeps clear of a game’s squares, and its sender can be blocked and unblocked', async ({ visit, server }) => {
  const [ann, bob] = [await arrive(await visit()), await arrive(await visit(NARROWEST), '/')];
  await bob.start('Play the computer', 'Dark');
  await expect(bob.legal).toHaveCount(4);
  await expect(rowOf(ann, bob)).toContainText('Playing');
  const corner = await bob.square('h1').boundingBox();
  await challenge(ann, bob);
  await expect(noticeOf(bob)).toBeVisible();
  const notice = await noticeOf(bob).boundingBox();
  expect(await bob.square('h1').boundingBox()).toEqual(corner);
  expect(notice.y + notice.height).toBeLessThanOrEqual(corner.y);

  await bob.press(bob.button('Block'));
  await expect(noticeOf(bob)).toBeHidden();
  expect((await server.view(ann.tableId)).status).toBe('cancelled');
  await Promise.all([ann, bob].map(({ page }) => page.goto('/lobby')));
  await expect(rowOf(ann, bob)).toContainText('Free');
  ann.expectErrors(/status of 403/);
  await prepareChallenge(ann, bob);
  await ann.press(ann.button('Send the challenge'));
  await expect(ann.page.getByText('That player is not taking your challenges.')).toBeVisible();

  await expect(bob.page.locator('#online')).toBeVisible();
  await expect(rowOf(bob, ann)).toHaveCount(0);
  await bob.press(bob.page.getByText('Blocked players'));
  await bob.press(bob.button(`Unblock ${ann.name}`));
  await expect(rowOf(bob, ann)).toBeVisible();
  await ann.press(ann.button('Send the challenge'));
  await expect(noticeOf(bob)).toBeVisible();
});
