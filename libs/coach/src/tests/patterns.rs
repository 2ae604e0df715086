//! Every sentence that the coach may say, and what it must mean on the board.
//!
//! In a pattern, `#` is a square or a list of them, `N` a number, `V` an exact outcome, and `ME` and
//! `THEM` the colours. Plurals are dropped.

use super::claims::Claim;

type Meaning = fn(&Claim) -> bool;

/// Sentences that say that a move brought something about. It must be so now, and not so before.
#[rustfmt::skip]
pub(super) const CAUSES: &[(&str, Meaning)] = &[
    ("# traps # against # , so # turn ME", |c| c.traps(c.me) && c.lists[1] == c.lists[3]),
    ("Now THEM has the corner #", |c| c.is_corner(0) && c.at(0) == c.last && c.now.mark(c.last) == Some(c.them)),
    ("Now THEM has wedged # between your #", |c| c.at(0) == c.last && c.before.can_wedge(c.last, c.them, c.me) && c.names_neighbours()),
    ("# lets THEM take the corner #", |c| c.played() && c.opens(0, 1)),
    ("At move N , # opened the corner # to THEM", |c| c.recalls() && c.opens(0, 1)),
    ("# gives up no corner , where # lets THEM take #", |c| c.played() && c.leaves_no_corner(0) && c.opens(1, 2)),
    ("# leaves the corner # open to THEM , where # shuts it", |c| c.played() && c.answers_to(0).contains(&c.at(1)) && c.shuts(2, 1)),
    ("At move N , # left the corner # open to THEM , where # would have shut it", |c| c.recalls() && c.answers_to(0).contains(&c.at(1)) && c.shuts(2, 1)),
    ("# leaves the corner # open to THEM , when you could take it first", |c| c.played() && c.answers_to(0).contains(&c.at(1)) && c.shuts(1, 1)),
    ("At move N , # left the corner # open to THEM , when you could have taken it first", |c| c.recalls() && c.answers_to(0).contains(&c.at(1)) && c.shuts(1, 1)),
    ("# shuts THEM out of the corner #", |c| c.played() && c.shuts(0, 1)),
    ("# makes a gap at # between two of your disc , and THEM can wedge into it", |c| c.played() && c.made_a_gap()),
    ("At move N , # made a gap at # for THEM to wedge into", |c| c.recalls() && c.made_a_gap()),
    ("# wedges in between THEM #", |c| c.played() && c.before.can_wedge(c.last, c.me, c.them) && c.names_neighbours()),
    ("# is risky , because it is beside the empty corner #", |c| c.played() && c.is_risky()),
    ("At move N , # was beside the empty corner #", |c| c.recalls() && c.is_risky()),
    ("# is a corner , so it can never be flipped", |c| c.played() && c.is_corner(0)),
    ("# is joined to your corner # , so it can never be flipped", |c| c.played() && c.now.is_joined(c.at(0), c.at(1), c.me)),
    ("# leaves THEM only N move", |c| c.played() && c.replies(0) == c.n(0) && c.n(0) < c.before.moves(c.them).len()),
    ("You can make THEM pass", |c| c.now.moves(c.them).is_empty() && !c.now.moves(c.me).is_empty() && !c.before.moves(c.them).is_empty()),
    ("# leaves THEM no move", |c| c.played() && c.replies(0) == 0 && !c.before.moves(c.them).is_empty()),
];

