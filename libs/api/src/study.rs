//! What someone who is learning is shown: values, hints and coaching.

use outflank_engine::{Colour, Game, Position, Size, Square, TranscriptError};
use outflank_locale::{Language, Message, message};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Error, illegal};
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
            let (number, why) = match fault {
                TranscriptError::Illegal { number, cause } => (number, illegal(cause)),
                TranscriptError::Unreadable { number, .. } => {
                    (number, message!("illegal-unreadable"))
                }
                _ => (1, message!("illegal-unreadable")),
            };
            Error::bad_request(message!("error-moves", number, why))
        })?;
        Ok(game)
    }
}

/// Either may be left out, but they must not disagree.
pub fn first_position(size: Option<Size>, start: Option<Position>) -> Result<Position, Error> {
    let start = start.unwrap_or(Position::start(size.unwrap_or_default()));
    if size.is_some_and(|size| size != start.size()) {
        return Err(Error::bad_request(message!("error-start-size")));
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
    /// From a deep search: the best moves of both sides in turn.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<schema::Square>>, nullable = false)]
    pub line: Option<Vec<Square>>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[schema(as = MoveValue)]
pub struct Value {
    #[schema(value_type = schema::Square)]
    pub square: Square,
    /// The expected final score difference for the side to move.
    pub score: f32,
}

/// A [`Hint`], in no language yet.
#[derive(Debug, Serialize, Deserialize)]
pub struct Suggestion {
    pub idea: Message,
    pub square: Square,
    pub reason: Message,
}

/// [`Coaching`], in no language yet.
#[derive(Debug, Serialize, Deserialize)]
pub struct Remarks {
    pub notes: Vec<Remark>,
    pub advice: Vec<Remark>,
}

/// A [`Note`], in no language yet.
#[derive(Debug, Serialize, Deserialize)]
pub struct Remark {
    pub topic: Topic,
    pub tone: Tone,
    /// What is so in this game.
    pub fact: Option<Message>,
    /// What is so in every game. It follows the fact, but leads in advice.
    pub lesson: Option<Message>,
    pub squares: Vec<Square>,
    pub take_back: bool,
    pub ply: Option<usize>,
}

impl Suggestion {
    pub fn worded(&self, language: &Language) -> Hint {
        let (idea, reason) = (language.word(&self.idea), language.word(&self.reason));
        Hint { idea, square: self.square, reason }
    }
}

impl Remarks {
    pub fn worded(self, language: &Language) -> Coaching {
        let word = |remarks: Vec<Remark>, is_advice| {
            let note = |Remark { topic, tone, fact, lesson, squares, take_back, ply }| {
                let sentences = if is_advice { [lesson, fact] } else { [fact, lesson] };
                let whole = sentences.into_iter().flatten().reduce(Message::then);
                let text = whole.map(|whole| language.word(&whole)).unwrap_or_default();
                Note { topic, tone, text, squares, take_back, ply }
            };
            remarks.into_iter().map(note).collect()
        };
        Coaching { notes: word(self.notes, false), advice: word(self.advice, true) }
    }
}

#[derive(Debug, Serialize)]
pub struct Hint {
    /// It does not name the square.
    pub idea: String,
    pub square: Square,
    pub reason: String,
}

#[derive(Debug, Serialize, ToSchema)]
pub struct Coaching {
    pub notes: Vec<Note>,
    /// At the end: two or three things to work on.
    pub advice: Vec<Note>,
}

#[derive(Debug, Serialize, ToSchema)]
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
    #[serde(skip_serializing_if = "Option::is_none")]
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
