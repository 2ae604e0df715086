// A game under review, the other line being tried and the place being looked at. It is a value: each change gives a new one.

import { unfold } from '../game/story.js';
import { opposite } from '../rules.js';

/** @import { Colour, Position, Square } from '../rules.js' */
/** @import { View } from '../net/shapes.js' */
/** @typedef {{ size: number, start: string | null, moves: string[] }} Line */
/** @typedef {Record<Colour, string | null>} Names */
/** @typedef {{ title?: string, date?: string, result?: string }} Details What a record says of its game, as the API writes it. */
/** @typedef {Line & { names: Names, details: Details, table: View | null, mine: Colour | null, open: boolean }} Subject The game, and what is known of its players. An open one was begun on this page. */
/** @typedef {{ from: number, moves: string[] }} Branch Moves tried after the game's first `from`. */
/** @typedef {{ game: Subject, branch: Branch | null, ply: number }} Study With a branch, `ply` counts along it from the game’s start. */
/**
 * @typedef {object} Frame The board after a move, and after any pass that it forces.
 * @property {Position} position
 * @property {Square | null} last
 * @property {Colour | null} mover
 * @property {number} flipped
 * @property {Colour | null} passer
 */

/**
 * One frame for each ply, from the start.
 * @type {(line: Line) => Frame[]}
 */
export function framesOf(line) {
  /** @type {Frame[]} */
  const frames = [];
  for (const { kind, colour, position, ply, last, flipped } of unfold({ ...line, movedBy: [] })) {
    if (kind === 'pass') frames[ply] = { ...frames[ply], position, passer: colour };
    else frames[ply] = { position, last, mover: kind === 'move' ? colour : null, flipped, passer: null };
  }
  return frames;
}

/** @type {(line: Line, names?: Names, details?: Details) => Subject} */
export const subjectOf = ({ size, start, moves }, names = { dark: null, light: null }, details = {}) => ({ size, start, moves, names, details, table: null, mine: null, open: moves.length === 0 });

/** @type {(table: View, player: string | undefined) => Subject} */
export function subjectAt(table, player) {
  const nameOf = (/** @type {Colour} */ colour) => table.seats.find((seat) => seat?.colour === colour)?.name ?? null;
  const mine = table.seats.find((seat) => seat?.player && seat.player === player)?.colour ?? null;
  return { ...subjectOf(table, { dark: nameOf('dark'), light: nameOf('light') }), table, mine, open: false };
}

/** @type {(game: Subject) => Colour | null} */
export function resignerOf({ table, details }) {
  if (!table) return details.result === 'dark_resigned' ? 'dark' : details.result === 'light_resigned' ? 'light' : null;
  const result = table?.result;
  return result?.reason === 'resigned' && result.winner ? opposite(result.winner) : null;
}

/** Who lost on time at this site's table. @type {(game: Subject) => Colour | null} */
export const flaggedOf = ({ table }) => (table?.result?.reason === 'time' && table.result.winner ? opposite(table.result.winner) : null);

/** @type {(game: Subject) => Study} */
export const atTheEnd = (game) => ({ game, branch: null, ply: game.moves.length });

/**
 * The whole of the line being followed, whatever the place on it.
 * @type {(study: Study) => Line}
 */
export const lineOf = ({ game: { size, start, moves }, branch }) => ({
  size,
  start,
  moves: branch ? [...moves.slice(0, branch.from), ...branch.moves] : moves,
});

/**
 * Goes to a place in the game itself.
 * @type {(study: Study, ply: number) => Study}
 */
export const visit = ({ game }, ply) => ({ game, branch: null, ply: Math.max(0, Math.min(ply, game.moves.length)) });

/**
 * Goes along the line being followed, which stays however far back that is.
 * @type {(study: Study, ply: number) => Study}
 */
export const goTo = (study, ply) => ({ ...study, ply: Math.max(0, Math.min(ply, lineOf(study).moves.length)) });

/**
 * Goes to a place in the game, and keeps a line that passes through it.
 * @type {(study: Study, ply: number) => Study}
 */
export const seek = (study, ply) => (study.branch && ply <= study.branch.from ? goTo : visit)(study, ply);

/**
 * The last ply, up to the place being looked at, that the game itself reached.
 * @type {(study: Study) => number}
 */
export const plyInGame = ({ branch, ply }) => Math.min(ply, branch?.from ?? ply);

/**
 * Whose side the viewer is on: their own, or else the one whose move they tried, or else the one to move.
 * @type {(study: Study) => Colour}
 */
export const colourOf = (study) => study.game.mine ?? framesOf(lineOf(study))[plyInGame(study)].position.turn;

/** @type {(study: Study) => Study} */
export const backToGame = (study) => (study.branch ? visit(study, plyInGame(study)) : study);

/**
 * Places a disc on a legal square. An open game simply grows at its end.
 * @type {(study: Study, square: string) => Study}
 */
export function place(study, square) {
  const { game, branch, ply } = study;
  const { moves } = lineOf(study);
  if (moves[ply] === square) return goTo(study, ply + 1);
  const from = plyInGame(study);
  if (ply === from && game.moves[ply] === square) return visit(study, ply + 1);
  if (game.open && from === game.moves.length && !branch) return atTheEnd({ ...game, moves: [...moves, square] });
  return { game, branch: { from, moves: [...moves.slice(from, ply), square] }, ply: ply + 1 };
}

/**
 * A line as it is copied, which the server reads back. Two first moves on 10×10 are also first moves on 6×6.
 * @type {(line: Line) => string}
 */
export const transcriptOf = ({ size, start, moves }) => [start ?? (size === 10 && /^(e4|d5)$/.test(moves.join('')) && '10x10'), moves.join('')].filter(Boolean).join(' ');

/** @type {(transcript: string) => string[]} */
export const movesIn = (transcript) => transcript.match(/[a-z]\d+/g) ?? [];
