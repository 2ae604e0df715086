//! What to say of a move that the coach has no quarrel with, or will not press one over.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::Square;
use outflank_locale::{Message, message};

use super::edges::{Gap, is_safe, wedge};
use super::squares::{anchor, is_corner, is_on_an_edge};
use super::turn::{Choice, Turn};
use super::voice::{Voice, outcome};

/// A move that is not costly, and loses no more discs than this, is as good as the best.
const SOUND: f32 = 2.0;
const MOST_PRAISE: usize = 3;

pub(super) fn note(turn: &Turn, square: Square, voice: &Voice) -> Remark {
    let played = turn.choice(square);
    let earned = turn.choices.len() > 1
        && !turn.is_costly(played)
        && turn.loss(played) <= SOUND
        && !turn.loses_the_lead(played)
        && turn.surely_keeps_the_result(played);
    let praise = || {
        let is_fresh = |topic| voice.times(topic) < MOST_PRAISE && !voice.lately(2, &[topic]);
        let (topic, fact, squares) = merits(turn, played).find(|(topic, ..)| is_fresh(*topic))?;
        Some(voice.say(topic, Tone::Good, message!("coach-good", fact), &squares))
    };
    (earned.then(|| praise().or_else(|| agreement(turn, played, voice))).flatten())
        .or_else(|| lesson(turn, played, voice).filter(|_| !turn.is_costly(played)))
        .unwrap_or_else(|| plain(turn, played, voice))
}

/// What the board shows in a move's favour, the weightiest first.
pub(super) fn merits(
    turn: &Turn,
    played: &Choice,
) -> impl Iterator<Item = (Topic, Message, Vec<Square>)> + use<> {
    let Choice { square, flips, after, replies, .. } = *played;
    let corner = is_corner(square, turn.size());
    let taken = corner.then(|| (Topic::CornerTaken, corner_fact(square), vec![square]));
    let safe = anchor(square, after).filter(|_| !corner).map(|corner| {
        let fact = message!("coach-safe-edge", square, corner);
        (Topic::SafeEdge, fact, vec![square, corner])
    });
    let wedged = wedge(turn.position, square).map(|gap @ Gap { between: [one, other], .. }| {
        let fact = message!("coach-wedge", colour = turn.opponent(), square, one, other);
        (Topic::Wedge, fact, gap.squares())
    });
    let others = || turn.choices.iter();
    let squeezes = (1..=5).contains(&replies)
        && replies < turn.replies_before()
        && !turn.exact
        && others().all(|other| other.replies >= replies)
        && others().any(|other| other.replies >= replies + 2);
    let squeeze = squeezes.then(|| {
        let fact = message!("coach-squeeze", colour = turn.opponent(), square, moves = replies);
        (Topic::Squeeze, fact, Vec::from_iter(after.legal_moves()))
    });
    let is_quiet = turn.is_early() && flips <= 2 && others().all(|other| other.flips >= flips);
    let quiet = (others().max_by_key(|other| other.flips))
        .filter(|greedy| is_quiet && greedy.flips >= flips + 2)
        .map(|Choice { square: greedy, flips: more, .. }| {
            let fact =
                message!("coach-quiet", square, discs = flips, greedy = *greedy, more = *more);
            (Topic::Quiet, fact, vec![square])
        });
    [taken, safe, wedged, squeeze, quiet].into_iter().flatten()
}

fn corner_fact(square: Square) -> Message {
    message!("coach-corner-taken", square)
}

fn agreement(turn: &Turn, played: &Choice, voice: &Voice) -> Option<Remark> {
    let square = played.square;
    let had_worse = turn.choices.iter().any(|other| turn.loss(other) > SOUND);
    if turn.loss(played) > 0.0 || !had_worse || voice.lately(1, &[Topic::Best]) {
        return None;
    }
    let fact = match voice.times(Topic::Best) % 3 {
        _ if turn.exact && played.value > 0.0 && voice.times(Topic::Best).is_multiple_of(2) => {
            message!("coach-well-counted", square, outcome = outcome(played.value))
        }
        _ if turn.exact => message!("coach-none-better", square),
        0 => message!("coach-agree", square),
        1 => message!("coach-like", square),
        _ => message!("coach-my-choice", square),
    };
    Some(voice.say(Topic::Best, Tone::Good, fact, &[square]))
}

fn lesson(turn: &Turn, played: &Choice, voice: &Voice) -> Option<Remark> {
    let square = played.square;
    if is_corner(square, turn.size()) {
        return voice.teach(Topic::CornerTaken, corner_fact(square), &[square]);
    }
    let exposed = || is_on_an_edge(square, turn.size()) && !is_safe(square, played.after);
    voice
        .teach(Topic::Edge, message!("coach-edge", square), &[square])
        .filter(|_| !turn.exact && exposed())
}

/// A fact that neither praises nor blames.
fn plain(turn: &Turn, played: &Choice, voice: &Voice) -> Remark {
    let (square, opponent) = (played.square, turn.opponent());
    let fact = match voice.times(Topic::Plain) % 2 {
        _ if turn.choices.len() == 1 => message!("coach-only-move", square),
        // Said of a costly move, this would sound like praise.
        _ if is_corner(square, turn.size()) && !turn.is_costly(played) => corner_fact(square),
        0 if played.replies > 0 => {
            message!("coach-replies", colour = opponent, square, moves = played.replies)
        }
        _ => message!("coach-flips", square, discs = played.flips),
    };
    voice.say(Topic::Plain, Tone::Plain, fact, &[])
}
