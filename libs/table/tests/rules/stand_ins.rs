use outflank_api::view::Status;
use outflank_table::{Absence, Reason};

use super::*;

fn absence(scene: &Scene, seat: usize) -> Option<(Absence, u8)> {
    let seat = scene.view().seats[seat].clone().unwrap();
    assert_eq!(seat.absent.is_some(), seat.bot.is_some());
    seat.absent.zip(seat.bot.map(Level::number))
}

fn time_out(scene: &mut Scene) {
    scene.wait(30_600);
    assert!(matches!(scene.tick(), Some(Event::Moved { .. })));
}

/// By whoever is to move, person or bot.
fn play_any(scene: &mut Scene) {
    let (game, seat) = (scene.table.story.game().clone(), scene.table.seat_to_move().unwrap());
    let square = game.position().legal_moves().next().unwrap();
    if scene.table.bot_to_move().is_some() {
        assert!(scene.apply(&Intent::BotMove { game, square }).unwrap().is_some());
    } else {
        assert_eq!(scene.place(seat.index(), game.moves().len(), &square.to_string()), Ok(true));
    }
}

fn rated() -> Scene {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    for seat in 0..2 {
        scene
            .apply(&Intent::Person(account(seat).into(), Action::Sit { nonce: nonce("n") }))
            .unwrap();
    }
    scene
}

/// Dark's seat, after the timer has moved for it twice.
fn dark_goes_away(scene: &mut Scene) -> usize {
    time_out(scene);
    play_any(scene);
    time_out(scene);
    scene.seat(Colour::Dark)
}

#[test]
fn only_two_timer_moves_running_bring_a_bot() {
    let mut scene = Scene::playing("");
    time_out(&mut scene);
    (0..3).for_each(|_| play_any(&mut scene));
    let dark = scene.seat(Colour::Dark);
    time_out(&mut scene);
    assert_eq!(absence(&scene, dark), None);
    play_any(&mut scene);
    time_out(&mut scene);
    assert_eq!(absence(&scene, dark), Some((Absence::Away, 3)));
}

#[test]
fn someone_who_was_away_gets_the_seat_back_with_a_whole_turn_and_the_bots_answer_is_dropped() {
    let mut scene = Scene::playing("");
    let dark = dark_goes_away(&mut scene);
    play_any(&mut scene);
    let game = scene.table.story.game().clone();
    let square = game.position().legal_moves().next().unwrap();
    scene.wait(3000);
    assert_eq!((scene.sit(dark), scene.sit(dark)), (Ok(true), Ok(false)));
    assert_eq!((absence(&scene, dark), scene.view().turn_ms_left), (None, Some(30_000)));
    assert_eq!(scene.apply(&Intent::BotMove { game, square }), Ok(None));
    time_out(&mut scene);
    assert_eq!(absence(&scene, dark), None, "the count starts afresh");
}

#[test]
fn a_move_that_beats_the_bots_takes_the_seat_back() {
    let mut scene = Scene::playing("");
    let dark = dark_goes_away(&mut scene);
    play_any(&mut scene);
    let square = scene.table.story.game().position().legal_moves().next().unwrap();
    assert_eq!(scene.place(dark, 4, &square.to_string()), Ok(true));
    assert_eq!(absence(&scene, dark), None);
}

#[test]
fn leaving_is_for_good_and_does_not_touch_the_opponents_time() {
    let mut scene = Scene::playing("f5");
    let dark = scene.seat(Colour::Dark);
    scene.wait(1000);
    assert_eq!(scene.act(9, Action::Leave), Err(Code::NotSeated));
    assert_eq!(
        (scene.act(dark, Action::Leave), scene.act(dark, Action::Leave)),
        (Ok(true), Ok(false))
    );
    assert_eq!(absence(&scene, dark), Some((Absence::Left, 3)));
    assert_eq!(scene.view().turn_ms_left, Some(29_000));
    play_any(&mut scene);
    for refused in [scene.sit(dark), scene.place(dark, 2, "c3"), scene.act(dark, Action::Resign)] {
        assert_eq!(refused, Err(Code::NotSeated));
    }
    assert_eq!(scene.sit(9), Err(Code::TableFull));
}

