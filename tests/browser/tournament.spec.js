import { expectSound } from './support/accounts.js';
import { expect, test } from './support/fixtures.js';
import { picture } from './support/inspect.js';
import { arrive, noticeOf } from './support/lobby.js';
import { DESKTOP, PHONE } from './support/visitor.js';

const WIDE = { viewport: { width: 1440, height: 900 } };
/** A 6×6 game in which dark takes every disc. */
const WIPEOUT = 'e4 c5 b4 e5 d6 e3 f4 d5 d2'.split(' ');
const NAMES = ['Ann', 'Bo', '=Cy', '李明', 'Émilie-Charlotte van der Berg'];

const rowsOf = ({ page }) => page.locator('#standings tbody tr');

async function hold(me, name, ...choices) {
  await me.page.goto('/tournaments');
  await me.page.getByLabel('Name (optional)').fill(name);
  for (const choice of choices) await me.press(me.page.getByRole('radio', { name: choice }));
}

async function create(me) {
  await me.doublePress(me.button('Create the tournament'));
  await me.page.waitForURL('/tournaments/*');
  return me.page.locator('#link').inputValue();
}

async function join(me, name) {
  await me.page.getByLabel('Your name').fill(name);
  await me.press(me.button('Join'));
  await expect(me.page.locator('#entry-state')).toContainText(/You are in|Your game/);
}

/** Waits until all but the one with the bye are at new tables, and gives each table's dark and light. */
async function seated(guests, played) {
  const tables = () => {
    const present = guests.filter(({ page, tableId }) => page.url().includes('/t/') && !played.has(tableId));
    return new Map(present.map(({ tableId }) => [tableId, present.filter((guest) => guest.tableId === tableId)]));
  };
  await expect.poll(() => [...tables().values()].flat().length).toBe(guests.length - (guests.length % 2));
  return Promise.all([...tables()].map(async ([id, both]) => {
    played.add(id);
    return (await both[0].colour()) === 'dark' ? both : both.toReversed();
  }));
}

test('an organiser and five guests, one on a phone, go from nothing to a podium', async ({ visit }) => {
  test.setTimeout(180_000);
  const organiser = await visit(WIDE);
  await hold(organiser, 'Class 4 <b>cup</b>', '6×6');
  await organiser.page.getByLabel('Rounds', { exact: false }).first().selectOption('2');
  await picture(organiser, 'tournament-hold', true);
  await expectSound(organiser);
  const link = await create(organiser);
  const wall = await organiser.newTab();
  await wall.page.goto(await organiser.page.locator('#wall').getAttribute('href'));

  const guests = await Promise.all(NAMES.map((_, index) => visit(index === 0 ? PHONE : DESKTOP)));
  const [phone, typist] = guests;
  await typist.page.goto('/tournaments');
  await typist.page.getByLabel('Join with a code').fill(await wall.page.locator('#code').filter({ hasText: '-' }).textContent());
  await typist.press(typist.button('Go'));
  await Promise.all(guests.map(async (guest, index) => {
    if (guest !== typist) await guest.page.goto(link);
    if (guest === phone) await expect(guest.button('Join')).toBeInViewport().then(() => picture(guest, 'tournament-join'));
    await join(guest, NAMES[index]);
  }));
  await typist.page.goto('/tips');
  for (const each of [organiser, wall]) await expect(rowsOf(each)).toHaveCount(5);
  await Promise.all([picture(organiser, 'tournament-waiting', true), picture(wall, 'wall-waiting')]);
  await organiser.doublePress(organiser.button('Start the tournament'));

  const played = new Set();
  const [[dark, light], [winner, loser]] = await seated(guests, played);
  await organiser.press(organiser.button('Hold the next round'));
  for (const [ply, square] of WIPEOUT.slice(0, -1).entries()) await [dark, light][ply % 2].place(square);
  await expect(wall.page.locator('.tile [data-disc]')).toHaveCount(12 + 4);
  await loser.resign();
  await expect(wall.page.locator('.tile > b:visible')).toHaveText('36–0');
  await Promise.all([picture(wall, 'wall-playing'), picture(winner, 'tournament-won')]);
  await expectSound(wall);
  await dark.place(WIPEOUT.at(-1));
  for (const { page } of [dark, light, winner, loser]) await page.waitForURL(link);
  await expect(phone.page.locator('#progress')).toHaveText('Paused after round 1');
  await picture(phone, 'tournament-between', true);

  await organiser.press(organiser.page.locator('#games .button:not([inert])').first());
  await organiser.page.getByRole('spinbutton').first().fill('18');
  await picture(organiser, 'tournament-correct');
  await organiser.press(organiser.button('Save'));
  await expect(phone.page.locator('#games')).toContainText('18–18corrected from 36–0');
  await organiser.press(organiser.button('Start round 2 now'));
  for (const [one] of await seated(guests, played)) await one.resign();

  for (const each of [organiser, wall, ...guests.filter((guest) => guest !== typist)]) await expect(each.page.locator('#podium li')).toHaveCount(3);
  await expect(organiser.page.locator('#cross tbody tr')).toHaveCount(5);
  await expect(organiser.page.locator('h1')).toHaveText('Class 4 <b>cup</b>');
  await expect(phone.page.locator('#entry-state')).toHaveText(/You finished in place \d of 5/);
  await Promise.all([picture(organiser, 'tournament-podium', true), picture(phone, 'tournament-podium', true), picture(wall, 'wall-podium')]);
  await expectSound(phone);
  await organiser.press(organiser.page.locator('#cross a[href^="/review"]').first());
  await expect(organiser.page.locator('[data-analysis]')).toBeVisible();
  await organiser.page.goto(`/verify?table=${[...played][0]}`);
  await expect(organiser.page.locator('#report')).toHaveAttribute('data-outcome', 'passed');
});

test('in an arena, a player is asked while another game runs, goes straight on to the next, and can be removed', async ({ visit }) => {
  const [organiser, guest] = [await visit(), await arrive(await visit(PHONE))];
  organiser.expectErrors(/status of 400/);
  await hold(organiser, '', 'Arena');
  const link = await create(organiser);
  await organiser.press(organiser.button('Start the tournament'));
  await expect(organiser.page.locator('#controls')).toContainText('at least two players');
  await guest.page.goto(link);
  await Promise.all([join(organiser, ''), join(guest, 'Bo')]);
  await guest.page.goto('/');
  await expect(guest.page.locator('#events li')).toContainText('Arena, 30 minutes');
  await guest.press(guest.button('Play the computer'));
  await guest.colour();
  const played = new Set([guest.tableId]);
  await organiser.press(organiser.button('Start the tournament'));
  await guest.press(noticeOf(guest).getByRole('link', { name: 'Go to the game' }));
  await (await seated([organiser, guest], played))[0][0].resign();
  await seated([organiser, guest], played);

  await organiser.page.goto(link);
  await organiser.press(organiser.button('Bo'));
  await expect(organiser.page.getByRole('dialog').locator('li')).toHaveCount(2);
  await picture(organiser, 'tournament-entrant');
  await organiser.press(organiser.button('Remove'));
  await organiser.press(organiser.page.getByRole('dialog').getByRole('button', { name: 'Remove' }));
  await guest.page.goto(link);
  await expect(guest.page.locator('#entry-state')).toContainText('removed');
  await picture(organiser, 'tournament-arena', true);
  await organiser.press(organiser.button('End it'));
  await organiser.press(organiser.page.getByRole('dialog').getByRole('button', { name: 'End it' }));
  await expect(guest.page.locator('#progress')).toHaveText('Finished');
});
