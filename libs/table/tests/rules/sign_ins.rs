//! Accounts, and guests who sign in at a table.

use super::*;

/// `person`, who was that guest before signing in.
fn once(guest: usize, person: Person) -> Actor {
    Actor { person, aliases: vec![player(guest).id] }
}

fn place_as(scene: &mut Scene, actor: Actor, square: &str) -> Result<bool, Code> {
    let (ply, square) = (scene.table.story.ply(), square.parse().unwrap());
    Ok(scene.apply(&Intent::Person(actor, Action::Move { ply, square, undos: None }))?.is_some())
}

#[test]
fn an_account_plays_on_in_its_guests_seat_and_the_game_stays_unrated() {
    let mut scene = Scene::playing("f5d6");
    let dark = scene.seat(Colour::Dark);
    assert_eq!(place_as(&mut scene, account(7).into(), "c3"), Err(Code::NotSeated));
    assert_eq!(place_as(&mut scene, once(dark, account(7)), "c3"), Ok(true));
    assert!(!scene.view().rated);
}

#[test]
fn someone_left_with_both_seats_can_finish_the_game() {
    let mut scene = Scene::playing("");
    for square in ["f5", "d6", "c3"] {
        assert_eq!(place_as(&mut scene, once(1, account(0)), square), Ok(true));
    }
}

#[test]
fn only_a_quick_match_that_begins_between_two_accounts_is_rated() {
    for (opponent, second, rated) in [
        (Opponent::Anyone, account(1), true),
        (Opponent::Anyone, player(1), false),
        (Opponent::Friend, account(1), false),
    ] {
        let mut scene = Scene::open(setup(opponent));
        for sitter in [account(0), second] {
            scene.apply(&Intent::Person(sitter.into(), Action::Sit { nonce: nonce("n") })).unwrap();
        }
        assert_eq!(scene.view().rated, rated);
    }
}

#[test]
fn a_game_against_ones_own_account_is_not_rated() {
    let mut scene = Scene::open(setup(Opponent::Anyone));
    scene.apply(&Intent::Person(account(0).into(), Action::Sit { nonce: nonce("n") })).unwrap();
    scene.apply(&Intent::Join(player(1), Level::default())).unwrap();
    scene.apply(&Intent::Person(once(1, account(0)), Action::Sit { nonce: nonce("n") })).unwrap();
    assert!(scene.table.turn().is_some() && !scene.table.rated);
}
