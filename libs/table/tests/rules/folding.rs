//! Whatever happens at a table, its events fold to its states.

use outflank_table::{Phase, PresetOpening, Seat, evolve};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::*;

#[derive(Clone, Debug)]
enum Step {
    Sit(usize),
    Join(usize),
    Legal(Index),
    Stray(usize, usize),
    Undo,
    Hint,
    Resign(usize),
    Cancel(usize),
    Leave(usize),
    SeatBot(usize),
    Rematch(usize),
    Decline(usize),
    Wait(u64),
    Down(u64),
    Tick,
}

fn steps() -> impl Strategy<Value = Vec<Step>> {
    let who = || 0..3usize;
    let step = prop_oneof![
        60 => who().prop_map(Step::Sit),
        20 => who().prop_map(Step::Join),
        300 => any::<Index>().prop_map(Step::Legal),
        30 => (who(), 0..70usize).prop_map(|(who, ply)| Step::Stray(who, ply)),
        10 => Just(Step::Undo),
        10 => Just(Step::Hint),
        1 => who().prop_map(Step::Resign),
        2 => who().prop_map(Step::Cancel),
        2 => who().prop_map(Step::Leave),
        4 => who().prop_map(Step::SeatBot),
        5 => who().prop_map(Step::Rematch),
        5 => who().prop_map(Step::Decline),
        40 => (0..40_000u64).prop_map(Step::Wait),
        10 => (0..60_000u64).prop_map(Step::Down),
        80 => Just(Step::Tick),
    ];
    prop::collection::vec(step, 0..300)
}

fn setups() -> impl Strategy<Value = Setup> {
    let opponents = select(vec![Opponent::Computer, Opponent::Friend, Opponent::Anyone]);
    let terms = (select(Size::ALL.to_vec()), opponents, 0..3, any::<bool>());
    terms.prop_map(|(size, opponent, pace, is_balanced)| {
        let timed = match pace {
            0 => Setup::against(opponent),
            1 => setup(opponent),
            _ => clocked(opponent, 180, 2),
        };
        let opening = (is_balanced && size == Size::Eight).then_some(PresetOpening::Balanced);
        Setup { size, opening, ..timed }
    })
}

fn intent(scene: &mut Scene, step: &Step) -> Option<Intent> {
    let person = |who: usize, action| Intent::Person(player(who).into(), action);
    Some(match *step {
        Step::Sit(who) => person(who, Action::Sit { nonce: nonce(&format!("n{}", scene.now.0)) }),
        Step::Join(who) => Intent::Join(player(who), Level::ALL[4]),
        Step::Legal(index) => {
            let seat = scene.table.seats[scene.seat(scene.table.turn()?)].clone()?;
            let game = scene.table.story.game().clone();
            let square = *index.get(&game.position().legal_moves().collect::<Vec<_>>());
            match seat.player.filter(|_| seat.bot.is_none()) {
                Some(player) => Intent::Person(
                    player.into(),
                    Action::Move { ply: game.moves().len(), square, undos: None },
                ),
                None => Intent::BotMove { game, square },
            }
        }
        Step::Stray(who, ply) => {
            person(who, Action::Move { ply, square: "d3".parse().unwrap(), undos: None })
        }
        Step::Undo => person(0, Action::Undo { undos: scene.table.story.undos() }),
        Step::Hint => {
            let story = &scene.table.story;
            person(0, Action::Hint { ply: story.ply(), undos: story.undos() })
        }
        Step::Resign(who) => person(who, Action::Resign),
        Step::Cancel(who) => person(who, Action::Cancel),
        Step::Leave(who) => person(who, Action::Leave),
        Step::SeatBot(who) => person(who, Action::SeatBot { level: None }),
        Step::Rematch(who) => person(who, Action::Rematch { table: table_id(scene.now.0) }),
        Step::Decline(who) => person(who, Action::DeclineRematch),
        Step::Tick => Intent::Tick,
        Step::Wait(_) | Step::Down(_) => return None,
    })
}

/// Takes the step, and gives its events.
fn take(scene: &mut Scene, step: &Step) -> Vec<Event> {
    pass_time(scene, step);
    let events =
        intent(scene, step).and_then(|intent| apply(&mut scene.table, &intent, scene.now).ok());
    events.unwrap_or_default()
}

fn pass_time(scene: &mut Scene, step: &Step) {
    match *step {
        Step::Wait(ms) => scene.wait(ms),
        Step::Down(ms) => {
            scene.down(ms);
            scene.come_back();
        }
        _ => {}
    }
}

/// Takes the step at a copy, which knows only the time and the events.
fn follow(copy: &mut Scene, step: &Step, events: &[Event]) {
    pass_time(copy, step);
    if !events.is_empty() {
        evolve(&mut copy.table, events, copy.now).unwrap();
    }
}

fn as_stored<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Default::default() })]

    #[test]
    fn folding_the_stored_events_gives_each_stored_state(setup in setups(), steps in steps()) {
        let (mut scene, mut copy) = (Scene::open(setup.clone()), Scene::open(setup));
        for step in &steps {
            let version = scene.table.version;
            let events = take(&mut scene, step);
            follow(&mut copy, step, &as_stored(&events));
            prop_assert_eq!(&copy.table, &scene.table);
            if !events.is_empty() {
                prop_assert_eq!(&as_stored(&scene.table), &scene.table);
                prop_assert_eq!(scene.table.version, version + 1);
            }
        }
    }

    #[test]
    fn folding_the_events_onto_a_public_copy_gives_the_next_public_copy(setup in setups(), steps in steps()) {
        let (mut scene, mut copy) = (Scene::open(setup.clone()), Scene::open(setup));
        copy.table = scene.table.public();
        for step in &steps {
            follow(&mut copy, step, &take(&mut scene, step));
            prop_assert_eq!(&copy.table, &scene.table.public());
        }
    }

    #[test]
    fn every_table_keeps_its_promises(setup in setups(), steps in steps()) {
        let mut scene = Scene::open(setup);
        for step in &steps {
            let before = &scene.table.clone();
            let events = take(&mut scene, step);
            let after = &scene.table;
            if before.has_ended() {
                let Table { version, rematch, wait, .. } = *after;
                let only_offers = Table { version, rematch, wait, ..before.clone() };
                prop_assert_eq!(after, &only_offers, "the end is final");
            }
            let has_a_person = after.seats.iter().flatten().any(|seat| seat.bot.is_none());
            prop_assert!(has_a_person || after.bot_to_move().is_none(), "bots never play on alone");
            prop_assert!(!after.is_paused() || after.next_duty().is_some(), "a pause has an end");
            for (was, is) in before.seats.iter().zip(&after.seats).filter(|_| before.dark_seat.is_some()) {
                let owner = |seat: &Option<Seat>| seat.clone().map(|seat| (seat.player, seat.nonce));
                prop_assert_eq!(owner(was), owner(is));
            }
            prop_assert!(before.dark_seat.is_none() || before.dark_seat == after.dark_seat);

            if !events.is_empty() {
                let seed = serde_json::to_string(after.draw.seed().unwrap()).unwrap();
                let is_finished = matches!(after.phase, Phase::Finished { .. });
                let view = serde_json::to_string(&view_of(after)).unwrap();
                prop_assert_eq!(view.contains(&seed), is_finished);
                let sent = serde_json::to_string(&(after.public(), events)).unwrap();
                prop_assert_eq!(sent.contains(&seed), is_finished);
            }
        }
    }
}
