//! After the game: the two or three habits that would have saved the most, each with its moment.

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::{Colour, Game};

use super::faults::{self, Fault};
use super::lessons::HABITS;
use super::turn::Turn;
use super::voice::Voice;

struct Slip {
    topic: Topic,
    loss: f32,
    ply: usize,
    story: String,
}

pub(super) fn advice(game: &Game, learner: Colour, voice: &Voice) -> Vec<Note> {
    let plies = (0..).zip(game.moves()).filter(|(_, played)| played.colour == learner);
    let slips = Vec::from_iter(plies.filter_map(|(ply, _)| slip(game, ply)));
    let of = |topic| slips.iter().filter(move |slip| slip.topic == topic);
    // A fault that was taken back is no longer in the game, but still worth a thought.
    let weight = |topic| of(topic).map(|slip| slip.loss).sum::<f32>() + voice.times(topic) as f32;
    let mut habits = HABITS;
    habits.sort_by(|(one, _), (other, _)| weight(*other).total_cmp(&weight(*one)));
    let number = if weight(habits[2].0) > 0.0 { 3 } else { 2 };
    let note = |(topic, habit): (Topic, &str)| {
        let worst = of(topic).max_by(|one, other| one.loss.total_cmp(&other.loss));
        let text = worst.map_or(habit.into(), |slip| format!("{habit} {}", slip.story));
        let ply = worst.map(|slip| slip.ply);
        Note { topic, tone: Tone::Lesson, text, squares: Vec::new(), take_back: false, ply }
    };
    habits.into_iter().take(number).map(note).collect()
}

fn slip(game: &Game, ply: usize) -> Option<Slip> {
    let (turn, square) = (Turn::new(game.after(ply).position()), game.moves()[ply].square);
    let (played, opponent) = (turn.choice(square), turn.opponent());
    let Fault { topic, other } = faults::find(&turn, played)?;
    let loss = turn.loss(played);
    let what = match topic {
        Topic::CornerGiven => format!("opened the corner {other} to {opponent}"),
        Topic::CornerMissed => format!("passed up the corner {other}"),
        Topic::BesideCorner => format!("was beside the empty corner {other}"),
        Topic::Greed => format!("flipped {} discs", played.flips),
        Topic::OpenedUp => format!("left {opponent} {} moves", played.replies),
        Topic::Miscounted => format!("was {loss} discs worse than {other}"),
        _ => format!("was played where I preferred {other}"),
    };
    Some(Slip { topic, loss, ply, story: format!("At move {}, {square} {what}.", ply + 1) })
}
