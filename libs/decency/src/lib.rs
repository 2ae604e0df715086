//! Keeps the worst words out of players' names, in English and Japanese. When in doubt it accepts,
//! since a name can be reported. The lists are in `words/`, and each says how its entries match.
//!
//! The lists are our own because filters made for chat refuse too many real names: `rustrict` 0.7
//! refuses Kumiko and Cummings even at its most lenient, and lists no words in kana.

mod letter;
mod list;
mod reading;

use std::sync::LazyLock;

use list::{Hit, List, Spelling};
use reading::{Reading, Symbols};

static REFUSED: LazyLock<List> = LazyLock::new(|| {
    let files = [include_str!("../words/refused-en.txt"), include_str!("../words/refused-ja.txt")];
    List::parse(&files, Spelling::Disguised)
});
static COMPANIONS: LazyLock<List> =
    LazyLock::new(|| List::parse(&[include_str!("../words/companions.txt")], Spelling::Disguised));
static ALLOWED: LazyLock<List> =
    LazyLock::new(|| List::parse(&[include_str!("../words/allowed.txt")], Spelling::Exact));

/// Whether a display name or a handle holds an obscenity, a slur or a hate slogan, even in disguise.
///
/// ```
/// use outflank_decency::is_offensive;
///
/// assert!(is_offensive("5.h.1.t"));
/// assert!(!is_offensive("Yamashita"));
/// ```
pub fn is_offensive(name: &str) -> bool {
    let plain = Reading::of(name, Symbols::Gaps);
    let disguised = Reading::of(name, Symbols::Letters);
    holds_refused_word(&plain) || disguised != plain && holds_refused_word(&disguised)
}

fn holds_refused_word(reading: &Reading) -> bool {
    let hits = REFUSED.find(reading);
    if hits.is_empty() {
        return false;
    }
    let companions = COMPANIONS.find(reading);
    let mut allowed = ALLOWED.find(reading);
    allowed.retain(|exception| exception.fits(reading, &[]));
    let is_excused = |hit: &Hit| allowed.iter().any(|exception| exception.covers(hit));
    hits.iter().any(|hit| hit.fits(reading, &companions) && !is_excused(hit))
}
