//! Given a table, when an intent arrives, then an event or a refusal.

mod aid;
mod clocks;
mod folding;
mod moves;
mod rematches;
mod restores;
mod seats;
mod sign_ins;
mod stand_ins;
mod terms;
mod timers;

use std::time::Duration;

use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_api::view::View;
use outflank_engine::{Colour, Level, Size};
use outflank_table::{
    Action, Actor, Clock, Event, Intent, Nonce, Opening, Opponent, Person, SeatId, Seed, Setup,
    Table, TableId, Timestamp, TurnSeconds, apply, first_state,
};

const START: Timestamp = Timestamp(1_800_000_000_000);
/// How much of an outage a table's owner counts before it notices.
const UNNOTICED_MS: u64 = 1250;

fn player(number: usize) -> Person {
    Person::guest(format!("{number:020}").parse().unwrap(), format!("Player {number}"))
}

fn account(number: usize) -> Person {
    Person::account(player(number).id)
}

fn view_of(table: &Table) -> View {
    let named = |seat| table.player_at(seat).map(|one| Player::guest(one.id, "Someone"));
    View::of(table, &SeatId::BOTH.map(named), Duration::ZERO)
}

fn table_id(number: u64) -> TableId {
    format!("{number:020}").parse().unwrap()
}

fn nonce(text: &str) -> Nonce {
    Nonce::from_person(text.into()).unwrap()
}

fn setup(opponent: Opponent) -> Setup {
    Setup { turn_seconds: Some(TurnSeconds::STANDARD), ..Setup::against(opponent) }
}

fn clocked(opponent: Opponent, seconds: i64, increment: i64) -> Setup {
    Setup { clock: Clock::new(seconds, increment).ok(), ..Setup::against(opponent) }
}

fn opening(setup: Setup) -> Opening {
    let id = "t".repeat(20).parse().unwrap();
    Opening {
        id,
        opener: player(0),
        rival: None,
        avoid: Vec::new(),
        setup,
        seed: Seed::from([7; 32]),
        at: START,
    }
}

/// A table with a clock. Player N has seat N.
struct Scene {
    table: Table,
    now: Timestamp,
    /// What the table has been charged of the present outage.
    charged: Duration,
}

impl Scene {
    fn open(setup: Setup) -> Self {
        Self::at(&opening(setup))
    }

    fn at(opening: &Opening) -> Self {
        Self { table: first_state(opening.clone()), now: START, charged: Duration::ZERO }
    }

    /// Two friends, after `transcript`.
    fn playing(transcript: &str) -> Self {
        let mut scene = Self::open(setup(Opponent::Friend));
        scene.sit(0).unwrap();
        scene.sit(1).unwrap();
        for square in transcript.as_bytes().chunks(2) {
            let mover = scene.seat(scene.table.turn().unwrap());
            scene.place(mover, scene.table.story.ply(), str::from_utf8(square).unwrap()).unwrap();
        }
        scene
    }

    fn seat(&self, colour: Colour) -> usize {
        usize::from(self.table.colour_of(SeatId::SECOND) == Some(colour))
    }

    fn view(&self) -> View {
        view_of(&self.table)
    }

    /// Gives the event that was decided, without those that follow from it.
    fn apply(&mut self, intent: &Intent) -> Result<Option<Event>, Code> {
        let events =
            apply(&mut self.table, intent, self.now).map_err(|why| Error::from(why).code)?;
        Ok(events.into_iter().next())
    }

    /// Whether the action changed anything.
    fn act(&mut self, who: usize, action: Action) -> Result<bool, Code> {
        Ok(self.apply(&Intent::Person(player(who).into(), action))?.is_some())
    }

    fn sit(&mut self, who: usize) -> Result<bool, Code> {
        self.act(who, Action::Sit { nonce: nonce(&format!("n{who}")) })
    }

    fn place(&mut self, who: usize, ply: usize, square: &str) -> Result<bool, Code> {
        self.act(who, Action::Move { ply, square: square.parse().unwrap(), undos: None })
    }

    fn tick(&mut self) -> Option<Event> {
        self.apply(&Intent::Tick).unwrap()
    }

    /// Time passes, with the service up.
    fn wait(&mut self, ms: u64) {
        self.now = self.now + Duration::from_millis(ms);
        self.table.elapse(Duration::from_millis(ms));
    }

    /// Time passes, in which nobody can play.
    fn down(&mut self, ms: u64) {
        self.now = self.now + Duration::from_millis(ms);
        self.charged = Duration::from_millis(ms.min(UNNOTICED_MS));
        self.table.elapse(self.charged);
    }

    fn come_back(&mut self) {
        self.table.resume(std::mem::take(&mut self.charged));
    }
}
