// Describes every position of the games in a file, by the pages' rules, for web_rules.rs to compare.

import { readFileSync } from 'node:fs';
import { unfold } from '../../web/public/js/game/story.js';
import { fewestFlips, flips, isOver, legalSquares, squareName } from '../../web/public/js/rules.js';

function describe(position) {
  const name = (square) => squareName(square, position.size);
  const over = isOver(position);
  return {
    discs: position.discs.map((disc) => ({ dark: 'X', light: 'O' })[disc] ?? '-').join(''),
    turn: over ? null : position.turn,
    moves: legalSquares(position).map((square) => [name(square), flips(position, square).sort((a, b) => a - b).map(name)]),
    timer: over ? null : name(fewestFlips(position)),
  };
}

const positions = JSON.parse(readFileSync(process.argv[2], 'utf8')).flatMap((game) => {
  const steps = unfold({ ...game, start: null, movedBy: [] });
  return steps.filter((_, index) => steps[index + 1]?.kind !== 'pass').map((step) => describe(step.position));
});
console.log(JSON.stringify(positions));
