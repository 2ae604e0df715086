//! Moves and flips with one of the board's four lines in each lane of a vector, and the upkeep of
//! the evaluation's features.
//!
//! Each function takes a vector [`Grid`] as its proof that the processor has these instructions.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use crate::bits::Bits;
use crate::board::Board;
use crate::evaluation::patterns::{MOST_FEATURES, Steps};
use crate::grid::Grid;

pub(super) fn is_available() -> bool {
    is_x86_feature_detected!("avx2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2")
        && is_x86_feature_detected!("lzcnt")
        && is_x86_feature_detected!("popcnt")
}

#[inline(always)]
pub(super) fn run<G: Grid, R>(body: impl FnOnce() -> R) -> R {
    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    fn enabled<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    assert!(G::VECTOR);
    // SAFETY: a vector grid is named only after `is_available` has found these features.
    unsafe { enabled(body) }
}

#[inline(always)]
pub(super) fn prefetch<T>(value: &T) {
    // SAFETY: every x86-64 processor has SSE, and a prefetch changes nothing that a program sees.
    unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast()) }
}

/// Four 64-bit lanes. One can be made only for a vector grid, so it too proves that AVX2 is there.
#[derive(Clone, Copy)]
struct Lanes(__m256i);

macro_rules! lanewise {
    ($($name:ident => $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $name(self, other: Self) -> Self {
            // SAFETY: `self` proves that the processor has AVX2.
            Self(unsafe { $instruction(self.0, other.0) })
        }
    )*};
}

impl Lanes {
    #[inline(always)]
    fn new<G: Grid>(lanes: [u64; 4]) -> Self {
        assert!(G::VECTOR);
        // SAFETY: both types are 32 bytes, for which any bits are valid.
        Self(unsafe { std::mem::transmute::<[u64; 4], __m256i>(lanes) })
    }

    #[inline(always)]
    fn all<G: Grid>(bits: u64) -> Self {
        assert!(G::VECTOR);
        // SAFETY: a vector grid is named only where the processor has AVX2.
        Self(unsafe { _mm256_set1_epi64x(bits.cast_signed()) })
    }

    lanewise! {
        and => _mm256_and_si256,
        or => _mm256_or_si256,
        not_and => _mm256_andnot_si256,
        up => _mm256_sllv_epi64,
        down => _mm256_srlv_epi64,
        minus => _mm256_sub_epi64,
        plus => _mm256_add_epi64,
        equals => _mm256_cmpeq_epi64,
        minus_words => _mm256_sub_epi16,
        plus_words => _mm256_add_epi16,
    }

    /// The `at`th sixteen of these.
    #[inline(always)]
    fn words<G: Grid>(words: &[i16], at: usize) -> Self {
        assert!(G::VECTOR);
        // SAFETY: both types are 32 bytes, for which any bits are valid.
        Self(unsafe { std::mem::transmute::<[i16; 16], __m256i>(words.as_chunks().0[at]) })
    }

    #[inline(always)]
    fn to_words(self) -> [i16; 16] {
        // SAFETY: both types are 32 bytes, for which any bits are valid.
        unsafe { std::mem::transmute::<__m256i, [i16; 16]>(self.0) }
    }

    #[inline(always)]
    fn union(self) -> u64 {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let pairs =
                _mm_or_si128(_mm256_castsi256_si128(self.0), _mm256_extracti128_si256::<1>(self.0));
            _mm_cvtsi128_si64(_mm_or_si128(pairs, _mm_unpackhi_epi64(pairs, pairs))).cast_unsigned()
        }
    }
}

/// How far apart the squares of each line are, times `squares`.
#[inline(always)]
fn steps<G: Grid>(squares: u32) -> [u64; 4] {
    [1, G::SIDE - 1, G::SIDE, G::SIDE + 1].map(|step| u64::from(step * squares))
}

/// A bitboard in each of four lanes. The high halves fold away on a board that fits 64 bits.
#[derive(Clone, Copy)]
struct Boards {
    low: Lanes,
    high: Lanes,
}

impl Boards {
    #[inline(always)]
    fn all<G: Grid>(bits: G::Bits) -> Self {
        let bits = bits.widen();
        Self { low: Lanes::all::<G>(bits as u64), high: Lanes::all::<G>((bits >> 64) as u64) }
    }

    #[inline(always)]
    fn and(self, other: Self) -> Self {
        Self { low: self.low.and(other.low), high: self.high.and(other.high) }
    }

    #[inline(always)]
    fn or(self, other: Self) -> Self {
        Self { low: self.low.or(other.low), high: self.high.or(other.high) }
    }

    #[inline(always)]
    fn up<G: Grid>(self, squares: u32) -> Self {
        let (by, rest) = Self::shifts::<G>(squares);
        Self { low: self.low.up(by), high: self.high.up(by).or(self.low.down(rest)) }
    }

