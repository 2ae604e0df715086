//! What move times show. No games with people's times were at hand, so the limits here are guesses
//! and the most that they can add is small.

/// The most that one game's times add to its weight.
pub(crate) const MOST_WEIGHT: f32 = 0.4;
/// Fewer moves can be steady by chance.
const FEWEST_MOVES: usize = 8;
/// Anyone who is quicker has had no time to ask an engine, and quick play is steady by nature.
const UNHURRIED_SECONDS: f32 = 2.0;
/// Times begin to count below the first spread, and count in full from the second down.
const STEADY: (f32, f32) = (0.5, 0.25);

#[derive(Default)]
pub(crate) struct Times {
    /// In seconds.
    pub(crate) median: f32,
    /// The standard deviation over the mean.
    pub(crate) spread: f32,
    pub(crate) weight: f32,
}

impl Times {
    pub(crate) fn of(ms: impl Iterator<Item = u32>) -> Self {
        let mut seconds: Vec<f32> = ms.map(|ms| ms as f32 / 1000.0).collect();
        seconds.sort_by(f32::total_cmp);
        let (moves, total) = (seconds.len(), seconds.iter().sum::<f32>());
        if total == 0.0 {
            return Self::default();
        }
        let median = seconds[(moves - 1) / 2].midpoint(seconds[moves / 2]);
        let mean = total / moves as f32;
        let squares: f32 = seconds.iter().map(|time| (time - mean).powi(2)).sum();
        let spread = (squares / moves as f32).sqrt() / mean;

        let steadiness = ((STEADY.0 - spread) / (STEADY.0 - STEADY.1)).clamp(0.0, 1.0);
        let counts = moves >= FEWEST_MOVES && median >= UNHURRIED_SECONDS;
        Self { median, spread, weight: if counts { MOST_WEIGHT * steadiness } else { 0.0 } }
    }
}
