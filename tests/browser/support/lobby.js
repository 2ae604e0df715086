// What people do in the lobby, and where they look.

import { expect } from '@playwright/test';

/** Opens a page, and notes who the visitor is. Guests' names can coincide, so tests go by id. */
export async function arrive(visitor, path = '/lobby') {
  const { page } = visitor;
  await page.goto(path);
  const session = await page.waitForFunction(() => JSON.parse(localStorage.getItem('outflank.session'))?.value.player);
  return Object.assign(visitor, await session.jsonValue());
}

export const rowOf = ({ page }, { id }) => page.locator(`#players [data-player="${id}"]`).filter({ visible: true });
export const noticeOf = ({ page }) => page.getByRole('complementary', { name: 'Notices' });
export const messagesOf = ({ page }) => page.locator('.chat-message p').filter({ visible: true });
export const fieldOf = ({ page }) => page.getByRole('textbox', { name: 'Message', exact: true });

/** Opens the dialog for a challenge, and makes the choices with these names. */
export async function prepareChallenge(me, other, ...choices) {
  await me.press(rowOf(me, other).getByRole('button'));
  for (const name of choices) await me.press(me.page.getByRole('radio', { name }));
}

export async function challenge(me, other, ...choices) {
  await prepareChallenge(me, other, ...choices);
  await me.press(me.button('Send the challenge'));
  await me.page.waitForURL('/t/*');
}

/** Gives the room's code. */
export async function makeRoom(me) {
  await me.press(me.button('Make a room'));
  await expect(me.page.locator('#room-code')).toBeVisible();
  return me.page.locator('#room-code').textContent();
}

export async function joinRoom(me, code) {
  await me.page.getByLabel('Or join with a code').fill(code);
  await me.press(me.button('Join'));
}

export async function say(me, text) {
  await fieldOf(me).fill(text);
  await fieldOf(me).press('Enter');
  await expect(fieldOf(me)).toHaveValue('');
}
