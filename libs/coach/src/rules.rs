//! Teaches each rule when it first matters.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::{Colour, Position, Square};
use outflank_locale::message;

use super::squares::{Trap, traps};
use super::turn::Turn;
use super::voice::Voice;

/// At the learner's first turn, with an example that it would not then find fault with.
pub(super) fn welcome(position: Position, learner: Colour, voice: &Voice) -> Option<Remark> {
    if position.side() != learner || !voice.is_new(Topic::Welcome) {
        return None;
    }
    let turn = Turn::new(position);
    let sound = turn.choices.iter().filter(|choice| !turn.is_costly(choice));
    let square = sound.map(|one| one.square).min()?;
    let Trap { discs, against } = traps(position, square).swap_remove(0);
    let fact = message!("coach-welcome", colour = learner, square, trapped = &discs[..], against);
    voice.teach(Topic::Welcome, fact, &[&[square, against], &discs[..]].concat())
}

/// How a move by either side flipped what it did.
pub(super) fn flips(
    before: Position,
    square: Square,
    learner: Colour,
    voice: &Voice,
) -> Option<Remark> {
    let (mover, traps) = (before.side(), traps(before, square));
    let [Trap { discs, against }] = &traps[..] else {
        let flipped = Vec::from_iter(before.flips(square));
        let fact = message!("coach-lines", square, lines = traps.len(), flipped = &flipped[..]);
        return voice.teach(Topic::SeveralLines, fact, &[&[square], &flipped[..]].concat());
    };
    let (trapped, against) = (&discs[..], *against);
    let squares = [&[square, against], trapped].concat();
    if mover == learner {
        let fact = message!(
            "coach-outflanking",
            colour = mover,
            square,
            trapped,
            against,
            discs = trapped.len()
        );
        voice.teach(Topic::Outflanking, fact, &squares)
    } else {
        let fact = message!("coach-their-move", colour = mover, square, trapped, against);
        voice.teach(Topic::TheirMove, fact, &squares).filter(|_| !voice.is_new(Topic::Outflanking))
    }
}

/// `mover` is to move again.
pub(super) fn pass(mover: Colour, learner: Colour, voice: &Voice) -> Option<Remark> {
    let opponent = learner.opposite();
    let (topic, fact) = if mover == learner {
        (Topic::TheyPass, message!("coach-they-pass", colour = opponent))
    } else {
        (Topic::YouPass, message!("coach-you-pass", colour = opponent))
    };
    let explained = !voice.is_new(Topic::TheyPass) || !voice.is_new(Topic::YouPass);
    let note = voice.teach(topic, fact, &[])?;
    Some(if explained { Remark { lesson: None, ..note } } else { note })
}

pub(super) fn end(position: Position, learner: Colour, voice: &Voice) -> Remark {
    let (count, full) = (position.count(), position.empty_squares() == 0);
    let (discs, fewer) = (count.dark.max(count.light), count.dark.min(count.light));
    let fact = match count.leader() {
        None => message!("coach-end-draw", full, discs),
        Some(winner) if winner == learner => message!("coach-end-win", full, discs, fewer),
        Some(colour) => message!("coach-end-loss", full, colour, discs, fewer),
    };
    voice.say(Topic::End, Tone::Lesson, fact, &[])
}
