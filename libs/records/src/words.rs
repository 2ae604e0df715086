//! Tells squares from words, in text that may hold both.

/// Where each square is written. There is none in "Round1" or "c4ndy".
pub(crate) fn squares(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let bytes = text.as_bytes();
    (0..bytes.len()).filter_map(move |at| {
        let length = match bytes[at..] {
            [b'a'..=b'j' | b'A'..=b'J', b'1', b'0', ..] => 3,
            [b'a'..=b'j' | b'A'..=b'J', b'0'..=b'9', ..] => 2,
            _ => return None,
        };
        let before = at.checked_sub(1).map_or(b' ', |at| bytes[at]);
        let opens_a_word = !before.is_ascii_digit()
            && matches!(bytes[at + length..], [first @ b'a'..=b'z', b'a'..=b'z', ..] if first != b'p');
        (!before.is_ascii_alphabetic() && !opens_a_word).then(|| (at, &text[at..at + length]))
    })
}

pub(crate) fn has_a_square(text: &str) -> bool {
    squares(text).next().is_some()
}

pub(crate) fn opens_with_a_square(text: &str) -> bool {
    squares(&text[..text.floor_char_boundary(8)]).next().is_some_and(|(at, _)| at == 0)
}

/// Where two squares first follow one another, with no word between them.
pub(crate) fn run_of_squares(text: &str) -> Option<usize> {
    let mut pairs = squares(text).zip(squares(text).skip(1));
    let follows = |between: &str| !between.contains(char::is_alphabetic);
    pairs
        .find(|((at, first), (next, _))| follows(&text[at + first.len()..*next]))
        .map(|(first, _)| first.0)
}

/// Whether it has a word that is not a slip in writing a square or a board.
pub(crate) fn is_prose(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| {
        let letters = &word[..word.find(|c: char| c.is_ascii_digit()).unwrap_or(word.len())];
        match letters.as_bytes() {
            _ if !letters.is_ascii() => true,
            [b'A'..=b'Z', second] => letters == word && !b"XOBW".contains(second),
            _ => letters.len() >= 3 && !letters.chars().all(|c| "XxOoBbWw".contains(c)),
        }
    })
}

/// A piece's move, a capture or castling.
pub(crate) fn is_chess(word: &str) -> bool {
    let [before @ .., b'a'..=b'h', b'1'..=b'8'] = word.trim_end_matches(['+', '#']).as_bytes()
    else {
        return word.starts_with("O-O");
    };
    matches!(before, [b'K' | b'Q' | b'R' | b'N' | b'B'] | [_, b'x'])
}

/// Whether it names the rules by which the fewest discs win.
pub(crate) fn is_anti(rules: &str) -> bool {
    let rules = rules.to_lowercase();
    ["anti", "reversed", "misere", "misère", "losing"].iter().any(|name| rules.contains(name))
}
