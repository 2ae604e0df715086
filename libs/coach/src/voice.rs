//! Turns a fact into a note, and remembers enough not to nag.

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::Square;

use super::lessons::lesson;

pub(super) struct Voice<'a> {
    pub(super) said: &'a [Topic],
}

impl Voice<'_> {
    pub(super) fn times(&self, topic: Topic) -> usize {
        self.said.iter().filter(|&&said| said == topic).count()
    }

    pub(super) fn is_new(&self, topic: Topic) -> bool {
        self.times(topic) == 0
    }

    /// Whether one of the last few notes had one of these topics.
    pub(super) fn lately(&self, notes: usize, topics: &[Topic]) -> bool {
        self.said.iter().rev().take(notes).any(|said| topics.contains(said))
    }

    pub(super) fn say(&self, topic: Topic, tone: Tone, fact: String, squares: &[Square]) -> Note {
        let text = match lesson(topic).filter(|_| self.is_new(topic)) {
            Some(lesson) => format!("{fact} {lesson}"),
            None => fact,
        };
        Note { topic, tone, text, squares: squares.to_vec(), take_back: false, ply: None }
    }

    /// A lesson that is given only once.
    pub(super) fn teach(&self, topic: Topic, fact: String, squares: &[Square]) -> Option<Note> {
        self.is_new(topic).then(|| self.say(topic, Tone::Lesson, fact, squares))
    }
}

/// "1 disc", "2 discs".
pub(super) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// "d4, d5 and e5".
pub(super) fn list(squares: &[Square]) -> String {
    let names = Vec::from_iter(squares.iter().map(Square::to_string));
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// An exact score difference: "a win by 6".
pub(super) fn outcome(value: f32) -> String {
    match value as i32 {
        0 => "a draw".into(),
        margin @ 1.. => format!("a win by {margin}"),
        margin => format!("a loss by {}", -margin),
    }
}
