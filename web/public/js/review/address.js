// A study as an address, and back. It goes in the hash, so a game that is only being looked at stays out of servers' logs.

import { t } from '../locale.js';
import { SIZES, parsePosition } from '../rules.js';
import { framesOf, lineOf, movesIn, subjectOf } from './study.js';

/** @import { Details, Line, Study, Subject } from './study.js' */

const LONGEST_NAME = 80;
/** @type {Record<keyof Details, RegExp>} */
const DETAILS = { title: /^.{1,200}$/su, date: /^\d{4}(-\d\d){0,2}$/, result: /^((dark|light)_(resigned|timed_out)|draw|\d{1,3}-\d{1,3})$/ };
/** No board has more squares, so a longer line need not be played through to be refused. */
const MOST_MOVES = 100;

/** Its message is a sentence for the person. */
export class BadAddress extends Error {}

/** @type {(study: Study) => string} */
export function addressOf({ game, branch, ply }) {
  const { size, start, moves, names, details, table, open } = game;
  const fields = {
    size,
    start,
    moves: moves.join(''),
    dark: !table && names.dark?.slice(0, LONGEST_NAME),
    light: !table && names.light?.slice(0, LONGEST_NAME),
    ...details,
    open: open && moves.length > 0 && 1,
    from: branch?.from,
    try: branch?.moves.join(''),
    // Last, as a chat drops the punctuation that ends a link.
    ply,
  };
  const given = Object.entries(fields).filter(([, value]) => value || value === 0);
  return `/review${table ? `?table=${table.id}` : ''}#${new URLSearchParams(given.map(([name, value]) => [name, String(value)]))}`;
}

/**
 * The game that a hash spells out, if it does.
 * @type {(hash: string) => Subject | null}
 */
export function gameIn(hash) {
  const fields = new URLSearchParams(hash.slice(1));
  if (!['size', 'start', 'moves'].some((name) => fields.has(name))) return null;
  const start = fields.get('start') || null;
  const startSize = start && sizeOf(start);
  const size = Number(fields.get('size') ?? startSize ?? 8);
  if (!SIZES.includes(size)) throw new BadAddress(t('link-bad-size'));
  if (startSize && startSize !== size) throw new BadAddress(t('link-start-size'));
  const nameOf = (/** @type {string} */ colour) => fields.get(colour)?.slice(0, LONGEST_NAME) || null;
  const line = { size, start, moves: readMoves(fields.get('moves') ?? '') };
  checkMoves(line);
  const details = Object.entries(DETAILS).filter(([name, form]) => form.test(fields.get(name) ?? '')).map(([name]) => [name, fields.get(name)]);
  const game = subjectOf(line, { dark: nameOf('dark'), light: nameOf('light') }, Object.fromEntries(details));
  return { ...game, open: game.open || fields.has('open') };
}

/**
 * The place in a game that a hash names: its end, if none.
 * @type {(hash: string, game: Subject) => Study}
 */
export function studyIn(hash, game) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @type {(name: string, most: number) => number} */
  const plyIn = (name, most) => {
    // A link in a sentence takes along the full stop or bracket after it.
    const text = fields.get(name)?.replace(/\p{P}+$/u, '') ?? String(most);
    if (!/^\d+$/.test(text) || Number(text) > most) throw new BadAddress(t('link-bad-ply'));
    return Number(text);
  };
  const tried = readMoves(fields.get('try') ?? '');
  const branch = tried.length > 0 ? { from: plyIn('from', game.moves.length), moves: tried } : null;
  const line = lineOf({ game, branch, ply: 0 });
  if (branch) checkMoves(line);
  return { game, branch, ply: plyIn('ply', line.moves.length) };
}

/**
 * The review that a pasted link to a table or a position leads to. Any host will do, as one site may have several names.
 * @type {(text: string) => string | null}
 */
export function addressLinkedIn(text) {
  // A record's tags may hold a link too.
  if (text.length > 4000 || text.includes('[')) return null;
  const table = /\/(?:t\/|verify\?table=)([a-z0-9]{20})\b/.exec(text)?.[1];
  if (table) return `/review?table=${table}`;
  return /\/review[?#]\S*\w/.exec(text)?.[0] ?? null;
}

/** @param {string} start */
function sizeOf(start) {
  try {
    return parsePosition(start).size;
  } catch {
    throw new BadAddress(t('link-bad-start'));
  }
}

/** @param {string} text */
function readMoves(text) {
  const moves = movesIn(text.toLowerCase());
  if (moves.join('') !== text.toLowerCase() || moves.length > MOST_MOVES) throw new BadAddress(t('link-bad-moves'));
  return moves;
}

/** @param {Line} line */
function checkMoves(line) {
  const isLegal = (/** @type {number} */ length) => {
    try {
      return Boolean(framesOf({ ...line, moves: line.moves.slice(0, length) }));
    } catch {
      return false;
    }
  };
  if (isLegal(line.moves.length)) return;
  const fault = line.moves.findIndex((_, index) => !isLegal(index + 1));
  throw new BadAddress(t('link-illegal-move', { number: fault + 1, square: line.moves[fault].slice(0, 4) }));
}
