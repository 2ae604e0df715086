use outflank_api::view::{Colours, Status};
use outflank_table::millis;

use super::*;

fn bots(scene: &Scene) -> [bool; 2] {
    scene.table.seats.each_ref().map(|seat| seat.as_ref().is_some_and(|seat| seat.bot.is_some()))
}

#[test]
fn the_game_starts_when_the_opener_has_sat_too() {
    let mut scene = Scene::open(setup(Opponent::Friend));
    assert_eq!(scene.sit(1), Ok(true));
    assert_eq!(scene.view().status, Status::Waiting);
    assert_eq!(scene.place(1, 0, "f5"), Err(Code::NotPlaying));
    assert_eq!(scene.sit(2), Err(Code::TableFull));
    assert_eq!(scene.sit(0), Ok(true));
    assert_eq!(scene.view().status, Status::Playing);
    assert_eq!(
        scene.table.dark_seat,
        Some(scene.table.draw.seed().unwrap().dark_seat([&nonce("n0"), &nonce("n1")]))
    );
}

#[test]
fn sitting_again_changes_no_nonce_and_takes_no_second_seat() {
    let mut scene = Scene::open(setup(Opponent::Friend));
    scene.sit(0).unwrap();
    assert_eq!(scene.act(0, Action::Sit { nonce: nonce("other") }), Ok(false));
    assert_eq!(
        scene.view().seats.map(|seat| seat.and_then(|seat| seat.nonce)),
        [Some(nonce("n0")), None]
    );
}

#[test]
fn a_chosen_colour_overrides_the_seed() {
    for colour in [Colour::Dark, Colour::Light] {
        let mut scene = Scene::open(Setup { colour: Some(colour), ..setup(Opponent::Computer) });
        scene.sit(0).unwrap();
        assert_eq!(
            (scene.table.colour_of(SeatId::FIRST), scene.view().colours),
            (Some(colour), Colours::Chosen)
        );
    }
}

#[test]
fn a_lone_seeker_gets_a_bot_after_three_seconds_and_well_before_five() {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    scene.sit(0).unwrap();
    assert_eq!(scene.apply(&Intent::Join(player(0), Level::ALL[4])), Ok(None));
    scene.wait(3000);
    assert_eq!(scene.tick(), None);
    scene.wait(500);
    scene.tick();
    assert_eq!((bots(&scene), scene.view().status), ([false, true], Status::Playing));
    assert_eq!(scene.apply(&Intent::Join(player(1), Level::ALL[4])), Err(Code::TableFull));
}

#[test]
fn a_kept_seat_that_is_not_sat_in_goes_to_a_bot() {
    for present in [0, 1] {
        let mut scene = Scene::open(setup(Opponent::Anyone));
        scene.apply(&Intent::Join(player(1), Level::ALL[4])).unwrap();
        scene.sit(present).unwrap();
        scene.wait(4000);
        assert_eq!(scene.tick(), None);
        scene.wait(100);
        scene.tick();
        assert_eq!(
            (bots(&scene), scene.view().status),
            ([present == 1, present == 0], Status::Playing)
        );
        assert_eq!(scene.sit(1 - present), Err(Code::TableFull));
        let level = scene.view().seats[1 - present].as_ref().unwrap().bot.unwrap();
        assert_eq!(level.number(), [2, 5][present], "the level that the one who came asked for");
    }
}

#[test]
fn a_table_that_never_starts_is_closed() {
    for opponent in [Opponent::Computer, Opponent::Friend, Opponent::Anyone] {
        let mut scene = Scene::open(setup(opponent));
        while let Some((_, left)) = scene.table.next_duty() {
            scene.wait(millis(left));
            assert!(scene.tick().is_some());
        }
        assert_eq!((scene.view().status, scene.view().seed), (Status::Cancelled, None));
        assert_eq!(scene.sit(0), Err(Code::NotPlaying));
    }
}