    #[inline(always)]
    fn down<G: Grid>(self, squares: u32) -> Self {
        let (by, rest) = Self::shifts::<G>(squares);
        let low = self.low.down(by);
        let low = if G::SQUARES > 64 { low.or(self.high.up(rest)) } else { low };
        Self { low, high: self.high.down(by) }
    }

    #[inline(always)]
    fn shifts<G: Grid>(squares: u32) -> (Lanes, Lanes) {
        let by = Lanes::new::<G>(steps::<G>(squares));
        (by, Lanes::all::<G>(64).minus(by))
    }
}

/// The portable method, on all four lines at once.
#[inline(always)]
pub(crate) fn moves<G: Grid>(board: Board<G>) -> G::Bits {
    let (inner, high) = (G::INNER_COLUMNS as u64, (G::INNER_COLUMNS >> 64) as u64);
    let no_wrap = Boards {
        low: Lanes::new::<G>([inner, inner, !0, inner]),
        high: Lanes::new::<G>([high, high, !0, high]),
    };
    let (own, discs) = (Boards::all::<G>(board.own), Boards::all::<G>(board.other).and(no_wrap));
    let (mut rising, mut falling) = (discs.and(own.up::<G>(1)), discs.and(own.down::<G>(1)));
    rising = rising.or(discs.and(rising.up::<G>(1)));
    falling = falling.or(discs.and(falling.down::<G>(1)));
    let pairs = discs.and(discs.up::<G>(1));
    for _ in 0..(G::SIDE - 4) / 2 {
        rising = rising.or(pairs.and(rising.up::<G>(2)));
        falling = falling.or(pairs.down::<G>(1).and(falling.down::<G>(2)));
    }
    let ends = rising.up::<G>(1).or(falling.down::<G>(1));
    G::Bits::narrow(u128::from(ends.high.union()) << 64 | u128::from(ends.low.union()))
        & board.empty()
}

/// A square's rays, rising and then falling, in one cache line.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct ShortRays([[u64; 4]; 2]);

const fn short_rays<G: Grid>() -> [ShortRays; 64] {
    let (mut short, mut at) = ([ShortRays([[0; 4]; 2]); 64], 0);
    while at < 64 * 4 {
        let (square, line) = (at / 4, at % 4);
        short[square].0[0][line] = G::RAYS[square].rising[line] as u64;
        short[square].0[1][line] = G::RAYS[square].falling[line] as u64;
        at += 1;
    }
    short
}

/// Only for a board that fits 64 bits: carrying between halves costs as much as vectors save.
#[inline(always)]
pub(crate) fn flips<G: Grid>(board: Board<G>, index: u32) -> G::Bits {
    let rays = &const { &short_rays::<G>() }[index as usize % 64].0;
    let (rising, falling) = (Lanes::new::<G>(rays[0]), Lanes::new::<G>(rays[1]));
    let own = Lanes::all::<G>(board.own.widen() as u64);
    let other = Lanes::all::<G>(board.other.widen() as u64);
    let (none, step) = (Lanes::all::<G>(0), Lanes::new::<G>(steps::<G>(1)));

    // Upward, a run ends at the lowest square of its ray that is not the opponent's.
    let stops = other.not_and(rising);
    let end = none.minus(stops).and(stops.and(own));
    let upward = end.equals(none).not_and(end.plus(Lanes::all::<G>(!0)).and(rising));

    // Downward there is no such trick, so each stop is smeared over all that lies beyond it.
    let mut beyond = other.not_and(falling);
    beyond = beyond.or(beyond.down(step));
    beyond = beyond.or(beyond.down(Lanes::new::<G>(steps::<G>(2))));
    beyond = beyond.or(beyond.down(Lanes::new::<G>(steps::<G>(4))));
    let end = beyond.down(step).not_and(own.and(falling));
    let downward = end.equals(none).not_and(beyond.not_and(falling));

    G::Bits::narrow(upward.or(downward).union().into())
}

/// The features after a move, seen from the other side. The compiler cannot be relied on to find
/// these vectors in the portable loop.
#[inline(always)]
pub(crate) fn features_after<G: Grid>(
    before: &G::Features,
    steps: &Steps,
    index: u32,
    flips: G::Bits,
) -> G::Features {
    let (none, vectors) = (Lanes::all::<G>(0), before.as_ref().len() / 16);
    let mut flipped = [none; MOST_FEATURES / 16];
    for square in flips.indices() {
        for (at, sum) in flipped[..vectors].iter_mut().enumerate() {
            *sum = sum.plus_words(Lanes::words::<G>(steps.of(square), at));
        }
    }
    let mut after = G::NO_FEATURES;
    for (at, words) in after.as_mut().as_chunks_mut().0.iter_mut().enumerate() {
        let placed = Lanes::words::<G>(before.as_ref(), at)
            .plus_words(Lanes::words::<G>(steps.of(index), at));
        *words =
            none.minus_words(placed).minus_words(flipped[at].plus_words(flipped[at])).to_words();
    }
    after
}
