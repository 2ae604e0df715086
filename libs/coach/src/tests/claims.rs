//! Holds each of the coach's facts against the board before the move and after it.

use outflank_engine::{Colour, Game, Position, Square};
use outflank_locale::{Arg, Message};

use super::meanings::{CAUSES, FACTS, OF_THE_LEARNER};
use super::referee::{At, Board, solved};

/// The game just after the move that is spoken of.
pub(super) struct Moment {
    pub(super) game: Game,
    pub(super) learner: Colour,
}

/// The ids of the facts in a message, if each is known and true.
pub(super) fn check(moment: &Moment, message: &Message) -> Result<Vec<&'static str>, String> {
    let claim = Claim::new(moment, message);
    match &*message.id {
        "coach-good" => check(moment, claim.inner("fact")),
        "two-sentences" => {
            Ok([check(moment, claim.inner("first"))?, check(moment, claim.inner("second"))?]
                .concat())
        }
        id => {
            let known = CAUSES.iter().chain(FACTS).find(|(known, _)| *known == id);
            let (id, meaning) = known.ok_or(format!("{id} has no meaning"))?;
            let colour = if OF_THE_LEARNER.contains(id) {
                moment.learner
            } else {
                moment.learner.opposite()
            };
            let holds = claim.given("colour").is_none_or(|given| *given == colour.into())
                && claim.given("number").is_none_or(|given| *given == claim.ply.into())
                && meaning(&claim);
            if holds { Ok(vec![id]) } else { Err(format!("{message} is false")) }
        }
    }
}

pub(super) struct Claim<'a> {
    position_before: Position,
    pub(super) before: Board,
    pub(super) now: Board,
    pub(super) last: At,
    ply: usize,
    pub(super) me: u8,
    pub(super) them: u8,
    message: &'a Message,
}

fn place(square: Square) -> At {
    (square.column().into(), square.row().into())
}

impl<'a> Claim<'a> {
    fn new(Moment { game, learner }: &Moment, message: &'a Message) -> Self {
        let ply = game.moves().len();
        let position_before = game.after(ply.saturating_sub(1)).position();
        let [me, them] = if *learner == Colour::Dark { *b"XO" } else { *b"OX" };
        let (before, now) = (Board::of(position_before), Board::of(game.position()));
        let last = game.moves().last().map_or((-1, -1), |played| place(played.square));
        Self { position_before, before, now, last, ply, me, them, message }
    }