#[test]
fn only_someone_with_a_seat_cancels_and_only_before_the_start() {
    let mut scene = Scene::open(setup(Opponent::Friend));
    assert_eq!(scene.act(1, Action::Cancel), Err(Code::NotSeated));
    assert_eq!(scene.act(0, Action::Cancel), Ok(true));
    assert_eq!(scene.act(0, Action::Cancel), Ok(false));
    assert_eq!(Scene::playing("").act(0, Action::Cancel), Err(Code::NotWaiting));
}

#[test]
fn a_seeker_has_a_game_within_five_seconds_however_late_someone_is_paired_and_never_sits() {
    for paired_at in [0, 1000, 3499] {
        let mut scene = Scene::open(setup(Opponent::Anyone));
        scene.sit(0).unwrap();
        scene.wait(paired_at);
        scene.apply(&Intent::Join(player(1), Level::default())).unwrap();
        scene.wait(1299);
        assert_eq!(scene.tick(), None, "there is time to sit");
        scene.wait(4800 - 1299 - paired_at);
        scene.tick();
        assert_eq!((bots(&scene), scene.view().status), ([false, true], Status::Playing));
    }
}

#[test]
fn a_seeker_whose_line_has_gone_gets_the_bot_and_no_person() {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    scene.sit(0).unwrap();
    assert_eq!([(); 2].map(|()| scene.act(0, Action::StopSeeking)), [Ok(true), Ok(false)]);
    assert_eq!(scene.apply(&Intent::Join(player(1), Level::default())), Err(Code::TableFull));
}

#[test]
fn whom_a_seeker_has_blocked_is_never_shown_and_goes_with_the_free_seat() {
    let mut scene =
        Scene::at(&Opening { avoid: vec![player(2).id], ..opening(setup(Opponent::Anyone)) });
    assert_eq!((scene.table.avoid.len(), scene.table.public().avoid.len()), (1, 0));
    scene.apply(&Intent::Join(player(1), Level::default())).unwrap();
    assert_eq!(scene.table.avoid, []);
}

#[test]
fn a_paired_seeker_who_cancels_leaves_the_other_a_bot() {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    scene.sit(0).unwrap();
    scene.apply(&Intent::Join(player(1), Level::default())).unwrap();
    assert_eq!(scene.act(1, Action::Cancel), Ok(true));
    assert_eq!((bots(&scene), scene.view().status), ([false, true], Status::Playing));
}

fn challenge() -> Scene {
    Scene::open(Setup { challenged: Some(player(1).id), ..setup(Opponent::Friend) })
}

#[test]
fn only_the_challenged_player_may_sit_or_decline() {
    let mut scene = challenge();
    assert_eq!(
        (scene.sit(2), scene.act(2, Action::Cancel)),
        (Err(Code::Forbidden), Err(Code::NotSeated))
    );
    assert_eq!(scene.act(0, Action::SeatBot { level: None }), Err(Code::Forbidden));
    assert_eq!((scene.sit(1), scene.table.open_challenge()), (Ok(true), None));
    for who in [0, 1] {
        let mut scene = challenge();
        scene.act(who, Action::Cancel).unwrap();
        assert_eq!(
            (scene.view().cancelled_by, scene.sit(1)),
            (Some(player(who).id), Err(Code::NotPlaying))
        );
    }
}

#[test]
fn a_challenge_expires_after_two_minutes() {
    let mut scene = challenge();
    scene.wait(120_000);
    assert_eq!(scene.tick(), None);
    scene.wait(600);
    assert_eq!(scene.tick(), Some(Event::Cancelled { by: None }));
}

#[test]
fn the_opener_gives_a_private_tables_free_seat_to_a_bot_unless_a_friend_was_first() {
    let seat_bot = || Action::SeatBot { level: Some(Level::ALL[3]) };
    let mut scene = Scene::open(setup(Opponent::Friend));
    scene.sit(0).unwrap();
    assert_eq!(scene.act(1, seat_bot()), Err(Code::NotSeated));
    assert_eq!((scene.act(0, seat_bot()), scene.act(0, seat_bot())), (Ok(true), Ok(false)));
    assert_eq!((bots(&scene), scene.view().status), ([false, true], Status::Playing));
    assert_eq!(Scene::playing("").act(0, seat_bot()), Err(Code::TableFull));
}
