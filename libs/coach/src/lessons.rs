//! What holds in every game, by topic.

use outflank_api::study::Topic;
use outflank_locale::{Message, message};

/// Said the first time that the topic arises.
pub(super) fn lesson(topic: Topic) -> Option<Message> {
    Some(match topic {
        Topic::Welcome => message!("lesson-welcome"),
        Topic::Outflanking => message!("lesson-outflanking"),
        Topic::TheirMove => message!("lesson-their-move"),
        Topic::SeveralLines => message!("lesson-several-lines"),
        Topic::TheyPass | Topic::YouPass => message!("lesson-pass"),
        Topic::CornerOpen => message!("lesson-corner-open"),
        Topic::CornerLost => message!("lesson-corner-lost"),
        Topic::RiskySquare => message!("lesson-risky-square"),
        Topic::Edge => message!("lesson-edge"),
        Topic::FewMoves => message!("lesson-few-moves"),
        Topic::LastSquares => message!("lesson-last-squares"),
        Topic::CornerGiven => message!("lesson-corner-given"),
        Topic::CornerLeftOpen => message!("lesson-corner-left-open"),
        Topic::EdgeGap => message!("lesson-edge-gap"),
        Topic::GapLeft => message!("lesson-gap-left"),
        Topic::Wedge => message!("lesson-wedge"),
        Topic::CornerMissed => message!("lesson-corner-missed"),
        Topic::BesideCorner => message!("lesson-beside-corner"),
        Topic::Greed => message!("lesson-greed"),
        Topic::OpenedUp => message!("lesson-opened-up"),
        Topic::Overlooked => message!("lesson-overlooked"),
        Topic::SafeEdge => message!("lesson-safe-edge"),
        Topic::Squeeze => message!("lesson-squeeze"),
        Topic::Quiet => message!("lesson-quiet"),
        Topic::End
        | Topic::Miscounted
        | Topic::CornerTaken
        | Topic::Best
        | Topic::Plain
        | Topic::Unknown => return None,
    })
}

pub(super) type Habit = (Topic, fn() -> Message);

/// What to work on, for each fault. Those that matter most to a beginner come first.
pub(super) const HABITS: [Habit; 9] = [
    (Topic::CornerGiven, || message!("habit-corner-given")),
    (Topic::OpenedUp, || message!("habit-opened-up")),
    (Topic::Greed, || message!("habit-greed")),
    (Topic::BesideCorner, || message!("habit-beside-corner")),
    (Topic::CornerMissed, || message!("habit-corner-missed")),
    (Topic::CornerLeftOpen, || message!("habit-corner-left-open")),
    (Topic::GapLeft, || message!("habit-gap-left")),
    (Topic::Miscounted, || message!("habit-miscounted")),
    (Topic::Overlooked, || message!("habit-overlooked")),
];
