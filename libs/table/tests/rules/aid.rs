//! Undos, hints, and games from a set position.

use super::*;

/// Dark passes after it.
const TO_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

impl Scene {
    /// Player 0 has dark against a bot, after `transcript`.
    fn against_a_bot(transcript: &str) -> Self {
        let mut scene =
            Self::open(Setup { colour: Some(Colour::Dark), ..setup(Opponent::Computer) });
        scene.sit(0).unwrap();
        for square in transcript.as_bytes().chunks(2).map(|name| str::from_utf8(name).unwrap()) {
            match scene.table.bot_to_move() {
                Some(_) => drop(scene.apply(&scene.answer(square)).unwrap().unwrap()),
                None => drop(scene.place(0, scene.table.story.ply(), square).unwrap()),
            }
        }
        scene
    }

    fn answer(&self, square: &str) -> Intent {
        Intent::BotMove { game: self.table.story.game().clone(), square: square.parse().unwrap() }
    }

    fn undo(&mut self, undos: u32) -> Result<bool, Code> {
        self.act(0, Action::Undo { undos })
    }

    fn hint(&mut self, ply: usize, undos: u32) -> Result<bool, Code> {
        self.act(0, Action::Hint { ply, undos })
    }
}

#[test]
fn one_undo_returns_to_the_last_decision_through_a_pass_with_a_whole_turn() {
    let mut scene = Scene::against_a_bot(&format!("{TO_A_PASS}c3"));
    scene.wait(9000);
    assert_eq!(scene.undo(0), Ok(true));
    let view = scene.view();
    assert_eq!(scene.table.story.game().transcript(), TO_A_PASS[..28]);
    assert_eq!((view.moved_by.len(), view.undos), (14, 1));
    assert_eq!((view.turn, view.turn_ms_left), (Some(Colour::Dark), Some(30_000)));
    assert!(!scene.table.is_unaided());
}

#[test]
fn an_answer_from_before_an_undo_is_dropped_though_its_ply_matches_and_it_is_legal() {
    let mut scene = Scene::against_a_bot("f5");
    let late = scene.answer("f6");
    scene.undo(0).unwrap();
    assert_eq!(scene.apply(&late), Ok(None));
    scene.place(0, 0, "e6").unwrap();
    assert_eq!(scene.apply(&late), Ok(None));
    assert!(scene.apply(&scene.answer("f6")).unwrap().is_some());
}

#[test]
fn a_resent_undo_or_move_from_before_an_undo_changes_nothing() {
    let mut scene = Scene::against_a_bot("f5d6c3d3");
    assert_eq!([scene.undo(0), scene.undo(0)], [Ok(true), Err(Code::StalePly)]);
    let resent = Action::Move { ply: 2, square: "c3".parse().unwrap(), undos: Some(0) };
    assert_eq!(scene.act(0, resent), Err(Code::StalePly));
    assert_eq!([scene.undo(1), scene.undo(2)], [Ok(true), Err(Code::BadRequest)]);
}

#[test]
fn a_hint_counts_once_for_each_move_that_is_due() {
    let mut scene = Scene::against_a_bot("");
    assert!(scene.table.is_unaided());
    assert_eq!([scene.hint(0, 0), scene.hint(0, 0)], [Ok(true), Ok(false)]);
    scene.place(0, 0, "f5").unwrap();
    assert_eq!([scene.hint(0, 0), scene.hint(1, 0)], [Err(Code::StalePly), Err(Code::NotYourTurn)]);
    assert!(!scene.table.is_unaided());
    scene.undo(0).unwrap();
    assert_eq!([scene.hint(0, 0), scene.hint(0, 1)], [Err(Code::StalePly), Ok(true)]);
    assert_eq!(scene.view().hints, 2);
}

#[test]
fn there_is_no_aid_against_a_person_or_their_stand_in_or_after_the_end() {
    let mut scene = Scene::playing("f5d6");
    assert_eq!([scene.undo(0), scene.hint(2, 0)], [Err(Code::Forbidden); 2]);
    scene.act(1, Action::Leave).unwrap();
    assert_eq!([scene.undo(0), scene.hint(2, 0)], [Err(Code::Forbidden); 2]);

    let mut scene = Scene::against_a_bot("f5d6c5f6e7f4g5e6e3");
    assert_eq!([scene.undo(0), scene.hint(9, 0)], [Err(Code::NotPlaying); 2]);
    assert_eq!(scene.act(1, Action::Undo { undos: 0 }), Err(Code::NotSeated));
}

#[test]
fn a_set_start_whose_side_cannot_move_begins_with_its_pass() {
    let start = format!("OX{} X", "-".repeat(34)).parse().ok();
    let setup = Setup { size: Size::Six, start, ..setup(Opponent::Computer) };
    let mut scene = Scene::open(Setup { colour: Some(Colour::Light), ..setup });
    scene.sit(0).unwrap();
    assert_eq!((scene.view().start, scene.view().turn), (start, Some(Colour::Light)));
    assert_eq!(scene.place(0, 0, "c1"), Ok(true));
}
