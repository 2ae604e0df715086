//! A number for a position that is the same in all eight orientations.

use outflank_engine::{Colour, Position, Size, Square};

/// Keys are stored in SQL, so the way that they are computed never changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key(pub i64);

impl Key {
    /// The position must be of 8×8.
    pub fn of(position: Position) -> Self {
        debug_assert_eq!(position.size(), Size::Eight);
        let (mut dark, mut light) = (0u64, 0u64);
        for index in 0..64 {
            match Square::new(index % 8, index / 8).and_then(|square| position.disc(square)) {
                Some(Colour::Dark) => dark |= 1 << index,
                Some(Colour::Light) => light |= 1 << index,
                None => {}
            }
        }
        let least = images(dark).into_iter().zip(images(light)).min().expect("there are eight");
        let side = u64::from(position.side() == Colour::Light);
        Self(mix(mix(mix(side) ^ least.0) ^ least.1).cast_signed())
    }
}

fn images(discs: u64) -> [u64; 8] {
    let [plain, across] = [discs, transposed(discs)]
        .map(|it| [it, it.swap_bytes(), it.reverse_bits(), it.reverse_bits().swap_bytes()]);
    std::array::from_fn(|at| if at < 4 { plain[at] } else { across[at - 4] })
}

fn transposed(mut discs: u64) -> u64 {
    let mut image = 0;
    while discs != 0 {
        let index = discs.trailing_zeros();
        image |= 1 << (index % 8 * 8 + index / 8);
        discs &= discs - 1;
    }
    image
}

/// A step of SplitMix64.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
