//! After the game: the two or three habits that would have saved the most, each with its moment.

use outflank_api::study::{Note, Tone, Topic};
use outflank_engine::{Colour, Effort, Game, analyse};

use super::faults::{self, Fault};
use super::lessons::HABITS;
use super::turn::Turn;
use super::voice::{Voice, count};

/// To judge every move as the review does would take seconds on 10×10.
const MOVES_JUDGED: usize = 8;

struct Slip {
    topic: Topic,
    loss: f32,
    ply: usize,
    story: String,
}

pub(super) fn advice(game: &Game, learner: Colour, voice: &Voice) -> Vec<Note> {
    let slips = Vec::from_iter(suspects(game, learner).filter_map(|ply| slip(game, ply)));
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

/// The plies at which a quick look says that the learner lost the most. Nothing that is said rests on it.
fn suspects(game: &Game, learner: Colour) -> impl Iterator<Item = usize> {
    let plies = (0..).zip(game.moves()).filter(|(_, played)| played.colour == learner);
    let mut losses = Vec::from_iter(plies.filter_map(|(ply, played)| {
        let moves = analyse(game.after(ply).position(), Effort::Quick).moves;
        let loss = moves[0].margin - moves.iter().find(|one| one.square == played.square)?.margin;
        (loss > 0.0).then_some((ply, loss))
    }));
    losses.sort_by(|(_, one), (_, other)| other.total_cmp(one));
    losses.into_iter().take(MOVES_JUDGED).map(|(ply, _)| ply)
}

fn slip(game: &Game, ply: usize) -> Option<Slip> {
    let (turn, square) = (Turn::new(game.after(ply).position()), game.moves()[ply].square);
    let (played, opponent) = (turn.choice(square), turn.opponent());
    let Fault { topic, other } = faults::find(&turn, played)?;
    let (best, loss, number) = (turn.best(), turn.loss(played), ply + 1);
    let story = match topic {
        Topic::CornerGiven => {
            format!("At move {number}, {square} opened the corner {other} to {opponent}.")
        }
        Topic::CornerLeftOpen if other == best.square => format!(
            "At move {number}, {square} left the corner {other} open to {opponent}, when you could have taken it first."
        ),
        Topic::CornerLeftOpen => format!(
            "At move {number}, {square} left the corner {other} open to {opponent}, where {} would have shut it.",
            best.square
        ),
        Topic::CornerMissed => format!("At move {number}, {square} passed up the corner {other}."),
        Topic::GapLeft => {
            format!(
                "At move {number}, {square} made a gap at {other} for {opponent} to wedge into."
            )
        }
        Topic::BesideCorner => {
            format!("At move {number}, {square} was beside the empty corner {other}.")
        }
        Topic::Greed => format!(
            "At move {number}, {square} flipped {}, where {other} would have flipped {}.",
            count(played.flips, "disc"),
            best.flips
        ),
        Topic::OpenedUp => format!(
            "At move {number}, {square} left {opponent} {}, where {other} would have left {}.",
            count(played.replies, "move"),
            best.replies
        ),
        Topic::Miscounted => format!(
            "At move {number}, {square} was {} worse than {other}.",
            count(loss as usize, "disc")
        ),
        _ => format!("At move {number}, {square} was played where I preferred {other}."),
    };
    Some(Slip { topic, loss, ply, story })
}
