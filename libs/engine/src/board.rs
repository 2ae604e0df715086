//! The rules on bitboards, written once for every size and seen from the side to move.

use crate::bits::Bits;
use crate::grid::Grid;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Board<G: Grid> {
    /// The discs of the side to move.
    pub(crate) own: G::Bits,
    pub(crate) other: G::Bits,
}

impl<G: Grid> Board<G> {
    #[inline(always)]
    pub(crate) fn empty(self) -> G::Bits {
        G::Bits::narrow(G::ALL) & !(self.own | self.other)
    }

    /// The squares on which the side to move may place a disc.
    #[inline(always)]
    pub(crate) fn moves(self) -> G::Bits {
        #[cfg(target_arch = "x86_64")]
        if G::VECTOR {
            return crate::vector::avx2::moves(self);
        }
        let inner = self.other & G::Bits::narrow(G::INNER_COLUMNS);
        let ends = self.run_ends(inner, 1)
            | self.run_ends(inner, G::SIDE - 1)
            | self.run_ends(self.other, G::SIDE)
            | self.run_ends(inner, G::SIDE + 1);
        ends & self.empty()
    }

    /// The squares just past each run of `discs` that starts beside an own disc, both ways along
    /// one line. A run is at most `SIDE - 2` long, and after its second disc it grows by pairs.
    #[inline(always)]
    fn run_ends(self, discs: G::Bits, step: u32) -> G::Bits {
        let mut rising = discs & (self.own << step);
        let mut falling = discs & (self.own >> step);
        rising |= discs & (rising << step);
        falling |= discs & (falling >> step);
        let pairs = discs & (discs << step);
        for _ in 0..(G::SIDE - 4) / 2 {
            rising |= pairs & (rising << (2 * step));
            falling |= (pairs >> step) & (falling >> (2 * step));
        }
        (rising << step) | (falling >> step)
    }

    /// The discs that a move on the empty square `index` would flip: none if it is illegal.
    #[inline(always)]
    pub(crate) fn flips(self, index: u32) -> G::Bits {
        #[cfg(target_arch = "x86_64")]
        if G::VECTOR && G::SQUARES <= 64 {
            return crate::vector::avx2::flips(self, index);
        }
        let (none, one) = (G::Bits::NONE, G::Bits::ONE);
        let rays = &G::RAYS[index as usize];
        let mut flips = none;
        for ray in rays.rising {
            let ray = G::Bits::narrow(ray);
            let end = (ray & !self.other).lowest() & self.own;
            flips |= if end.any() { ray & (end - one) } else { none };
        }
        for ray in rays.falling {
            let ray = G::Bits::narrow(ray);
            // Bit 0 stands in when nothing ends the run; `ray` and `own` then rule it out.
            let end = ((ray & !self.other) | one).highest();
            flips |= if (end & ray & self.own).any() { ray & !(end | (end - one)) } else { none };
        }
        flips
    }

    /// The board after a move that is known to be legal, seen from the other side.
    #[inline(always)]
    pub(crate) fn play(self, index: u32) -> Self {
        self.place(index, self.flips(index))
    }

    /// Like [`Self::play`], for a caller that has the flips already.
    #[inline(always)]
    pub(crate) fn place(self, index: u32, flips: G::Bits) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | G::Bits::at(index) }
    }

    /// The final score difference for the side to move, with the empty squares to the winner.
    #[inline(always)]
    pub(crate) fn margin(self) -> i32 {
        let lead = self.own.count() as i32 - self.other.count() as i32;
        lead + lead.signum() * self.empty().count() as i32
    }

    /// A hash that is the same on every machine. Tables take it for the board itself.
    #[inline(always)]
    pub(crate) fn hash(self) -> u64 {
        let mix = |word: u64, by: u64| {
            let product = u128::from(word ^ by.rotate_left(31)) * u128::from(by);
            (product >> 64) as u64 ^ product as u64
        };
        let (own, other) = (self.own.widen(), self.other.widen());
        let low = mix(own as u64, 0x9e37_79b9_7f4a_7c15) ^ mix(other as u64, 0xc2b2_ae3d_27d4_eb4f);
        if G::SQUARES <= 64 {
            return low;
        }
        low ^ mix((own >> 64) as u64, 0xd6e8_feb8_6659_fd93)
            ^ mix((other >> 64) as u64, 0xa076_1d64_78bd_642f)
    }

    #[inline(always)]
    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }
}

#[cfg(test)]
pub(crate) mod tests {
    use rand::rngs::Xoshiro256PlusPlus;
    use rand::{RngExt, SeedableRng};

    use super::*;
    use crate::Size;
    use crate::grid::with_grid;

    /// Discs at random, from sparse to nearly full and from even to lopsided.
    pub(crate) fn scattered<G: Grid>(seed: u64) -> Board<G> {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut dense =
            |most| (0..rng.random_range(1..=most)).fold(0, |bits, _| bits | rng.random::<u128>());
        let (filled, others) = (dense(5) & G::ALL, dense(3));
        Board { own: G::Bits::narrow(filled & !others), other: G::Bits::narrow(filled & others) }
    }

    fn answers<G: Grid>(seed: u64) -> (u128, Vec<u128>) {
        let board = scattered::<G>(seed);
        let flips = board.empty().indices().map(|index| board.flips(index).widen());
        (board.moves().widen(), flips.collect())
    }

    #[test]
    fn the_fastest_path_agrees_with_the_portable_one() {
        for (size, seed) in Size::ALL.into_iter().cycle().zip(0..150_000) {
            let fastest = with_grid!(fastest size, G => answers::<G>(seed));
            assert_eq!(fastest, with_grid!(size, G => answers::<G>(seed)), "{size}, seed {seed}");
        }
    }
}
