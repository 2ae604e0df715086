//! Turns a fact into a note, and remembers enough not to nag.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::Square;
use outflank_locale::{Message, message};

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

    pub(super) fn say(
        &self,
        topic: Topic,
        tone: Tone,
        fact: Message,
        squares: &[Square],
    ) -> Remark {
        let lesson = lesson(topic).filter(|_| self.is_new(topic));
        let (fact, squares) = (Some(fact), squares.to_vec());
        Remark { topic, tone, fact, lesson, squares, take_back: false, ply: None }
    }

    /// A lesson that is given only once.
    pub(super) fn teach(&self, topic: Topic, fact: Message, squares: &[Square]) -> Option<Remark> {
        self.is_new(topic).then(|| self.say(topic, Tone::Lesson, fact, squares))
    }
}

/// An exact score difference: "a win by 6".
pub(super) fn outcome(value: f32) -> Message {
    match value as i32 {
        0 => message!("outcome-draw"),
        margin @ 1.. => message!("outcome-win", margin),
        margin => message!("outcome-loss", margin = -margin),
    }
}
