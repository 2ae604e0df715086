//! What is known of positions already searched. Threads share it without locks.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use crate::vector;

/// No square has this index.
pub(super) const NO_MOVE: u32 = 127;

/// Bounds on a position's value, and how far they can be trusted.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) lower: i16,
    pub(super) upper: i16,
    pub(super) depth: u8,
    pub(super) rigour: u8,
    pub(super) best: u32,
}

impl Entry {
    /// The result of a search between `alpha` and `beta`.
    #[inline(always)]
    pub(super) fn new(
        value: i32,
        (alpha, beta): (i32, i32),
        best: u32,
        depth: u32,
        rigour: u8,
    ) -> Self {
        let lower = if value > alpha { value as i16 } else { i16::MIN };
        let upper = if value < beta { value as i16 } else { i16::MAX };
        let best = if value > alpha { best } else { NO_MOVE };
        Self { lower, upper, depth: depth as u8, rigour, best }
    }

    /// The value to return without searching, if the bounds give one.
    #[inline(always)]
    pub(super) fn settles(&self, alpha: i32, beta: i32) -> Option<i32> {
        let (lower, upper) = (i32::from(self.lower), i32::from(self.upper));
        if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }

    #[inline(always)]
    fn pack(self) -> u64 {
        u64::from(self.lower.cast_unsigned())
            | u64::from(self.upper.cast_unsigned()) << 16
            | u64::from(self.best) << 32
            | u64::from(self.rigour) << 48
            | u64::from(self.depth) << 56
    }

    #[inline(always)]
    fn unpack(data: u64) -> Self {
        Self {
            lower: data as i16,
            upper: (data >> 16) as i16,
            best: (data >> 32) as u32 % 128,
            rigour: (data >> 48) as u8,
            depth: (data >> 56) as u8,
        }
    }
}

/// Four slots, each of an entry and its key. The key is stored XOR the entry, so halves written by
/// two threads match no position.
#[derive(Default)]
#[repr(align(64))]
struct Bucket([[AtomicU64; 2]; 4]);

pub(crate) struct Table(Box<[Bucket]>);

impl Table {
    /// Room for about this many positions, at 16 bytes each.
    pub(crate) fn new(positions: usize) -> Self {
        Self((0..positions.div_ceil(4).max(1)).map(|_| Bucket::default()).collect())
    }

    #[inline(always)]
    pub(super) fn prefetch(&self, key: u64) {
        vector::prefetch(self.bucket(key));
    }

    #[inline(always)]
    pub(super) fn get(&self, key: u64) -> Option<Entry> {
        for [check, data] in &self.bucket(key).0 {
            let data = data.load(Relaxed);
            if check.load(Relaxed) ^ data == key {
                return Some(Entry::unpack(data));
            }
        }
        None
    }

    /// Adds to what is known of the position, or else takes the slot of the shallowest other.
    #[inline(always)]
    pub(super) fn put(&self, key: u64, mut entry: Entry) {
        let slots = &self.bucket(key).0;
        let (mut chosen, mut least) = (&slots[0], u64::MAX);
        for slot in slots {
            let data = slot[1].load(Relaxed);
            if slot[0].load(Relaxed) ^ data == key {
                let known = Entry::unpack(data);
                if entry.best == NO_MOVE {
                    entry.best = known.best;
                }
                let agree = known.lower <= entry.upper && entry.lower <= known.upper;
                if agree && known.depth == entry.depth && known.rigour >= entry.rigour {
                    entry.lower = entry.lower.max(known.lower);
                    entry.upper = entry.upper.min(known.upper);
                }
                chosen = slot;
                break;
            }
            if data < least {
                (chosen, least) = (slot, data);
            }
        }
        let data = entry.pack();
        chosen[0].store(key ^ data, Relaxed);
        chosen[1].store(data, Relaxed);
    }

    #[inline(always)]
    fn bucket(&self, key: u64) -> &Bucket {
        &self.0[((u128::from(key) * self.0.len() as u128) >> 64) as usize]
    }
}
