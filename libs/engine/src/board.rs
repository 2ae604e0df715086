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
    pub(crate) fn empty(self) -> G::Bits {
        G::Bits::narrow(G::ALL) & !(self.own | self.other)
    }

    /// The squares on which the side to move may place a disc.
    #[inline]
    pub(crate) fn moves(self) -> G::Bits {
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
    #[inline]
    pub(crate) fn flips(self, index: u32) -> G::Bits {
        let (none, one) = (G::Bits::NONE, G::Bits::ONE);
        let rays = &G::RAYS[index as usize];
        let mut flips = none;
        for ray in rays.rising.map(G::Bits::narrow) {
            let end = (ray & !self.other).lowest() & self.own;
            flips |= if end.any() { ray & (end - one) } else { none };
        }
        for ray in rays.falling.map(G::Bits::narrow) {
            // Bit 0 stands in when nothing ends the run; `ray` and `own` then rule it out.
            let end = ((ray & !self.other) | one).highest();
            flips |= if (end & ray & self.own).any() { ray & !(end | (end - one)) } else { none };
        }
        flips
    }

    /// The board after a move that is known to be legal, seen from the other side.
    #[inline]
    pub(crate) fn play(self, index: u32) -> Self {
        self.place(index, self.flips(index))
    }

    /// Like [`Self::play`], for a caller that has the flips already.
    pub(crate) fn place(self, index: u32, flips: G::Bits) -> Self {
        Self { own: self.other ^ flips, other: self.own | flips | G::Bits::at(index) }
    }

    /// The final score difference for the side to move, with the empty squares to the winner.
    pub(crate) fn margin(self) -> i32 {
        let lead = self.own.count() as i32 - self.other.count() as i32;
        lead + lead.signum() * self.empty().count() as i32
    }

    /// A hash that is the same on every machine, and best mixed in its high bits.
    pub(crate) fn hash(self) -> u64 {
        let mix = |hash: u64, word: u64| {
            (hash.rotate_left(29) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        [self.own, self.other]
            .into_iter()
            .map(Bits::widen)
            .fold(0, |hash, discs| mix(mix(hash, discs as u64), (discs >> 64) as u64))
    }

    pub(crate) fn pass(self) -> Self {
        Self { own: self.other, other: self.own }
    }
}
