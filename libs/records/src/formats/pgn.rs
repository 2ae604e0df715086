//! PGN: tags in brackets, and then numbered moves.

use outflank_engine::{Position, Size};

use crate::error::{Cause, Error, quoted};
use crate::field::Field;
use crate::formats::position;
use crate::games::{Games, Stop};
use crate::moves::{self, Syntax};
use crate::record::Details;
use crate::replay::{MOST_STEPS, SHORTEST_GAME, Step, TELLING, replay};
use crate::{Format, Outcome, Record, board, text, words};

pub(crate) const QUOTES: [char; 3] = ['"', '“', '”'];
/// The event of a game that has no title.
pub(crate) const NO_EVENT: &str = "Reversi";
/// In bytes. Once a value has one end, no better one is looked for further off.
const LONGEST_VALUE: usize = 2048;

/// Of one game's tags, those that matter here.
#[derive(Default)]
pub(crate) struct Tags {
    details: Details,
    termination: String,
    size: Option<Size>,
    start: Option<Position>,
    /// Those that follow the position in its tag.
    first_steps: Vec<Step>,
    /// Those of any other tag, for a game that has no others.
    spare_steps: Vec<Step>,
    fault: Option<Cause>,
}

/// Whether `text` opens with a tag.
pub(crate) fn recognises(text: &str) -> bool {
    tag_name(text).is_some()
}

pub(crate) fn is_tag_line(line: &str) -> bool {
    let line = line.trim();
    recognises(line) && line.ends_with(']') && !line.ends_with("\\]")
}

/// One game's tags, and the text after them.
pub(crate) fn tags(mut text: &str) -> (Tags, &str) {
    let (mut tags, mut seen) = (Tags::default(), Vec::new());
    while let Some((name, rest)) = tag_name(text) {
        let name = name.to_ascii_lowercase();
        if matches!(name.as_str(), "event" | "black" | "white") {
            // Then this is the next game's, and there were no moves.
            if seen.contains(&name) {
                break;
            }
            seen.push(name.clone());
        }
        let (set, rest) = match tag_value(rest) {
            Some((value, rest)) => (tags.set(&name, &value), rest),
            None => {
                let cause = Cause::Truncated(format!("the tag {} is never closed", quoted(&name)));
                (Err(cause), text::first_line(rest).1)
            }
        };
        tags.fault = tags.fault.or(set.err());
        text = rest.trim_start();
    }
    (tags, text)
}

/// Reads the game from the text after its tags, and returns what is not the game's.
pub(crate) fn read<'a>(mut tags: Tags, text: &'a str, games: &mut Games) -> Result<&'a str, Stop> {
    let (mut steps, mut rest, mut has_moves) = (std::mem::take(&mut tags.first_steps), text, false);
    while !rest.is_empty() {
        let written = text::first_line(rest).0.trim();
        let (is_blank, is_closed) = (written.is_empty(), written.ends_with(" *") || written == "*");
        let line;
        (line, rest) = moves::line(rest, Syntax::Pgn);
        games.pass_over(line.comment);
        has_moves |= line.squares() > 0;
        steps.extend(line.steps.into_iter().take(MOST_STEPS.saturating_sub(steps.len())));
        // A score may also be a count of the discs so far, unless the tag gives it too.
        let ends = line
            .result
            .filter(|&it| !matches!(it, Outcome::Score(..)) || tags.details.result == Some(it));
        let last = line.result.filter(|_| rest.trim_start().is_empty());
        tags.details.result = tags.details.result.or(ends).or(last);
        rest = if is_blank { rest.trim_start() } else { rest };
        let goes_on = || {
            let next = moves::line(rest, Syntax::Pgn).0.steps;
            let may = next.len() < SHORTEST_GAME || rest.starts_with(|c: char| c.is_ascii_digit());
            may && replay(tags.start(games.size()), &[&steps[..], &next].concat()).is_ok()
        };
        let another = || {
            moves::opens_a_game(rest, SHORTEST_GAME) && !goes_on()
                || position::read(rest, None).is_some()
        };
        if has_moves && (is_closed || ends.is_some() || is_blank && another()) {
            break;
        }
    }
    if !has_moves && steps.is_empty() {
        steps = std::mem::take(&mut tags.spare_steps);
    }
    games.add(Format::Pgn, tags.record(&steps, games.size()))?;
    Ok(rest)
}

impl Tags {
    fn set(&mut self, name: &str, value: &str) -> Result<(), Cause> {
        let typed = || text::typed_plainly(value);
        match (name, Field::labelled(name)) {
            (_, _) if matches!(value.trim(), "" | "?" | "-") => {}
            ("event", _) if value == NO_EVENT => {}
            ("termination", _) => self.termination = value.into(),
            ("variant" | "rules" | "gametype", _) if words::is_anti(value) => Err(Cause::anti())?,
            ("utcdate", _) => self.details.set(Field::Date, value),
            (_, Some(Field::Size)) => self.size = Some(board::size(value)?),
            ("fen", _) if !board::recognises(&typed()) => {
                self.start = Some(board::read_fen(&typed())?)
            }
            (tag, Some(Field::Position))
                if matches!(tag, "fen" | "position") || board::recognises(&typed()) =>
            {
                let value = typed();
                let (start, rest) = board::read(&value, None)?;
                (self.start, self.first_steps) =
                    (Some(start), moves::steps(&position::tail(rest).moves));
            }
            (_, Some(Field::Moves)) if words::has_a_square(&typed()) => {
                self.spare_steps = moves::steps(&typed())
            }
            (_, None) if moves::opens_a_game(&typed(), TELLING) => {
                self.spare_steps = moves::steps(&typed())
            }
            (_, Some(field)) => self.details.set(field, value),
            (_, None) => {}
        }
        Ok(())
    }

    fn record(mut self, steps: &[Step], size: Option<Size>) -> Result<Record, Error> {
        self.fault.take().map_or(Ok(()), Err)?;
        let game = replay(self.start(size), steps)?;
        self.details.result = self.details.result.map(|result| result.because(&self.termination));
        Ok(self.details.of(game))
    }

    fn start(&self, size: Option<Size>) -> Option<Position> {
        self.start.or(self.size.or(size).map(Position::start))
    }
}

/// If `text` opens with a tag: its name, and what follows the opening quote.
fn tag_name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let after = text.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let name = &text[..text.len() - after.len()];
    Some((name, after.trim_start().strip_prefix(QUOTES)?)).filter(|_| !name.is_empty())
}

/// A value may hold bare quotes, so it ends only at a quote before a bracket. An escaped one ends it
/// too if the line has no other, since many programs leave a backslash as it is.
fn tag_value(text: &str) -> Option<(String, &str)> {
    let (mut escaped, mut end) = (false, None);
    for (at, c) in text.char_indices() {
        if c == '\n' || end.is_some() && at > LONGEST_VALUE {
            break;
        }
        if QUOTES.contains(&c)
            && let Some(rest) = text[at + c.len_utf8()..].trim_start().strip_prefix(']')
        {
            end = Some((&text[..at], rest));
            if !escaped {
                break;
            }
        }
        escaped = c == '\\' && !escaped;
    }
    let (value, rest) = end?;
    let pieces: Vec<_> = value.split(r"\\").map(|piece| piece.replace("\\\"", "\"")).collect();
    Some((pieces.join("\\"), rest))
}
