//! The coach. It is a pure function of the game and of the topics that it has already raised.
//!
//! A note is a fact computed from the position and then, the first time only, its topic's lesson.
//! Each is a message with its arguments, and the catalogues have the words.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod advice;
mod edges;
mod faults;
mod hint;
mod lessons;
mod merits;
mod outlook;
mod rules;
mod squares;
#[cfg(test)]
mod tests;
mod turn;
mod values;
mod voice;

use outflank_api::study::{Remark, Remarks, Topic};
use outflank_engine::{Colour, Game};

pub use self::hint::hint;
use self::turn::Turn;
pub use self::values::{deep_values, values, values_with};
use self::voice::Voice;

pub fn coach(game: &Game, learner: Colour, said: &[Topic], ended: bool) -> Remarks {
    let voice = Voice { said };
    let mut notes = Vec::new();
    if game.is_over() {
        notes.push(rules::end(game.position(), learner, &voice));
    } else if !ended {
        notes = during_play(game, learner, &voice);
    }
    let over = ended || game.is_over();
    Remarks { notes, advice: if over { advice::advice(game, learner, &voice) } else { Vec::new() } }
}

fn during_play(game: &Game, learner: Colour, voice: &Voice) -> Vec<Remark> {
    let Some(last) = game.moves().last() else {
        return Vec::from_iter(rules::welcome(game.position(), learner, voice));
    };
    let before = game.after(game.moves().len() - 1).position();
    let pass = (game.turn() == Some(last.colour)).then(|| rules::pass(last.colour, learner, voice));
    let rule = rules::flips(before, last.square, learner, voice);
    let notes = if last.colour == learner {
        let turn = Turn::new(before);
        match faults::note(&turn, last.square, voice) {
            Some(fault) => [Some(fault), pass.flatten().or(rule)],
            None => {
                [rule.or_else(|| Some(merits::note(&turn, last.square, voice))), pass.flatten()]
            }
        }
    } else {
        let is_first_turn = voice.is_new(Topic::Outflanking);
        let remark = rule
            .or_else(|| rules::welcome(game.position(), learner, voice).filter(|_| is_first_turn))
            .or_else(|| outlook::note(before, game.position(), last.square, learner, voice));
        [remark, pass.flatten()]
    };
    notes.into_iter().flatten().collect()
}
