//! A match's result, with its uncertainty.

use std::fmt;
use std::time::Duration;

/// Standard deviations either side of a 95% interval.
const Z: f64 = 1.96;

#[derive(Default)]
pub(crate) struct Tally {
    /// The first player's score difference in the two games of each opening.
    pub(crate) pairs: Vec<[i32; 2]>,
    /// Each player's time for each move.
    pub(crate) times: [Vec<Duration>; 2],
}

impl Tally {
    /// The first player's share of the points, and its Wilson interval. The two games of an opening
    /// are not independent, so they count as fewer where the pairs vary more than chance would have.
    fn share(&self) -> [f64; 3] {
        let points = |pair: &[i32; 2]| f64::from(pair[0].signum() + pair[1].signum() + 2) / 4.0;
        let pairs = self.pairs.len() as f64;
        let share = self.pairs.iter().map(points).sum::<f64>() / pairs;
        let variance =
            self.pairs.iter().map(|pair| (points(pair) - share).powi(2)).sum::<f64>() / pairs;
        let spread = share * (1.0 - share);
        let games = pairs * (spread / variance).min(2.0);
        let centre = share + Z * Z / (2.0 * games);
        let half = Z * (spread / games + Z * Z / (4.0 * games * games)).sqrt();
        let scale = 1.0 + Z * Z / games;
        [share, (centre - half).max(0.0) / scale, (centre + half) / scale]
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let games = self.pairs.as_flattened();
        let [wins, draws, losses] =
            [1, 0, -1].map(|sign| games.iter().filter(|game| game.signum() == sign).count());
        let [share, low, high] = self.share().map(|share| 100.0 * share);
        let lead = f64::from(games.iter().sum::<i32>()) / games.len() as f64;
        write!(
            f,
            "{share:.1}% (95%: {low:.1} to {high:.1}); won {wins}, drew {draws}, lost {losses}; {lead:+.1} discs a game"
        )?;
        for (who, times) in ["first", "second"].into_iter().zip(&self.times) {
            if let Some(worst) = times.iter().max().filter(|worst| !worst.is_zero()) {
                let mean = times.iter().sum::<Duration>().div_f64(times.len() as f64);
                write!(f, "\nthe {who} took {mean:.2?} a move, and {worst:.2?} at worst")?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_interval_is_wilsons_and_widens_when_a_pairs_games_go_together() {
        let tally = |pairs: &[[i32; 2]], times| {
            Tally { pairs: pairs.repeat(times), ..Tally::default() }.to_string()
        };
        assert!(tally(&[[2, 8]], 20).starts_with("100.0% (95%: 91.2 to 100.0); won 40,"));
        assert!(tally(&[[2, -2]], 50).starts_with("50.0% (95%: 40.4 to 59.6)"));
        assert!(tally(&[[2, 2], [-2, -2]], 25).starts_with("50.0% (95%: 36.6 to 63.4)"));
    }
}
