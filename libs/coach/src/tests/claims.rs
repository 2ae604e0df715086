//! Reads the coach's own sentences, and says what each must mean on the board.
//!
//! In a pattern, `#` is a square or a list of them, `N` a number, `V` an exact outcome, and `ME` and
//! `THEM` the colours. Plurals are dropped.

use outflank_engine::{Colour, Game, Position, Square};

use super::referee::{At, Board, solved};

/// The game just after the move that is spoken of.
pub(super) struct Moment {
    pub(super) game: Game,
    pub(super) learner: Colour,
}

type Meaning = fn(&Claim) -> bool;

#[rustfmt::skip]
pub(super) const PATTERNS: &[(&str, Meaning)] = &[
    ("You are ME : a disc on # would trap THEM # against your #", |c| c.now.lines(c.at(0), c.me).contains(&(c.lists[1].clone(), c.at(2)))),
    ("# traps # against # , so # turn ME", |c| c.traps(c.me) && c.lists[1] == c.lists[3]),
    ("The same rule holds for THEM : # traps # against #", |c| c.traps(c.them)),
    ("# closes N lines at once , and flips #", |c| {
        let (mover, named) = (c.now.mark(c.last).unwrap(), &c.lists[1]);
        let flips = c.before.flips(c.last, mover);
        c.at(0) == c.last && c.before.lines(c.last, mover).len() == c.n(0) && flips.len() == named.len() && flips.iter().all(|at| named.contains(at))
    }),
    ("Now THEM has no legal move and must pass , so you move again", |c| c.now.moves(c.them).is_empty() && !c.now.moves(c.me).is_empty()),
    ("Now you have no legal move and must pass , so THEM move again", |c| c.now.moves(c.me).is_empty() && !c.now.moves(c.them).is_empty()),
    ("The board is full , so the game is over : you win , by N disc to N", |c| c.is_full() && c.won(c.me, c.them)),
    ("The board is full , so the game is over : THEM wins , by N disc to N", |c| c.is_full() && c.won(c.them, c.me)),
    ("The board is full , so the game is over : it is V , with N disc each", |c| c.is_full() && [c.me, c.them].map(|mark| c.now.all(mark).count()) == [c.n(0); 2]),
    ("Neither side can move , so the game is over : you win , by N disc to N", |c| c.won(c.me, c.them)),
    ("Neither side can move , so the game is over : THEM wins , by N disc to N", |c| c.won(c.them, c.me)),
    ("Neither side can move , so the game is over : it is V , with N disc each", |c| [c.me, c.them].iter().all(|&mark| c.now.moves(mark).is_empty() && c.now.all(mark).count() == c.n(0))),

    ("Now THEM has the corner #", |c| c.is_corner(0) && c.now.mark(c.at(0)) == Some(c.them)),
    ("You can take the corner #", |c| c.is_corner(0) && c.now.moves(c.me).contains(&c.at(0))),
    ("Take care with # , which is beside the empty corner #", |c| c.now.moves(c.me).contains(&c.at(0)) && c.now.is_beside_empty_corner(c.at(0), c.at(1))),
    ("You have only N move", |c| c.now.moves(c.me).len() == c.n(0)),
    ("Only N squares are left", |c| c.now.all(b'-').count() == c.n(0)),

    ("# lets THEM take the corner #", |c| c.played() && c.opens(0, 1)),
    ("# passes up the corner #", |c| c.passed_up()),
    ("# is risky , because it is beside the empty corner #", |c| c.played() && c.now.is_beside_empty_corner(c.at(0), c.at(1))),
    ("# is greedy : it flips N disc , where # flips only N", |c| c.played() && [c.flips(0), c.flips(1)] == [c.n(0), c.n(1)] && c.n(0) > c.n(1)),
    ("# leaves THEM N move , where # leaves N", |c| c.played() && [c.replies(0), c.replies(1)] == [c.n(0), c.n(1)] && c.n(0) > c.n(1)),
    ("With best play on both sides , # leads to V , and # to V", |c| c.played() && [c.value(0), c.value(1)] == c.outcomes[..] && c.outcomes[0] < c.outcomes[1]),
    ("I would play # rather than #", |c| c.flips(0) > 0 && c.at(1) == c.last),

    ("# is a corner , so it can never be flipped", |c| c.played() && c.is_corner(0)),
    ("# is joined to your corner # , so it can never be flipped", |c| c.played() && c.now.is_joined(c.at(0), c.at(1), c.me)),
    ("# leaves THEM only N move", |c| c.played() && c.replies(0) == c.n(0)),
    ("# flips only N disc , where # flips N", |c| c.played() && [c.flips(0), c.flips(1)] == [c.n(0), c.n(1)] && c.n(0) < c.n(1)),
    ("Well counted : with best play on both sides , # leads to V", |c| c.is_best() && c.value(0) == c.outcomes[0]),
    ("No move is better than #", |c| c.is_best()),
    ("I would play # too", |c| c.played()),
    ("I like #", |c| c.played()),
    ("# is my choice as well", |c| c.played()),
    ("# is on the edge", |c| c.played() && c.now.edges_at(c.last) == 1),
    ("# was your only move", |c| c.before.moves(c.me) == [c.at(0)]),
    ("# leaves THEM N move", |c| c.played() && c.replies(0) == c.n(0)),
    ("# flips N disc", |c| c.played() && c.flips(0) == c.n(0)),

    // A hint is checked as if its move had been played.
    ("There is no choice this turn", |c| c.before.moves(c.me).len() == 1),
    ("# is your only move", |c| c.before.moves(c.me) == [c.at(0)]),
    ("There is a corner to take", |c| c.now.edges_at(c.last) == 2),
    ("Build along an edge from a corner that you hold", |c| c.now.all(c.me).any(|corner| c.now.is_joined(c.last, corner, c.me))),
    ("Leave THEM as few move as you can", |c| c.is_least(|at| c.before.after(at, c.me).moves(c.them).len())),
    ("Flip as few disc as you can", |c| c.is_least(|at| c.before.flips(at, c.me).len())),
    ("You can make THEM pass", |c| c.now.moves(c.them).is_empty() && !c.now.moves(c.me).is_empty()),
    ("# leaves THEM no move", |c| c.played() && c.replies(0) == 0),
    ("Count what each move wins , and what the reply takes back", |_| true),
    ("With best play on both sides , # leads to V", |c| c.is_best() && c.value(0) == c.outcomes[0]),
    ("Keep THEM out of the corners", |c| c.now.moves(c.them).iter().all(|&at| c.now.edges_at(at) < 2)),
    ("# gives up no corner , where # lets THEM take #", |c| c.played() && c.opens(1, 2)),
    ("I would play #", |c| c.played()),
    ("Look at the top left of the board", |c| c.quarter() == (0, 0)),
    ("Look at the top right of the board", |c| c.quarter() == (1, 0)),
    ("Look at the bottom left of the board", |c| c.quarter() == (0, 1)),
    ("Look at the bottom right of the board", |c| c.quarter() == (1, 1)),

    ("At move N , # opened the corner # to THEM", |c| c.recalls() && c.opens(0, 1)),
    ("At move N , # passed up the corner #", |c| c.recalls() && c.passed_up()),
    ("At move N , # was beside the empty corner #", |c| c.recalls() && c.now.is_beside_empty_corner(c.at(0), c.at(1))),
    ("At move N , # flipped N disc", |c| c.recalls() && c.flips(0) == c.n(1)),
    ("At move N , # left THEM N move", |c| c.recalls() && c.replies(0) == c.n(1)),
    ("At move N , # was N disc worse than #", |c| c.recalls() && c.value(1) - c.value(0) == c.n(1) as i32),
    ("At move N , # was played where I preferred #", |c| c.recalls() && c.flips(1) > 0),
];

