// Games that the tests share.

import { unfold } from '../public/js/game/story.js';

/** A game, found by search, in which dark passes ten times. */
export const TEN_PASSES =
  'f5f4g3c6c5d6d3b4c7e7c4b5a6a5a4d2c2b2d1b3e6a3b1a7e8a2c3b6b7c1a1a8b8d7c8d8f8f7g8h8g7f6g6h6h7h5h4g5h3g4f2e3e2f1g2f3g1h2h1e1';

/** The steps of an 8×8 transcript, with every move made by `by`. */
export function stepsOf(transcript, by = 'player') {
  const moves = transcript.match(/[a-h]\d/g) ?? [];
  return unfold({ size: 8, start: null, moves, movedBy: moves.map(() => by) });
}
