//! Whatever happens at a table, its stored events fold to its stored states.

use outflank_protocol::event::Entry;
use outflank_protocol::stored;
use outflank_protocol::table::{Phase, Seat};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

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
    (select(Size::ALL.to_vec()), opponents, any::<bool>()).prop_map(|(size, opponent, timed)| {
        Setup { size, turn_seconds: timed.then_some(TurnSeconds::STANDARD), ..setup(opponent) }
    })
}

fn intent(scene: &mut Scene, step: &Step) -> Option<Intent> {
    let person = |who: usize, action| Intent::Person(player(who), action);
    Some(match *step {
        Step::Sit(who) => person(who, Action::Sit { nonce: nonce(&format!("n{}", scene.now.0)) }),
        Step::Join(who) => Intent::Join(player(who), Level::ALL[4]),
        Step::Legal(index) => {
            let seat = scene.table.seats[scene.seat(scene.table.turn()?)].clone()?;
            let game = scene.table.story.game().clone();
            let square = *index.get(&game.position().legal_moves().collect::<Vec<_>>());
            match seat.player.filter(|_| seat.bot.is_none()) {
                Some(player) => Intent::Person(
                    player,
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
        Step::Tick => Intent::Tick(scene.uptime.clone()),
        Step::Wait(ms) => {
            scene.wait(ms);
            return None;
        }
        Step::Down(ms) => {
            scene.down(ms);
            return None;
        }
    })
}

/// The messages that these steps would leave in the stream.
fn stream(setup: Setup, steps: &[Step]) -> Vec<Vec<u8>> {
    let mut scene = Scene::open(setup.clone());
    let first = Entry { event: Event::Opened(opening(setup)), table: scene.table.clone() };
    let mut stream = vec![stored::encode(&first)];
    for step in steps {
        if let Some(intent) = intent(&mut scene, step)
            && let Ok(Some(event)) = scene.apply(&intent)
        {
            stream.push(stored::encode(&Entry { event, table: scene.table.clone() }));
        }
    }
    stream
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..Default::default() })]

    #[test]
    fn folding_the_events_gives_each_stored_state(setup in setups(), steps in steps()) {
        let mut folded: Option<Table> = None;
        for (version, message) in (1..).zip(stream(setup, &steps)) {
            let Entry { event, table } = stored::decode(&message).unwrap();
            let next = match (folded, &event) {
                (None, Event::Opened(opening)) => first_state(opening),
                (before, _) => evolve(before.unwrap(), &event, table.changed_at),
            };
            prop_assert_eq!(&next, &table);
            prop_assert_eq!(table.version, version);
            folded = Some(next);
        }
    }

    #[test]
    fn every_table_keeps_its_promises(setup in setups(), steps in steps()) {
        let tables: Vec<_> =
            stream(setup, &steps).iter().map(|m| stored::decode::<Entry>(m).unwrap().table).collect();
        for pair in tables.windows(2) {
            let [before, after] = pair else { unreachable!() };
            if before.has_ended() {
                let Table { version, changed_at, rematch, watchdog, .. } = *after;
                let only_offers = Table { version, changed_at, rematch, watchdog, ..before.clone() };
                prop_assert_eq!(after, &only_offers, "the end is final");
            }
            let has_a_person = after.seats.iter().flatten().any(|seat| seat.bot.is_none());
            prop_assert!(has_a_person || after.has_ended(), "bots never play on alone");
            for (was, is) in before.seats.iter().zip(&after.seats).filter(|_| before.dark_seat.is_some()) {
                let owner = |seat: &Option<Seat>| seat.clone().map(|seat| (seat.player, seat.nonce));
                prop_assert_eq!(owner(was), owner(is));
            }
            prop_assert!(before.dark_seat.is_none() || before.dark_seat == after.dark_seat);

            let view = serde_json::to_string(&View::of(after, after.changed_at)).unwrap();
            let shows_seed = view.contains(&serde_json::to_string(&after.seed).unwrap());
            prop_assert_eq!(shows_seed, matches!(after.phase, Phase::Finished { .. }));

            if let Some((_, due)) = after.next_duty() {
                let wakes_in_time = before.next_duty().is_some_and(|(_, earlier)| earlier <= due);
                prop_assert!(wakes_in_time || after.watchdog == after.version, "a watchdog wakes by each duty");
            }
        }
    }
}
