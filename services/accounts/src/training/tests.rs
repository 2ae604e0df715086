//! What takes days, with time as an argument.

use std::time::Duration;

use outflank_api::player::Player;
use outflank_api::training::{PuzzleView, Verdict};
use outflank_engine::{Effort, Game, Position, Size, analyse};
use outflank_messages::training::{AskPuzzle, AttemptPuzzle, Retry, Which};
use outflank_runtime::Unreachable;
use outflank_table::{PlayerId, Timestamp};

use super::{attempts, expire_some, hand_over, mistakes, puzzles};
use crate::sql::{Connection, Database, DatabaseUrl};

fn day(number: u32) -> Timestamp {
    Timestamp(1 << 40) + Duration::from_hours(24) * number
}

async fn database() -> (Database, tempfile::TempDir) {
    let folder = tempfile::tempdir().unwrap();
    let url = DatabaseUrl::sqlite(&folder.path().join("games.db")).unwrap();
    (Database::open(&url, Unreachable::Fail).await.unwrap(), folder)
}

async fn daily(sql: &mut Connection, me: &Player, on: u32) -> PuzzleView {
    puzzles::show(sql, AskPuzzle { which: Which::Daily, me: Some(me.id) }, day(on)).await.unwrap()
}

async fn solve_daily(sql: &mut Connection, by: &Player, on: u32) -> String {
    let PuzzleView { id, position, .. } = daily(sql, by, on).await;
    let mut game = Game::from_position(position);
    while let Some(best) = analyse(game.position(), Effort::Quick).moves.first() {
        game.play(best.square).unwrap();
    }
    let attempt = AttemptPuzzle { id: id.clone(), by: by.clone(), moves: game.transcript() };
    assert_eq!(attempts::add(sql, attempt, day(on)).await.unwrap().result, Verdict::Solved);
    id
}

#[tokio::test]
async fn a_streak_lasts_a_day_joins_an_accounts_and_a_guests_expires() {
    let (database, _folder) = database().await;
    let sql = &mut *database.read().await.unwrap();
    let [guest, other] = [(); 2].map(|()| Player::guest(PlayerId::random(), "Amber Heron"));
    let account = Player::account(PlayerId::random(), "Ann");
    let mut ids = Vec::new();
    for (by, on) in [
        (&account, 0),
        (&account, 2),
        (&account, 3),
        (&guest, 4),
        (&guest, 4),
        (&guest, 5),
        (&other, 5),
    ] {
        ids.push(solve_daily(sql, by, on).await);
    }
    ids.dedup();
    assert_eq!(ids.len(), 5, "each day has one puzzle for everybody");
    assert_eq!(daily(sql, &account, 4).await.me.unwrap().days, 2);
    assert_eq!(daily(sql, &account, 5).await.me.unwrap().days, 0);
    hand_over(sql, guest.id, account.id).await.unwrap();
    expire_some(sql, day(6)).await.unwrap();
    let PuzzleView { result, me, .. } = daily(sql, &account, 5).await;
    assert_eq!((result, me.map(|me| (me.days, me.solved))), (Some(Verdict::Solved), Some((4, 5))));
    for gone in [guest, other] {
        let PuzzleView { result, me, .. } = daily(sql, &gone, 5).await;
        assert_eq!((result, me.unwrap().solved), (None, 0));
    }
}

#[tokio::test]
async fn a_missed_position_comes_back_after_one_three_and_seven_days() {
    let (database, _folder) = database().await;
    let sql = &mut *database.read().await.unwrap();
    let me = Player::guest(PlayerId::random(), "Amber Heron");
    for (on, is_due, solved) in [
        (0, false, false),
        (0, false, true),
        (1, true, true),
        (3, false, true),
        (4, true, false),
        (5, true, true),
        (8, true, true),
        (14, false, true),
        (15, true, true),
    ] {
        let due = mistakes::list(sql, me.id, day(on)).await.unwrap().due;
        assert_eq!(due.len(), usize::from(is_due), "day {on}");
        let retry =
            Retry { position: Position::start(Size::Eight), played: "f5".parse().unwrap(), solved };
        mistakes::note(sql, &me, retry, day(on)).await.unwrap();
    }
    assert!(mistakes::all_of(sql, me.id).await.unwrap().is_empty());
}
