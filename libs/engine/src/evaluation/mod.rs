//! Estimates the final score, as a sum of trained weights for what stands on each pattern of
//! squares and for how many moves each side has.

pub(crate) mod patterns;
pub(crate) mod weights;

pub(crate) use self::weights::Weights;
use self::weights::{MOST_MOVES, phase};
use crate::bits::Bits;
use crate::board::Board;
use crate::grid::Grid;

/// One disc, in the units of an estimate.
pub(crate) const DISC: i32 = 8;

/// A board with its patterns' values, which are kept up move by move.
#[derive(Clone, Copy)]
#[repr(C, align(32))]
pub(crate) struct Node<G: Grid> {
    pub(crate) features: G::Features,
    pub(crate) board: Board<G>,
}

impl<G: Grid> Node<G> {
    pub(crate) fn new(board: Board<G>, weights: &Weights) -> Self {
        let mut node = Self { board, features: G::NO_FEATURES };
        board.own.indices().for_each(|index| node.add(weights, index, 1));
        board.other.indices().for_each(|index| node.add(weights, index, -1));
        node
    }

    #[inline(always)]
    pub(crate) fn play(&self, index: u32, weights: &Weights) -> Self {
        let flips = self.board.flips(index);
        let board = self.board.place(index, flips);
        #[cfg(target_arch = "x86_64")]
        if G::VECTOR {
            use crate::vector::avx2::features_after;
            return Self {
                board,
                features: features_after::<G>(&self.features, &weights.steps, index, flips),
            };
        }
        let mut child = Self { board, ..self.pass() };
        child.add(weights, index, -1);
        for flipped in flips.indices() {
            child.add(weights, flipped, -2);
        }
        child
    }

    #[inline(always)]
    pub(crate) fn pass(&self) -> Self {
        let mut features = self.features;
        for feature in features.as_mut() {
            *feature = feature.wrapping_neg();
        }
        Self { board: self.board.pass(), features }
    }

    /// For the side to move. It is exact once the game is over, and never claims a wipe-out before.
    #[inline(always)]
    pub(crate) fn estimate(&self, weights: &Weights) -> i32 {
        let moves = [self.board.moves().count(), self.board.pass().moves().count()];
        if moves == [0, 0] {
            return self.board.margin() * DISC;
        }
        let empty = self.board.empty().count() as usize;
        let (tables, mobility) = (weights.tables(phase(G::SIZE, empty)), &weights.mobility[empty]);
        let (patterns, count) = const { &patterns::features(G::SIZE) };
        let mut sum = i32::from(mobility[0][MOST_MOVES.min(moves[0] as usize)])
            + i32::from(mobility[1][MOST_MOVES.min(moves[1] as usize)]);
        for (&pattern, feature) in patterns[..*count].iter().zip(self.features.as_ref()) {
            sum += i32::from(tables[pattern][usize::from(feature.cast_unsigned())]);
        }
        let most = G::SQUARES as i32 * DISC - 1;
        sum.clamp(-most, most)
    }

    #[inline(always)]
    fn add(&mut self, weights: &Weights, index: u32, times: i16) {
        for (feature, step) in self.features.as_mut().iter_mut().zip(weights.steps.of(index)) {
            *feature = feature.wrapping_add(step.wrapping_mul(times));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Size;
    use crate::board::tests::scattered;
    use crate::grid::with_grid;

    fn check<G: Grid>(seed: u64) {
        let (board, weights) = (scattered::<G>(seed), Weights::trained(G::SIZE));
        let node = Node::new(board, weights);
        for index in board.moves().indices() {
            let afresh = Node::new(board.play(index), weights);
            assert_eq!(node.play(index, weights).features.as_ref(), afresh.features.as_ref());
        }
        // A quarter turn and a mirror image give all eight symmetries between them.
        let side = G::SIDE;
        let symmetries: [&dyn Fn(u32) -> u32; 2] =
            [&|at| at % side * side + side - 1 - at / side, &|at| at % side * side + at / side];
        for image in symmetries {
            let map = |discs: G::Bits| {
                discs.indices().fold(G::Bits::NONE, |all, at| all | G::Bits::at(image(at)))
            };
            let turned =
                Node::new(Board::<G> { own: map(board.own), other: map(board.other) }, weights);
            assert_eq!(turned.estimate(weights), node.estimate(weights), "seed {seed}");
        }
    }

    #[test]
    fn an_estimate_depends_neither_on_the_way_there_nor_on_the_orientation() {
        for (size, seed) in Size::ALL.into_iter().cycle().zip(0..6000) {
            with_grid!(fastest size, G => check::<G>(seed));
        }
    }
}
