//! Points, tie-breaks and ranks. They are always summed afresh from the games.

use std::cmp::Reverse;

use outflank_api::tournament::{Entry, Kind, Outcome};
use outflank_engine::Colour;

use crate::{Game, Tournament};

/// Wins running, after which an arena's games count double.
const STREAK: u32 = 2;

pub struct Standings {
    /// By the players' numbers.
    lines: Vec<Line>,
    /// Those with a rank, from the first.
    pub order: Vec<u32>,
}

#[derive(Clone, Default)]
pub struct Line {
    /// From 1. Someone who left before playing has none.
    pub rank: Option<u32>,
    pub half_points: u32,
    pub discs: u32,
    /// Brightwell's, in 64ths.
    quotient: u32,
    /// The half points of each round of a Swiss, or of each game in an arena.
    pub sheet: Vec<Option<u8>>,
    wins_running: u32,
}

impl Line {
    pub fn brightwell(&self) -> f64 {
        f64::from(self.quotient) / 64.0
    }

    pub fn has_streak(&self) -> bool {
        self.wins_running >= STREAK
    }
}

impl Standings {
    pub fn line(&self, player: u32) -> &Line {
        &self.lines[player as usize]
    }
}

/// One player's side of a game that counts.
struct Side {
    player: usize,
    half_points: u8,
    discs: u32,
    /// None after a bye, or a win against someone who did not turn up.
    opponent: Option<usize>,
}

impl Tournament {
    pub fn standings(&self) -> Standings {
        let mut lines = vec![Line::default(); self.entrants.len()];
        for game in &self.games {
            for Side { player, mut half_points, discs, .. } in self.sides(game) {
                let line = &mut lines[player];
                if self.terms.kind == Kind::Arena {
                    let (is_win, factor) =
                        (half_points == 2, if line.has_streak() { 4 } else { 2 });
                    line.wins_running = if is_win { line.wins_running + 1 } else { 0 };
                    half_points *= factor;
                } else {
                    line.sheet.resize(usize::from(game.round) - 1, None);
                }
                line.sheet.push(Some(half_points));
                line.half_points += u32::from(half_points);
                line.discs += discs;
            }
        }
        if self.terms.kind == Kind::Swiss {
            self.break_ties(&mut lines);
        }
        let has_rank = |player: &u32| self.entrants[*player as usize].takes_part();
        let mut order = Vec::from_iter((0..lines.len() as u32).filter(has_rank));
        order.sort_by_key(|&player| {
            let (entrant, line) = (&self.entrants[player as usize], &lines[player as usize]);
            let figures = (line.half_points, line.quotient, line.discs, entrant.rating);
            (entrant.entry == Entry::Removed, Reverse(figures))
        });
        (1..).zip(&order).for_each(|(rank, player)| lines[*player as usize].rank = Some(rank));
        Standings { lines, order }
    }

    /// One's discs, plus the opponents' points at 6 each on 64 squares. A game with no opponent, or
    /// one who has since dropped out, counts as half of the discs against someone with one's own points.
    fn break_ties(&self, lines: &mut [Line]) {
        let squares = self.terms.size.squares() as u32;
        let has_dropped_out = |player: &usize| {
            let entrant = &self.entrants[*player];
            let last_round = entrant.game.map(|game| self.games[game as usize].round);
            last_round < Some(self.round)
        };
        for Side { player, discs, opponent, .. } in self.games.iter().flat_map(|it| self.sides(it))
        {
            let (discs, opponent) = match opponent.filter(|it| !has_dropped_out(it)) {
                Some(opponent) => (discs, opponent),
                None => (squares / 2, player),
            };
            lines[player].quotient += 64 * discs + 3 * squares * lines[opponent].half_points;
        }
    }

    fn sides(&self, game: &Game) -> impl Iterator<Item = Side> {
        let half = self.terms.size.squares() as u32 / 2;
        let players = [Some(game.dark), game.light].map(|player| Some(player? as usize));
        [Colour::Dark, Colour::Light].into_iter().enumerate().filter_map(move |(seat, colour)| {
            let (player, opponent) = (players[seat]?, players[1 - seat]);
            let (half_points, discs, opponent) = match game.outcome? {
                Outcome::Played { score } => (
                    (score[seat].cmp(&score[1 - seat]) as i8 + 1) as u8,
                    score[seat].into(),
                    opponent,
                ),
                Outcome::Forfeit { winner } if winner != Some(colour) => (0, 0, opponent),
                Outcome::Forfeit { .. } | Outcome::Bye => (2, half, None),
                Outcome::Void => return None,
            };
            Some(Side { player, half_points, discs, opponent })
        })
    }
}
