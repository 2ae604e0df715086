//! Turns seeks into games. A player has one such game at a time, so no repeat of a seek, from any
//! tab or to any owner, can give a second.

use std::time::Duration;

use outflank_api::error::{Code, Error};
use outflank_locale::message;
use outflank_messages::command::{Answer, Seek};
use outflank_messages::letter::Letter;
use outflank_table::{Opening, Opponent, PlayerId, Table, TableId};

use super::pool::suit;
use crate::partition::{Draft, Stop};

/// A player may have many slow games, so only a seek that comes this soon after one is taken for a repeat.
const SLOW_REPEAT: Duration = Duration::from_secs(30);

pub(crate) fn seek(draft: &mut Draft, seek: &Seek) -> Result<Answer, Stop> {
    let (me, now) = (seek.seeker.id, draft.now());
    let date = draft.date();
    let is_sought = |table: &Table| {
        table.setup.opponent == Opponent::Anyone
            && !table.setup.is_quick_match()
            && !table.has_ended()
            && (table.setup.days.is_none()
                || table.setup == seek.terms.into()
                    && seek.with.is_none_or(|other| table.seats_player(other))
                    && date < table.opened_at + SLOW_REPEAT)
    };
    if let Some(id) = draft.tables_of(me, is_sought).pop() {
        return Ok(Answer::Table(Box::new(draft.show(id)?)));
    }
    if let Some(other) = seek.with {
        let theirs = draft.pool.open_seek(other, now).filter(|theirs| suit(theirs, seek)).cloned();
        let gone = || Stop::Refused(Error::new(Code::NotFound, message!("error-seek-gone")));
        let id = open(draft, [&theirs.ok_or_else(gone)?, seek])?;
        return Ok(Answer::Table(Box::new(draft.show(id)?)));
    }
    if draft.pool.is_full(seek) {
        return Err(Stop::Refused(Error::unavailable()));
    }
    if !seek.is_renewal {
        draft.post(me, Letter::SeekEnded(Some(seek.holder)));
    }
    Ok(if draft.pool.put(seek, now) { Answer::Done } else { Answer::SeekEnded })
}

pub(crate) fn unseek(draft: &mut Draft, player: PlayerId) {
    draft.pool.end(player);
    draft.post(player, Letter::SeekEnded(None));
}

/// Gives whether there may be more to pair than the batch had room for.
pub(crate) fn pair(draft: &mut Draft) -> bool {
    let now = draft.now();
    while draft.has_room() {
        let Some([one, other]) = draft.pool.next_match(now) else { return false };
        // If no game can be opened, they go on waiting.
        if open(draft, [&one, &other]).is_err() {
            return false;
        }
    }
    true
}

fn open(draft: &mut Draft, [first, second]: [&Seek; 2]) -> Result<TableId, Stop> {
    let (id, seed, at) = (draft.new_id(), draft.seed(), draft.date());
    let (opener, rival) = (first.seeker.clone(), Some(second.seeker.clone()));
    draft.open(Opening {
        id,
        opener,
        rival,
        avoid: Vec::new(),
        setup: first.terms.into(),
        seed,
        at,
    })?;
    let table = draft.table(id)?.public();
    for player in [first.seeker.id, second.seeker.id] {
        draft.pool.end(player);
        draft.post(player, Letter::Paired(Box::new(table.clone())));
    }
    Ok(id)
}
