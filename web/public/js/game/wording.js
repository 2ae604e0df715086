// The sentences that tell a game, on the screen and to a screen reader.

import { isOver, opposite, squareName } from '../rules.js';
import { byStandIn, winnerOf } from './story.js';

/** @import { Colour } from '../rules.js' */
/** @import { Game, Result, Step } from './shapes.js' */

/** @type {(number: number) => string} */
export const discs = (number) => `${number} ${number === 1 ? 'disc' : 'discs'}`;

/** @type {(number: number) => string} */
export const tellSeconds = (number) => `${number} ${number === 1 ? 'second' : 'seconds'}`;

/** @type {(colour: Colour) => string} */
export const colourName = (colour) => (colour === 'dark' ? 'Dark' : 'Light');

/**
 * The colour that "you" means: none for a watcher, or when both sides share this screen.
 * @type {(game: Game) => Colour | null}
 */
export function yourColour({ seats }) {
  const mine = seats.filter((seat) => seat?.mine);
  return mine.length === 1 ? (mine[0]?.colour ?? null) : null;
}

/**
 * What `<bdi>` does, for plain text: a name that may run right to left cannot reorder its sentence.
 * @type {(name: string) => string}
 */
export const isolate = (name) => (/[\u0590-\uffff]/.test(name) ? `\u2068${name}\u2069` : name);

/** @type {(game: Game, colour: Colour) => string} */
const nameOf = ({ seats }, colour) => isolate(seats.find((seat) => seat?.colour === colour)?.name ?? colourName(colour));

/** @type {(game: Game, colour: Colour) => string} */
const whom = (game, colour) => (colour === yourColour(game) ? 'you' : nameOf(game, colour));

/**
 * A side with its verb: "You pass", "Sprout passes".
 * @type {(game: Game, colour: Colour, yours: string, theirs?: string) => string}
 */
function side(game, colour, yours, theirs = yours) {
  return colour === yourColour(game) ? `You ${yours}` : `${nameOf(game, colour)} ${theirs}`;
}

/** @type {(game: Game) => string} */
export function tellTerms({ size, turnMs, rated }) {
  const seconds = (turnMs ?? 0) / 1000;
  const time = seconds % 60 ? tellSeconds(seconds) : `${seconds / 60} ${seconds === 60 ? 'minute' : 'minutes'}`;
  return `${rated ? 'Rated, ' : ''}${size}×${size}, ${turnMs ? `${time} a turn` : 'untimed'}`;
}

/** @type {(game: Game, step: Step) => string} */
export function tellStep(game, step) {
  const { kind, colour, last, flipped, by } = step;
  if (kind === 'pass') return `${side(game, colour, 'have no move and pass', 'has no move and passes')}.`;
  if (last === null) {
    const yours = yourColour(game);
    // From a set position, the side to move may have to pass.
    const opening = game.start ? 'This game starts from a set position.' : `${colourName(colour)} moves first.`;
    return `${yours ? `You play ${yours}. ` : ''}${opening}`;
  }
  const square = squareName(last, game.size);
  if (by === 'timer') return `${side(game, colour, 'ran out of time')}, so the timer placed ${square}.`;
  if (byStandIn(game, step)) return `A bot placed ${square} for ${whom(game, colour)}.`;
  return `${side(game, colour, 'placed')} ${square} and flipped ${discs(flipped)}.`;
}

/** @type {(game: Game) => string} */
export const tellSending = ({ moves, sending }) =>
  (sending === 'slow' ? `${moves.at(-1)} has not reached the server. Still trying…` : `Placing ${moves.at(-1)}…`);

/** @type {(undone: Step[]) => string} */
export function tellTakenBack(undone) {
  const moves = undone.flatMap(({ kind, last, position }) => (kind === 'move' && last !== null ? [squareName(last, position.size)] : []));
  return moves.length === 1 ? `${moves[0]} was taken back.` : `${moves.length} moves were taken back.`;
}

/** @type {(colour: Colour, onBoard: number, inHand: number) => string} */
export const tellBox = (colour, onBoard, inHand) =>
  `${colourName(colour)} has ${discs(onBoard)} on the board. The row holds the ${inHand} still to place.`;

/** @type {(game: Game, step: Step) => string} */
export function tellTurn(game, { position }) {
  if (game.status === 'waiting') return 'Waiting to start';
  if (game.status === 'cancelled') return 'No game here';
  if (game.sending === 'slow') return 'Not sent yet';
  if (game.paused) return 'The game is paused';
  if (isOver(position)) return 'Counting the discs';
  if (game.seats.some((seat) => seat?.mine && seat.absent)) return 'You are away';
  if (position.turn === yourColour(game)) return 'Your move';
  const seat = game.seats.find((each) => each?.colour === position.turn);
  if (seat?.absent) return 'A bot is thinking';
  return seat?.bot ? side(game, position.turn, 'is thinking') : `${colourName(position.turn)} to move`;
}

/** @type {(game: Game, result: Result) => [headline: string, detail: string]} */
export function tellResult(game, result) {
  const { reason } = result;
  const winner = winnerOf(game);
  if (reason === 'abandoned' && !winner) return ['Abandoned', 'No person was left, so nobody wins.'];
  if (!winner) return ['A draw', `${discs(result.dark)} each.`];
  const loser = opposite(winner);
  if (game.rated && game.forfeit) {
    return [side(game, winner, 'win', 'wins'), `By forfeit: a bot moved for ${loser === yourColour(game) ? 'you' : loser}.`];
  }
  const detail =
    reason === 'resigned'
      ? `${loser === yourColour(game) ? 'You' : colourName(loser)} resigned at ${result[loser]}–${result[winner]}.`
      : `${discs(result[winner])} to ${result[loser]}.`;
  return [side(game, winner, 'win', 'wins'), detail];
}