#[test]
fn an_untimed_game_cannot_be_left() {
    let mut scene = Scene::open(Setup { turn_seconds: None, ..setup(Opponent::Computer) });
    scene.sit(0).unwrap();
    assert_eq!(scene.act(0, Action::Leave), Err(Code::BadRequest));
}

#[test]
fn a_rated_game_is_forfeit_from_the_bots_first_move_even_if_the_player_returns_and_wins() {
    let mut scene = rated();
    let dark = dark_goes_away(&mut scene);
    play_any(&mut scene);
    assert_eq!(scene.view().forfeit, None);
    play_any(&mut scene);
    scene.sit(dark).unwrap();
    scene.act(1 - dark, Action::Resign).unwrap();
    assert_eq!((scene.view().forfeit, scene.view().rated), (Some(Colour::Dark), true));
    assert_eq!(scene.table.credited_winner(), Some(Colour::Light));
}

fn is_abandoned(scene: &Scene) -> bool {
    scene.view().result.is_some_and(|it| (it.reason, it.winner) == (Reason::Abandoned, None))
}

#[test]
fn a_game_ends_unrated_at_once_if_nobody_can_come_back_or_a_rating_would_wait() {
    let mut both_away = rated();
    (0..4).for_each(|_| time_out(&mut both_away));
    let mut against_a_bot = Scene::open(setup(Opponent::Computer));
    against_a_bot.sit(0).unwrap();
    against_a_bot.act(0, Action::Leave).unwrap();
    for mut scene in [both_away, against_a_bot] {
        let view = scene.view();
        assert!(is_abandoned(&scene) && view.status == Status::Finished);
        assert_eq!((view.rated, view.forfeit, scene.table.next_duty()), (false, None, None));
        assert_eq!((scene.sit(0), scene.table.is_decided()), (Ok(false), false));
    }
}

#[test]
fn a_forfeit_stands_whether_the_winner_leaves_or_goes_away() {
    for leaves in [true, false] {
        let mut scene = rated();
        let dark = scene.seat(Colour::Dark);
        for (ply, square) in ["f5", "d6", "c3", "d3"].into_iter().enumerate() {
            scene.place((dark + ply) % 2, ply, square).unwrap();
        }
        scene.act(dark, Action::Leave).unwrap();
        for _ in 0..2 {
            play_any(&mut scene);
            if leaves {
                scene.act(1 - dark, Action::Leave).unwrap();
                break;
            }
            time_out(&mut scene);
        }
        assert!(is_abandoned(&scene) && scene.view().rated && scene.table.is_decided());
        assert_eq!(scene.table.credited_winner(), Some(Colour::Light));
    }
}

#[test]
fn an_unrated_game_with_nobody_present_waits_a_day() {
    let friends = || {
        let mut scene = Scene::playing("");
        (0..4).for_each(|_| time_out(&mut scene));
        scene
    };
    let against_a_bot = || {
        let mut scene =
            Scene::open(Setup { colour: Some(Colour::Dark), ..setup(Opponent::Computer) });
        scene.sit(0).unwrap();
        dark_goes_away(&mut scene);
        scene
    };
    for make in [&friends as &dyn Fn() -> Scene, &against_a_bot] {
        let (mut back, mut gone) = (make(), make());
        for scene in [&mut back, &mut gone] {
            scene.wait(24 * 3_600_000 - 1);
            assert_eq!((scene.tick(), scene.table.bot_to_move()), (None, None));
            assert_eq!((scene.view().paused, scene.view().turn_ms_left), (true, None));
        }
        assert_eq!(back.sit(0), Ok(true));
        assert_eq!((back.view().paused, back.view().turn_ms_left), (false, Some(30_000)));
        (0..3).for_each(|_| play_any(&mut back));
        gone.wait(1);
        gone.tick();
        assert!(is_abandoned(&gone));
    }
}

#[test]
fn the_view_shows_a_first_missed_turn_until_the_next_move() {
    let mut scene = Scene::playing("");
    let has_missed =
        |scene: &Scene| scene.view().seats[scene.seat(Colour::Dark)].clone().unwrap().missed;
    time_out(&mut scene);
    play_any(&mut scene);
    assert!(has_missed(&scene));
    play_any(&mut scene);
    assert!(!has_missed(&scene));
}
