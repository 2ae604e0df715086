//! Every fact that the coach may give, by its message's id, and what it must mean on the board.
//! A hint is checked as if its move had been played.

use super::claims::Claim;

type Meaning = fn(&Claim) -> bool;

/// In these, `colour` is the learner's. In the rest it is the opponent's.
pub(super) const OF_THE_LEARNER: [&str; 2] = ["coach-welcome", "coach-outflanking"];

/// These say that a move brought something about. It must be so now, and not so before.
#[rustfmt::skip]
pub(super) const CAUSES: &[(&str, Meaning)] = &[
    ("coach-outflanking", |c| c.traps(c.me) && c.n("discs") == c.list("trapped").len()),
    ("coach-corner-lost", |c| c.is_corner("corner") && c.at("corner") == c.last && c.now.mark(c.last) == Some(c.them)),
    ("coach-they-wedged", |c| c.at("square") == c.last && c.before.can_wedge(c.last, c.them, c.me) && c.names_neighbours()),
    ("coach-corner-given", |c| c.played() && c.opens("square", "corner")),
    ("slip-corner-given", |c| c.played() && c.opens("square", "corner")),
    ("hint-gives-nothing", |c| c.played() && c.leaves_no_corner("square") && c.opens("careless", "corner")),
    ("coach-corner-not-shut", |c| c.played() && c.answers_to("square").contains(&c.at("corner")) && c.shuts("better", "corner")),
    ("slip-corner-not-shut", |c| c.played() && c.answers_to("square").contains(&c.at("corner")) && c.shuts("better", "corner")),
    ("coach-corner-not-taken", |c| c.played() && c.answers_to("square").contains(&c.at("corner")) && c.shuts("corner", "corner")),
    ("slip-corner-not-taken", |c| c.played() && c.answers_to("square").contains(&c.at("corner")) && c.shuts("corner", "corner")),
    ("hint-shuts", |c| c.played() && c.shuts("square", "corner")),
    ("coach-gap-left", |c| c.played() && c.made_a_gap()),
    ("slip-gap-left", |c| c.played() && c.made_a_gap()),
    ("coach-wedge", |c| c.played() && c.before.can_wedge(c.last, c.me, c.them) && c.names_neighbours()),
    ("coach-beside-corner", |c| c.played() && c.is_risky()),
    ("slip-beside-corner", |c| c.played() && c.is_risky()),
    ("coach-corner-taken", |c| c.played() && c.is_corner("square")),
    ("coach-safe-edge", |c| c.played() && c.now.is_joined(c.at("square"), c.at("corner"), c.me)),
    ("coach-squeeze", |c| c.played() && c.replies("square") == c.n("moves") && c.n("moves") < c.before.moves(c.them).len()),
    ("hint-pass", |c| c.now.moves(c.them).is_empty() && !c.now.moves(c.me).is_empty() && !c.before.moves(c.them).is_empty()),
    ("hint-no-reply", |c| c.played() && c.replies("square") == 0 && !c.before.moves(c.them).is_empty()),
];

