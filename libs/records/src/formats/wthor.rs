//! The WTHOR base. A `.wtb` file has a header, and then for each game the numbers of its tournament
//! and players, two scores, and 60 moves as 10 × row + column, padded with zeros. A `.jou` file
//! lists the players, and a `.trn` file the tournaments.

use encoding_rs::WINDOWS_1252;
use outflank_engine::{Position, Size, Square};

use crate::error::{Cause, Error};
use crate::games::{Games, Stop};
use crate::record::Details;
use crate::replay::{Action, Step, replay};
use crate::{Date, Format, Names, Outcome, Record, text};

const HEADER: usize = 16;
const GAME: usize = 68;
const BEFORE_MOVES: usize = 8;
const PLAYER: usize = 20;
const TOURNAMENT: usize = 26;

/// The names that games refer to by number.
#[derive(Default)]
pub(crate) struct Lists<'a> {
    players: &'a [[u8; PLAYER]],
    tournaments: &'a [[u8; TOURNAMENT]],
}

impl<'a> Lists<'a> {
    /// Whether the file is one of the two lists. Their headers are alike, so its length tells which.
    pub(crate) fn take(&mut self, bytes: &'a [u8]) -> bool {
        let Some((header, body)) = bytes.split_first_chunk::<HEADER>() else { return false };
        let names = usize::from(number(header, 8));
        match body.len().checked_div(names).filter(|_| recognises(bytes) && games(header) == 0) {
            Some(PLAYER) => self.players = body.as_chunks().0,
            Some(TOURNAMENT) => self.tournaments = body.as_chunks().0,
            _ => return false,
        }
        true
    }
}

/// It has no signature. But no text opens with the century as a byte, or has a zero at the top of
/// the count of games and the board's size after it.
pub(crate) fn recognises(bytes: &[u8]) -> bool {
    matches!(bytes, [19..=21, ..] | [0, _, _, _, _, _, _, 0, _, _, _, _, 0 | 8 | 10, ..])
}

pub(crate) fn read(bytes: &[u8], lists: &Lists, found: &mut Games) -> Result<(), Stop> {
    let (header, body) = (bytes.split_first_chunk::<HEADER>())
        .ok_or_else(|| Cause::Truncated("it stops inside the WTHOR header".into()))?;
    if !matches!(header[12], 0 | 8) {
        let size = header[12];
        Err(Cause::Damaged(format!("WTHOR is read for a board of 8, and this says {size}")))?;
    }
    let (stated, (whole, left_over)) = (games(header), body.as_chunks::<GAME>());
    let counts = format!("its header counts {stated} games, and it holds {}", whole.len());
    let fault = match stated {
        0 if number(header, 8) > 0 => {
            Err(Cause::Damaged("it is a list of names, of the wrong length".into()))?
        }
        0 => Err(Cause::Empty)?,
        _ if whole.len() < stated => Some(Cause::Truncated(counts)),
        _ if whole.len() > stated => Some(Cause::Damaged(counts)),
        _ if left_over.iter().any(|&byte| byte != 0 && !byte.is_ascii_whitespace()) => {
            Some(Cause::Damaged("more follows its last game".into()))
        }
        _ => None,
    };
    let date = Date::new(number(header, 10).into(), None, None);
    for game in whole.iter().take(stated) {
        found.add(Format::Wthor, record(game, lists, date))?;
    }
    fault.map_or(Ok(()), |cause| Err(cause.into()))
}

fn record(game: &[u8; GAME], lists: &Lists, date: Option<Date>) -> Result<Record, Error> {
    let moves = &game[BEFORE_MOVES..];
    let played = moves.iter().rposition(|&code| code != 0).map_or(0, |last| last + 1);
    let step = |&code: &u8| {
        Step::from(match (code % 10, code / 10) {
            (column @ 1..=8, row @ 1..=8) => {
                Action::Place(Square::new(column - 1, row - 1).expect("it is on the board"))
            }
            _ => Action::Unreadable(Cause::NotASquare(format!("the code {code}"))),
        })
    };
    let steps = Vec::from_iter(moves[..played].iter().map(step));
    let player = |at| name(lists.players, number(game, at));
    let details = Details {
        names: Names { dark: player(2), light: player(4) },
        title: name(lists.tournaments, number(game, 0)),
        date,
        result: 64_u8.checked_sub(game[6]).map(|light| Outcome::Score(game[6], light)),
    };
    Ok(details.of(replay(Some(Position::start(Size::Eight)), &steps)?))
}

/// Names end with a zero, and are in the base's own charset. It writes `???` for an unknown one.
fn name<const LENGTH: usize>(list: &[[u8; LENGTH]], number: u16) -> Option<String> {
    let bytes = list.get(usize::from(number))?.split(|&byte| byte == 0).next()?;
    text::name(&WINDOWS_1252.decode_without_bom_handling(bytes).0).filter(|name| name != "???")
}

fn games(header: &[u8; HEADER]) -> usize {
    u32::from_le_bytes([header[4], header[5], header[6], header[7]]) as usize
}

fn number(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
