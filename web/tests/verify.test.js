// The page's checks and `outflank verify` are given the same records, and must fault the same step.

import assert from 'node:assert/strict';
import { execFile, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { test } from 'node:test';
import './catalogues.js';
import { fileURLToPath } from 'node:url';
import { unfold } from '../public/js/game/story.js';
import { movesIn } from '../public/js/review/study.js';
import { count } from '../public/js/rules.js';
import { verify } from '../public/js/verify/checks.js';
import { recordFrom, textOf } from '../public/js/verify/record.js';
import { compare } from '../public/js/verify/site.js';
import { sha256 } from '../public/js/verify/sha256.js';

const BINARY = process.env.OUTFLANK_BIN || fileURLToPath(new URL('../../target/debug/outflank', import.meta.url));
const OPENINGS = readFileSync(new URL('../../libs/table/balanced-openings.txt', import.meta.url), 'utf8');
const command = (input) => spawnSync(BINARY, ['verify', '-'], { input, encoding: 'utf8' });
const reference = (text) => createHash('sha256').update(text).digest('hex');

/** Seat 0 draws dark. The timer makes the first move, and dark wipes light out. */
const honest = () => ({
  id: 'a'.repeat(20),
  size: 8,
  start: null,
  status: 'finished',
  opponent: 'friend',
  turn_seconds: 30,
  rated: false,
  forfeit: null,
  series: null,
  colours: 'seed',
  seats: [
    { player: 'p', name: 'Amber Heron', bot: null, colour: 'dark', nonce: 'a' },
    { player: 'q', name: 'Jade Otter', bot: null, colour: 'light', nonce: 'b' },
  ],
  moves: 'd3 c5 d6 c3 b4 e3 d2 c4 f4'.split(' '),
  moved_by: ['timer', ...Array(8).fill('player')],
  fingerprint: reference('0'.repeat(64)),
  seed: '0'.repeat(64),
  result: { winner: 'dark', reason: 'played_out', dark: 13, light: 0 },
});

function resignAfterOne(view) {
  view.moves.length = view.moved_by.length = 1;
  view.result = { winner: 'light', reason: 'resigned', dark: 4, light: 1 };
}

function againstABot(view) {
  resignAfterOne(view);
  Object.assign(view, { colours: 'chosen', opponent: 'computer' });
  Object.assign(view.seats[1], { player: null, name: 'Sprout', bot: 2, nonce: '' });
}

function withAStandIn(view) {
  Object.assign(view.seats[1], { bot: 3, absent: 'left' });
  view.moved_by = view.moved_by.map((by, index) => (index > 2 && index % 2 === 1 ? 'bot' : by));
}

function abandon(view) {
  resignAfterOne(view);
  for (const seat of view.seats) Object.assign(seat, { bot: 3, absent: 'away' });
  Object.assign(view.result, { winner: null, reason: 'abandoned' });
}

function loseOnTime(view) {
  Object.assign(view, { turn_seconds: null, clock: { seconds: 60, increment: 0 }, moves: ['f5', 'd6'], moved_by: ['player', 'player'] });
  view.result = { winner: 'light', reason: 'time', dark: 3, light: 3 };
}

function abortAfterOpening(view) {
  const moves = movesIn(OPENINGS.split('\n')[parseInt(reference(`${view.seed}:a:b:opening`).slice(0, 8), 16) % 3200]);
  const { position } = unfold({ size: 8, start: null, moves, movedBy: [] }).at(-1);
  loseOnTime(view);
  Object.assign(view, { opening: 'balanced', moves, moved_by: Array(8).fill('opening') });
  view.result = { winner: null, reason: 'aborted', dark: count(position, 'dark'), light: count(position, 'light') };
}

const CASES = [
  ['an honest record', () => {}],
  ['a resignation', resignAfterOne],
  ['a chosen colour against the computer', againstABot],
  ['a game that a bot finished for someone', withAStandIn],
  ['a rematch', (view) => ((view.colours = 'swapped'), (view.series = { previous: 'b'.repeat(20), wins: [0, 1], draws: 0 }), ([view.seats[0].nonce, view.seats[1].nonce] = ['b', 'a']))],
  ['an abandoned game', abandon],
  ['a forfeit', (view) => (withAStandIn(view), Object.assign(view, { opponent: 'anyone', rated: true, forfeit: 'light' }))],
  ['a forfeit that is left out', (view) => (withAStandIn(view), Object.assign(view, { opponent: 'anyone', rated: true })), 'result'],
  ['swapped colours with no rematch', (view) => (view.colours = 'swapped'), 'colours'],
  ['another level for the bot', (view) => (againstABot(view), (view.seats[1].bot = 5)), 'players'],
  ['a rated game between friends', (view) => (view.rated = true)],
  ['a rated game against a bot', (view) => (againstABot(view), (view.rated = true)), 'players'],
  ['a loss on time', loseOnTime],
  ['a loss on time by the side that was not to move', (view) => (loseOnTime(view), (view.result.winner = 'dark')), 'result'],
  ['a loss on time with no clock', (view) => (loseOnTime(view), (view.clock = null)), 'result'],
  ['an abort after both sides moved', (view) => (loseOnTime(view), Object.assign(view.result, { winner: null, reason: 'aborted' })), 'result'],
  ['a balanced opening, and an abort', abortAfterOpening],
  ['an opening that was not drawn', (view) => (abortAfterOpening(view), (view.moves = movesIn(OPENINGS.slice(0, 16)))), 'opening'],
  ['a timer in an untimed game', (view) => (view.turn_seconds = null), 'moves'],
  ['a loss cut short as the bot’s resignation', (view) => (againstABot(view), (view.result.winner = 'dark')), 'result'],
  ['an abandoned game with a winner', (view) => (abandon(view), (view.result.winner = 'dark')), 'result'],
  ['an abandoned game with a person at it', (view) => (abandon(view), (view.seats[0].bot = view.seats[0].absent = null)), 'result'],
  ['a game abandoned after the end', (view) => (abandon(view), Object.assign(view, { moves: honest().moves, moved_by: honest().moved_by }), Object.assign(view.result, { dark: 13, light: 0 })), 'result'],
  ['another seed', (view) => (view.seed = '1'.repeat(64)), 'fingerprint'],
  ['no seed', (view) => (view.seed = null), 'fingerprint'],
  ['a seed that is not hex', (view) => (view.fingerprint = reference((view.seed = 'x:y'))), 'fingerprint'],
  ['another fingerprint', (view) => (view.fingerprint = '0'.repeat(64)), 'fingerprint'],
  ['swapped nonces', ({ seats }) => ([seats[0].nonce, seats[1].nonce] = ['b', 'a']), 'colours'],
  ['swapped colours', ({ seats }) => ([seats[0].colour, seats[1].colour] = ['light', 'dark']), 'colours'],
  ['two dark seats', ({ seats }) => (seats[1].colour = 'dark'), 'colours'],
  ['a missing seat', ({ seats }) => (seats[1] = null), 'colours'],
  ['a missing nonce', ({ seats }) => (seats[1].nonce = ''), 'colours'],
  ['a bot with a nonce', (view) => (againstABot(view), (view.seats[1].nonce = 'x')), 'colours'],
  ['chosen colours between people', (view) => (view.colours = 'chosen'), 'colours'],
  ['an unknown way to decide colours', (view) => (view.colours = 'whim'), 'colours'],
  ['an illegal move', ({ moves }) => (moves[3] = 'a1'), 'moves', /move 4/i],
  ['a square that does not exist', ({ moves }) => (moves[1] = 'z9'), 'moves', /move 2/i],
  ['a timer that broke its rule', (view) => (view.moved_by[8] = 'timer'), 'moves', /move 9.*timer played f4/i],
  ['a move after the end', (view) => (view.moves.push('a1'), view.moved_by.push('player')), 'moves', /move 10/i],
  ['a missing mover', (view) => view.moved_by.pop(), 'moves'],
  ['a missing last move', (view) => (view.moves.pop(), view.moved_by.pop()), 'result'],
  ['another count', ({ result }) => (result.dark = 64), 'result'],
  ['another winner', ({ result }) => (result.winner = 'light'), 'result'],
  ['a resignation after the end', ({ result }) => (result.reason = 'resigned'), 'result'],
  ['a resignation called played out', (view) => (resignAfterOne(view), (view.result.reason = 'played_out')), 'result'],
  ['a drawn resignation', (view) => (resignAfterOne(view), (view.result.winner = null)), 'result'],
  ['no result', (view) => (view.result = null), 'result'],
];

for (const [what, change, step, where = /./] of CASES) {
  test(`${what} ${step ? `fails at the ${step}` : 'passes'}`, () => {
    const view = honest();
    change(view);
    const fault = verify(view, undefined, OPENINGS).find(({ outcome }) => outcome === 'failed');
    const { status, stderr } = command(JSON.stringify(view));
    assert.equal(fault?.name.toLowerCase(), step, fault?.sentence);
    assert.equal(status, step ? 1 : 0, stderr);
    if (!step) return;
    assert.match(stderr, new RegExp(`^outflank: the ${step} check failed: .+\n$`));
    for (const said of [fault.sentence, stderr]) assert.match(said, where);
  });
}

test('an edit that agrees with itself is found by the site’s record, and without that is named as not checked', async (context) => {
  const own = honest();
  resignAfterOne(own);
  const site = createServer((_, response) => response.end(JSON.stringify(own))).listen(0, '127.0.0.1');
  context.after(() => site.close());
  await once(site, 'listening');
  for (const [edit, outcome, said] of [
    [() => {}, 'passed', /ok {2}the site's record/],
    [({ result }) => (result.winner = 'dark'), 'failed', /another `result`/],
    [({ seats }) => ([seats[0].name, seats[1].name] = [seats[1].name, seats[0].name]), 'failed', /other way round/],
    [({ seats }) => (seats[0].name = 'A champion'), 'skipped', /not checked: who played/],
  ]) {
    const saved = structuredClone(own);
    edit(saved);
    assert.equal(compare(saved, own).outcome, outcome);
    assert.match(command(JSON.stringify(saved)).stdout, /not checked: who played; who resigned/);
    const output = await new Promise((resolve) => {
      const flags = ['verify', '-', '--site', `http://127.0.0.1:${site.address().port}`];
      execFile(BINARY, flags, { env: {} }, (error, stdout, stderr) => resolve({ failed: Boolean(error), text: stdout + stderr })).stdin.end(JSON.stringify(saved));
    });
    assert.equal(output.failed, outcome === 'failed');
    assert.match(output.text, said);
  }
});

test('a site that no longer has the game leaves an honest record unchecked, and does not fail it', async (context) => {
  const site = createServer((_, response) => response.writeHead(404).end()).listen(0, '127.0.0.1');
  context.after(() => site.close());
  await once(site, 'listening');
  const { error, stdout } = await new Promise((resolve) => {
    const flags = ['verify', '-', '--site', `http://127.0.0.1:${site.address().port}`];
    execFile(BINARY, flags, { env: {} }, (failure, text) => resolve({ error: failure, stdout: text })).stdin.end(JSON.stringify(honest()));
  });
  assert.equal(error, null);
  assert.match(stdout, /not checked: who played.*the site did not give its record/);
});

test('an account’s other device may have sent the nonce, but cannot excuse another fingerprint', () => {
  const noted = { fingerprint: honest().fingerprint, nonce: 'b', shared: true };
  const outcomes = [{}, { fingerprint: 'f' }, { nonce: 'c' }].map((change) => verify(honest(), { ...noted, ...change })[1].outcome);
  assert.deepEqual(outcomes, ['passed', 'failed', 'skipped']);
});

test('a record that agrees with itself still fails against what this browser noted', () => {
  const noted = { fingerprint: honest().fingerprint, nonce: 'b' };
  const outcomes = [{}, { fingerprint: 'f' }, { nonce: 'c' }].map((change) => verify(honest(), { ...noted, ...change })[1].outcome);
  assert.deepEqual(outcomes, ['passed', 'failed', 'failed']);
});

test('a record saved on Windows is read like any other', async () => {
  const text = `\ufeff${JSON.stringify(honest(), null, 2).replaceAll('\n', '\r\n')}`;
  for (const bytes of [Buffer.from(text), Buffer.from(text, 'utf16le'), Buffer.from(text, 'utf16le').swap16()]) {
    assert.deepEqual(await recordFrom(await textOf(new Blob([bytes]))), honest());
    assert.equal(command(bytes).status, 0);
  }
});

test('what is not a finished game’s record is refused with the cause', async () => {
  for (const [text, cause] of [
    [JSON.stringify({ ...honest(), status: 'playing' }), /not ended|is playing/],
    [JSON.stringify({ ...honest(), size: 7 }), /size/],
    [JSON.stringify({ ...honest(), moves: 'f5' }), /moves/],
    [JSON.stringify(honest()).slice(0, 90), /not whole|EOF/],
  ]) {
    await assert.rejects(recordFrom(text), cause);
    assert.match(command(text).stderr, cause);
  }
});

test('SHA-256 agrees with the platform’s on every length around the block size', () => {
  for (let length = 0; length < 300; length += 1) {
    const text = 'aé𝄞'.repeat(length % 3) + 'x'.repeat(length);
    assert.equal(sha256(text), reference(text));
  }
});
