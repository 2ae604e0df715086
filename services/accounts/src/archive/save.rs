//! Puts tables' states into SQL, and counts their results.

use std::time::{Duration, Instant};

use outflank_table::{Table, Timestamp};

use super::games::{self, Game};
use super::repairs;
use crate::identity::people;
use crate::moderation::actions;
use crate::push::{invitations, turns};
use crate::ratings::results;
use crate::sql::Connection;

/// Work on these holds up a process's other services for about a millisecond.
const TABLES_AT_ONCE: usize = 100;
const LONGEST_REST: Duration = Duration::from_millis(100);

/// Saving a state again changes nothing. Gives whether SQL was further on at any of the tables.
pub(super) async fn save_tables(
    sql: &mut Connection,
    tables: Vec<Table>,
    today: Timestamp,
    is_behind: bool,
) -> anyhow::Result<bool> {
    let (mut tables, mut decided, mut to_repair) = (tables.into_iter(), Vec::new(), false);
    while tables.len() > 0 {
        let (began, some) = (Instant::now(), Vec::from_iter(tables.by_ref().take(TABLES_AT_ONCE)));
        let saved = games::progress(sql, &Vec::from_iter(some.iter().map(|one| one.id))).await?;
        let mut saving = Vec::new();
        for game in with_people(sql, some).await? {
            let table = &game.table;
            let is_nobodys = game.people.iter().flatten().all(|person| person.deleted);
            // An equal version is saved too: after a restored backup it may be another state.
            if saved.get(&table.id) > Some(&table.progress()) {
                repairs::ask(sql, table.id).await?;
                to_repair = true;
            } else if is_nobodys {
                games::remove(sql, table.id).await?;
            } else {
                saving.push(game);
            }
        }
        games::save(sql, &saving, today).await?;
        for game in &saving {
            turns::note(sql, game, Timestamp::now()).await?;
            invitations::note(sql, game, Timestamp::now()).await?;
        }
        decided.extend(saving.into_iter().filter(|game| game.table.is_decided()));
        // A whole core for a burst would hold up moves on a small machine.
        if tables.len() > 0 && !is_behind {
            tokio::time::sleep(began.elapsed().min(LONGEST_REST)).await;
        }
    }
    results::count(sql, &decided).await?;
    Ok(to_repair)
}

pub(super) async fn with_people(
    sql: &mut Connection,
    tables: Vec<Table>,
) -> anyhow::Result<Vec<Game>> {
    let ids = Vec::from_iter(tables.iter().flat_map(Table::players).map(|person| person.id));
    let mut known = actions::renamed_guests(sql, &ids).await?;
    known.extend(people::resolve(sql, &ids).await?);
    Ok(tables.into_iter().map(|table| Game::of(table, &known)).collect())
}
