//! Reads the audit log, and from it what is in force for a player.

use std::collections::HashMap;

use outflank_api::conduct::{Conduct, Sanction};
use outflank_api::moderation::{Action, ActionKind, AuditLog};
use outflank_api::player::Player;
use outflank_messages::moderation::AskLog;
use outflank_table::PlayerId;
use sqlx::any::AnyRow;
use sqlx::{AssertSqlSafe, Row, query, query_as};

use super::{id_in, word_in};
use crate::ratings::refunds;
use crate::sql::{Connection, ROWS_AT_ONCE, placeholders, time};

const PAGE: usize = 50;

macro_rules! select_actions {
    ($rest:literal) => {
        concat!(
            "SELECT actions.*, (SELECT COUNT(*) FROM refunds WHERE action = actions.id) AS refunds, ",
            "(SELECT COUNT(*) FROM accounts WHERE accounts.id = player) AS of_account, ",
            "(SELECT COUNT(*) FROM accounts WHERE accounts.id = moderator) AS by_account FROM actions ",
            $rest
        )
    };
}

fn action_from(row: &AnyRow) -> anyhow::Result<Action> {
    let flag = |column| row.try_get::<i64, _>(column).map(|number| number == 1);
    let person = |id: String, name, account| {
        let name: Option<String> = row.try_get(name)?;
        anyhow::Ok(Player {
            account: flag(account)?,
            ..Player::guest(id.parse()?, name.unwrap_or_default())
        })
    };
    let by: Option<String> = row.try_get("moderator")?;
    Ok(Action {
        id: id_in(row, "id")?.unwrap_or_default(),
        kind: word_in(row, "kind")?,
        player: person(row.try_get("player")?, "name", "of_account")?,
        by: by.map(|id| person(id, "moderator_name", "by_account")).transpose()?,
        reason: row.try_get("reason")?,
        at: time(row.try_get("taken_at")?),
        until: row.try_get::<Option<i64>, _>("ends_at")?.map(time),
        report: id_in(row, "report")?,
        undoes: id_in(row, "undoes")?,
        cheating: flag("cheating")?,
        refunds: id_in(row, "refunds")?.unwrap_or_default(),
        in_force: flag("in_force")?,
        undone: flag("undone")?,
    })
}

pub(super) async fn load(sql: &mut Connection, id: u32) -> anyhow::Result<Option<Action>> {
    let row =
        query(select_actions!("WHERE id = $1")).bind(i64::from(id)).fetch_optional(sql).await?;
    row.as_ref().map(action_from).transpose()
}

pub(crate) async fn log(sql: &mut Connection, asked: AskLog) -> anyhow::Result<AuditLog> {
    let rows = query(select_actions!("WHERE id < $1 AND in_force >= $2 ORDER BY id DESC LIMIT $3"))
        .bind(asked.before.map_or(i64::MAX, i64::from))
        .bind(i64::from(asked.only_in_force))
        .bind(PAGE as i64 + 1)
        .fetch_all(sql)
        .await?;
    let actions = rows.iter().take(PAGE).map(action_from).collect::<Result<Vec<_>, _>>()?;
    let next = actions.last().filter(|_| rows.len() > PAGE).map(|last| last.id);
    Ok(AuditLog { actions, next })
}

/// The latest first. Those in force are never left out.
pub(super) async fn of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Vec<Action>> {
    let select =
        query(select_actions!("WHERE player = $1 ORDER BY in_force DESC, id DESC LIMIT 100"));
    let rows = select.bind(player.as_str()).fetch_all(sql).await?;
    let mut actions = rows.iter().map(action_from).collect::<Result<Vec<_>, _>>()?;
    actions.sort_by_key(|action| std::cmp::Reverse(action.id));
    Ok(actions)
}

pub(crate) async fn conduct(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Conduct> {
    let mut conduct = Conduct { refunds: refunds::of(sql, player).await?, ..Conduct::default() };
    for Action { kind, reason, at, until, in_force, .. } in of(sql, player).await?.into_iter().rev()
    {
        conduct.moderator |= in_force && kind == ActionKind::Appoint;
        if in_force && kind.is_sanction() {
            conduct.sanctions.push(Sanction { kind, reason, at, until });
        }
    }
    Ok(conduct)
}

/// Those of these who are guests, with a name that a moderator gave them.
pub(crate) async fn renamed_guests(
    sql: &mut Connection,
    ids: &[PlayerId],
) -> anyhow::Result<HashMap<PlayerId, Player>> {
    let mut found = HashMap::new();
    for ids in ids.chunks(ROWS_AT_ONCE) {
        let select = format!(
            "SELECT player, new_name FROM actions JOIN guests ON guests.id = player
             WHERE player IN {} AND in_force = 1 AND new_name IS NOT NULL ORDER BY actions.id",
            placeholders(sql, 0, 1, ids.len())
        );
        let select = query_as::<_, (String, String)>(AssertSqlSafe(select));
        for (id, name) in
            ids.iter().fold(select, |s, id| s.bind(id.as_str())).fetch_all(&mut *sql).await?
        {
            found.insert(id.parse()?, Player::guest(id.parse()?, name));
        }
    }
    Ok(found)
}
