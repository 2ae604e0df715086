//! Catches slips in the word lists.

use outflank_decency::is_offensive;

fn entries(file: &str) -> impl Iterator<Item = &str> {
    let lines = file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.flat_map(|line| line.split(',')).map(str::trim)
}

#[test]
fn every_refused_entry_is_well_formed_and_refused() {
    let files = [include_str!("../words/refused-en.txt"), include_str!("../words/refused-ja.txt")];
    for entry in files.into_iter().flat_map(entries) {
        let word = entry.trim_matches(['*', '+']);
        assert!(word.chars().all(|c| c.is_alphanumeric() || c == ' '), "{entry}");
        if entry.starts_with('+') {
            assert!(!is_offensive(word) && is_offensive(&format!("big {word}")), "{entry}");
        } else {
            assert!(is_offensive(word), "{entry}");
        }
    }
}

#[test]
fn every_exception_and_companion_passes() {
    let files = [include_str!("../words/allowed.txt"), include_str!("../words/companions.txt")];
    for entry in files.into_iter().flat_map(entries) {
        assert!(!is_offensive(entry.trim_matches(['*', '+'])), "{entry}");
    }
}
