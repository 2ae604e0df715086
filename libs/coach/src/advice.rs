//! After the game: the two or three habits that would have saved the most, each with its moment.

use outflank_api::study::{Remark, Tone, Topic};
use outflank_engine::{Colour, Effort, Game, analyse};
use outflank_locale::{Message, message};

use super::faults::{self, Fault};
use super::lessons::{HABITS, Habit};
use super::turn::Turn;
use super::voice::Voice;

/// To judge every move as the review does would take seconds on 10×10.
const MOVES_JUDGED: usize = 8;

struct Slip {
    topic: Topic,
    loss: f32,
    ply: usize,
    story: Message,
}

pub(super) fn advice(game: &Game, learner: Colour, voice: &Voice) -> Vec<Remark> {
    let slips = Vec::from_iter(suspects(game, learner).filter_map(|ply| slip(game, ply)));
    let of = |topic| slips.iter().filter(move |slip| slip.topic == topic);
    // A fault that was taken back is no longer in the game, but still worth a thought.
    let weight = |topic| of(topic).map(|slip| slip.loss).sum::<f32>() + voice.times(topic) as f32;
    let mut habits = HABITS;
    habits.sort_by(|(one, _), (other, _)| weight(*other).total_cmp(&weight(*one)));
    let number = if weight(habits[2].0) > 0.0 { 3 } else { 2 };
    let note = |(topic, habit): Habit| {
        let worst = of(topic).max_by(|one, other| one.loss.total_cmp(&other.loss));
        let (fact, ply) = worst.map(|slip| (slip.story.clone(), slip.ply)).unzip();
        let (lesson, squares) = (Some(habit()), Vec::new());
        Remark { topic, tone: Tone::Lesson, fact, lesson, squares, take_back: false, ply }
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
            message!("slip-corner-given", number, colour = opponent, square, corner = other)
        }
        Topic::CornerLeftOpen if other == best.square => {
            message!("slip-corner-not-taken", number, colour = opponent, square, corner = other)
        }
        Topic::CornerLeftOpen => message!(
            "slip-corner-not-shut",
            number,
            colour = opponent,
            square,
            corner = other,
            better = best.square
        ),
        Topic::CornerMissed => message!("slip-corner-missed", number, square, corner = other),
        Topic::GapLeft => {
            message!("slip-gap-left", number, colour = opponent, square, gap = other)
        }
        Topic::BesideCorner => {
            message!("slip-beside-corner", number, square, corner = other)
        }
        Topic::Greed => message!(
            "slip-greed",
            number,
            square,
            discs = played.flips,
            better = other,
            fewer = best.flips
        ),
        Topic::OpenedUp => message!(
            "slip-opened-up",
            number,
            colour = opponent,
            square,
            moves = played.replies,
            better = other,
            fewer = best.replies
        ),
        Topic::Miscounted => {
            message!("slip-miscounted", number, square, discs = loss as usize, better = other)
        }
        _ => message!("slip-overlooked", number, square, better = other),
    };
    Some(Slip { topic, loss, ply, story })
}
