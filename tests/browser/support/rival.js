// An opponent with no screen, who plays the moves that a test gives it.

/** A 6×6 game, found by search, in which light passes ten times running. */
export const TEN_PASSES = (
  'e4 e3 c2 e5 f2 b2 b3 b1 e2 c5 d5 e1 f1 a4 f4 f5 f3 d6 f6 b4 ' +
  'd1 pass e6 pass d2 pass c6 pass b6 pass b5 pass c1 pass a1 pass a2 pass a3 pass a5'
).split(' ');

/** Sends messages as the player whose cookie a page holds, each once the one before is acknowledged. */
export function send(page, messages) {
  return page.evaluate(async (queue) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/ws`);
    await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
    for (const message of queue) {
      const answer = await new Promise((resolve) => {
        socket.onmessage = ({ data }) => JSON.parse(data).ref && resolve(JSON.parse(data));
        socket.send(JSON.stringify({ ...message, ref: 'rival' }));
      });
      if (answer.code === 'unavailable') queue.splice(queue.indexOf(message) + 1, 0, { ...message });
      else if (answer.code) throw new Error(answer.message);
    }
    socket.close();
  }, messages);
}

export async function blankPage(context) {
  const page = await context.newPage();
  await page.goto('/favicon.svg');
  await page.evaluate(() => fetch('/api/v1/session', { method: 'POST' }));
  return page;
}

/** Keeps a socket on a table, as an open page does, so that its player counts as connected. */
function attend(page, table) {
  return page.evaluate(async (id) => {
    const socket = (window.attending = new WebSocket(`ws://${location.host}/api/v1/ws`));
    await new Promise((resolve, reject) => Object.assign(socket, { onopen: resolve, onerror: reject }));
    socket.send(JSON.stringify({ type: 'watch', table: id }));
  }, table);
}

/** Opens a table as the player whose cookie a page holds, and gives its id. */
export function openTable(page, setup) {
  return page.evaluate(async (body) => (await (await fetch('/api/v1/tables', { method: 'POST', body })).json()).id, JSON.stringify(setup));
}

/**
 * Seats a visitor in the given colour opposite a rival, plays the opening for both, and shows the table.
 * The seed draws the colours, so tables are opened until it draws these.
 */
export async function seatWithRival({ visit, server }, me, { colour = 'dark', opening = [], ...setup } = {}) {
  const [mine, theirs] = [await blankPage(me.page.context()), await blankPage((await visit()).page.context())];
  let table;
  do {
    table = await openTable(mine, { opponent: 'friend', size: 6, turn_seconds: null, ...setup });
    for (const page of [mine, theirs]) await send(page, [{ type: 'sit', table, nonce: 'test' }]);
  } while ((await server.view(table)).seats[0].colour !== colour);

  /** Plays for whichever side is to move. */
  async function play(...squares) {
    for (const square of squares.filter((turn) => turn !== 'pass')) {
      const { turn, moves } = await server.view(table);
      await send(turn === colour ? mine : theirs, [{ type: 'move', table, ply: moves.length, square }]);
    }
  }
  await attend(theirs, table);
  await play(...opening);
  await me.page.bringToFront();
  await me.page.goto(`/t/${table}`);
  await me.colour();
  return {
    play,
    view: () => server.view(table),
    send: (message) => send(theirs, [{ table, ...message }]),
    connect: () => attend(theirs, table),
    disconnect: () => theirs.evaluate(() => window.attending.close()),
  };
}

/** Seats two visitors at a private table without the home page, and shows it to both. */
export async function seatBoth(visitors, setup = {}) {
  const pages = await Promise.all(visitors.map(({ page }) => blankPage(page.context())));
  const table = await openTable(pages[0], { opponent: 'friend', size: 6, turn_seconds: null, ...setup });
  for (const page of pages) await send(page, [{ type: 'sit', table, nonce: 'test' }]);
  await Promise.all(pages.map((page) => page.close()));
  await Promise.all(visitors.map(({ page }) => page.goto(`/t/${table}`)));
  await Promise.all(visitors.map((visitor) => visitor.colour()));
  return table;
}

/** Seats a visitor opposite the gentlest bot without the home page, shows the table, and gives its id. */
export async function seatWithBot(me, setup = {}) {
  const page = await blankPage(me.page.context());
  const table = await openTable(page, { opponent: 'computer', level: 1, colour: 'dark', ...(setup.start ? {} : { size: 6 }), ...setup });
  await page.close();
  await me.page.goto(`/t/${table}`);
  await me.page.locator('.table[data-status="playing"]').waitFor();
  return table;
}
