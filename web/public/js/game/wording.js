// The sentences that tell a game, on the screen and to a screen reader.

import { sentences, t } from '../locale.js';
import { plainName } from '../names.js';
import { isOver, opposite, squareName } from '../rules.js';
import { byStandIn, winnerOf } from './story.js';

/** @import { Colour } from '../rules.js' */
/** @import { Game, Result, Step } from './shapes.js' */

/** @type {(colour: Colour) => string} */
export const colourName = (colour) => t('colour-name', { colour });

/** As it is written within a sentence. @type {(colour: Colour) => string} */
export const colourWord = (colour) => t('colour', { colour });

/**
 * The colour that "you" means: none for a watcher, or when both sides share this screen.
 * @type {(game: Game) => Colour | null}
 */
export function yourColour({ seats }) {
  const mine = seats.filter((seat) => seat?.mine);
  return mine.length === 1 ? (mine[0]?.colour ?? null) : null;
}

/** @type {(game: Game, colour: Colour) => string} */
export const nameOf = ({ seats }, colour) => plainName(seats.find((seat) => seat?.colour === colour)?.name ?? colourName(colour));

/** @type {(game: Game, step: Step) => string} */
export function tellStep(game, step) {
  const { kind, colour, last, flipped, by } = step;
  const [yours, name] = [yourColour(game), nameOf(game, colour)];
  const you = colour === yours;
  if (kind === 'pass') return t('step-pass', { you, name });
  // From a set position, the side to move may have to pass.
  if (last === null) return sentences(yours && t('you-play', { colour: yours }), game.start ? t('step-set-position') : t('step-opening', { colour }));
  const square = squareName(last, game.size);
  if (by === 'opening') return sentences(yours && t('you-play', { colour: yours }), t('step-drawn'));
  if (by === 'timer') return t('step-timer', { you, name, square });
  if (byStandIn(game, step)) return t('step-stand-in', { you, name, square });
  return t('step-move', { you, name, square, discs: flipped });
}

/** @type {(game: Game) => string} */
export const tellSending = ({ moves, sending }) => (sending === 'slow' ? t('move-unsent', { square: moves.at(-1) }) : t('move-sending', { square: moves.at(-1) }));

/** @type {(undone: Step[]) => string} */
export function tellTakenBack(undone) {
  const moves = undone.flatMap(({ kind, last, position }) => (kind === 'move' && last !== null ? [squareName(last, position.size)] : []));
  return t('taken-back', { moves: moves.length, square: moves[0] });
}

/** @type {(game: Game, step: Step) => string} */
export function tellTurn(game, { position }) {
  if (game.status === 'waiting') return t('turn-waiting');
  if (game.status === 'cancelled') return t('turn-no-game');
  if (game.sending === 'slow') return t('turn-unsent');
  if (game.paused) return t('turn-paused');
  if (isOver(position)) return t('turn-counting');
  if (game.seats.some((seat) => seat?.mine && seat.absent)) return t('turn-away');
  if (position.turn === yourColour(game)) return t('your-move');
  const seat = game.seats.find((each) => each?.colour === position.turn);
  if (seat?.absent) return t('turn-stand-in');
  return seat?.bot ? t('turn-thinking', { name: nameOf(game, position.turn) }) : t('turn-colour', { colour: position.turn });
}

/** @type {(game: Game, result: Result) => [headline: string, detail: string]} */
export function tellResult(game, result) {
  const winner = winnerOf(game);
  if (result.reason === 'abandoned' && !winner) return [t('result-abandoned'), t('result-abandoned-why')];
  if (result.reason === 'aborted') return [t('result-aborted'), t('result-aborted-why')];
  if (!winner) return [t('result-draw'), t('result-each', { discs: result.dark })];
  const headline = t('result-win', { you: winner === yourColour(game), name: nameOf(game, winner) });
  const colour = opposite(winner);
  const [you, discs, fewer] = [colour === yourColour(game), result[winner], result[colour]];
  if (game.rated && game.forfeit) return [headline, t('result-forfeit', { you, colour })];
  if (result.reason === 'time') return [headline, t('result-time', { you, colour, squares: game.size ** 2 })];
  return [headline, result.reason === 'resigned' ? t('result-resigned', { you, colour, own: fewer, other: discs }) : t('result-count', { discs, fewer })];
}
