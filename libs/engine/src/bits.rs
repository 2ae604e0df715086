//! The integers that hold one bit for each square: `u64` up to 8×8, `u128` for 10×10.

use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Not, Shl, Shr, Sub};

pub(crate) trait Bits:
    Copy
    + Send
    + Sync
    + 'static
    + Eq
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitOrAssign
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<u32, Output = Self>
    + Shr<u32, Output = Self>
{
    const NONE: Self;
    const ONE: Self;

    /// Keeps the low bits. Masks are computed once as `u128` constants, and this folds away.
    fn narrow(wide: u128) -> Self;

    fn widen(self) -> u128;

    fn count(self) -> u32;

    /// The lowest set bit alone, or none.
    fn lowest(self) -> Self;

    /// The highest set bit alone. At least one must be set.
    fn highest(self) -> Self;

    /// The index of the lowest set bit.
    fn first(self) -> u32;

    #[inline(always)]
    fn at(index: u32) -> Self {
        Self::ONE << index
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != Self::NONE
    }

    /// The indices of the set bits, from the lowest, which is reading order.
    #[inline(always)]
    fn indices(self) -> impl Iterator<Item = u32> {
        let mut rest = self;
        std::iter::from_fn(move || {
            rest.any().then(|| {
                let index = rest.first();
                rest = rest & (rest - Self::ONE);
                index
            })
        })
    }
}

macro_rules! impl_bits {
    ($integer:ty) => {
        impl Bits for $integer {
            const NONE: Self = 0;
            const ONE: Self = 1;

            #[inline(always)]
            fn narrow(wide: u128) -> Self {
                wide as Self
            }

            #[inline(always)]
            fn widen(self) -> u128 {
                self.into()
            }

            #[inline(always)]
            fn count(self) -> u32 {
                self.count_ones()
            }

            #[inline(always)]
            fn lowest(self) -> Self {
                self & self.wrapping_neg()
            }

            #[inline(always)]
            fn highest(self) -> Self {
                1 << self.ilog2()
            }

            #[inline(always)]
            fn first(self) -> u32 {
                self.trailing_zeros()
            }
        }
    };
}

impl_bits!(u64);
impl_bits!(u128);
