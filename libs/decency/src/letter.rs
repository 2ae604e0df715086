//! Which characters count as the same letter.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_security::skeleton;

pub(crate) const LONG_VOWEL: char = 'ー';

/// Japanese has no spaces, so a change of script is often the only sign of a new word.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind {
    Small,
    Capital,
    Digit,
    Symbol,
    Hiragana,
    Katakana,
    Kanji,
}

impl Kind {
    pub(crate) fn of(c: char) -> Self {
        match c {
            'ぁ'..='ゖ' => Self::Hiragana,
            'ァ'..='ヺ' | LONG_VOWEL => Self::Katakana,
            '々' | '〇' | '\u{3400}'..='\u{9fff}' => Self::Kanji,
            _ if c.is_ascii_digit() => Self::Digit,
            _ if c.is_uppercase() => Self::Capital,
            _ if c.is_alphabetic() => Self::Small,
            _ => Self::Symbol,
        }
    }
}

/// The characters of a text in their ordinary width, without accents or joiners.
pub(crate) fn plain(text: &str) -> impl Iterator<Item = char> {
    text.nfkc().filter(|&c| !is_combining_mark(c) && !matches!(c, '\u{200b}'..='\u{200d}'))
}

/// Lower case, hiragana for katakana, and a Latin letter for whatever looks like one.
pub(crate) fn fold(c: char) -> char {
    let small = c.to_lowercase().next().unwrap_or(c);
    match Kind::of(c) {
        _ if c.is_ascii() => small,
        Kind::Katakana if c <= 'ヶ' => char::from_u32(c as u32 - 0x60).unwrap_or(c),
        Kind::Hiragana | Kind::Katakana | Kind::Kanji => c,
        _ => latin_look_alike(c).or_else(|| latin_look_alike(small)).unwrap_or(small),
    }
}

fn latin_look_alike(c: char) -> Option<char> {
    // Unicode's table of confusables does not lead from these to a plain letter.
    const OTHERS: [(&str, &str); 2] =
        [("ᴀʙᴅᴇꜰɢʜᴊᴋʟᴍɴᴘʀᴛ", "abdefghjklmnprt"), ("вкмнптяєεηκμτχ", "bkmhntreenkutx")];
    let mut others = OTHERS.iter().flat_map(|(odd, latin)| odd.chars().zip(latin.chars()));
    if let Some((_, latin)) = others.find(|&(odd, _)| odd == c) {
        return Some(latin);
    }
    let first = match c {
        // The letter in a black circle or a black square: two alphabets, 32 apart.
        '🅐'..='🅩' | '🅰'..='🆉' => {
            char::from(b'a' + ((c as u32 - '🅐' as u32) % 32) as u8)
        }
        _ if c.is_alphabetic() => skeleton(c.encode_utf8(&mut [0; 4])).next()?,
        _ => return None,
    };
    first.is_ascii_alphabetic().then(|| first.to_ascii_lowercase())
}

/// The letters that a folded character is written for in a disguise, besides itself.
pub(crate) fn stands_for(c: char) -> &'static str {
    match c {
        '0' => "o",
        '1' | '|' => "il",
        '3' | '€' => "e",
        '4' | '@' => "a",
        '5' | '$' => "s",
        '6' | '9' => "g",
        '7' | '+' => "t",
        '8' => "b",
        '!' | 'l' => "i",
        'v' => "u",
        '*' | '#' => "aeiou",
        '○' | '◯' | '●' | '〇' => "んっ",
        'ぁ' => "あ",
        'ぃ' => "い",
        'ぅ' => "う",
        'ぇ' | '工' => "え",
        'ぉ' => "お",
        '力' => "か",
        '千' => "ち",
        '二' => "に",
        '口' => "ろ",
        '一' => "ー",
        _ => "",
    }
}