    fn given(&self, name: &str) -> Option<&'a Arg> {
        self.message.args.iter().find(|(given, _)| given == name).map(|(_, arg)| arg)
    }

    fn inner(&self, name: &str) -> &'a Message {
        let Some(Arg::Message(inner)) = self.given(name) else { panic!("no message {name}") };
        inner
    }

    pub(super) fn text(&self, name: &str) -> &str {
        let Some(Arg::Text(text)) = self.given(name) else { panic!("no text {name}") };
        text
    }

    pub(super) fn at(&self, name: &str) -> At {
        place(self.text(name).parse().unwrap())
    }

    pub(super) fn list(&self, name: &str) -> Vec<At> {
        let Some(Arg::List(items)) = self.given(name) else { panic!("no list {name}") };
        let square = |item: &Arg| match item {
            Arg::Text(name) => place(name.parse().unwrap()),
            _ => panic!("{item:?} is no square"),
        };
        items.iter().map(square).collect()
    }

    pub(super) fn n(&self, name: &str) -> usize {
        let Some(&Arg::Number(number)) = self.given(name) else { panic!("no number {name}") };
        number.try_into().unwrap()
    }

    pub(super) fn outcome(&self, name: &str) -> i32 {
        match (&*self.inner(name).id, &self.inner(name).args[..]) {
            ("outcome-draw", []) => 0,
            ("outcome-win", [(_, Arg::Number(margin @ 1..))]) => *margin as i32,
            ("outcome-loss", [(_, Arg::Number(margin @ 1..))]) => -*margin as i32,
            other => panic!("{other:?} is no outcome"),
        }
    }

    /// Its `square` is the learner's last move.
    pub(super) fn played(&self) -> bool {
        self.at("square") == self.last && self.now.mark(self.last) == Some(self.me)
    }

    pub(super) fn traps(&self, mark: u8) -> bool {
        self.at("square") == self.last
            && self.before.lines(self.last, mark) == [(self.list("trapped"), self.at("against"))]
    }

    pub(super) fn is_corner(&self, name: &str) -> bool {
        self.now.edges_at(self.at(name)) == 2
    }

    pub(super) fn flips(&self, name: &str) -> usize {
        self.before.flips(self.at(name), self.me).len()
    }

    pub(super) fn answers_to(&self, name: &str) -> Vec<At> {
        assert!(self.flips(name) > 0, "it is no legal move");
        self.before.after(self.at(name), self.me).moves(self.them)
    }

    pub(super) fn replies(&self, name: &str) -> usize {
        self.answers_to(name).len()
    }

    pub(super) fn opens(&self, name: &str, corner: &str) -> bool {
        self.is_corner(corner)
            && !self.was_open(corner)
            && self.answers_to(name).contains(&self.at(corner))
    }

    pub(super) fn shuts(&self, name: &str, corner: &str) -> bool {
        self.is_corner(corner)
            && self.was_open(corner)
            && !self.answers_to(name).contains(&self.at(corner))
    }

    fn was_open(&self, name: &str) -> bool {
        self.before.moves(self.them).contains(&self.at(name))
    }

    pub(super) fn leaves_no_corner(&self, name: &str) -> bool {
        self.answers_to(name).iter().all(|&at| self.now.edges_at(at) < 2)
    }

    pub(super) fn is_risky(&self) -> bool {
        self.now.is_beside_empty_corner(self.at("square"), self.at("corner"))
            && self.now.can_be_flipped(self.last)
    }

    pub(super) fn made_a_gap(&self) -> bool {
        !self.before.is_between(self.at("gap"), self.me)
            && self.now.can_wedge(self.at("gap"), self.them, self.me)
    }

    /// `one` and `other` are the two squares beside `square` along its edge.
    pub(super) fn names_neighbours(&self) -> bool {
        self.now.edge_neighbours(self.at("square")) == Some([self.at("one"), self.at("other")])
    }

    pub(super) fn passed_up(&self) -> bool {
        self.played()
            && !self.is_corner("square")
            && self.is_corner("corner")
            && self.flips("corner") > 0
    }

    pub(super) fn value(&self, name: &str) -> i32 {
        let (x, y) = self.at(name);
        -solved(self.position_before.play(Square::new(x as u8, y as u8).unwrap()).unwrap())
    }

    pub(super) fn is_best(&self) -> bool {
        self.played() && self.value("square") == solved(self.position_before)
    }

    pub(super) fn is_least(&self, measure: impl Fn(At) -> usize) -> bool {
        self.before.moves(self.me).into_iter().map(&measure).min() == Some(measure(self.last))
    }

    pub(super) fn knows_if_full(&self) -> bool {
        self.text("full") == (self.now.all(b'-').count() == 0).to_string()
    }

    pub(super) fn won(&self, winner: u8, loser: u8) -> bool {
        [winner, loser].iter().all(|&mark| self.now.moves(mark).is_empty())
            && [winner, loser].map(|mark| self.now.all(mark).count())
                == [self.n("discs"), self.n("fewer")]
            && self.n("discs") > self.n("fewer")
    }

    pub(super) fn quarter(&self) -> String {
        let half = |line: i32| (line * 2 / self.now.side) as usize;
        format!("{}-{}", ["top", "bottom"][half(self.last.1)], ["left", "right"][half(self.last.0)])
    }
}