#[rustfmt::skip]
pub(super) const FACTS: &[(&str, Meaning)] = &[
    ("You are ME : a disc on # would trap THEM # against your #", |c| c.now.lines(c.at(0), c.me).contains(&(c.lists[1].clone(), c.at(2)))),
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
    ("Neither side can move , so the game is over : you win , by N disc to N", |c| !c.is_full() && c.won(c.me, c.them)),
    ("Neither side can move , so the game is over : THEM wins , by N disc to N", |c| !c.is_full() && c.won(c.them, c.me)),
    ("Neither side can move , so the game is over : it is V , with N disc each", |c| [c.me, c.them].iter().all(|&mark| c.now.moves(mark).is_empty() && c.now.all(mark).count() == c.n(0))),

    ("You can take the corner #", |c| c.is_corner(0) && c.now.moves(c.me).contains(&c.at(0))),
    ("Take care with # , which is beside the empty corner #", |c| c.now.moves(c.me).contains(&c.at(0)) && c.now.is_beside_empty_corner(c.at(0), c.at(1))),
    ("You can play # , in the gap between THEM #", |c| c.now.can_wedge(c.at(0), c.me, c.them) && c.names_neighbours()),
    ("You have only N move", |c| c.now.moves(c.me).len() == c.n(0)),
    ("Only N squares are left", |c| c.now.all(b'-').count() == c.n(0)),

    ("# passes up the corner #", |c| c.passed_up()),
    ("# is greedy : it flips N disc , where # flips only N", |c| c.played() && [c.flips(0), c.flips(1)] == [c.n(0), c.n(1)] && c.n(0) > c.n(1)),
    ("# leaves THEM N move , where # leaves N", |c| c.played() && [c.replies(0), c.replies(1)] == [c.n(0), c.n(1)] && c.n(0) > c.n(1)),
    ("With best play on both sides , # leads to V , and # to V", |c| c.played() && [c.value(0), c.value(1)] == c.outcomes[..] && c.outcomes[0] < c.outcomes[1]),
    ("I would play # rather than #", |c| c.flips(0) > 0 && c.at(1) == c.last),

    ("# flips only N disc , where # flips N", |c| c.played() && [c.flips(0), c.flips(1)] == [c.n(0), c.n(1)] && c.n(0) < c.n(1)),
    ("Well counted : with best play on both sides , # leads to V", |c| c.is_best() && c.value(0) == c.outcomes[0]),
    ("No move is better than #", |c| c.is_best()),
    ("I would play # too", |c| c.played()),
    ("I like #", |c| c.played()),
    ("# is my choice as well", |c| c.played()),
    ("# is on the edge", |c| c.played() && c.now.edges_at(c.last) == 1 && c.now.can_be_flipped(c.last)),
    ("# was your only move", |c| c.before.moves(c.me) == [c.at(0)]),
    ("# leaves THEM N move", |c| c.played() && c.replies(0) == c.n(0)),
    ("# flips N disc", |c| c.played() && c.flips(0) == c.n(0)),

    // A hint is checked as if its move had been played.
    ("There is no choice this turn", |c| c.before.moves(c.me).len() == 1),
    ("# is your only move", |c| c.before.moves(c.me) == [c.at(0)]),
    ("There is a corner to take", |c| c.now.edges_at(c.last) == 2),
    ("Build along an edge from a corner that you hold", |c| c.now.all(c.me).any(|corner| c.now.is_joined(c.last, corner, c.me))),
    ("There is a gap on an edge to wedge into", |c| c.before.can_wedge(c.last, c.me, c.them)),
    ("Leave THEM as few move as you can", |c| c.is_least(|at| c.before.after(at, c.me).moves(c.them).len())),
    ("Flip as few disc as you can", |c| c.is_least(|at| c.before.flips(at, c.me).len())),
    ("Count what each move wins , and what the reply takes back", |_| true),
    ("With best play on both sides , # leads to V", |c| c.is_best() && c.value(0) == c.outcomes[0]),
    ("Keep THEM out of the corners", |c| c.now.moves(c.them).iter().all(|&at| c.now.edges_at(at) < 2)),
    ("I would play #", |c| c.played()),
    ("Look at the top left of the board", |c| c.quarter() == (0, 0)),
    ("Look at the top right of the board", |c| c.quarter() == (1, 0)),
    ("Look at the bottom left of the board", |c| c.quarter() == (0, 1)),
    ("Look at the bottom right of the board", |c| c.quarter() == (1, 1)),

    ("At move N , # passed up the corner #", |c| c.recalls() && c.passed_up()),
    ("At move N , # flipped N disc , where # would have flipped N", |c| c.recalls() && [c.flips(0), c.flips(1)] == [c.n(1), c.n(2)] && c.n(1) > c.n(2)),
    ("At move N , # left THEM N move , where # would have left N", |c| c.recalls() && [c.replies(0), c.replies(1)] == [c.n(1), c.n(2)] && c.n(1) > c.n(2)),
    ("At move N , # was N disc worse than #", |c| c.recalls() && c.value(1) - c.value(0) == c.n(1) as i32),
    ("At move N , # was played where I preferred #", |c| c.recalls() && c.flips(1) > 0),
];
