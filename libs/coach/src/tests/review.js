// Judges every move of each analysis on the standard input as the review page does, for review.rs to compare.

import { text } from 'node:stream/consumers';
import { inWholeDiscs, isCostly, verdictAt } from '../../../../web/public/js/review/judgement.js';
import { parsePosition, parseSquare } from '../../../../web/public/js/rules.js';

function judge(line) {
  const { start, ...answer } = JSON.parse(line);
  const [position, analysis] = [parsePosition(start), inWholeDiscs(answer)];
  return analysis.moves.map(({ square }) => {
    const frames = [{ position }, { position, mover: position.turn, last: parseSquare(square, position.size) }];
    const verdict = verdictAt(frames, 0, analysis);
    return `${square} ${verdict.loss} ${isCostly(verdict)}`;
  });
}

console.log((await text(process.stdin)).trim().split('\n').map(judge).join('\n'));
