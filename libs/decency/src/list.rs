//! A word list, and the search for its entries in a name. `words/refused-en.txt` gives the rules.

use std::collections::BTreeMap;

use crate::letter::{self, LONG_VOWEL};
use crate::reading::{Break, Letter, Reading};

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spelling {
    /// Letter for letter, with gaps just where the entry has spaces.
    Exact,
    /// Also with stand-ins for letters, repeated letters, and gaps added or left out.
    Disguised,
}

pub(crate) struct List {
    by_first_letter: BTreeMap<char, Vec<Entry>>,
    spelling: Spelling,
}

struct Entry {
    /// Each with whether a space comes before it.
    letters: Vec<(char, bool)>,
    open_start: bool,
    open_end: bool,
    /// A refused entry with a plus counts only next to a companion with a plus.
    has_plus: bool,
}

/// The letters of an entry, found in a name. Whether they make a word there is for `fits` to say.
#[derive(Clone, Copy)]
pub(crate) struct Hit<'a> {
    entry: &'a Entry,
    start: usize,
    end: usize,
    /// It crosses a gap where the entry has no space.
    is_split: bool,
    /// It has more letters than the entry.
    is_stretched: bool,
}

impl Entry {
    fn parse(text: &str) -> Self {
        let words = text.trim_matches(['*', '+']).split(' ');
        let letters = words.flat_map(|word| {
            letter::plain(word).enumerate().map(|(index, c)| (letter::fold(c), index == 0))
        });
        Self {
            letters: letters.collect(),
            open_start: text.starts_with('*'),
            open_end: text.ends_with('*'),
            has_plus: text.starts_with('+'),
        }
    }
}

impl List {
    pub(crate) fn parse(files: &[&str], spelling: Spelling) -> Self {
        let mut by_first_letter = BTreeMap::<_, Vec<_>>::new();
        let lines = files.iter().flat_map(|file| file.lines());
        for text in lines.filter(|line| !line.starts_with('#')).flat_map(|line| line.split(',')) {
            let entry = Entry::parse(text.trim());
            if let Some(&(first, _)) = entry.letters.first() {
                by_first_letter.entry(first).or_default().push(entry);
            }
        }
        Self { by_first_letter, spelling }
    }

    /// In the order of their starts.
    pub(crate) fn find(&self, reading: &Reading) -> Vec<Hit<'_>> {
        let mut hits = Vec::new();
        for (start, &first) in reading.letters.iter().enumerate() {
            for entry in self.meanings(first).filter_map(|c| self.by_first_letter.get(&c)).flatten()
            {
                let hit =
                    Hit { entry, start, end: start + 1, is_split: false, is_stretched: false };
                self.extend(hit, &entry.letters[1..], reading, &mut hits);
            }
        }
        hits
    }

    fn meanings(&self, letter: Letter) -> impl Iterator<Item = char> {
        let others = match self.spelling {
            Spelling::Exact => "",
            Spelling::Disguised => letter::stands_for(letter.folded),
        };
        [letter.folded].into_iter().chain(others.chars())
    }

    /// Adds each way in which the rest of the entry follows what has been found of it.
    fn extend<'a>(
        &self,
        hit: Hit<'a>,
        rest: &[(char, bool)],
        reading: &Reading,
        hits: &mut Vec<Hit<'a>>,
    ) {
        // Real names meet both by chance: "T. Watt".
        if hit.is_split && hit.is_stretched {
            return;
        }
        if rest.is_empty() {
            hits.push(hit);
        }
        let Some(&next) = reading.letters.get(hit.end) else { return };
        let longer = Hit { end: hit.end + 1, ..hit };
        let is_gap = next.before == Break::Gap;
        let is_disguised = self.spelling == Spelling::Disguised;
        if let Some((&(wanted, is_spaced), rest)) = rest.split_first()
            && self.meanings(next).any(|c| c == wanted)
            && (is_disguised || is_gap == is_spaced)
        {
            let is_split = hit.is_split || is_gap && !is_spaced;
            self.extend(Hit { is_split, ..longer }, rest, reading, hits);
        }
        let is_repeat = [reading.letters[hit.end - 1].folded, LONG_VOWEL].contains(&next.folded);
        if is_disguised && is_repeat && !is_gap {
            self.extend(Hit { is_stretched: true, ..longer }, rest, reading, hits);
        }
    }
}

impl Hit<'_> {
    /// Whether it begins and ends where its entry may.
    pub(crate) fn fits(&self, reading: &Reading, companions: &[Hit]) -> bool {
        // Otherwise the end of one name and the start of the next would often make a word.
        if self.is_split && !(reading.is_edge(self.start) && reading.is_edge(self.end)) {
            return false;
        }
        // Where the words around it could end and begin, if they are made of companions alone.
        let whole = || companions.iter().filter(|companion| !companion.is_split);
        let (mut ends, mut starts) = (Vec::new(), Vec::new());
        for companion in whole() {
            if reading.is_edge(companion.start) || ends.contains(&companion.start) {
                ends.push(companion.end);
            }
        }
        for companion in whole().rev() {
            if reading.is_edge(companion.end) || starts.contains(&companion.end) {
                starts.push(companion.start);
            }
        }
        let is_partner = |other: &Hit| {
            let follows = other.end == self.start && ends.contains(&other.end);
            let leads = other.start == self.end && starts.contains(&other.start);
            other.entry.has_plus && (follows || leads)
        };
        (self.entry.open_start || ends.contains(&self.start) || reading.is_edge(self.start))
            && (self.entry.open_end || starts.contains(&self.end) || reading.is_edge(self.end))
            && (!self.entry.has_plus || whole().any(is_partner))
    }

    pub(crate) fn covers(&self, other: &Hit) -> bool {
        self.start <= other.start && other.end <= self.end
    }
}
