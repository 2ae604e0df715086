//! A game's moves, with who made each and when.

use outflank_engine::{Colour, Game, IllegalMove, Position, Size, Square};
use serde::{Deserialize, Serialize, Serializer};
use utoipa::ToSchema;

use crate::{Timestamp, millis};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Mover {
    Player,
    Bot,
    Timer,
    /// The draw of a balanced opening.
    Opening,
}

/// Always a legal game: reading one replays it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(try_from = "Packed")]
pub struct Story {
    game: Game,
    movers: Vec<Mover>,
    times: Vec<Timestamp>,
    /// In a game with a clock, the milliseconds that each move was charged.
    spent: Vec<u32>,
    undos: u32,
    hints: u32,
    /// A hint has been given for the move that is now due.
    hinted: bool,
}

impl Story {
    pub fn new(start: Position) -> Self {
        let (movers, times, spent, undos, hints, hinted) = Default::default();
        Self { game: Game::from_position(start), movers, times, spent, undos, hints, hinted }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn movers(&self) -> &[Mover] {
        &self.movers
    }

    pub fn spent(&self) -> &[u32] {
        &self.spent
    }

    /// The milliseconds that a move took. Without a clock, the first has none.
    pub fn took(&self, ply: usize) -> u32 {
        let between = || millis(self.times[ply].since(self.times[ply.saturating_sub(1)]));
        self.spent.get(ply).copied().unwrap_or_else(|| between().try_into().unwrap_or(u32::MAX))
    }

    /// A drawn opening is nobody's moves.
    pub fn has_each_moved(&self, times: usize) -> bool {
        [Colour::Dark, Colour::Light].into_iter().all(|colour| {
            let moves = self.game.moves().iter().zip(&self.movers);
            moves.filter(|(played, by)| played.colour == colour && **by != Mover::Opening).count()
                >= times
        })
    }

    /// The number of moves so far.
    pub fn ply(&self) -> usize {
        self.movers.len()
    }

    pub fn undos(&self) -> u32 {
        self.undos
    }

    pub fn hints(&self) -> u32 {
        self.hints
    }

    pub fn is_hinted(&self) -> bool {
        self.hinted
    }

    pub fn hint(&mut self) {
        (self.hints, self.hinted) = (self.hints + 1, true);
    }

    /// Keeps only the first `ply` moves.
    pub fn undo(&mut self, ply: usize) {
        self.game = self.game.after(ply);
        self.movers.truncate(ply);
        self.times.truncate(ply);
        self.spent.truncate(ply);
        (self.undos, self.hinted) = (self.undos + 1, false);
    }

    /// For the last move.
    pub(crate) fn charge(&mut self, spent: u32) {
        self.spent.push(spent);
    }

    pub fn play(&mut self, square: Square, by: Mover, at: Timestamp) -> Result<(), IllegalMove> {
        self.game.play(square)?;
        self.hinted = false;
        self.movers.push(by);
        // A wall clock can be set back; the story never runs backwards.
        self.times.push(at.max(self.times.last().copied().unwrap_or_default()));
        Ok(())
    }
}

/// The stored form. Every checkpoint carries it, so it is kept small.
#[derive(Serialize, Deserialize)]
struct Packed {
    size: Size,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    start: Option<Position>,
    /// A transcript.
    moves: String,
    /// One letter a move: `p`, `b`, `t` or `o`.
    by: String,
    /// The first move's time, then the milliseconds from each move to the next.
    ms: Vec<u64>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spent: Vec<u32>,
    undos: u32,
    #[serde(default, skip_serializing_if = "is_zero")]
    hints: u32,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    hinted: bool,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl Serialize for Story {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let letter = |mover: &Mover| match mover {
            Mover::Player => 'p',
            Mover::Bot => 'b',
            Mover::Timer => 't',
            Mover::Opening => 'o',
        };
        let mut before = 0;
        Packed {
            size: self.game.size(),
            start: self.game.unusual_start(),
            moves: self.game.transcript(),
            by: self.movers.iter().map(letter).collect(),
            ms: self.times.iter().map(|at| at.0 - std::mem::replace(&mut before, at.0)).collect(),
            spent: self.spent.clone(),
            undos: self.undos,
            hints: self.hints,
            hinted: self.hinted,
        }
        .serialize(serializer)
    }
}

impl TryFrom<Packed> for Story {
    type Error = String;

    fn try_from(packed: Packed) -> Result<Self, String> {
        let mut game = packed.start.map_or_else(|| Game::new(packed.size), Game::from_position);
        game.play_transcript(&packed.moves).map_err(|error| error.to_string())?;
        let mover = |letter| match letter {
            'p' => Ok(Mover::Player),
            'b' => Ok(Mover::Bot),
            't' => Ok(Mover::Timer),
            'o' => Ok(Mover::Opening),
            other => Err(format!("`{other}` names no mover")),
        };
        let movers: Vec<_> = packed.by.chars().map(mover).collect::<Result<_, _>>()?;
        let mut at = 0u64;
        let times: Vec<_> = (packed.ms.iter())
            .map(|&ms| {
                at = at.saturating_add(ms);
                Timestamp(at)
            })
            .collect();
        if movers.len() != game.moves().len()
            || times.len() != movers.len()
            || ![0, movers.len()].contains(&packed.spent.len())
        {
            return Err("the moves, movers and times differ in number".into());
        }
        let Packed { spent, undos, hints, hinted, .. } = packed;
        Ok(Self { game, movers, times, spent, undos, hints, hinted })
    }
}
