//! Something to say, in no language yet.

use std::borrow::Cow;
use std::fmt;

use outflank_engine::{Colour, Square};
use serde::{Deserialize, Serialize};

use crate::Languages;

/// Names a sentence in the catalogues, and gives its arguments. It displays in English.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Message {
    pub id: Cow<'static, str>,
    pub args: Vec<(Cow<'static, str>, Arg)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Arg {
    Number(i64),
    Text(String),
    /// Worded as "a, b and c".
    List(Vec<Arg>),
    Message(Message),
}

/// Takes an id, and arguments as `format!` takes named ones. A test reads each use, and holds it
/// to the catalogues.
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Message {
            id: $id.into(),
            args: vec![$(
                (stringify!($name).into(), $crate::Arg::from($crate::message!(@ $name $($value)?)))
            ),*],
        }
    };
    (@ $name:ident) => { $name };
    (@ $name:ident $value:expr) => { $value };
}

impl Message {
    /// This sentence, and then another.
    pub fn then(self, second: Self) -> Self {
        message!("two-sentences", first = self, second)
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Languages::built_in().english().word(self))
    }
}

macro_rules! args_from {
    ($($kind:ty),+ => |$value:ident| $arg:expr) => {
        $(impl From<$kind> for Arg {
            fn from($value: $kind) -> Self {
                $arg
            }
        })+
    };
}

args_from!(u8, u32, i32 => |number| Self::Number(number.into()));
args_from!(usize => |number| Self::Number(number.try_into().unwrap_or(i64::MAX)));
args_from!(&str, bool, Colour, Square => |text| Self::Text(text.to_string()));
args_from!(String => |text| Self::Text(text));
args_from!(Message => |message| Self::Message(message));
args_from!(&[Square] => |squares| Self::List(squares.iter().map(|&one| one.into()).collect()));

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_crosses_between_services_whole() {
        let squares = ["d4", "d5", "e5"].map(|name| name.parse::<Square>().unwrap());
        let fact = message!("coach-lines", square = squares[0], lines = 2, flipped = &squares[..]);
        let both = fact.then(message!("lesson-several-lines"));
        let read: Message = serde_json::from_str(&serde_json::to_string(&both).unwrap()).unwrap();
        assert_eq!(read, both);
        let start = "d4 closes 2 lines at once, and flips d4, d5 and e5. Every line";
        assert!(read.to_string().starts_with(start), "{read}");
    }
}
