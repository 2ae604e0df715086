//! The choice between portable code and AVX2, which is made at run time.

#[cfg(target_arch = "x86_64")]
pub(crate) mod avx2;

use crate::grid::Grid;

pub(crate) fn is_available() -> bool {
    #[cfg(target_arch = "x86_64")]
    return avx2::is_available();
    #[cfg(not(target_arch = "x86_64"))]
    false
}

/// See [`compiled_for`](crate::grid::compiled_for).
#[inline(always)]
pub(crate) fn run<G: Grid, R>(body: impl FnOnce() -> R) -> R {
    #[inline(never)]
    fn portably<R>(body: impl FnOnce() -> R) -> R {
        body()
    }

    #[cfg(target_arch = "x86_64")]
    if G::VECTOR {
        return avx2::run::<G, R>(body);
    }
    portably(body)
}

/// Asks for this memory ahead of its use.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    avx2::prefetch(value);
    let _ = value;
}
