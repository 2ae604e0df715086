//! A name as a row of folded letters, with the places where its words begin.

use crate::letter::{self, Kind, LONG_VOWEL};

/// No entry needs a longer run of one letter, and the limit keeps the search short.
const LONGEST_RUN: usize = 4;

/// How to read a symbol such as `!`, which may part two words or be written for a letter.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Symbols {
    Gaps,
    Letters,
}

/// What lies between a letter and the one before it.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Break {
    None,
    /// A capital after a small letter, or a change of script or to digits: perhaps a new word.
    Change,
    /// Spaces, punctuation or the start of the name.
    Gap,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Letter {
    pub(crate) folded: char,
    pub(crate) before: Break,
}

#[derive(PartialEq)]
pub(crate) struct Reading {
    pub(crate) letters: Vec<Letter>,
}

impl Reading {
    pub(crate) fn of(name: &str, symbols: Symbols) -> Self {
        let mut reading = Self { letters: Vec::new() };
        for word in words(name, symbols) {
            let mut last = None;
            for (folded, kind) in word {
                // The long-vowel mark is written in both kinds of kana.
                let kind = last.filter(|_| folded == LONG_VOWEL).unwrap_or(kind);
                let before = match (last.replace(kind), kind) {
                    (None, _) => Break::Gap,
                    (Some(Kind::Capital), Kind::Small) => Break::None,
                    (Some(last), _) if last == kind => Break::None,
                    _ => Break::Change,
                };
                reading.push(Letter { folded, before });
            }
        }
        reading
    }

    fn push(&mut self, letter: Letter) {
        let run = self.letters.iter().rev().take_while(|last| last.folded == letter.folded);
        if letter.before == Break::Gap || run.take(LONGEST_RUN).count() < LONGEST_RUN {
            self.letters.push(letter);
        }
    }

    /// Whether a word can begin or end just before that letter.
    pub(crate) fn is_edge(&self, index: usize) -> bool {
        self.letters.get(index).is_none_or(|letter| letter.before != Break::None)
    }
}

/// Single letters in a row, as in "w o r d", make one word. Plain numbers are left out.
fn words(name: &str, symbols: Symbols) -> Vec<Vec<(char, Kind)>> {
    let all = Vec::from_iter(letter::plain(name).map(|c| (letter::fold(c), Kind::of(c))));
    let is_gap = |&(c, kind): &(char, Kind)| {
        kind == Kind::Symbol && (symbols == Symbols::Gaps || letter::stands_for(c).is_empty())
    };
    let pieces = Vec::from_iter(all.split(is_gap).filter(|piece| !piece.is_empty()));
    (pieces.chunk_by(|one, next| one.len() == 1 && next.len() == 1))
        .map(|pieces| pieces.concat())
        .filter(|word| word.iter().any(|&(_, kind)| kind != Kind::Digit))
        .collect()
}
