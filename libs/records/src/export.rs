//! Writes a game as PGN or GGF.

use std::fmt::Write;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use outflank_engine::{Colour, Size, Square};

use crate::formats::pgn;
use crate::{Date, Names, Outcome, Record, text};

const PGN_WIDTH: usize = 80;

/// A record to be written.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Export {
    pub record: Record,
    /// The side that did. It replaces the record's result, unless the game is over on the board.
    pub resigned: Option<Colour>,
    /// Its date, in UTC, replaces the record's.
    pub played_at: Option<SystemTime>,
    /// Each side's time for the game, and what a move adds.
    pub clock: Option<(Duration, Duration)>,
    /// How long each move took, from the first. Passes have none.
    pub move_times: Vec<Duration>,
}

impl From<Record> for Export {
    fn from(record: Record) -> Self {
        Self { record, resigned: None, played_at: None, clock: None, move_times: Vec::new() }
    }
}

impl Export {
    /// Passes are written, so the columns are dark's and light's. Tags give an unusual size or start.
    pub fn pgn(&self) -> String {
        let game = &self.record.game;
        let result = match self.result() {
            Some(Outcome::Score(dark, light)) => format!("{dark}-{light}"),
            Some(Outcome::Draw) => "1/2-1/2".into(),
            Some(loss) if loss.loser() == Some(Colour::Light) => "1-0".into(),
            Some(_) => "0-1".into(),
            None => "*".into(),
        };
        let on_time = matches!(self.result(), Some(Outcome::TimedOut(_)));
        let mut date = ["????", "??", "??"].map(String::from);
        for (unknown, known) in date.iter_mut().zip(self.date().into_iter().flat_map(Date::parts)) {
            *unknown = known;
        }
        let title = self.record.title.as_deref().and_then(text::name);
        let [dark, light] = self.names();
        let tags = [
            ("Event", Some(title.unwrap_or(pgn::NO_EVENT.into()))),
            ("Site", Some("Outflank".into())),
            ("Date", Some(date.join("."))),
            ("Round", Some("-".into())),
            ("Black", Some(dark)),
            ("White", Some(light)),
            ("Result", Some(result.clone())),
            (
                "TimeControl",
                self.clock.map(|(all, more)| format!("{}+{}", all.as_secs(), more.as_secs())),
            ),
            ("Termination", on_time.then(|| "time forfeit".into())),
            ("Size", (game.size() != Size::Eight).then(|| game.size().to_string())),
            ("Position", game.unusual_start().map(|start| start.to_string())),
        ];
        let mut text = String::new();
        for (name, value) in tags.into_iter().filter_map(|(name, value)| Some((name, value?))) {
            let _ = writeln!(text, "[{name} \"{}\"]", escaped(&value));
        }
        let skipped = usize::from(game.start().side() == Colour::Light);
        let words = (skipped..).zip(self.turns()).map(|(at, (_, square, took))| {
            let mut word = square.map_or("pass".into(), |square| square.to_string());
            if let Some(took) = took {
                let _ =
                    write!(word, " {{[%emt {}.{}]}}", clock_time(took), took.subsec_millis() / 100);
            }
            match at % 2 {
                0 => format!("{}. {word}", at / 2 + 1),
                _ if at == skipped => format!("1... {word}"),
                _ => word,
            }
        });
        let mut width = PGN_WIDTH;
        for word in words.chain([result]) {
            let fits = width + 1 + word.len() < PGN_WIDTH;
            width = if fits { width + 1 + word.len() } else { word.len() };
            text.extend([if fits { " " } else { "\n" }, &word]);
        }
        text + "\n\n"
    }

    /// GGF has no escapes, so square brackets in a name become round ones.
    pub fn ggf(&self) -> String {
        let game = &self.record.game;
        let size = game.size();
        let all = |loser| {
            if loser == Colour::Light { size.squares() as i32 } else { -(size.squares() as i32) }
        };
        let result = match self.result() {
            Some(Outcome::Score(dark, light)) => {
                format!("{:+}.000", i32::from(dark) - i32::from(light))
            }
            Some(Outcome::Resigned(loser)) => format!("{:+}.000:r", all(loser)),
            Some(Outcome::TimedOut(loser)) => format!("{:+}.000:t", all(loser)),
            Some(Outcome::Draw) => "+0.000:s".into(),
            None => "?".into(),
        };
        let [dark, light] =
            self.names().map(|name| name.replace('[', "(").replace(']', ")").replace('\\', "/"));
        let date =
            self.date().map(|date| format!("DT[{date}]").replace('-', ".")).unwrap_or_default();
        let board = game.start().to_string().replace('X', "*");
        let clock = self
            .clock
            .map(|(all, more)| format!("TI[{}/{}/0:00:00]", clock_time(all), clock_time(more)));
        let clock = clock.unwrap_or_default();
        let mut text = format!(
            "(;GM[Othello]PC[Outflank]{date}PB[{dark}]PW[{light}]{clock}TY[{size}]RE[{result}]BO[{size} {board}]"
        );
        for (colour, square, took) in self.turns() {
            let letter = if colour == Colour::Dark { 'B' } else { 'W' };
            let took = took.map(|took| format!("//{:.2}", took.as_secs_f64())).unwrap_or_default();
            let _ =
                write!(text, "{letter}[{}{took}]", square.map_or("PA".into(), |at| at.to_string()));
        }
        text + ";)\n"
    }

    /// The moves, with `None` for each pass, and their times.
    fn turns(&self) -> Vec<(Colour, Option<Square>, Option<Duration>)> {
        let (mut turns, mut due) = (Vec::new(), self.record.game.start().side());
        for (ply, played) in self.record.game.moves().iter().enumerate() {
            turns.extend((played.colour != due).then_some((due, None, None)));
            turns.push((played.colour, Some(played.square), self.move_times.get(ply).copied()));
            due = played.colour.opposite();
        }
        turns
    }

    fn names(&self) -> [String; 2] {
        let Names { dark, light } = &self.record.names;
        let Names { dark, light } = Names::new(dark.as_deref(), light.as_deref());
        [dark, light].map(|name| name.unwrap_or("?".into()))
    }

    fn result(&self) -> Option<Outcome> {
        let game = &self.record.game;
        let score = game.position().score();
        let resigned = self.resigned.filter(|_| !game.is_over()).map(Outcome::Resigned);
        let stated = resigned.or(self.record.result);
        match stated {
            Some(Outcome::TimedOut(_) | Outcome::Score(..)) => stated,
            _ if game.is_over() => Some(Outcome::Score(score.dark, score.light)),
            _ => stated,
        }
    }

    fn date(&self) -> Option<Date> {
        let Some(played_at) = self.played_at else { return self.record.date };
        Date::at(match played_at.duration_since(UNIX_EPOCH) {
            Ok(since) => i64::try_from(since.as_secs()).ok()?,
            Err(before) => -i64::try_from(before.duration().as_secs()).ok()?,
        })
    }
}

/// As `0:05:00`, in whole seconds.
fn clock_time(time: Duration) -> String {
    let seconds = time.as_secs();
    format!("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}

/// Curly quotes too, since readers take them for straight ones that a word processor has changed.
fn escaped(value: &str) -> String {
    value.replace('\\', r"\\").replace(pgn::QUOTES, "\\\"")
}
