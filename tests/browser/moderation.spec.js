import { expectSound, signIn, test as testAccounts } from './support/accounts.js';
import { expect, testCluster } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { arrive, challenge, fieldOf, joinRoom, makeRoom, messagesOf, noticeOf, rowOf, say } from './support/lobby.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const MARKUP = '<img src=x onerror="document.title=1"> & <b>you</b>';

async function act(moderator, button, reason) {
  await moderator.press(button);
  const dialog = moderator.page.getByRole('dialog');
  await dialog.getByRole('textbox').fill(reason);
  await picture(moderator, 'moderation-decision');
  await moderator.press(dialog.locator('.danger'));
  await expect(dialog).toHaveCount(0);
}

async function report(me, reason, note = '') {
  await me.press(me.button('Report'));
  await me.press(me.page.getByRole('radio', { name: reason }));
  await me.page.getByLabel('Anything to add?').fill(note);
  await picture(me, 'moderation-report');
  await me.doublePress(me.button('Send report'));
  await expect(me.page.getByRole('heading', { name: 'Report sent' })).toBeVisible();
  await me.press(me.button('Done'));
}

testCluster('a report, a mute and a ban, as the reporter, the offender and a moderator see them on two gateways', async ({ visit, server }) => {
  const ann = await arrive(await visit(PHONE));
  const lout = await arrive(await visit({ ...PHONE, baseURL: server.urls[1] }));
  const moderator = await arrive(await visit(DESKTOP), '/moderation');
  await expect(moderator.page.locator('#my-id')).toHaveText(moderator.id);
  await server.moderate('appoint', moderator.id);
  await expect(moderator.page.getByText('Nothing is waiting')).toBeVisible();

  await joinRoom(lout, await makeRoom(ann));
  await say(ann, 'Hello');
  await say(lout, MARKUP);
  await ann.press(ann.page.locator('.chat-from button'));
  await report(ann, 'Insults', `<script>${MARKUP}`);

  await moderator.page.reload();
  const card = moderator.page.locator('.case');
  await expect(card.locator('.said span')).toHaveText(['Hello', MARKUP]);
  await expect(card.locator('blockquote')).toHaveText(`<script>${MARKUP}`);
  await expect(card.locator('img, script')).toHaveCount(0);
  await picture(moderator, 'moderation-queue', true);
  await expectSound(moderator);
  await act(moderator, moderator.button('Mute'), `Be kind ${MARKUP}`);
  await expect(card).toHaveCount(0);

  await expect(noticeOf(lout)).toContainText('A moderator has muted you');
  await expect(noticeOf(lout)).toContainText(`Reason: Be kind ${MARKUP}`);
  await picture(lout, 'moderation-muted');
  await lout.press(lout.button('OK'));
  await fieldOf(lout).fill('More');
  await fieldOf(lout).press('Enter');
  await expect(lout.page.locator('.chat')).toContainText('A moderator has muted you');
  await expect(messagesOf(ann)).toHaveText(['Hello', MARKUP]);

  await challenge(ann, lout, 'untimed');
  await lout.press(lout.button('Accept'));
  await Promise.all([ann.colour(), lout.colour()]);
  await expect(noticeOf(lout)).toBeHidden();
  await ann.press(ann.farSeat.locator('.seat-name'));
  await picture(ann, 'moderation-name');
  await report(ann, 'Cheating');
  await moderator.page.reload();
  await expect(card.getByRole('link', { name: 'Review the game' })).toBeVisible();
  await act(moderator, moderator.button('Ban'), 'Twice is enough');

  await expect(noticeOf(lout)).toContainText('Reason: Twice is enough');
  await expect(lout.page.locator('#banner')).toHaveText('A moderator has banned you.');
  await expect(ann.table).toHaveAttribute('data-status', 'finished');
  await Promise.all([picture(lout, 'moderation-banned'), picture(ann, 'moderation-opponent-banned')]);
  await lout.press(lout.page.getByRole('link', { name: 'Details' }));
  await expect(lout.page.locator('#sanctions h2')).toHaveText(['A moderator has muted you', 'A moderator has banned you']);
  await picture(lout, 'moderation-standing', true);
  await expectSound(lout);

  await moderator.page.getByRole('searchbox').fill(lout.name);
  await moderator.press(moderator.button('Find'));
  await moderator.press(moderator.page.locator(`.found a[href$="${lout.id}"]`));
  await expect(moderator.page.locator('.deed')).toHaveCount(2);
  await picture(moderator, 'moderation-history', true);
  await expectSound(moderator);
  await act(moderator, moderator.button('Undo').first(), 'On appeal');
  await Promise.all([arrive(lout), arrive(ann)]);
  await expect(rowOf(ann, lout)).toBeVisible();
});

testAccounts('an account declares itself a bot, is marked as one, and can be reported from its profile', async ({ visit }) => {
  const [program, other] = [await visit(), await arrive(await visit())];
  await program.page.goto('/account');
  await signIn(program);
  await program.press(program.button('Declare a bot'));
  await program.press(program.page.getByRole('dialog').getByRole('button', { name: 'Declare a bot' }));
  await expect(program.page.locator('#declaring')).toContainText('This account is a bot');
  await arrive(program);
  await expect(rowOf(other, program).locator('.about')).toContainText('Bot');
  await challenge(program, other, 'untimed');
  await expect(noticeOf(other)).toContainText('Bot');
  await other.press(other.button('Accept'));
  await expect(other.farSeat.locator('.tag')).toHaveText('Bot');
  await other.page.goto(`/@${program.id}`);
  await expect(other.page.locator('#program')).toBeVisible();
  await report(other, 'An offensive name');
});
