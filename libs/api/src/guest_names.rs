//! Friendly names for guests.

use outflank_locale::names::{ANIMALS, QUALITIES};
use rand::seq::IndexedRandom;

pub fn guest_name() -> String {
    let pick = |words: &'static str| {
        let words: Vec<_> = words.split(' ').collect();
        *words.choose(&mut rand::rng()).expect("the lists are not empty")
    };
    format!("{} {}", pick(QUALITIES), pick(ANIMALS))
}

pub fn is_guest_name(name: &str) -> bool {
    name.split_once(' ').is_some_and(|(quality, animal)| {
        QUALITIES.split(' ').any(|word| word == quality)
            && ANIMALS.split(' ').any(|word| word == animal)
    })
}
