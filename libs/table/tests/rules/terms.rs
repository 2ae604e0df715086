use outflank_table::{BALANCED_OPENINGS, Mover, PresetOpening, rematch_opening};

use super::*;

fn sit_as(scene: &mut Scene, person: Person) -> Result<Option<Event>, Code> {
    scene.apply(&Intent::Person(person.into(), Action::Sit { nonce: nonce("n") }))
}

fn rated_game() -> Scene {
    let setup = Setup { rated: true, ..clocked(Opponent::Friend, 60, 0) };
    let mut scene = Scene::at(&Opening { opener: account(0), ..opening(setup) });
    sit_as(&mut scene, account(0)).unwrap();
    assert_eq!(sit_as(&mut scene, player(1)), Err(Code::Forbidden));
    sit_as(&mut scene, account(1)).unwrap();
    scene
}

#[test]
fn a_rated_game_is_for_accounts_and_counts_once_each_side_has_moved_twice() {
    let [short, resigned] = [3, 4].map(|plies| {
        let mut scene = rated_game();
        for (ply, square) in ["f5", "d6", "c3", "d3"].into_iter().enumerate().take(plies) {
            scene.place((scene.seat(Colour::Dark) + ply) % 2, ply, square).unwrap();
        }
        scene.act(0, Action::Resign).unwrap();
        scene
    });
    let mut aborted = rated_game();
    aborted.wait(31_000);
    aborted.tick();
    assert_eq!([&resigned, &short, &aborted].map(|scene| scene.view().rated), [true, false, false]);
    for mut scene in [resigned, aborted] {
        scene.act(1, Action::Rematch { table: table_id(1) }).unwrap();
        let table = scene.table;
        let next =
            rematch_opening(&table, &account(0).into(), Seed::random(), START).unwrap().setup;
        assert_eq!((next.rated, next.clock), (true, table.setup.clock));
    }
}

#[test]
fn a_balanced_opening_is_drawn_at_the_start_and_cannot_be_taken_back() {
    let drawn = |text| {
        let opening = Some(PresetOpening::Balanced);
        let mut scene = Scene::open(Setup { opening, ..clocked(Opponent::Computer, 60, 0) });
        assert!(scene.view().moves.is_empty());
        scene.act(0, Action::Sit { nonce: nonce(text) }).unwrap();
        let view = scene.view();
        assert_eq!((view.turn, view.moved_by), (Some(Colour::Dark), vec![Mover::Opening; 8]));
        assert_eq!(scene.table.clocks(), None);
        assert!(scene.act(0, Action::Undo { undos: 0 }).is_err());
        scene.table.story.game().transcript()
    };
    assert!(drawn("a") == drawn("a") && drawn("a") != drawn("b"));
    assert!(BALANCED_OPENINGS.lines().any(|line| line == drawn("a")));
}
