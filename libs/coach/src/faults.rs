//! Finds what a costly move did wrong. The engine says that it cost; the board must show why.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::Square;
use outflank_locale::message;

use super::edges::{gap_made, is_safe};
use super::lessons::HABITS;
use super::squares::{empty_corner_beside, is_corner};
use super::turn::{Choice, Turn};
use super::voice::{Voice, outcome};

/// Losing this many discs is worth a word even with no reason that a beginner can see.
const BAD: f32 = 10.0;
/// Losing this many, and the lead, is worth a word however lately the coach found fault.
const GRAVE: f32 = 15.0;
/// With this lead, or this deficit, only corners are still worth a word.
const DECIDED: f32 = 30.0;

pub(super) struct Fault {
    pub(super) topic: Topic,
    /// The square that it is about, beside the one that was played.
    pub(super) other: Square,
}

pub(super) fn find(turn: &Turn, played: &Choice) -> Option<Fault> {
    let (best, loss) = (turn.best(), turn.loss(played));
    let fault = |topic, other| Some(Fault { topic, other });
    if !turn.is_costly(played) {
        return None;
    }
    // In the last few moves the corners go one way or another, and only the count matters.
    let corners_matter = turn.position.empty_squares() > turn.size().width().into();
    if corners_matter && played.corners.len() > best.corners.len() {
        match (played.opens, best.opens) {
            (Some(corner), None) => return fault(Topic::CornerGiven, corner),
            (None, _) if best.corners.is_empty() => {
                return fault(Topic::CornerLeftOpen, played.corners[0]);
            }
            _ => {}
        }
    }
    if is_corner(best.square, turn.size())
        && !is_corner(played.square, turn.size())
        && corners_matter
    {
        return fault(Topic::CornerMissed, best.square);
    }
    if played.value >= DECIDED || best.value <= -DECIDED {
        return None;
    }
    if turn.exact {
        return fault(Topic::Miscounted, best.square);
    }
    let gap = |choice: &Choice| gap_made(turn.position, choice.after);
    if let (Some(gap), None) = (gap(played), gap(best)) {
        return fault(Topic::GapLeft, gap.square);
    }
    let beside = |choice: &Choice| {
        empty_corner_beside(choice.square, turn.position)
            .filter(|_| !is_safe(choice.square, choice.after))
    };
    if let (Some(corner), None) = (beside(played), beside(best)) {
        return fault(Topic::BesideCorner, corner);
    }
    if turn.is_early() && played.flips >= best.flips + 2 {
        return fault(Topic::Greed, best.square);
    }
    if played.replies >= best.replies + 2 {
        return fault(Topic::OpenedUp, best.square);
    }
    fault(Topic::Overlooked, best.square).filter(|_| loss >= BAD)
}

pub(super) fn note(turn: &Turn, square: Square, voice: &Voice) -> Option<Remark> {
    let (played, best, opponent) = (turn.choice(square), turn.best(), turn.opponent());
    let Fault { topic, other } = find(turn, played)?;
    let throws_the_lead = turn.loses_the_lead(played) && turn.loss(played) >= GRAVE;
    let grave = topic == Topic::CornerGiven || throws_the_lead || turn.spoils_the_result(played);
    let (most, pause) = if grave { (4, 0) } else { (2, 2) };
    if voice.times(topic) >= most || voice.lately(pause, &HABITS.map(|(topic, _)| topic)) {
        return None;
    }
    let fact = match topic {
        Topic::CornerGiven => {
            message!("coach-corner-given", colour = opponent, square, corner = other)
        }
        Topic::CornerLeftOpen if other == best.square => {
            message!("coach-corner-not-taken", colour = opponent, square, corner = other)
        }
        Topic::CornerLeftOpen => message!(
            "coach-corner-not-shut",
            colour = opponent,
            square,
            corner = other,
            better = best.square
        ),
        Topic::GapLeft => message!("coach-gap-left", colour = opponent, square, gap = other),
        Topic::CornerMissed => message!("coach-corner-missed", square, corner = other),
        Topic::BesideCorner => {
            message!("coach-beside-corner", square, corner = other)
        }
        Topic::Greed => message!(
            "coach-greed",
            square,
            discs = played.flips,
            better = other,
            fewer = best.flips
        ),
        Topic::OpenedUp => message!(
            "coach-opened-up",
            colour = opponent,
            square,
            moves = played.replies,
            better = other,
            fewer = best.replies
        ),
        Topic::Miscounted => message!(
            "coach-miscounted",
            square,
            outcome = outcome(played.value),
            better = other,
            best = outcome(best.value)
        ),
        _ => message!("coach-overlooked", square, better = other),
    };
    let note = voice.say(topic, Tone::Costly, fact, &[square, other]);
    let still_wins = turn.exact && played.value > 0.0;
    Some(Remark { take_back: grave || turn.loss(played) >= BAD && !still_wins, ..note })
}
