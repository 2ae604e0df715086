//! Leaf counts of the game tree, which depend on every rule at once.

use std::ops::RangeInclusive;
use std::time::Instant;

use outflank_engine::{Size, perft};

use crate::corpus;

fn check_reference(depths: RangeInclusive<u32>) {
    for row in corpus::rows("perft.tsv").unwrap_or_default() {
        let (size, depth) = (row["size"].parse().unwrap(), row["depth"].parse().unwrap());
        if depths.contains(&depth) {
            let started = Instant::now();
            assert_eq!(perft(size, depth).to_string(), row["leaves"], "size {size}, depth {depth}");
            println!("size {size}, depth {depth}: {:.2?}", started.elapsed());
        }
    }
}

#[test]
fn shallow_counts_are_the_known_ones() {
    let counts = |size| [0, 1, 2, 3, 4, 5, 6, 7].map(|depth| perft(size, depth));
    assert_eq!(counts(Size::Six), [1, 4, 12, 56, 244, 1_364, 7_604, 47_740]);
    assert_eq!(counts(Size::Eight), [1, 4, 12, 56, 244, 1_396, 8_200, 55_092]);
    assert_eq!(counts(Size::Ten), [1, 4, 12, 56, 244, 1_396, 8_200, 55_180]);
}

#[test]
fn a_pass_takes_a_ply_and_a_game_that_ended_earlier_is_one_leaf() {
    // The shortest games last nine moves, so depth 10 is the first to show both conventions.
    assert_eq!(perft(Size::Eight, 10), 24_571_284);
}

#[test]
fn counts_match_the_reference_to_depth_11() {
    check_reference(1..=11);
}

#[test]
#[ignore = "counts billions of leaves; run it with --release"]
fn counts_match_the_reference_at_depth_12() {
    check_reference(12..=12);
}
