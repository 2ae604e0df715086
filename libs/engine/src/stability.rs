//! Discs that can never be flipped.

use crate::bits::Bits;
use crate::board::Board;
use crate::grid::Grid;

impl<G: Grid> Board<G> {
    /// Those of `discs`, which are of one colour, that are sure to stay so. On each of its four
    /// lines such a disc is at an end, or in a full line, or beside another. Some are missed.
    #[inline(always)]
    pub(crate) fn stable(self, discs: G::Bits) -> G::Bits {
        let across = self.safe(1, G::LEFT | G::RIGHT);
        let down = self.safe(G::SIDE, G::TOP | G::BOTTOM);
        let (back, forth) = (self.safe(G::SIDE - 1, G::EDGES), self.safe(G::SIDE + 1, G::EDGES));
        let mut stable = discs & across & down & back & forth;
        loop {
            // A shift that wraps lands on the end of a line, which is safe anyway.
            let beside = |step: u32| stable << step | stable >> step;
            let more = discs
                & (across | beside(1))
                & (down | beside(G::SIDE))
                & (back | beside(G::SIDE - 1))
                & (forth | beside(G::SIDE + 1));
            if more == stable {
                return stable;
            }
            stable = more;
        }
    }

    /// The squares that no move along their line can flip: its ends, and all of a full line.
    #[inline(always)]
    fn safe(self, mut step: u32, ends: u128) -> G::Bits {
        let inner = G::Bits::narrow(G::ALL & !ends);
        let (mut rising, mut falling) = (self.empty(), self.empty());
        let (mut up, mut down) = (inner, inner);
        for _ in 0..=(G::SIDE - 2).ilog2() {
            rising |= up & (rising << step);
            falling |= down & (falling >> step);
            (up, down) = (up & (up << step), down & (down >> step));
            step *= 2;
        }
        !((rising | falling) & inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::board::tests::scattered;
    use crate::grid::with_grid;

    /// Fills the board in one order, by legal moves or not, and gives the number of stable discs.
    fn survive<G: Grid>(seed: u64) -> u32 {
        let mut board = scattered::<G>(seed);
        let stable = board.stable(board.other);
        let mut squares: Vec<_> = board.empty().indices().collect();
        squares.sort_by_key(|&index| board.play(index).hash());
        for index in squares {
            board = if board.hash().is_multiple_of(2) { board } else { board.pass() };
            assert!(!(board.flips(index) & stable).any(), "size {}, seed {seed}", G::SIDE);
            board = board.play(index);
        }
        stable.count()
    }

    #[test]
    fn no_later_move_flips_a_stable_disc() {
        for size in Size::ALL {
            let found: u32 =
                (0..50_000).map(|seed| with_grid!(size, G => survive::<G>(seed))).sum();
            assert!(found > 200_000, "only {found} were found");
        }
    }
}
