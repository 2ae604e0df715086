//! Positions as text, and what the other parsers share.
//!
//! A position is its squares row by row (`X` dark, `O` light, `-` empty), a space, and the side
//! to move (`X` or `O`). The number of squares gives the size.

use std::fmt::{self, Write};
use std::marker::PhantomData;
use std::str::FromStr;

use serde::de::{self, Unexpected, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Colour, Position, Size, Square};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PositionError {
    #[error("a position has 36, 64 or 100 squares, not {0}")]
    Length(usize),
    #[error("{square} must be X, O or -, not {found:?}")]
    Disc { square: Square, found: char },
    #[error("a position ends with a space and the side to move, X or O")]
    Side,
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let text = text.trim();
        let (squares, side) = text.split_once(' ').unwrap_or((text, ""));
        let length = squares.chars().count();
        let size = Size::ALL.into_iter().find(|size| size.squares() == length);
        let size = size.ok_or(PositionError::Length(length))?;

        let (mut dark, mut light) = (0, 0);
        for (index, found) in (0..).zip(squares.chars()) {
            match found {
                'X' => dark |= 1 << index,
                'O' => light |= 1 << index,
                '-' => {}
                _ => {
                    let square = Square::from_index(index, size);
                    return Err(PositionError::Disc { square, found });
                }
            }
        }
        match side {
            "X" => Ok(Self::new(size, dark, light, Colour::Dark)),
            "O" => Ok(Self::new(size, dark, light, Colour::Light)),
            _ => Err(PositionError::Side),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |colour| match colour {
            Colour::Dark => 'X',
            Colour::Light => 'O',
        };
        for index in 0..self.size().squares() as u32 {
            f.write_char(self.disc(Square::from_index(index, self.size())).map_or('-', letter))?;
        }
        write!(f, " {}", letter(self.side()))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl Serialize for Position {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for Position {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserialize_text(deserializer, "a position: the squares, a space and the side to move")
    }
}

/// Quotes bad input for an error, cut short because errors are logged and sent back.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(12) {
        Some((end, _)) => format!("{:?}…", &text[..end]),
        None => format!("{text:?}"),
    }
}

/// Parses a string in place, so that loading a list of moves does not allocate for each.
pub(crate) fn deserialize_text<'de, D: Deserializer<'de>, T: FromStr<Err: fmt::Display>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    struct Text<T>(&'static str, PhantomData<T>);

    impl<T: FromStr<Err: fmt::Display>> Visitor<'_> for Text<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
            text.parse().map_err(E::custom)
        }
    }

    deserializer.deserialize_str(Text(expected, PhantomData))
}

/// Reads a small number. Any other value, even one too big for a `u8`, is told what is allowed.
pub(crate) fn deserialize_number<'de, D: Deserializer<'de>, T: TryFrom<u8, Error: fmt::Display>>(
    deserializer: D,
    expected: &'static str,
) -> Result<T, D::Error> {
    struct Number<T>(&'static str, PhantomData<T>);

    impl<T: TryFrom<u8, Error: fmt::Display>> Visitor<'_> for Number<T> {
        type Value = T;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str(self.0)
        }

        fn visit_u64<E: de::Error>(self, number: u64) -> Result<T, E> {
            match u8::try_from(number) {
                Ok(small) => T::try_from(small).map_err(E::custom),
                Err(_) => Err(E::invalid_value(Unexpected::Unsigned(number), &self)),
            }
        }

        fn visit_i64<E: de::Error>(self, number: i64) -> Result<T, E> {
            match u64::try_from(number) {
                Ok(unsigned) => self.visit_u64(unsigned),
                Err(_) => Err(E::invalid_value(Unexpected::Signed(number), &self)),
            }
        }
    }

    deserializer.deserialize_u8(Number(expected, PhantomData))
}
