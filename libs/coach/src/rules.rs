//! Teaches each rule when it first matters.

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::{Colour, Position, Square};

use super::squares::{Trap, traps};
use super::turn::Turn;
use super::voice::{Voice, count, list};

/// At the learner's first turn, with an example that it would not then find fault with.
pub(super) fn welcome(position: Position, learner: Colour, voice: &Voice) -> Option<Note> {
    if position.side() != learner || !voice.is_new(Topic::Welcome) {
        return None;
    }
    let turn = Turn::new(position);
    let sound = turn.choices.iter().filter(|choice| !turn.is_costly(choice));
    let square = sound.map(|one| one.square).min()?;
    let Trap { discs, against } = traps(position, square).swap_remove(0);
    let fact = format!(
        "You are {learner}: a disc on {square} would trap {}’s {} against your {against}.",
        learner.opposite(),
        list(&discs),
    );
    voice.teach(Topic::Welcome, fact, &[&[square, against], &discs[..]].concat())
}

/// How a move by either side flipped what it did.
pub(super) fn flips(
    before: Position,
    square: Square,
    learner: Colour,
    voice: &Voice,
) -> Option<Note> {
    let (mover, traps) = (before.side(), traps(before, square));
    let [Trap { discs, against }] = &traps[..] else {
        let flipped = Vec::from_iter(before.flips(square));
        let fact =
            format!("{square} closes {} lines at once, and flips {}.", traps.len(), list(&flipped));
        return voice.teach(Topic::SeveralLines, fact, &[&[square], &flipped[..]].concat());
    };
    let (named, squares) = (list(discs), [&[square, *against], &discs[..]].concat());
    let turn = if discs.len() == 1 { "turns" } else { "turn" };
    if mover == learner {
        let fact = format!("{square} traps {named} against {against}, so {named} {turn} {mover}.");
        voice.teach(Topic::Outflanking, fact, &squares)
    } else {
        let fact =
            format!("The same rule holds for {mover}: {square} traps {named} against {against}.");
        voice.teach(Topic::TheirMove, fact, &squares).filter(|_| !voice.is_new(Topic::Outflanking))
    }
}

/// `mover` is to move again.
pub(super) fn pass(mover: Colour, learner: Colour, voice: &Voice) -> Option<Note> {
    let opponent = learner.opposite();
    let (topic, fact) = if mover == learner {
        (
            Topic::TheyPass,
            format!("Now {opponent} has no legal move and must pass, so you move again."),
        )
    } else {
        (
            Topic::YouPass,
            format!("Now you have no legal move and must pass, so {opponent} moves again."),
        )
    };
    let explained = !voice.is_new(Topic::TheyPass) || !voice.is_new(Topic::YouPass);
    let note = voice.teach(topic, fact.clone(), &[])?;
    Some(if explained { Note { text: fact, ..note } } else { note })
}

pub(super) fn end(position: Position, learner: Colour, voice: &Voice) -> Note {
    let why =
        if position.empty_squares() == 0 { "The board is full" } else { "Neither side can move" };
    let discs = position.count();
    let (more, fewer) = (discs.dark.max(discs.light), discs.dark.min(discs.light));
    let more = count(more.into(), "disc");
    let result = match discs.leader() {
        None => format!("it is a draw, with {more} each"),
        Some(winner) if winner == learner => format!("you win, by {more} to {fewer}"),
        Some(winner) => format!("{winner} wins, by {more} to {fewer}"),
    };
    voice.say(Topic::End, Tone::Lesson, format!("{why}, so the game is over: {result}."), &[])
}
