//! Opens the games that a tournament has paired. It chose each table's id, so a repeat opens nothing.

use outflank_messages::command::{Answer, Pair};
use outflank_messages::letter::Letter;
use outflank_table::Opening;

use crate::partition::{Draft, Stop};

pub(crate) fn open_paired(draft: &mut Draft, pair: &Pair) -> Result<Answer, Stop> {
    let Pair { table: id, players, setup, may_exist } = pair.clone();
    let exists = draft.is_held(id) || may_exist && draft.find(id)?.is_some();
    if !exists {
        let ([opener, rival], seed, at) = (players, draft.seed(), draft.date());
        draft.open(Opening {
            id,
            opener,
            rival: Some(rival),
            avoid: Vec::new(),
            setup,
            seed,
            at,
        })?;
    }
    let table = draft.show(id)?;
    for player in table.players() {
        if let Some(tournament) = table.calls(player.id) {
            draft.post(player.id, Letter::Called(id, tournament));
        }
    }
    Ok(Answer::Table(Box::new(table)))
}
