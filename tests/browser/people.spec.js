// A person is one identity through signing in, renaming and deletion.

import { chooseName, googleButton, signIn, test } from './support/accounts.js';
import { expect } from './support/fixtures.js';
import { arrive, challenge, joinRoom, makeRoom, messagesOf, noticeOf, say } from './support/lobby.js';
import { blankPage, openTable, seatBoth, send } from './support/rival.js';
import { PHONE } from './support/visitor.js';

const writersOf = ({ page }) => page.locator('.chat-from bdi');
const codeOf = ({ page }) => page.locator('#room-code');

async function rename(me, name) {
  const tab = await me.newTab();
  await tab.page.goto('/account');
  await chooseName(tab, name);
  await expect(tab.page.locator('#name-outcome')).toHaveText('Your name is saved.');
  return tab;
}

test('an opponent is blocked at the table, is named on another device, and stays blocked after signing in', async ({ visit }) => {
  const [me, pest, phone] = [await arrive(await visit()), await arrive(await visit()), await visit(PHONE)];
  const person = await signIn(me);
  const code = await makeRoom(me);
  await joinRoom(pest, code);
  await seatBoth([me, pest]);
  await pest.resign();
  await pest.press(pest.button('Rematch'));
  await expect(me.button('Accept rematch')).toBeVisible();
  await me.press(me.button(`About ${pest.name}`));
  await me.press(me.page.getByRole('dialog').getByRole('button', { name: 'Block' }));
  await expect(pest.offer).toHaveText('No rematch this time.');

  await signIn(await arrive(phone), person);
  await phone.press(phone.page.getByText('Blocked players'));
  await expect(phone.button(`Unblock ${pest.name}`)).toBeVisible();
  await signIn(await arrive(pest));
  await say(pest, 'Back again');
  await say(phone, 'Anyone here?');
  await expect(messagesOf(phone)).toHaveText(['Anyone here?']);
  await phone.press(phone.button(`Unblock ${pest.name}`));
  await expect(messagesOf(phone)).toHaveText(['Back again', 'Anyone here?']);
});

test('chat and other devices have today’s name, and a deleted player is offered nothing', async ({ visit }) => {
  const [me, friend, phone] = [await arrive(await visit()), await arrive(await visit()), await visit(PHONE)];
  await joinRoom(friend, await makeRoom(me));
  await say(me, 'Hello');
  const person = await signIn(me);
  await expect(me.page.locator('.chat-message[data-mine]')).toHaveCount(1);
  await signIn(await arrive(phone), person);
  const account = await rename(me, 'Adelheid');
  await expect(writersOf(friend)).toHaveText(['Adelheid']);
  await expect(phone.page.locator('.me')).toHaveText('Adelheid');

  const table = await friend.newTab();
  await seatBoth([me, table]);
  await account.press(account.button('Delete my account'));
  await account.press(account.button('Yes, delete it'));
  await expect(writersOf(friend)).toHaveText(['Former player']);
  await expect(friend.page.locator('.chat-from button')).toHaveCount(0);
  await expect(table.farSeat).toContainText('Former player');
  await expect(table.button('New invite')).toBeVisible();
  await expect(table.button('Rematch')).toBeHidden();
});

test('rooms that a browser has stored come along, follow the account, and leave a device that is signed out', async ({ visit }) => {
  const [phone, laptop] = [await arrive(await visit(PHONE)), await visit()];
  const code = await phone.page.evaluate(async () => {
    const room = await (await fetch('/api/v1/rooms', { method: 'POST' })).json();
    localStorage.setItem('outflank.rooms', JSON.stringify({ format: 1, value: [{ code: room.code, muted: true }] }));
    return room.code;
  });
  await phone.page.reload();
  await expect(phone.button('Unmute')).toBeVisible();
  await signIn(await arrive(laptop), await signIn(phone));
  await expect(codeOf(laptop)).toHaveText(code);
  await expect(laptop.button('Unmute')).toBeVisible();

  await laptop.page.goto('/account');
  await laptop.press(laptop.button('Sign out everywhere'));
  await expect(phone.button('Make a room')).toBeVisible();
  await phone.page.reload();
  await expect(phone.button('Make a room')).toBeVisible();
  expect(await phone.page.evaluate(() => JSON.stringify(localStorage))).not.toContain(code);
});

