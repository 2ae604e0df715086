use outflank_api::view::{Colours, RematchView};
use outflank_table::{Series, rematch_opening};

use super::*;

fn offer(scene: &mut Scene, who: usize) -> Result<bool, Code> {
    scene.act(who, Action::Rematch { table: table_id(scene.table.version) })
}

fn opening_for(scene: &Scene, who: usize) -> Option<Opening> {
    rematch_opening(&scene.table, &player(who).into(), Seed::from([9; 32]), START)
}

fn lost_by(loser: usize) -> Scene {
    let mut scene = Scene::playing("f5");
    scene.act(loser, Action::Resign).unwrap();
    scene
}

fn colour(scene: &Scene, who: usize) -> Option<Colour> {
    scene.table.colour_of(scene.table.seats_of(&player(who).into()).next().unwrap())
}

#[test]
fn colours_swap_and_the_score_follows_the_players_whoever_offers() {
    let mut scene = lost_by(0);
    for (offerer, wins) in [(1, [1, 0]), (0, [0, 2]), (0, [0, 3])] {
        offer(&mut scene, offerer).unwrap();
        assert_eq!(opening_for(&scene, offerer), None, "nobody accepts their own offer");
        let mut next = Scene::at(&opening_for(&scene, 1 - offerer).unwrap());
        assert_eq!(next.sit(9), Err(Code::TableFull));
        next.sit(0).unwrap();
        next.sit(1).unwrap();
        assert_eq!(colour(&next, 0), colour(&scene, 1));
        let series = Series { previous: scene.table.id, wins, draws: 0 };
        assert_eq!((next.view().series, next.view().colours), (Some(series), Colours::Swapped));
        next.act(0, Action::Resign).unwrap();
        scene = next;
    }
}

#[test]
fn an_offer_shows_its_table_only_once_accepted_and_then_for_good() {
    assert_eq!(offer(&mut Scene::playing(""), 0), Err(Code::NotFinished));
    let mut scene = lost_by(0);
    assert_eq!(offer(&mut scene, 9), Err(Code::NotSeated));
    assert_eq!((offer(&mut scene, 1), offer(&mut scene, 1)), (Ok(true), Ok(false)));
    assert_eq!(scene.view().rematch, Some(RematchView { offered_by: 1, table: None }));
    let next = opening_for(&scene, 0).unwrap().id;
    assert_eq!(scene.apply(&Intent::RematchOpened(table_id(999))), Ok(None));
    scene.apply(&Intent::RematchOpened(next)).unwrap();
    assert_eq!(scene.act(1, Action::WithdrawRematch { only: None }), Ok(false));
    assert_eq!((offer(&mut scene, 0), scene.table.next_duty()), (Ok(false), None));
    assert_eq!(scene.view().rematch.unwrap().table, Some(next));
}

#[test]
fn an_offer_is_withdrawn_by_its_maker_declined_by_the_other_or_expires() {
    let mut scene = lost_by(0);
    let withdraw = |only| Action::WithdrawRematch { only };
    offer(&mut scene, 0).unwrap();
    assert_eq!(scene.act(1, withdraw(None)), Ok(false));
    assert_eq!(scene.act(0, Action::DeclineRematch), Ok(false));
    assert_eq!(scene.act(0, withdraw(Some(table_id(999)))), Ok(false), "that was an earlier offer");
    for (who, action) in [(0, withdraw(None)), (1, Action::DeclineRematch)] {
        assert_eq!((scene.act(who, action), scene.view().rematch), (Ok(true), None));
        offer(&mut scene, 0).unwrap();
    }
    scene.wait(119_999);
    assert_eq!(scene.tick(), None);
    scene.wait(1);
    assert_eq!(scene.tick(), Some(Event::RematchDropped));
    assert_eq!(scene.view().active_at, START, "the game's place in the history is unchanged");
}

#[test]
fn a_bot_accepts_at_once_from_either_seat_and_keeps_its_level() {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    scene.apply(&Intent::Join(player(1), Level::ALL[4])).unwrap();
    scene.act(0, Action::Cancel).unwrap();
    scene.sit(1).unwrap();
    scene.act(1, Action::Resign).unwrap();
    offer(&mut scene, 1).unwrap();
    let mut next = Scene::at(&opening_for(&scene, 1).unwrap());
    next.sit(1).unwrap();
    let view = next.view();
    assert_eq!((view.opponent, view.series.unwrap().wins), (Opponent::Computer, [0, 1]));
    assert_eq!(view.seats[1].as_ref().unwrap().bot, Some(Level::ALL[4]));
    assert_ne!(colour(&next, 1), colour(&scene, 1));
}