#[rustfmt::skip]
pub(super) const FACTS: &[(&str, Meaning)] = &[
    ("coach-welcome", |c| c.now.lines(c.at("square"), c.me).contains(&(c.list("trapped"), c.at("against")))),
    ("coach-their-move", |c| c.traps(c.them)),
    ("coach-lines", |c| {
        let (mover, named) = (c.now.mark(c.last).unwrap(), c.list("flipped"));
        let flips = c.before.flips(c.last, mover);
        c.at("square") == c.last && c.before.lines(c.last, mover).len() == c.n("lines") && flips.len() == named.len() && flips.iter().all(|at| named.contains(at))
    }),
    ("coach-they-pass", |c| c.now.moves(c.them).is_empty() && !c.now.moves(c.me).is_empty()),
    ("coach-you-pass", |c| c.now.moves(c.me).is_empty() && !c.now.moves(c.them).is_empty()),
    ("coach-end-win", |c| c.knows_if_full() && c.won(c.me, c.them)),
    ("coach-end-loss", |c| c.knows_if_full() && c.won(c.them, c.me)),
    ("coach-end-draw", |c| c.knows_if_full() && [c.me, c.them].iter().all(|&mark| c.now.moves(mark).is_empty() && c.now.all(mark).count() == c.n("discs"))),

    ("coach-corner-open", |c| c.is_corner("corner") && c.now.moves(c.me).contains(&c.at("corner"))),
    ("coach-risky-square", |c| c.now.moves(c.me).contains(&c.at("square")) && c.now.is_beside_empty_corner(c.at("square"), c.at("corner"))),
    ("coach-gap-open", |c| c.now.can_wedge(c.at("square"), c.me, c.them) && c.names_neighbours()),
    ("coach-few-moves", |c| c.now.moves(c.me).len() == c.n("moves")),
    ("coach-last-squares", |c| c.now.all(b'-').count() == c.n("empty")),

    ("coach-corner-missed", |c| c.passed_up()),
    ("slip-corner-missed", |c| c.passed_up()),
    ("coach-greed", |c| c.played() && [c.flips("square"), c.flips("better")] == [c.n("discs"), c.n("fewer")] && c.n("discs") > c.n("fewer")),
    ("slip-greed", |c| c.played() && [c.flips("square"), c.flips("better")] == [c.n("discs"), c.n("fewer")] && c.n("discs") > c.n("fewer")),
    ("coach-opened-up", |c| c.played() && [c.replies("square"), c.replies("better")] == [c.n("moves"), c.n("fewer")] && c.n("moves") > c.n("fewer")),
    ("slip-opened-up", |c| c.played() && [c.replies("square"), c.replies("better")] == [c.n("moves"), c.n("fewer")] && c.n("moves") > c.n("fewer")),
    ("coach-miscounted", |c| c.played() && [c.value("square"), c.value("better")] == [c.outcome("outcome"), c.outcome("best")] && c.value("square") < c.value("better")),
    ("slip-miscounted", |c| c.played() && c.value("better") - c.value("square") == c.n("discs") as i32),
    ("coach-overlooked", |c| c.played() && c.flips("better") > 0),
    ("slip-overlooked", |c| c.played() && c.flips("better") > 0),

    ("coach-quiet", |c| c.played() && [c.flips("square"), c.flips("greedy")] == [c.n("discs"), c.n("more")] && c.n("discs") < c.n("more")),
    ("coach-well-counted", |c| c.is_best() && c.value("square") == c.outcome("outcome")),
    ("hint-outcome", |c| c.is_best() && c.value("square") == c.outcome("outcome")),
    ("coach-none-better", |c| c.is_best()),
    ("coach-agree", |c| c.played()),
    ("coach-like", |c| c.played()),
    ("coach-my-choice", |c| c.played()),
    ("hint-my-choice", |c| c.played()),
    ("coach-edge", |c| c.played() && c.now.edges_at(c.last) == 1 && c.now.can_be_flipped(c.last)),
    ("coach-only-move", |c| c.before.moves(c.me) == [c.at("square")]),
    ("hint-only-move", |c| c.before.moves(c.me) == [c.at("square")]),
    ("coach-replies", |c| c.played() && c.replies("square") == c.n("moves")),
    ("coach-flips", |c| c.played() && c.flips("square") == c.n("discs")),

    ("hint-no-choice", |c| c.before.moves(c.me).len() == 1),
    ("hint-corner", |c| c.now.edges_at(c.last) == 2),
    ("hint-safe-edge", |c| c.now.all(c.me).any(|corner| c.now.is_joined(c.last, corner, c.me))),
    ("hint-wedge", |c| c.before.can_wedge(c.last, c.me, c.them)),
    ("hint-squeeze", |c| c.is_least(|at| c.before.after(at, c.me).moves(c.them).len())),
    ("hint-quiet", |c| c.is_least(|at| c.before.flips(at, c.me).len())),
    ("hint-count", |_| true),
    ("hint-guard", |c| c.now.moves(c.them).iter().all(|&at| c.now.edges_at(at) < 2)),
    ("hint-region", |c| c.quarter() == c.text("quarter")),
];
