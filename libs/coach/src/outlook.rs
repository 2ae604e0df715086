//! After the opponent's move: one piece of strategy that has just begun to matter.

use outflank_api::study::{Remark, Topic};
use outflank_engine::{Colour, Position, Square};
use outflank_locale::message;

use super::edges::{Gap, wedge};
use super::squares::{empty_corner_beside, is_corner, is_on_an_edge};
use super::turn::Turn;
use super::voice::Voice;

const CORNER_TOPICS: [Topic; 3] = [Topic::CornerOpen, Topic::CornerLost, Topic::CornerTaken];

pub(super) fn note(
    before: Position,
    position: Position,
    last: Square,
    learner: Colour,
    voice: &Voice,
) -> Option<Remark> {
    let size = position.size();
    let knows_corners = CORNER_TOPICS.iter().any(|&topic| !voice.is_new(topic));
    if is_corner(last, size) && !knows_corners {
        let fact = message!("coach-corner-lost", colour = learner.opposite(), corner = last);
        return voice.teach(Topic::CornerLost, fact, &[last]);
    }
    let opponent = learner.opposite();
    if let Some(gap) = wedge(before, last).filter(|_| voice.is_new(Topic::EdgeGap)) {
        let [one, other] = gap.between;
        let fact = message!("coach-they-wedged", colour = opponent, square = last, one, other);
        return voice.teach(Topic::EdgeGap, fact, &gap.squares());
    }
    if position.side() != learner {
        return None;
    }
    let (moves, empty) = (position.legal_moves(), position.empty_squares());
    let corner = || {
        moves.clone().find(|&square| !knows_corners && is_corner(square, size))?;
        // It must not point at a move that it would then find fault with.
        let best = Some(Turn::new(position).best().square).filter(|&at| is_corner(at, size))?;
        voice.teach(Topic::CornerOpen, message!("coach-corner-open", corner = best), &[best])
    };
    let risk = || {
        let beside = |at| Some((at, empty_corner_beside(at, position)?));
        let (square, corner) = (moves.clone().filter(|&at| !is_on_an_edge(at, size)))
            .find_map(beside)
            .filter(|_| voice.is_new(Topic::RiskySquare) && voice.is_new(Topic::BesideCorner))?;
        let turn = Turn::new(position);
        let fact = message!("coach-risky-square", square, corner);
        (voice.teach(Topic::RiskySquare, fact, &[square, corner]))
            .filter(|_| turn.is_costly(turn.choice(square)))
    };
    let gap = || {
        let gaps = Vec::from_iter(moves.clone().filter_map(|square| wedge(position, square)));
        let turn =
            (!gaps.is_empty() && voice.is_new(Topic::EdgeGap)).then(|| Turn::new(position))?;
        let gap = gaps.into_iter().find(|gap| !turn.is_costly(turn.choice(gap.square)))?;
        let Gap { square, between: [one, other] } = gap;
        let fact = message!("coach-gap-open", colour = opponent, square, one, other);
        voice.teach(Topic::EdgeGap, fact, &gap.squares())
    };
    let few_moves = || {
        let fact = message!("coach-few-moves", moves = moves.len());
        let middle = (size.squares() / 3..size.squares() * 3 / 4).contains(&empty);
        voice
            .teach(Topic::FewMoves, fact, &Vec::from_iter(moves.clone()))
            .filter(|_| moves.len() <= 3 && middle)
    };
    let last_squares = || {
        let fact = message!("coach-last-squares", empty);
        voice
            .teach(Topic::LastSquares, fact, &[])
            .filter(|_| (4..=size.width().into()).contains(&empty))
    };
    corner().or_else(risk).or_else(gap).or_else(few_moves).or_else(last_squares)
}
