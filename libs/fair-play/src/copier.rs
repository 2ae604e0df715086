//! How much likelier a move is from a player who copies an engine than from an honest one.

/// With this few empty squares engines solve the game, and so agree with each other.
const SOLVED: usize = 14;
/// The loss in discs that makes another engine choose a move about a third as often as our best:
/// before the game is solved, and after.
const TOLERANCE: (f32, f32) = (1.0, 0.5);
/// The honest model can be wrong, so no move counts as more surprising than this.
const LEAST_CHANCE: f32 = 0.03;

/// The chance that an engine plays the move, over the chance that an honest player does.
pub(crate) fn ratio(losses: &[f32], chances: &[f32], played: usize, empty: usize) -> f32 {
    let tolerance = if empty > SOLVED { TOLERANCE.0 } else { TOLERANCE.1 };
    let liking = |loss: &f32| (-loss / tolerance).exp();
    let engine = liking(&losses[played]) / losses.iter().map(liking).sum::<f32>();
    engine / chances[played].max(LEAST_CHANCE)
}

/// The log of how much likelier the moves are from someone who copies this share of them.
pub(crate) fn weight(ratios: &[f32], share: f32) -> f32 {
    ratios.iter().map(|ratio| (1.0 - share + share * ratio).ln()).sum()
}