test('a room’s maker removes a member, and the others follow the room to its new code', async ({ visit }) => {
  const [maker, friend, pest] = [await arrive(await visit(PHONE)), await arrive(await visit()), await arrive(await visit())];
  const code = await makeRoom(maker);
  for (const member of [friend, pest]) await joinRoom(member, code);
  await say(pest, 'Spam');
  await maker.press(maker.page.locator('.chat-from button'));
  await maker.press(maker.button('Remove from the room'));
  await maker.press(maker.button('Yes, remove'));
  await expect(pest.page.locator('#door-problem')).toHaveText(`You were removed from room ${code}.`);
  await expect(codeOf(maker)).not.toHaveText(code);
  await expect(codeOf(friend)).toHaveText(await codeOf(maker).textContent());
  await say(friend, 'Peace');
  await expect(messagesOf(maker)).toHaveText(['Spam', 'Peace']);
  await joinRoom(pest, code);
  await expect(pest.page.locator('#door-problem')).toContainText('No room has that code');
});

test('an account that comes to hold both seats plays both, and can resign', async ({ visit, server }) => {
  const [me, guest] = [await arrive(await visit()), await visit()];
  const person = await signIn(me);
  const table = await seatBoth([me, guest]);
  await signIn(guest, person);
  for (const square of ['e4', 'e3']) await guest.place(square);
  await guest.resign();
  await expect(guest.headline).toContainText('wins');
  await expect(guest.button('Rematch')).toBeHidden();
  expect(await server.view(table)).toMatchObject({ moves: ['e4', 'e3'], rated: false });
});

test('when the reply to a deletion is lost, the page finds out that it was done', async ({ visit }) => {
  const me = await arrive(await visit(), '/account');
  me.expectErrors(/Failed to load resource/);
  await signIn(me);
  const cookie = (await me.page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
  await me.page.route('/api/v1/me', async (route) => {
    await fetch(route.request().url(), { method: 'DELETE', headers: { cookie } });
    await route.abort();
  }, { times: 1 });
  await me.press(me.button('Delete my account'));
  await me.press(me.button('Yes, delete it'));
  await expect(me.page.locator('#farewell')).toHaveText('Your account has been deleted.');
});

test('a challenge is called one, and the way to its game goes when the game ends', async ({ visit }) => {
  const [me, other] = [await arrive(await visit()), await arrive(await visit())];
  await challenge(me, other);
  await expect(me.farSeat).toContainText('Challenged player');
  await me.page.goto('/games');
  await expect(me.page.locator('#unfinished')).toContainText('Your challenge');
  await expect.poll(() => me.page.evaluate(async () => Boolean((await import('/js/net/socket.js')).sharedSocket().player))).toBe(true);
  await other.press(noticeOf(other).getByRole('button', { name: 'Accept' }));
  await expect(noticeOf(me).getByRole('link', { name: 'Go to the game' })).toBeVisible();
  await other.resign();
  await expect(noticeOf(me)).toBeHidden();
});

test('Back finds the older games that were shown', async ({ visit }) => {
  const me = await visit();
  const page = await blankPage(me.page.context());
  const tables = await Promise.all(Array.from({ length: 22 }, () => openTable(page, { opponent: 'computer' })));
  await send(page, tables.flatMap((table) => [{ type: 'sit', table, nonce: 'n' }, { type: 'resign', table }]));
  await me.page.goto('/games');
  await me.press(me.button('Show older games'));
  const entries = me.page.locator('#history [data-state]');
  await expect(entries).toHaveCount(22);
  await me.press(entries.last());
  await expect(me.table).toHaveAttribute('data-status', 'finished');
  await me.page.goBack();
  await expect(entries).toHaveCount(22);
  await expect(entries.last()).toBeInViewport();
});

test('the home page links to a privacy page, and the news of a cancelled sign-in leaves the button free', async ({ visit }) => {
  const me = await visit(PHONE);
  await me.page.goto('/');
  await me.press(me.page.getByRole('link', { name: 'Privacy' }));
  await expect(me.page.locator('#guest-days')).toHaveText('90 days');
  await me.start('Play the computer');
  await me.press(googleButton(me.page));
  await me.press(me.button('Cancel'));
  await expect(me.page.locator('.toast')).toContainText('cancelled');
  const [toast, button] = [await me.page.locator('.toast').boundingBox(), await googleButton(me.page).boundingBox()];
  expect(toast.y).toBeGreaterThanOrEqual(button.y + button.height);
});
