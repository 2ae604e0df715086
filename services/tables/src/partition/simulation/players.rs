//! What people ask for. They go by a recent state of a table, so most of it is allowed.

use outflank_engine::Size;
use outflank_messages::command::{Command, Open, Ticket};
use outflank_table::{
    Action, Clock, Delay, Nonce, Opponent, Partition, Person, Phase, SeatId, Setup, Table, TableId,
    TurnSeconds,
};

use super::truth::Truth;
use super::world::World;

const PEOPLE: u64 = 4;

pub(super) fn person(number: u64) -> Person {
    Person::guest(format!("{number:020}").parse().expect("digits are an id"), "Guest")
}

pub(super) fn new_id(world: &mut World) -> TableId {
    TableId::random_in(Partition::FIRST, &mut world.rng)
}

pub(super) fn open(world: &mut World, opener: u64, setup: Setup) -> Open {
    Open {
        table: new_id(world),
        opener: person(opener),
        setup,
        avoid: Vec::new(),
        ticket: None,
        may_exist: false,
    }
}

#[derive(Default)]
pub(super) struct Players {
    /// Requests with a ticket, which their clients may repeat.
    keyed: Vec<Open>,
}

impl Players {
    pub(super) fn next(&mut self, world: &mut World, truth: &Truth) -> Command {
        let records = Vec::from_iter(truth.tables.values());
        // A few tables at a time are played through, and the rest are left idle.
        let opens = 0.6 / (1.0 + records.len() as f64);
        let Some(record) = world.pick(records).filter(|_| !world.chance(opens)) else {
            return Command::Open(Box::new(self.open(world)));
        };
        let behind = if world.chance(0.1) { 2 } else { 1 };
        let table = &record.versions[record.versions.len().saturating_sub(behind)].table;
        let someone = person(world.draw(0..PEOPLE));
        match world.draw(0..40) {
            0..=2 => Command::Read(table.id),
            3..=5 => Command::Watch(table.id),
            6 => Command::Unwatch(vec![table.id]),
            7 => Command::Read(new_id(world)),
            8 => Command::Challenges(someone.id),
            9 => Command::Unsaved(vec![someone.id]),
            10 => Command::Repair(table.id),
            11..=12 => Command::Open(Box::new(self.open(world))),
            _ => {
                let (actor, action) = act(world, table, someone);
                let watch = matches!(action, Action::Sit { .. });
                Command::Act {
                    table: table.id,
                    actor: actor.into(),
                    action,
                    watch,
                    delay: Some(Delay::default()),
                }
            }
        }
    }

    fn open(&mut self, world: &mut World) -> Open {
        if world.chance(0.3)
            && let Some(again) = world.pick(Vec::from_iter(&self.keyed))
        {
            return Open { table: new_id(world), ..again.clone() };
        }
        let (opener, kind) = (world.draw(0..PEOPLE), world.draw(0..5) as usize);
        let opponents = [
            Opponent::Computer,
            Opponent::Anyone,
            Opponent::Anyone,
            Opponent::Friend,
            Opponent::Friend,
        ];
        let clock = (Clock::new(10, world.draw(0..2) as i64).ok())
            .filter(|_| opponents[kind] != Opponent::Anyone && world.chance(0.35));
        let setup = Setup {
            size: Size::Six,
            clock,
            turn_seconds: TurnSeconds::try_from(5)
                .ok()
                .filter(|_| clock.is_none() && world.chance(0.6)),
            challenged: (kind == 4).then(|| person((opener + 1) % PEOPLE).id),
            ..Setup::against(opponents[kind])
        };
        let mut open = open(world, opener, setup);
        if world.chance(0.5) {
            open.ticket = Some(Ticket::for_key(open.opener.id, open.table.as_str().as_bytes()));
            self.keyed.push(open.clone());
        }
        open
    }
}

/// `someone` acts where the table has nobody who should.
fn act(world: &mut World, table: &Table, someone: Person) -> (Person, Action) {
    let seated = world.pick(Vec::from_iter(table.players())).unwrap_or(&someone).clone();
    let sit =
        Action::Sit { nonce: Nonce::from_person(world.now.to_string()).expect("it is digits") };
    let (ply, undos) = (table.story.ply(), table.story.undos());
    match (table.phase, world.draw(0..20)) {
        (Phase::Waiting, 0..=1) => (seated, Action::Cancel),
        (Phase::Waiting, 2) => (seated, Action::SeatBot { level: None }),
        (Phase::Waiting, _) => (awaited(table).unwrap_or(someone), sit),
        (Phase::Playing, 0..=3) => (seated, Action::Resign),
        (Phase::Playing, 4) => (seated, Action::Leave),
        (Phase::Playing, 5) => (seated, sit),
        (Phase::Playing, 6) => (seated, Action::Undo { undos }),
        (Phase::Playing, 7) => (seated, Action::Hint { ply, undos }),
        (Phase::Playing, _) => {
            let mover = table.seat_to_move().and_then(|seat| table.player_at(seat));
            let squares = Vec::from_iter(table.story.game().position().legal_moves());
            let square = world.pick(squares).expect("a running game has a move");
            (mover.cloned().unwrap_or(seated), Action::Move { ply, square, undos: Some(undos) })
        }
        (_, 0..=1) => (seated, Action::WithdrawRematch { only: None }),
        (_, 2..=3) => (seated, Action::DeclineRematch),
        _ => (seated, Action::Rematch { table: new_id(world) }),
    }
}

/// Someone for whom a seat is kept.
fn awaited(table: &Table) -> Option<Person> {
    let seats = SeatId::BOTH.into_iter().filter_map(|seat| table.seats[seat].as_ref());
    let kept = seats.filter(|seat| seat.nonce.is_none()).find_map(|seat| seat.player.clone());
    kept.or_else(|| (0..PEOPLE).map(person).find(|one| Some(one.id) == table.open_challenge()))
}
