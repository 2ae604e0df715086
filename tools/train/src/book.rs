//! Grows the opening book from the start, the soundest lines first, by search alone.
//!
//! A line costs the discs that its moves lose against the best ones, and a little for each move
//! after the tenth. The cheapest lines are searched deepest. Named openings are always taken in.
//! The last quarter of the positions only widen the first ten moves, where people stray furthest.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashMap};
use std::path::PathBuf;

use anyhow::Context;
use indicatif::ProgressBar;
use outflank_engine::training::Player;
use outflank_engine::{Position, Size};
use outflank_openings::{Book, Key, Named, named, successors};

use crate::checkpoint::write_whole;
use crate::searches::Searches;

/// Moves beyond these cost [`FURTHER_MOVE`] each.
const FREE_MOVES: usize = 9;
/// Costs are in tenths of a disc.
const FURTHER_MOVE: u32 = 15;
const NAMED_LINE: u32 = 30;
/// Every move is searched this far.
const FIRST_DEPTH: usize = 9;
/// A move within this many discs of the best is then searched deeper.
const PROMISING: f32 = 4.0;

#[derive(clap::Args)]
pub(crate) struct Grow {
    /// The 8×8 weights
    weights: PathBuf,
    /// Where the book goes
    #[arg(long)]
    out: PathBuf,
    /// Where searches are kept, so that a run that is stopped or made larger goes on from them
    #[arg(long)]
    searches: PathBuf,
    #[arg(long, default_value_t = 80_000, value_parser = clap::value_parser!(u32).range(1..=150_000))]
    positions: u32,
    /// The depth for the first 150 positions. The next 1,850 get 4 less, and the rest 6 less
    #[arg(long, default_value_t = 18, value_parser = clap::value_parser!(u8).range(8..=30))]
    depth: u8,
}

/// A position's moves, each with the position that it leaves and its value for the mover.
type Moves = Vec<(Position, f32)>;

impl Grow {
    pub(crate) fn write(self) -> anyhow::Result<()> {
        let weights = std::fs::read(&self.weights)
            .with_context(|| format!("cannot read {}", self.weights.display()))?;
        let player = Player::unpack(Size::Eight, &weights).context("those are not 8×8 weights")?;
        let found = self.explore(&mut Searches::open(&self.searches, player, &weights)?)?;
        let (mut book, mut best) = (Book::default(), HashMap::<Key, f32>::new());
        // The latest positions first, so that each value rests on all that was found after it.
        let mut found = Vec::from_iter(found.into_values());
        found.sort_by_key(|(position, _)| position.empty_squares());
        for (position, moves) in found {
            let backed_up = |&(next, value): &(Position, f32)| {
                let deeper = best.get(&Key::of(next)).map(|&it| for_mover(position, next, it));
                (next, deeper.unwrap_or(value))
            };
            let moves = Vec::from_iter(moves.iter().map(backed_up));
            best.insert(Key::of(position), best_of(&moves));
            let values = HashMap::<_, _>::from_iter(moves);
            book.insert(position, |_, next| values[&next]);
        }
        write_whole(&self.out, &book.pack())
    }

    fn explore(&self, searches: &mut Searches) -> anyhow::Result<HashMap<Key, (Position, Moves)>> {
        let mut lines = vec![Position::start(Size::Eight)];
        let mut cheapest = BinaryHeap::from([Reverse((0, 0))]);
        for Named { line, .. } in named() {
            for ply in 1..=line.moves().len() {
                cheapest.push(Reverse((NAMED_LINE, lines.len())));
                lines.push(line.after(ply).position());
            }
        }
        let (mut found, bar) = (HashMap::new(), ProgressBar::new(self.positions.into()));
        while found.len() < self.positions as usize
            && let Some(Reverse((cost, at))) = cheapest.pop()
        {
            let (position, key) = (lines[at], Key::of(lines[at]));
            let played = 60 - position.empty_squares();
            let is_widening = found.len() * 4 >= self.positions as usize * 3;
            if position.is_over() || found.contains_key(&key) || is_widening && played > FREE_MOVES
            {
                continue;
            }
            let less = [(150, 0), (2000, 4)].into_iter().find(|&(rank, _)| found.len() < rank);
            let depth = usize::from(self.depth) - less.map_or(6, |(_, less)| less);
            let moves = value_moves(searches, position, depth)?;
            let further = if played < FREE_MOVES { 0 } else { FURTHER_MOVE };
            for &(next, value) in &moves {
                let lost = ((best_of(&moves) - value) * 10.0).round() as u32;
                cheapest.push(Reverse((cost + lost + further, lines.len())));
                lines.push(next);
            }
            found.insert(key, (position, moves));
            bar.inc(1);
        }
        Ok(found)
    }
}

/// `depth` counts the move itself.
fn value_moves(searches: &mut Searches, position: Position, depth: usize) -> anyhow::Result<Moves> {
    let mut value =
        |next, depth| anyhow::Ok(for_mover(position, next, searches.value(next, depth)?));
    let mut moves = Moves::new();
    for (_, next) in successors(position) {
        moves.push((next, value(next, FIRST_DEPTH.min(depth - 1))?));
    }
    let best = best_of(&moves);
    for (next, first) in moves.iter_mut().filter(|(_, first)| *first >= best - PROMISING) {
        *first = value(*next, depth - 1)?;
    }
    Ok(moves)
}

/// `value` is for the side to move in `next`.
fn for_mover(position: Position, next: Position, value: f32) -> f32 {
    if next.side() == position.side() { value } else { -value }
}

fn best_of(moves: &Moves) -> f32 {
    moves.iter().map(|&(_, value)| value).fold(f32::MIN, f32::max)
}
