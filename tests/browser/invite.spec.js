import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { blankPage, openTable } from './support/rival.js';
import { PHONE } from './support/visitor.js';

test('an invite shows its terms and a QR code, and the seat can go to a bot', async ({ visit }) => {
  const host = await visit(PHONE);
  await host.start('Play a friend', '6×6', '2 minutes');
  await expect(host.page.locator('[data-card="invite"]')).toContainText('6×6, 2 minutes a turn');
  await host.press(host.button('QR code'));
  const code = host.page.getByRole('img', { name: 'The invite link as a QR code' });
  await expect(code).toHaveAttribute('src', `/api/v1/tables/${host.tableId}/qr.svg`);
  await code.evaluate((image) => image.decode());
  await expect(code).toBeInViewport({ ratio: 1 });
  await expectSound(host);
  await host.type('Escape');

  await host.press(host.button('Play a bot'));
  await host.press(host.page.getByRole('radio', { name: 'Pebble' }));
  await expectSound(host);
  await host.press(host.button('Start'));
  await expect(host.farSeat).toContainText(/Pebble\s*Bot, level 1/);
  await expect(host.table).toHaveAttribute('data-status', 'playing');
  await expect(host.button('Talk')).toBeHidden();
});

test('a chat app that previews an invite finds a title and a picture, and takes no seat', async ({ visit, server }) => {
  const table = await openTable(await blankPage((await visit()).page.context()), { opponent: 'friend' });
  const html = await (await fetch(`${server.url}/t/${table}`)).text();
  expect(html).toMatch(/property="og:title" content="[^"]+"/);
  const picture = await fetch(/property="og:image" content="([^"]+)"/.exec(html)[1]);
  expect(picture.headers.get('content-type')).toBe('image/jpeg');
  expect((await server.view(table)).seats[1]).toBeNull();
});

test('a challenge’s link lets only the challenged player answer, and says how it ended', async ({ visit }) => {
  const [host, guest, other] = [await visit(), await visit(PHONE), await visit()];
  const [hosts, guests] = [await blankPage(host.page.context()), await blankPage(guest.page.context())];
  const { player } = await guests.evaluate(async () => (await fetch('/api/v1/session', { method: 'POST' })).json());
  const heading = ({ page }, name) => expect(page.getByRole('heading', { name })).toBeVisible();
  async function challenge(...visitors) {
    const table = await openTable(hosts, { opponent: 'friend', player: player.id, size: 6 });
    await Promise.all(visitors.map(({ page }) => page.goto(`/t/${table}`)));
  }

  await challenge(host, guest, other);
  await heading(host, 'Waiting for an answer');
  await heading(guest, 'challenges you');
  await expect(other.page.locator('.cards')).toContainText('has challenged another player, so you can only watch');
  await expect(other.page.locator('.cards').getByRole('button')).toHaveCount(0);
  await expectSound(guest);
  await guest.press(guest.button('Decline'));
  await heading(host, 'Challenge declined');
  await expect(host.announcements).toContainText('Challenge declined');
  await expect(host.page.getByRole('link', { name: 'Back to the lobby' })).toHaveAttribute('href', '/lobby');

  await challenge(host);
  await host.button('Withdraw').press('Enter');
  await heading(host, 'Challenge withdrawn');
  await expect(host.page.getByRole('link', { name: 'Back to the lobby' })).toBeFocused();

  await challenge(host, guest);
  await guest.press(guest.button('Accept'));
  for (const each of [host, guest]) await expect(each.table).toHaveAttribute('data-status', 'playing');
});
