//! Reads the coach's own sentences, and holds each against the board before the move and after it.

use outflank_engine::{Colour, Game, Position, Square};

use super::patterns::{CAUSES, FACTS};
use super::referee::{At, Board, solved};

/// The game just after the move that is spoken of.
pub(super) struct Moment {
    pub(super) game: Game,
    pub(super) learner: Colour,
}

/// The patterns of these sentences, if each is known and true.
pub(super) fn check(moment: &Moment, text: &str) -> Result<Vec<&'static str>, String> {
    let sentences = text.trim().trim_start_matches("Good: ").split_terminator('.');
    let confirm = |sentence| {
        let (words, claim) = read(moment, sentence);
        match CAUSES.iter().chain(FACTS).find(|(pattern, _)| *pattern == words) {
            Some((pattern, meaning)) if meaning(&claim) => Ok(*pattern),
            Some(_) => Err(format!("{sentence:?} is false")),
            None => Err(format!("no pattern is {words:?}")),
        }
    };
    sentences.map(confirm).collect()
}

pub(super) struct Claim {
    position_before: Position,
    pub(super) before: Board,
    pub(super) now: Board,
    pub(super) last: At,
    ply: usize,
    pub(super) me: u8,
    pub(super) them: u8,
    pub(super) lists: Vec<Vec<At>>,
    numbers: Vec<usize>,
    pub(super) outcomes: Vec<i32>,
}

fn read(Moment { game, learner }: &Moment, sentence: &str) -> (String, Claim) {
    let place = |square: Square| (square.column().into(), square.row().into());
    let (mut lists, mut numbers, mut outcomes) = (Vec::<Vec<At>>::new(), Vec::new(), Vec::new());
    let spaced = sentence.replace(',', " ,").replace(':', " :").replace("’s", "");
    let (all, mut words) = (Vec::from_iter(spaced.split_whitespace()), Vec::new());
    let mut rest = &all[..];
    while !rest.is_empty() {
        let length = match *rest {
            ["a", "draw", ..] => {
                outcomes.push(0);
                2
            }
            ["a", way @ ("win" | "loss"), "by", margin, ..] => {
                outcomes.push(margin.parse::<i32>().unwrap() * if way == "win" { 1 } else { -1 });
                4
            }
            _ => 1,
        };
        let word = rest[0];
        rest = &rest[length..];
        if let Ok(square) = word.parse() {
            match words[..] {
                [.., "#", "," | "and"] => drop(words.pop()),
                _ => {
                    words.push("#");
                    lists.push(Vec::new());
                }
            }
            lists.last_mut().unwrap().push(place(square));
            continue;
        }
        numbers.extend(word.parse::<usize>().ok());
        words.push(match word {
            _ if length > 1 => "V",
            _ if word.parse::<usize>().is_ok() => "N",
            "dark" | "light" if word == learner.to_string() => "ME",
            "dark" | "light" => "THEM",
            "discs" | "moves" | "turns" => word.trim_end_matches('s'),
            _ => word,
        });
    }
    let ply = game.moves().len();
    let position_before = game.after(ply.saturating_sub(1)).position();
    let [me, them] = if *learner == Colour::Dark { *b"XO" } else { *b"OX" };
    let (before, now) = (Board::of(position_before), Board::of(game.position()));
    let last = game.moves().last().map_or((-1, -1), |played| place(played.square));
    (
        words.join(" "),
        Claim { position_before, before, now, last, ply, me, them, lists, numbers, outcomes },
    )
}

impl Claim {
    pub(super) fn at(&self, list: usize) -> At {
        self.lists[list][0]
    }

    pub(super) fn n(&self, index: usize) -> usize {
        self.numbers[index]
    }

    /// The first square named is the learner's last move.
    pub(super) fn played(&self) -> bool {
        self.at(0) == self.last && self.now.mark(self.last) == Some(self.me)
    }

    pub(super) fn recalls(&self) -> bool {
        self.played() && self.n(0) == self.ply
    }

    pub(super) fn traps(&self, mark: u8) -> bool {
        self.at(0) == self.last
            && self.before.lines(self.last, mark) == [(self.lists[1].clone(), self.at(2))]
    }

    pub(super) fn is_corner(&self, list: usize) -> bool {
        self.now.edges_at(self.at(list)) == 2
    }

    pub(super) fn flips(&self, list: usize) -> usize {
        self.before.flips(self.at(list), self.me).len()
    }

    pub(super) fn answers_to(&self, list: usize) -> Vec<At> {
        assert!(self.flips(list) > 0, "it is no legal move");
        self.before.after(self.at(list), self.me).moves(self.them)
    }

    pub(super) fn replies(&self, list: usize) -> usize {
        self.answers_to(list).len()
    }

    pub(super) fn opens(&self, list: usize, corner: usize) -> bool {
        self.is_corner(corner)
            && !self.was_open(corner)
            && self.answers_to(list).contains(&self.at(corner))
    }

    pub(super) fn shuts(&self, list: usize, corner: usize) -> bool {
        self.is_corner(corner)
            && self.was_open(corner)
            && !self.answers_to(list).contains(&self.at(corner))
    }

    fn was_open(&self, list: usize) -> bool {
        self.before.moves(self.them).contains(&self.at(list))
    }

    pub(super) fn leaves_no_corner(&self, list: usize) -> bool {
        self.answers_to(list).iter().all(|&at| self.now.edges_at(at) < 2)
    }

    pub(super) fn is_risky(&self) -> bool {
        self.now.is_beside_empty_corner(self.at(0), self.at(1))
            && self.now.can_be_flipped(self.last)
    }

    pub(super) fn made_a_gap(&self) -> bool {
        !self.before.is_between(self.at(1), self.me)
            && self.now.can_wedge(self.at(1), self.them, self.me)
    }

    /// The second list is the two squares beside the first along its edge.
    pub(super) fn names_neighbours(&self) -> bool {
        self.now.edge_neighbours(self.at(0)).is_some_and(|pair| pair == self.lists[1][..])
    }

    pub(super) fn passed_up(&self) -> bool {
        self.played() && !self.is_corner(0) && self.is_corner(1) && self.flips(1) > 0
    }

    pub(super) fn value(&self, list: usize) -> i32 {
        let (x, y) = self.at(list);
        -solved(self.position_before.play(Square::new(x as u8, y as u8).unwrap()).unwrap())
    }

    pub(super) fn is_best(&self) -> bool {
        self.played() && self.value(0) == solved(self.position_before)
    }

    pub(super) fn is_least(&self, measure: impl Fn(At) -> usize) -> bool {
        self.before.moves(self.me).into_iter().map(&measure).min() == Some(measure(self.last))
    }

    pub(super) fn is_full(&self) -> bool {
        self.now.all(b'-').count() == 0
    }

    pub(super) fn won(&self, winner: u8, loser: u8) -> bool {
        [winner, loser].iter().all(|&mark| self.now.moves(mark).is_empty())
            && [winner, loser].map(|mark| self.now.all(mark).count()) == self.numbers[..]
            && self.n(0) > self.n(1)
    }

    pub(super) fn quarter(&self) -> (i32, i32) {
        (self.last.0 * 2 / self.now.side, self.last.1 * 2 / self.now.side)
    }
}
