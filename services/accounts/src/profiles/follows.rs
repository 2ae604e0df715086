//! Whom an account follows.

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_locale::message;
use outflank_messages::accounts::Follows;
use outflank_table::PlayerId;
use sqlx::{query, query_as};

use super::page::no_profile;
use crate::identity::people;
use crate::sql::{Connection, Database};

const MOST: usize = 200;

pub(crate) async fn answer(
    database: &Database,
    Follows { account, change }: Follows,
) -> anyhow::Result<Vec<Player>> {
    let Some((other, follows)) = change else {
        return of(&mut *database.read().await?, account).await;
    };
    let mut sql = database.write_alone().await?;
    let mut statement = "DELETE FROM follows WHERE follower = $1 AND followed = $2";
    if follows {
        if other == account {
            return Err(Error::bad_request(message!("error-follow-self")).into());
        }
        for id in [account, other] {
            people::load(&mut sql, id).await?.ok_or_else(no_profile)?;
        }
        statement =
            "INSERT INTO follows (follower, followed) VALUES ($1, $2) ON CONFLICT DO NOTHING";
    }
    query(statement).bind(account.as_str()).bind(other.as_str()).execute(&mut *sql).await?;
    let followed = of(&mut sql, account).await?;
    if followed.len() > MOST {
        return Err(Error::new(Code::Forbidden, message!("error-follow-most", most = MOST)).into());
    }
    sql.commit().await?;
    Ok(followed)
}

pub(crate) async fn of(sql: &mut Connection, account: PlayerId) -> anyhow::Result<Vec<Player>> {
    let select = "SELECT id, name, program FROM follows JOIN accounts ON id = followed WHERE follower = $1 ORDER BY name, id";
    let rows: Vec<(String, String, i64)> =
        query_as(select).bind(account.as_str()).fetch_all(sql).await?;
    rows.into_iter()
        .map(|(id, name, program)| {
            Ok(Player { program: program == 1, ..Player::account(id.parse()?, name) })
        })
        .collect()
}

pub(crate) async fn remove_all_of(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    let delete = query("DELETE FROM follows WHERE follower = $1 OR followed = $1");
    delete.bind(account.as_str()).execute(sql).await.map(drop)
}
