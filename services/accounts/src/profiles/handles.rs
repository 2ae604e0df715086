//! Handles: short, in plain letters, and never two that look alike.

use outflank_api::error::{Code, Error};
use outflank_locale::message;
use outflank_table::PlayerId;
use sqlx::{query, query_as, query_scalar};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::identity::name;
use crate::sql::{Connection, Database};

const SHORTEST: usize = 3;
/// An id is longer, so an address cannot be both.
const LONGEST: usize = 18;
/// An account holds this many of its earlier handles, so that links last and nobody steps into them.
const EARLIER: i64 = 3;
/// They would speak for the site.
const RESERVED: [&str; 7] =
    ["outflank", "admin", "administrator", "moderator", "staff", "support", "guest"];

/// As it is stored, from how it was typed.
fn tidy(typed: &str) -> String {
    typed.nfkc().collect::<String>().trim().trim_start_matches('@').to_lowercase()
}

fn outline(handle: &str) -> String {
    let alike = [
        ("-", ""),
        ("0", "o"),
        ("1", "l"),
        ("i", "l"),
        ("5", "s"),
        ("m", "rn"),
        ("w", "vv"),
        ("d", "cl"),
    ];
    alike.iter().fold(handle.to_owned(), |text, (one, other)| text.replace(one, other))
}

fn check(typed: &str) -> Result<String, Error> {
    let handle = tidy(typed);
    let is_word =
        |word: &str| !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric());
    if !(SHORTEST..=LONGEST).contains(&handle.len()) || !handle.split('-').all(is_word) {
        return Err(Error::bad_request(message!("error-handle", least = SHORTEST, most = LONGEST)));
    }
    if outflank_decency::is_offensive(&handle) {
        return Err(Error::bad_request(message!("error-name-offensive")));
    }
    if name::check(&handle).is_err()
        || RESERVED.iter().any(|word| {
            handle.split('-').chain([&*handle]).any(|part| outline(word) == outline(part))
        })
    {
        return Err(taken());
    }
    Ok(handle)
}

fn taken() -> Error {
    Error::new(Code::Forbidden, message!("error-handle-taken"))
}

/// The first that is free becomes a new account's. All but one end in a number.
fn suggestions(name: &str) -> impl Iterator<Item = String> {
    let plain = String::from_iter(name.nfkd().filter(|c| !is_combining_mark(*c)));
    let words = plain.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let whole = Vec::from_iter(words).join("-");
    let numbered = |stem: &str, digits: u32| {
        let stem = stem[..stem.len().min(LONGEST - 1 - digits as usize)].trim_end_matches('-');
        format!("{stem}-{}", rand::random_range(10u64.pow(digits - 1)..10u64.pow(digits)))
    };
    let mut all = vec![whole.clone()];
    all.extend([2, 3, 4].map(|digits| numbered(&whole, digits)));
    all.extend((5..=11).map(|digits| numbered("player", digits)));
    all.into_iter().filter_map(|handle| check(&handle).ok())
}

pub(crate) async fn of(sql: &mut Connection, account: PlayerId) -> sqlx::Result<Option<String>> {
    Ok(all_of(sql, account).await?.into_iter().next())
}

/// The latest first.
pub(crate) async fn all_of(sql: &mut Connection, account: PlayerId) -> sqlx::Result<Vec<String>> {
    let select = query_scalar("SELECT handle FROM handles WHERE account = $1 ORDER BY turn DESC");
    select.bind(account.as_str()).fetch_all(sql).await
}

/// A look-alike leads nowhere.
pub(crate) async fn owner(sql: &mut Connection, typed: &str) -> anyhow::Result<Option<PlayerId>> {
    let handle = tidy(typed);
    if !handle.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(None);
    }
    let select = query_scalar("SELECT account FROM handles WHERE outline = $1 AND handle = $2");
    let id: Option<String> =
        select.bind(outline(&handle)).bind(&handle).fetch_optional(sql).await?;
    Ok(id.map(|id| id.parse()).transpose()?)
}

