//! What someone who is learning is shown: values, hints and coaching.

use outflank_engine::{Colour, Game, Position, Size, Square};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::Error;
use crate::schema;

/// A game so far, as a client gives it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub size: Option<Size>,
    pub start: Option<Position>,
    /// A transcript.
    pub moves: String,
}

impl Line {
    pub fn game(&self) -> Result<Game, Error> {
        let mut game = Game::from_position(first_position(self.size, self.start)?);
        game.play_transcript(&self.moves).map_err(|fault| {
            Error::bad_request(format!("The field `moves` is wrong at {fault}."))
        })?;
        Ok(game)
    }
}

/// Either may be left out, but they must not disagree.
pub fn first_position(size: Option<Size>, start: Option<Position>) -> Result<Position, Error> {
    let start = start.unwrap_or(Position::start(size.unwrap_or_default()));
    if size.is_some_and(|size| size != start.size()) {
        return Err(Error::bad_request("The `start` is a position for another `size`."));
    }
    Ok(start)
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
pub struct Values {
    /// The scores are those of perfect play.
    pub exact: bool,
    /// Whose moves these are, unless the game is over.
    #[schema(value_type = Option<schema::Colour>)]
    pub turn: Option<Colour>,
    /// Best first.
    pub moves: Vec<Value>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = MoveValue)]
pub struct Value {
    #[schema(value_type = schema::Square)]
    pub square: Square,
    /// The expected final score difference for the side to move.
    pub score: f32,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Hint {
    /// It does not name the square.
    pub idea: String,
    pub square: Square,
    pub reason: String,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Coaching {
    pub notes: Vec<Note>,
    /// At the end: two or three things to work on.
    pub advice: Vec<Note>,
}

#[derive(Debug, Serialize, Deserialize, ToSchema)]
pub struct Note {
    pub topic: Topic,
    pub tone: Tone,
    pub text: String,
    /// Those that the text is about.
    #[schema(value_type = Vec<schema::Square>)]
    pub squares: Vec<Square>,
    /// The note offers an undo.
    pub take_back: bool,
    /// In advice: the number of moves before the one that it recalls.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub ply: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    Lesson,
    Good,
    Costly,
    Plain,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub enum Topic {
    Welcome,
    Outflanking,
    TheirMove,
    SeveralLines,
    TheyPass,
    YouPass,
    End,
    CornerOpen,
    CornerLost,
    RiskySquare,
    Edge,
    FewMoves,
    LastSquares,
    CornerGiven,
    CornerMissed,
    BesideCorner,
    Greed,
    OpenedUp,
    Miscounted,
    Overlooked,
    CornerTaken,
    SafeEdge,
    Squeeze,
    Quiet,
    Best,
    Plain,
    CornerLeftOpen,
    EdgeGap,
    GapLeft,
    Wedge,
    /// One from another release, which a page has kept.
    #[serde(other)]
    Unknown,
}