/// The patterns of these sentences, if each is known and true.
pub(super) fn check(moment: &Moment, text: &str) -> Result<Vec<&'static str>, String> {
    let sentences = text.trim().trim_start_matches("Good: ").split_terminator('.');
    let confirm = |sentence| {
        let (words, claim) = read(moment, sentence);
        match PATTERNS.iter().find(|(pattern, _)| *pattern == words) {
            Some((pattern, meaning)) if meaning(&claim) => Ok(*pattern),
            Some(_) => Err(format!("{sentence:?} is false")),
            None => Err(format!("no pattern is {words:?}")),
        }
    };
    sentences.map(confirm).collect()
}

pub(super) struct Claim {
    position_before: Position,
    before: Board,
    now: Board,
    last: At,
    ply: usize,
    me: u8,
    them: u8,
    lists: Vec<Vec<At>>,
    numbers: Vec<usize>,
    outcomes: Vec<i32>,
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
    fn at(&self, list: usize) -> At {
        self.lists[list][0]
    }

    fn n(&self, index: usize) -> usize {
        self.numbers[index]
    }

    /// The first square named is the learner's last move.
    fn played(&self) -> bool {
        self.at(0) == self.last && self.now.mark(self.last) == Some(self.me)
    }

    fn recalls(&self) -> bool {
        self.played() && self.n(0) == self.ply
    }

    fn traps(&self, mark: u8) -> bool {
        self.at(0) == self.last
            && self.before.lines(self.last, mark) == [(self.lists[1].clone(), self.at(2))]
    }

    fn is_corner(&self, list: usize) -> bool {
        self.now.edges_at(self.at(list)) == 2
    }

    fn flips(&self, list: usize) -> usize {
        self.before.flips(self.at(list), self.me).len()
    }

    fn answers_to(&self, list: usize) -> Vec<At> {
        assert!(self.flips(list) > 0, "it is no legal move");
        self.before.after(self.at(list), self.me).moves(self.them)
    }

    fn replies(&self, list: usize) -> usize {
        self.answers_to(list).len()
    }

    fn opens(&self, list: usize, corner: usize) -> bool {
        self.is_corner(corner) && self.answers_to(list).contains(&self.at(corner))
    }

    fn passed_up(&self) -> bool {
        self.played() && !self.is_corner(0) && self.is_corner(1) && self.flips(1) > 0
    }

    fn value(&self, list: usize) -> i32 {
        let (x, y) = self.at(list);
        -solved(self.position_before.play(Square::new(x as u8, y as u8).unwrap()).unwrap())
    }

    fn is_best(&self) -> bool {
        self.played() && self.value(0) == solved(self.position_before)
    }

    fn is_least(&self, measure: impl Fn(At) -> usize) -> bool {
        self.before.moves(self.me).into_iter().map(&measure).min() == Some(measure(self.last))
    }

    fn is_full(&self) -> bool {
        self.now.all(b'-').count() == 0
    }

    fn won(&self, winner: u8, loser: u8) -> bool {
        [winner, loser].iter().all(|&mark| self.now.moves(mark).is_empty())
            && [winner, loser].map(|mark| self.now.all(mark).count()) == self.numbers[..]
            && self.n(0) > self.n(1)
    }

    fn quarter(&self) -> (i32, i32) {
        (self.last.0 * 2 / self.now.side, self.last.1 * 2 / self.now.side)
    }
}
