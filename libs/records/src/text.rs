//! From a file's bytes to text that the readers can take.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

const LONGEST_NAME: usize = 100;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Charset {
    Utf8,
    /// By its name. With few letters to go by, it may be the wrong one.
    Detected(&'static str),
    Other,
}

/// The text, with `\n` at the ends of lines. The charset that a file
/// `names` does not count if it is UTF-8 all the same, as any pasted text is.
pub(crate) fn decode(bytes: &[u8], names: Option<&'static Encoding>) -> (String, Charset) {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Allow);
    detector.feed(bytes, true);
    let detected = detector.guess(None, Utf8Detection::Allow);
    let (text, used, _) = names.filter(|_| detected != UTF_8).unwrap_or(detected).decode(bytes);
    let charset = match used {
        _ if used == UTF_8 && !text.contains(['\0', char::REPLACEMENT_CHARACTER]) => Charset::Utf8,
        _ if used == detected && names.is_none() => Charset::Detected(used.name()),
        _ => Charset::Other,
    };
    let text = text.replace("\r\n", "\n");
    (uncoloured(&text).flat_map(str::chars).filter_map(spaced_plainly).collect(), charset)
}

/// The pieces between a terminal's colour codes, which Edax puts around each disc.
fn uncoloured(text: &str) -> impl Iterator<Item = &str> {
    let mut pieces = text.split("\u{1b}[");
    pieces.next().into_iter().chain(pieces.map(|piece| {
        piece
            .trim_start_matches(|c: char| c.is_ascii_digit() || c == ';')
            .strip_prefix('m')
            .unwrap_or(piece)
    }))
}

/// Drops what cannot be seen, and makes all spaces alike.
fn spaced_plainly(c: char) -> Option<char> {
    match c {
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{2060}' | '\u{feff}' | '\u{fe0f}' => None,
        '\u{ad}' | '\u{1a}' => None,
        '\r' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => Some('\n'),
        _ if c.is_whitespace() && !c.is_control() => Some(' '),
        _ => Some(c),
    }
}

/// Undoes what word processors and wide keyboards do to moves and boards.
pub(crate) fn typed_plainly(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(u32::from(c) - 0xfee0).unwrap_or(c),
        _ => c,
    };
    text.chars().map(plain).collect()
}

/// A name or a title as it is kept: on one line, and not too long.
pub(crate) fn name(text: &str) -> Option<String> {
    let plain = text.trim().chars().map(|c| if c.is_control() { ' ' } else { c });
    let name = String::from_iter(plain.take(LONGEST_NAME));
    Some(name.trim().to_owned()).filter(|name| !matches!(name.as_str(), "" | "?"))
}

/// Its first line, and the others.
pub(crate) fn first_line(text: &str) -> (&str, &str) {
    text.split_once('\n').unwrap_or((text, ""))
}

/// What follows `opening`, in whichever case that is written.
pub(crate) fn after<'a>(text: &'a str, opening: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(opening.len())?;
    start.eq_ignore_ascii_case(opening).then_some(rest)
}
