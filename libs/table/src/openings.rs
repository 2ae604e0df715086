//! The balanced openings: lines of eight moves on 8×8 that leave neither side ahead.

use outflank_engine::Square;
use sha2::{Digest, Sha256};

use crate::{Nonce, Seed};

/// One transcript a line, from `train openings`. Finished games are verified against it, so it never changes.
pub const BALANCED_OPENINGS: &str = include_str!("../balanced-openings.txt");

/// With its end of line.
const LINE: usize = 17;

impl Seed {
    /// The opening that this seed and the nonces of seats 0 and 1 draw.
    pub fn balanced_opening(&self, nonces: [&Nonce; 2]) -> Vec<Square> {
        let digest = Sha256::digest(self.with(nonces) + ":opening");
        let number = u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]) as usize;
        let start = number % (BALANCED_OPENINGS.len() / LINE) * LINE;
        let square =
            |at: usize| BALANCED_OPENINGS[at..at + 2].parse().expect("a test reads them all");
        (start..start + LINE - 1).step_by(2).map(square).collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use outflank_engine::{Colour, Effort, Game, Size, analyse};

    use super::*;

    #[test]
    fn there_are_thousands_and_each_is_its_own_position_with_dark_to_move() {
        let mut positions = HashSet::new();
        for (index, line) in BALANCED_OPENINGS.lines().enumerate() {
            let mut game = Game::new(Size::Eight);
            game.play_transcript(line).unwrap();
            assert_eq!((line.len() + 1, game.turn()), (LINE, Some(Colour::Dark)), "{line}");
            assert!(positions.insert(game.position().canonical()), "{line}");
            if index % 200 == 0 {
                assert!(analyse(game.position(), Effort::Thorough).moves[0].margin.abs() <= 2.0);
            }
        }
        assert!(positions.len() >= 3000);
    }

    /// The expected values come from `sha256sum` and `sed`.
    #[test]
    fn the_list_is_as_published_and_the_draw_follows_the_formula() {
        assert_eq!(
            hex::encode(Sha256::digest(BALANCED_OPENINGS)),
            "96ab912839a64a1307ba760a5dc542ea23d8fcbe40f0b029e00aae6f5b600a07"
        );
        let [a, b] = ["a", "b"].map(|text| Nonce::from_person(text.into()).unwrap());
        let drawn = Seed::from([0; 32]).balanced_opening([&a, &b]);
        assert_eq!(String::from_iter(drawn.iter().map(Square::to_string)), "c4c3e6d6c6b4b3d7");
    }
}
