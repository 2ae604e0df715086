use outflank_table::Mover;

use super::*;

fn timer_move(square: &str) -> Option<Event> {
    Some(Event::Moved { square: square.parse().unwrap(), by: Mover::Timer, timing: None })
}

#[test]
fn the_timer_places_the_disc_that_flips_fewest_first_in_reading_order() {
    let mut scene = Scene::playing("");
    scene.wait(30_600);
    assert_eq!(scene.tick(), timer_move("d3"));
    assert_eq!((scene.tick(), scene.view().turn_ms_left), (None, Some(30_000)));

    let mut scene = Scene::playing("f5d6c5f4e3c6d3f6e6d7");
    let position = scene.table.story.game().position();
    let fewest = position.legal_moves().map(|square| (position.flips(square).len(), square)).min();
    scene.wait(30_600);
    assert_eq!(scene.tick(), timer_move(&fewest.unwrap().1.to_string()));
}

#[test]
fn a_move_sent_at_the_last_moment_over_a_slow_link_counts() {
    let mut scene = Scene::playing("");
    // The page heard of the turn 300 ms late, and its move takes 290 ms to arrive.
    scene.wait(30_590);
    assert_eq!(scene.tick(), None);
    assert_eq!(scene.place(scene.seat(Colour::Dark), 0, "f5"), Ok(true));
    scene.wait(10);
    assert_eq!((scene.tick(), scene.table.story.ply()), (None, 1));
}

#[test]
fn a_move_that_loses_the_race_with_the_timer_is_stale_even_on_the_same_square() {
    let mut scene = Scene::playing("");
    scene.wait(30_600);
    scene.tick();
    for square in ["d3", "f5"] {
        assert_eq!(scene.place(scene.seat(Colour::Dark), 0, square), Err(Code::StalePly));
    }
}

#[test]
fn an_untimed_game_has_nothing_due_on_a_persons_turn() {
    let mut scene = Scene::open(Setup { turn_seconds: None, ..setup(Opponent::Friend) });
    scene.sit(0).unwrap();
    scene.sit(1).unwrap();
    assert_eq!((scene.table.next_duty(), scene.view().turn_ms_left), (None, None));
}

#[test]
fn downtime_is_given_back_once_however_it_falls() {
    // Longer than the time left; ending just before the deadline; short.
    for down in [3_600_000, 9_900, 3_000] {
        let mut scene = Scene::playing("");
        scene.wait(20_000);
        scene.down(down);
        let version = scene.table.version;
        scene.come_back();
        assert_eq!(scene.table.version, version + 1, "watchers are shown the new time");
        assert_eq!((scene.tick(), scene.view().turn_ms_left), (None, Some(12_000)));
        scene.wait(12_600);
        assert_eq!(scene.tick(), timer_move("d3"));
        assert_eq!((scene.tick(), scene.view().turn_ms_left), (None, Some(30_000)));
    }
}

#[test]
fn each_outage_in_a_turn_is_given_back() {
    let mut scene = Scene::playing("");
    for _ in 0..2 {
        scene.wait(5_000);
        scene.down(10_000);
        scene.come_back();
    }
    scene.wait(600);
    scene.tick();
    assert_eq!((scene.table.story.ply(), scene.view().turn_ms_left), (0, Some(23_400)));
}

#[test]
fn a_turn_never_grows_beyond_its_full_length() {
    let mut scene = Scene::playing("");
    scene.down(5_000);
    scene.come_back();
    scene.tick();
    assert_eq!(scene.view().turn_ms_left, Some(30_000));
}

#[test]
fn downtime_that_began_after_the_deadline_gives_nothing() {
    let mut scene = Scene::playing("");
    scene.wait(30_500);
    scene.down(60_000);
    scene.come_back();
    assert_eq!(scene.tick(), timer_move("d3"));
}

#[test]
fn a_restart_is_given_back_however_quick() {
    let mut scene = Scene::playing("");
    scene.wait(29_700);
    scene.down(400);
    scene.come_back();
    scene.tick();
    assert_eq!(scene.view().turn_ms_left, Some(2_300));
}
