//! Selective pruning: a shallow search stands in for a deep one when it is far enough outside the
//! window, as measured in its usual error.

use super::{Search, Stopped};
use crate::bits::Bits;
use crate::evaluation::{DISC, Node};
use crate::grid::Grid;

/// How sure a shallow search must be before it is believed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Rigour(pub(super) u8);

impl Rigour {
    /// From the boldest up.
    pub(crate) const ALL: [Self; 5] = [Self(0), Self(1), Self(2), Self(3), Self(4)];
    pub(crate) const BOLD: Self = Self::ALL[0];
    pub(crate) const FAIR: Self = Self::ALL[1];
    pub(crate) const CAREFUL: Self = Self::ALL[3];
    /// Nothing is pruned on a guess.
    pub(crate) const EXACT: Self = Self::ALL[4];

    /// In tenths of a standard deviation.
    #[inline(always)]
    fn margin(self) -> i32 {
        [10, 15, 21, 28][usize::from(self.0)]
    }
}

/// The standard deviation of a search to `deep` from one to `shallow`. `train errors` measures it.
#[inline(always)]
fn error<G: Grid>(empty: u32, shallow: u32, deep: u32) -> i32 {
    let (empty, shallow, deep) = (empty as i32, shallow as i32, deep as i32);
    let hundredths = if deep == empty {
        (640 - 40 * shallow).max(300)
    } else {
        let played = 60 - empty * 60 / (G::SQUARES as i32 - 4);
        (90 + 7 * played.clamp(0, 44)) * (100 + 6 * deep.min(16) - 12 * shallow.min(8)) / 100
    };
    hundredths * DISC * G::SIDE as i32 / 800
}

impl<G: Grid> Search<'_, G> {
    /// Whether a search to `depth` would probably give at least `beta`, or else less, if either is
    /// likely enough.
    #[inline(always)]
    pub(super) fn guess(
        &mut self,
        node: &Node<G>,
        beta: i32,
        depth: u32,
    ) -> Result<Option<bool>, Stopped> {
        if self.rigour == Rigour::EXACT {
            return Ok(None);
        }
        let empty = node.board.empty().count();
        // Of the same parity, since values swing from one ply to the next. Near the end a ply costs
        // far less than here, so there it is shallower still.
        let shallow = depth / 4 * 2 + depth % 2 - if depth == empty { 4 } else { 0 };
        let margin = error::<G>(empty, shallow, depth) * self.rigour.margin() / 10;
        let estimate = self.estimate(node);
        let (high, low) = (beta + margin, beta - margin);
        // The estimate says which side is worth a search, if either is.
        let lean = margin * 3 / 10;
        let verdict = if shallow == 0 {
            (estimate >= high || estimate < low).then_some(estimate >= high)
        } else if estimate >= beta + lean {
            (self.look_ahead(node, high - 1, high, shallow)? >= high).then_some(true)
        } else if estimate < beta - lean {
            (self.look_ahead(node, low - 1, low, shallow)? < low).then_some(false)
        } else {
            None
        };
        self.guesses += u64::from(verdict.is_some());
        Ok(verdict)
    }
}
