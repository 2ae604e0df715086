//! What a label stands for, be it a column's heading, a tag of PGN, or the start of a line.

use outflank_engine::Colour;

use crate::record::Details;
use crate::{Date, Outcome, text};

const DARK: &str = "black dark b pb 1 p1 noir noirs schwarz zwart nero negras 黒 黒番 先手";
const LIGHT: &str = "white light w pw 2 p2 blanc blancs weiß weiss wit bianco blancas 白 白番 後手";
const LONGEST: usize = 40;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Field {
    Name(Colour),
    Discs(Colour),
    Title,
    Date,
    Result,
    Size,
    /// To move.
    Side,
    Position,
    Moves,
}

impl Field {
    /// `Black`, `black_name` and `Black player` are one field.
    pub(crate) fn labelled(label: &str) -> Option<Self> {
        let label = Some(label.trim()).filter(|label| label.len() <= LONGEST)?;
        let mut word = text::typed_plainly(label).to_lowercase();
        word.retain(char::is_alphanumeric);
        let without =
            |words: &[&str]| words.iter().fold(word.clone(), |rest, it| rest.replace(it, ""));
        let colour = |rest: String| {
            let is_in =
                |words: &str| words.split(' ').any(|it| it == rest) && word.parse::<u8>().is_err();
            (is_in(DARK).then_some(Colour::Dark)).or(is_in(LIGHT).then_some(Colour::Light))
        };
        Some(match word.strip_prefix("game").unwrap_or(&word) {
            "event" | "eventname" | "tournament" | "tournamentname" | "title" | "name" => {
                Self::Title
            }
            "opening" | "openingname" | "大会" | "大会名" | "定石" | "定石名" => {
                Self::Title
            }
            "date" | "year" | "played" | "playedat" | "datum" | "日付" | "対局日" => {
                Self::Date
            }
            "result" | "score" | "結果" => Self::Result,
            "size" | "boardsize" => Self::Size,
            "position" | "board" | "start" | "fen" => Self::Position,
            "side" | "turn" | "tomove" | "sidetomove" | "手番" => Self::Side,
            "moves" | "movelist" | "transcript" | "line" | "record" | "sequence" | "notation"
            | "coups" | "棋譜" => Self::Moves,
            _ => (colour(without(&["player", "username", "name", "joueur"])).map(Self::Name))
                .or_else(|| {
                    colour(without(&["score", "discs", "disks", "石数"])).map(Self::Discs)
                })?,
        })
    }
}

impl Details {
    /// Of two values for one field, the first counts.
    pub(crate) fn set(&mut self, field: Field, value: &str) {
        let keep = |kept: &mut Option<String>| *kept = kept.take().or_else(|| text::name(value));
        match field {
            Field::Name(Colour::Dark) => keep(&mut self.names.dark),
            Field::Name(Colour::Light) => keep(&mut self.names.light),
            Field::Title => keep(&mut self.title),
            Field::Date => self.date = self.date.or_else(|| Date::read(value)),
            Field::Result => {
                self.result = self.result.or_else(|| value.trim().parse::<Outcome>().ok())
            }
            Field::Discs(_) | Field::Size | Field::Side | Field::Position | Field::Moves => {}
        }
    }
}
