//! Which of two copies of a table stands, when the log and SQL come from different backups.

use super::*;

fn supersedes(one: &Scene, other: &Scene) -> bool {
    one.table.progress() > other.table.progress()
}

#[test]
fn a_copy_with_more_moves_stands_however_many_versions_the_other_has_gained() {
    let (mut behind, ahead) = (Scene::playing("f5"), Scene::playing("f5d6c3"));
    (0..5).for_each(|_| behind.come_back());
    assert!(behind.table.version > ahead.table.version);
    assert!(supersedes(&ahead, &behind) && !supersedes(&ahead, &ahead));
}

#[test]
fn a_game_that_was_seen_to_end_stays_ended_however_far_another_copy_has_gone() {
    let (further, mut ended) = (Scene::playing("f5d6c3d3"), Scene::playing("f5"));
    ended.act(0, Action::Resign).unwrap();
    assert!(supersedes(&ended, &further));
}

#[test]
fn a_stale_copy_that_ends_later_gives_way_to_the_first_result() {
    let (mut stale, mut real) = (Scene::playing("f5d6c3d3"), Scene::playing("f5"));
    real.act(0, Action::Resign).unwrap();
    stale.wait(1000);
    stale.act(1, Action::Resign).unwrap();
    assert!(supersedes(&real, &stale));
}

#[test]
fn a_stale_copy_that_was_abandoned_gives_way_to_one_with_more_moves() {
    let (mut stale, real) = (Scene::playing("f5"), Scene::playing("f5d6c3d3"));
    stale.act(0, Action::Leave).unwrap();
    stale.act(1, Action::Leave).unwrap();
    assert!(stale.table.has_ended());
    assert!(supersedes(&real, &stale));
}
