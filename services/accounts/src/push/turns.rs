//! Whom each slow game waits for. A new turn calls its player, and again when a fifth of its time is left.

use outflank_messages::push::Turns;
use outflank_table::{Mover, Phase, PlayerId, SeatId, Table, Timestamp};
use sqlx::{query, query_scalar};

use super::notifications::{self, Notification};
use crate::archive::games::{self, Game};
use crate::identity::people;
use crate::sql::{Connection, ms};

const MOST_LISTED: i64 = 200;

/// For a game that has just been saved. Saving it again calls nobody again.
pub(crate) async fn note(
    sql: &mut Connection,
    Game { table, people }: &Game,
    now: Timestamp,
) -> anyhow::Result<()> {
    let Some(days) = table.setup.days else { return Ok(()) };
    let has_sat = |seat: &SeatId| table.seats[*seat].as_ref().is_some_and(|it| it.nonce.is_some());
    let (seat, kind) = match table.phase {
        Phase::Playing if table.story.has_each_moved(1) => (table.seat_to_move(), "turn"),
        Phase::Playing => (table.seat_to_move(), "begun"),
        Phase::Waiting => {
            ([SeatId::SECOND, SeatId::FIRST].into_iter().find(|it| !has_sat(it)), "challenge")
        }
        _ => (None, ""),
    };
    let mut player = seat.and_then(|seat| people[seat].as_ref()).map(|it| it.id);
    if let Some(challenged) =
        table.setup.challenged.filter(|_| player.is_none() && table.phase == Phase::Waiting)
    {
        player = Some(
            people::resolve(sql, &[challenged])
                .await?
                .get(&challenged)
                .map_or(challenged, |it| it.id),
        );
    }
    let (id, other) = (table.id.as_str(), seat.and_then(|seat| people[seat.other()].as_ref()));
    let Some(player) = player else {
        if table.phase == Phase::Waiting {
            // An invitation waits for nobody in particular. Its row keeps it from expiring early.
            let insert = "INSERT INTO turns VALUES ($1, '', '', 0, 0) ON CONFLICT DO NOTHING";
            return Ok(query(insert).bind(id).execute(sql).await.map(drop)?);
        }
        query("DELETE FROM turns WHERE game = $1").bind(id).execute(&mut *sql).await?;
        return Ok(notifications::withdraw(sql, id).await?);
    };
    let is_playing = table.phase == Phase::Playing;
    let step = if is_playing { table.progress().steps.cast_signed() + 1 } else { 0 };
    let ends_at = if is_playing {
        table.active_at + days.duration()
    } else {
        now + table.wait.map(|it| it.left()).unwrap_or_default()
    };
    let upsert = "INSERT INTO turns VALUES ($1, $2, $3, $4, $5) ON CONFLICT (game) DO UPDATE
        SET player = $2, other = $3, step = $4, ends_at = $5 WHERE turns.step <> $4 OR turns.player <> $2";
    let upsert =
        query(upsert).bind(id).bind(player.as_str()).bind(other.map_or("", |it| it.id.as_str()));
    if upsert.bind(step).bind(ms(ends_at)).execute(&mut *sql).await?.rows_affected() == 0 {
        return Ok(());
    }
    notifications::withdraw(sql, id).await?;
    let call = Notification { kind, topic: id, step, name: other.map_or("", |it| &it.name) };
    // A bot answers while its opponent is still there.
    if other.is_some() {
        notifications::post(sql, player, &call, (now, ends_at)).await?;
    }
    if is_playing {
        let reminder = Notification { kind: "reminder", ..call };
        notifications::post(sql, player, &reminder, (ends_at - days.duration() / 5, ends_at))
            .await?;
    }
    // Whoever made the invitation is told that it was taken, also when the first move is not theirs.
    if let Some(opener) = other.filter(|_| {
        kind == "begun"
            && seat == Some(SeatId::SECOND)
            && table.story.movers().iter().all(|by| *by == Mover::Opening)
    }) {
        let name = people[SeatId::SECOND].as_ref().map_or("", |it| &it.name);
        notifications::post(
            sql,
            opener.id,
            &Notification { kind: "accepted", name, ..call },
            (now, ends_at),
        )
        .await?;
    }
    Ok(())
}

pub(crate) async fn of(sql: &mut Connection, player: PlayerId) -> anyhow::Result<Turns> {
    let select = query_scalar::<_, String>(
        "SELECT game FROM turns WHERE player = $1 ORDER BY ends_at LIMIT $2",
    );
    let ids = select.bind(player.as_str()).bind(MOST_LISTED).fetch_all(&mut *sql).await?;
    let select = query(
        "SELECT game FROM turns WHERE other = $1 UNION ALL SELECT endpoint FROM subscriptions WHERE player = $1 LIMIT 1",
    );
    let active =
        !ids.is_empty() || select.bind(player.as_str()).fetch_optional(sql).await?.is_some();
    Ok(Turns { tables: ids.iter().map(|id| id.parse()).collect::<Result<_, _>>()?, active })
}

pub(crate) async fn challenges(
    sql: &mut Connection,
    player: PlayerId,
) -> anyhow::Result<Vec<Table>> {
    let select = "SELECT game FROM turns WHERE step = 0 AND (player = $1 OR other = $1) LIMIT $2";
    let select = query_scalar::<_, String>(select).bind(player.as_str()).bind(MOST_LISTED);
    let mut tables = Vec::new();
    for id in select.fetch_all(&mut *sql).await? {
        tables.extend(games::load(sql, id.parse()?).await?);
    }
    Ok(tables.iter().filter(|table| table.open_challenge().is_some()).map(Table::public).collect())
}

pub(crate) async fn hand_over(
    sql: &mut Connection,
    guest: PlayerId,
    account: PlayerId,
) -> sqlx::Result<()> {
    for update in [
        "UPDATE turns SET player = $2 WHERE player = $1",
        "UPDATE turns SET other = $2 WHERE other = $1",
    ] {
        query(update).bind(guest.as_str()).bind(account.as_str()).execute(&mut *sql).await?;
    }
    Ok(())
}
