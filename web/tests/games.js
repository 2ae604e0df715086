// Games that the tests share.

import { unfold } from '../public/js/game/story.js';

/** Dark passes ten times and loses 1–63. From the WTHOR base of the Fédération Française d'Othello. */
export const TEN_PASSES =
  'f5f6e6f4c3d6g5g4f3e3h4h6h5c5g3c4d3c2b4a3a4b3a2b5d1c1b1e2f2d2g6h3f7e1f1d7a5e7g7c6f8b6e8h7c7h8h2g8b8b7d8c8a8a7h1g2g1a1a6b2';

/** The steps of an 8×8 transcript, with every move made by `by`. */
export function stepsOf(transcript, by = 'player') {
  const moves = transcript.match(/[a-h]\d/g) ?? [];
  return unfold({ size: 8, start: null, moves, movedBy: moves.map(() => by) });
}