pub(crate) async fn choose(
    sql: &mut Connection,
    account: PlayerId,
    typed: &str,
) -> anyhow::Result<()> {
    if claim(sql, account, &check(typed)?).await? { Ok(()) } else { Err(taken().into()) }
}

/// Unless it has one. The transaction must be the only writer, as for any change to an account.
pub(crate) async fn give(sql: &mut Connection, account: PlayerId, name: &str) -> sqlx::Result<()> {
    if of(sql, account).await?.is_none() {
        for handle in suggestions(name) {
            if claim(sql, account, &handle).await? {
                break;
            }
        }
    }
    Ok(())
}

/// For accounts from before handles, the oldest first.
pub(crate) async fn give_to_all(database: &Database) -> anyhow::Result<()> {
    let select = "SELECT id, name FROM accounts WHERE subject IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM handles WHERE account = accounts.id) ORDER BY created_at, id LIMIT 50000";
    loop {
        let lacking: Vec<(String, String)> =
            query_as(select).fetch_all(&mut *database.read().await?).await?;
        if lacking.is_empty() {
            return Ok(());
        }
        for some in lacking.chunks(100) {
            let mut sql = database.write_alone().await?;
            for (id, name) in some {
                give(&mut sql, id.parse()?, name).await?;
            }
            sql.commit().await?;
        }
    }
}

pub(crate) async fn release(sql: &mut Connection, account: PlayerId) -> sqlx::Result<()> {
    query("DELETE FROM handles WHERE account = $1")
        .bind(account.as_str())
        .execute(sql)
        .await
        .map(drop)
}

/// False if it, or one like it, is another's.
pub(crate) async fn claim(
    sql: &mut Connection,
    account: PlayerId,
    handle: &str,
) -> sqlx::Result<bool> {
    let upsert = "INSERT INTO handles (outline, handle, account, turn)
        SELECT $1, $2, id, 1 + COALESCE((SELECT MAX(turn) FROM handles WHERE account = $3), 0)
            FROM accounts WHERE id = $3 AND subject IS NOT NULL
        ON CONFLICT (outline) DO UPDATE SET handle = excluded.handle, turn = excluded.turn
            WHERE handles.account = excluded.account";
    let upsert = query(upsert).bind(outline(handle)).bind(handle).bind(account.as_str());
    let is_mine = upsert.execute(&mut *sql).await?.rows_affected() == 1;
    let trim = "DELETE FROM handles WHERE account = $1
        AND turn NOT IN (SELECT turn FROM handles WHERE account = $1 ORDER BY turn DESC LIMIT $2)";
    query(trim).bind(account.as_str()).bind(1 + EARLIER).execute(sql).await?;
    Ok(is_mine)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_handle_is_plain_however_it_is_typed() {
        for typed in ["ada-9", " @Ada-9 ", "＠ＡＤＡ－９"] {
            assert_eq!(check(typed).unwrap(), "ada-9");
        }
        for typed in [
            "ab",
            "-ada",
            "a--b",
            "a b c",
            "аda",
            "ada\0",
            "a".repeat(19).as_str(),
            "sphinx",
            "0utf1ank",
            "admin-2",
        ] {
            assert!(check(typed).is_err(), "{typed}");
        }
    }

    #[test]
    fn those_that_look_alike_have_one_outline() {
        for (one, other) in [("william", "vv1ll1arn"), ("boss", "b-055"), ("david", "clavid")] {
            assert_eq!(outline(one), outline(other));
        }
        assert_ne!(outline("anna"), outline("ana"));
    }

    #[test]
    fn any_name_gives_one() {
        assert_eq!(suggestions("Zoë O’Neil").next().unwrap(), "zoe-o-neil");
        assert!(
            suggestions("Amber Kingfisher the Third")
                .next()
                .unwrap()
                .starts_with("amber-kingfishe-")
        );
        assert!(suggestions("李明").next().unwrap().starts_with("player-"));
    }
}
