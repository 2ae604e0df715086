// A game against a bot on this device. It is a value: each change gives a new one.

import { unfold } from '../game/story.js';
import { t } from '../locale.js';
import { randomToken } from '../net/api.js';
import { SIZES, count, isOver, opposite, parsePosition } from '../rules.js';

/** @import { Game } from '../game/shapes.js' */
/** @import { Colour, Position } from '../rules.js' */
/** @import { DeviceGame } from '../stored-shapes.js' */

const BOTS = ['Pebble', 'Sprout', 'Rook', 'Marlin', 'Sphinx'];

/** @param {Pick<DeviceGame, 'size' | 'start' | 'moves'>} game */
const stepsOf = ({ size, start, moves }) => unfold({ size, start, moves, movedBy: [] });

/** @type {(game: DeviceGame) => Position} */
export const positionOf = (game) => stepsOf(game)[stepsOf(game).length - 1].position;

/** @param {DeviceGame} game */
export function isSound(game) {
  try {
    const { key, size, start, level, colour } = game;
    return typeof key === 'string' && SIZES.includes(size) && level - 1 in BOTS && ['dark', 'light'].includes(colour) && (!start || parsePosition(start).size === size) && Boolean(positionOf(game));
  } catch {
    return false;
  }
}

/** @param {DeviceGame} game */
export const hasEnded = (game) => game.resigned || isOver(positionOf(game));

/** With the choices that a form or an address gives. It may not be sound. @type {(asked: URLSearchParams) => DeviceGame} */
export function gameAskedFor(asked) {
  const [start, coach] = [asked.get('start'), asked.has('coach')];
  return {
    key: randomToken(),
    size: Number(asked.get('size') ?? (start ? Math.sqrt(start.length - 2) : 8)),
    start,
    moves: asked.get('moves')?.match(/[a-j]\d+/g) ?? [],
    level: Number(asked.get('level') ?? (coach ? 1 : 2)),
    colour: /** @type {Colour} */ (asked.get('colour') || (Math.random() < 0.5 ? 'dark' : 'light')),
    coach,
    resigned: false,
  };
}

/** @param {DeviceGame} game */
const moversOf = (game) => stepsOf(game).filter(({ kind }) => kind === 'move').map(({ colour }) => (colour === game.colour ? 'player' : 'bot'));

/** Back to just before the player's last move. @type {(game: DeviceGame) => DeviceGame} */
export function undo(game) {
  const last = moversOf(game).lastIndexOf('player');
  return last < 0 || hasEnded(game) ? game : { ...game, moves: game.moves.slice(0, last) };
}

/** @type {(game: DeviceGame) => Game} */
export function forScreen(game) {
  const { size, start, moves, level, colour, resigned } = game;
  const [dark, light] = [count(positionOf(game), 'dark'), count(positionOf(game), 'light')];
  const winner = resigned ? opposite(colour) : dark === light ? null : dark > light ? 'dark' : 'light';
  return {
    size,
    start,
    moves,
    movedBy: moversOf(game),
    status: hasEnded(game) ? 'finished' : 'playing',
    seats: [{ name: t('you'), bot: null, colour, mine: true }, { name: BOTS[level - 1], bot: level, colour: opposite(colour), mine: false }],
    result: hasEnded(game) ? { winner, reason: resigned ? 'resigned' : 'played_out', dark, light } : null,
    pending: false,
    turnMs: null,
    deadline: null,
  };
}
