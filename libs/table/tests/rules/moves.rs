use outflank_api::view::{Outcome, Status};
use outflank_table::Reason;

use super::*;

const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

#[test]
fn a_move_is_judged_by_seat_repeat_playing_ply_turn_and_then_legality() {
    let mut scene = Scene::playing("f5d6");
    let (dark, light) = (scene.seat(Colour::Dark), scene.seat(Colour::Light));
    let before = scene.table.clone();
    for (who, ply, square, expected) in [
        (9, 0, "f5", Err(Code::NotSeated)),
        (dark, 0, "f5", Ok(false)),
        (light, 1, "d6", Ok(false)),
        (light, 0, "f5", Err(Code::StalePly)),
        (dark, 0, "e6", Err(Code::StalePly)),
        (light, 3, "a1", Err(Code::Unavailable)),
        (light, 2, "a1", Err(Code::NotYourTurn)),
        (dark, 2, "a1", Err(Code::IllegalMove)),
        (dark, 2, "d4", Err(Code::IllegalMove)),
        (dark, 2, "j10", Err(Code::IllegalMove)),
    ] {
        assert_eq!(scene.place(who, ply, square), expected, "{who} {ply} {square}");
    }
    assert_eq!(scene.table, before);
    assert_eq!(scene.place(dark, 2, "c3"), Ok(true));
}

#[test]
fn a_move_from_another_line_of_undos_is_stale() {
    let mut scene = Scene::playing("");
    let action = |undos| Action::Move { ply: 0, square: "f5".parse().unwrap(), undos: Some(undos) };
    assert_eq!(scene.act(scene.seat(Colour::Dark), action(1)), Err(Code::StalePly));
    assert_eq!(scene.act(scene.seat(Colour::Dark), action(0)), Ok(true));
}

#[test]
fn a_side_with_no_move_passes_and_the_game_goes_on() {
    let scene = Scene::playing("e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8");
    let view = scene.view();
    assert_eq!((view.status, view.turn), (Status::Playing, Some(Colour::Light)));
    assert_eq!(view.turn_ms_left, Some(30_000));
}

#[test]
fn a_wipe_out_ends_the_game_at_once_and_no_timer_runs_on() {
    let mut scene = Scene::playing(WIPE_OUT);
    let view = scene.view();
    let outcome = Outcome {
        winner: Some(Colour::Dark),
        reason: Reason::PlayedOut,
        dark: 13,
        light: 0,
        score: None,
    };
    assert_eq!((view.result, view.turn, view.turn_ms_left), (Some(outcome), None, None));
    assert_eq!(scene.table.next_duty(), None);
    assert_eq!(scene.place(scene.seat(Colour::Dark), 8, "e3"), Ok(false));
    assert_eq!(scene.place(scene.seat(Colour::Light), 9, "a1"), Err(Code::NotPlaying));
}

#[test]
fn resigning_loses_whatever_the_count_and_may_be_repeated() {
    let mut scene = Scene::playing("f5");
    let (dark, light) = (scene.seat(Colour::Dark), scene.seat(Colour::Light));
    assert_eq!(scene.act(9, Action::Resign), Err(Code::NotSeated));
    assert_eq!(scene.act(dark, Action::Resign), Ok(true));
    let outcome = Outcome {
        winner: Some(Colour::Light),
        reason: Reason::Resigned,
        dark: 4,
        light: 1,
        score: None,
    };
    assert_eq!(scene.view().result, Some(outcome));
    assert_eq!(scene.act(dark, Action::Resign), Ok(false));
    assert_eq!(scene.act(light, Action::Resign), Err(Code::NotPlaying));
}

fn against_a_dark_bot() -> Scene {
    let mut scene = Scene::open(Setup { colour: Some(Colour::Light), ..setup(Opponent::Computer) });
    scene.sit(0).unwrap();
    scene
}

fn bot_move(scene: &Scene, square: &str) -> Intent {
    Intent::BotMove { game: scene.table.story.game().clone(), square: square.parse().unwrap() }
}

#[test]
fn a_bots_answer_is_dropped_unless_its_moves_are_still_the_games() {
    let mut scene = against_a_dark_bot();
    let (first, late) = (bot_move(&scene, "f5"), bot_move(&scene, "c4"));
    assert!(scene.apply(&first).unwrap().is_some());
    assert_eq!(scene.apply(&late), Ok(None));
    scene.place(0, 1, "d6").unwrap();
    assert_eq!(
        scene.apply(&late),
        Ok(None),
        "c4 is legal now, but was chosen for another position"
    );
    assert_eq!(scene.apply(&bot_move(&scene, "a1")), Err(Code::IllegalMove));
}

#[test]
fn a_bot_with_no_legal_move_is_not_asked() {
    let mut scene = against_a_dark_bot();
    for pair in "e6f6 c4c5 c6d6 g7f4 g4g6 e7h8 h6g5 g8f8".split(' ') {
        scene.apply(&bot_move(&scene, &pair[..2])).unwrap();
        scene.place(0, scene.table.story.ply(), &pair[2..]).unwrap();
    }
    assert_eq!((scene.table.bot_to_move(), scene.table.turn()), (None, Some(Colour::Light)));
}

#[test]
fn the_timer_never_moves_for_a_bot() {
    let mut scene = against_a_dark_bot();
    scene.wait(60_000);
    assert_eq!(scene.tick(), None);
}
