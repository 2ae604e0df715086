//! The trained numbers, and their stored form.
//!
//! A file is a zlib stream of signed bytes, in eighths of a disc. Each row of the layout has a byte
//! for each phase, stored as its difference from the last phase of the same parity. Then come the
//! mobility weights, by empty squares, side, and number of moves.

use std::sync::OnceLock;

use super::patterns::{Layout, MOST_PATTERNS, Steps};
use crate::Size;

/// More moves than this count as this many.
pub(crate) const MOST_MOVES: usize = 31;
/// A pattern's table has room for any `u16`, so a look-up needs no check. Pages that no value
/// reaches are never touched, and cost no memory.
const TABLE: usize = 1 << 16;

pub(crate) type Mobility = [[i8; MOST_MOVES + 1]; 2];

/// Weights differ by the stage of the game, and by who is due to move last.
#[inline(always)]
pub(crate) const fn phase(size: Size, empty: usize) -> usize {
    let (span, last) = match size {
        Size::Six => (4, 7),
        Size::Eight => (4, 14),
        Size::Ten => (12, 7),
    };
    let stage = if empty / span < last { empty / span } else { last };
    2 * stage + empty % 2
}

pub(crate) const fn phases(size: Size) -> usize {
    phase(size, size.squares() + 1) + 1
}

pub(crate) struct Weights {
    pub(crate) steps: Box<Steps>,
    tables: Vec<i8>,
    /// By the number of empty squares.
    pub(crate) mobility: Vec<Mobility>,
}

fn slot(size: Size) -> &'static OnceLock<Weights> {
    static UNPACKED: [OnceLock<Weights>; 3] = [const { OnceLock::new() }; 3];
    &UNPACKED[usize::from(size.width()) / 2 - 3]
}

/// A browser fetches this for one size at a time, so WebAssembly has none built in.
#[cfg(not(target_family = "wasm"))]
pub fn weights_file(size: Size) -> &'static [u8] {
    match size {
        Size::Six => include_bytes!("../../weights/6.bin"),
        Size::Eight => include_bytes!("../../weights/8.bin"),
        Size::Ten => include_bytes!("../../weights/10.bin"),
    }
}

/// False if that is not a file of weights for the size.
#[cfg(target_family = "wasm")]
pub fn load_weights(size: Size, file: &[u8]) -> bool {
    Weights::unpack(size, file).is_some_and(|weights| slot(size).set(weights).is_ok())
}

impl Weights {
    /// Unpacked on first use.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn trained(size: Size) -> &'static Self {
        slot(size).get_or_init(|| {
            Self::unpack(size, weights_file(size)).expect("the built-in weights are whole")
        })
    }

    #[cfg(target_family = "wasm")]
    pub(crate) fn trained(size: Size) -> &'static Self {
        slot(size).get().expect("the weights are loaded before any search")
    }

    pub(crate) fn unpack(size: Size, file: &[u8]) -> Option<Self> {
        let (layout, phases) = (Layout::new(size), phases(size));
        let bytes = miniz_oxide::inflate::decompress_to_vec_zlib(file).ok()?;
        let mut values: Vec<_> = bytes.into_iter().map(u8::cast_signed).collect();
        if values.len() != Self::count(size, &layout) {
            return None;
        }
        for row in values.chunks_exact_mut(phases).take(layout.row_count) {
            (2..phases).for_each(|phase| row[phase] = row[phase].wrapping_add(row[phase - 2]));
        }
        Some(Self::new(size, &layout, &values))
    }

    #[cfg(feature = "training")]
    pub(crate) fn pack(size: Size, layout: &Layout, values: &[i8]) -> Vec<u8> {
        let mut bytes: Vec<_> = values.iter().map(|value| value.cast_unsigned()).collect();
        for row in bytes.chunks_exact_mut(phases(size)).take(layout.row_count) {
            (2..row.len())
                .rev()
                .for_each(|phase| row[phase] = row[phase].wrapping_sub(row[phase - 2]));
        }
        miniz_oxide::deflate::compress_to_vec_zlib(&bytes, 9)
    }

    pub(crate) fn count(size: Size, layout: &Layout) -> usize {
        layout.row_count * phases(size) + (size.squares() + 1) * size_of::<Mobility>()
    }

    /// `values` are in the order of a file, but are not differences.
    pub(crate) fn new(size: Size, layout: &Layout, values: &[i8]) -> Self {
        let phases = phases(size);
        let (by_row, mobility) = values.split_at(layout.row_count * phases);
        let mut tables = vec![0; phases * MOST_PATTERNS * TABLE];
        for (pattern, rows) in layout.rows.iter().enumerate() {
            let lowest = TABLE - rows.len() / 2;
            // In blocks that fit the cache, since this turns rows into columns.
            for (block, rows) in rows.chunks(256).enumerate() {
                for phase in 0..phases {
                    let table = &mut tables[(phase * MOST_PATTERNS + pattern) * TABLE..][..TABLE];
                    for (value, &row) in (lowest + block * 256..).zip(rows) {
                        table[value % TABLE] = by_row[row as usize * phases + phase];
                    }
                }
            }
        }
        let mobility = mobility.as_chunks().0.as_chunks().0.to_vec();
        Self { steps: layout.steps.clone(), tables, mobility }
    }

    #[inline(always)]
    pub(crate) fn tables(&self, phase: usize) -> &[[i8; TABLE]; MOST_PATTERNS] {
        &self.tables.as_chunks().0.as_chunks().0[phase]
    }
}
