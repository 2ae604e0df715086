//! Given a table, when an intent arrives, then an event or a refusal.

mod aid;
mod folding;
mod moves;
mod rematches;
mod saved;
mod seats;
mod stand_ins;
mod timers;

use std::time::Duration;

use outflank_engine::{Colour, Level, Size};
use outflank_protocol::command::Action;
use outflank_protocol::error::Code;
use outflank_protocol::event::Event;
use outflank_protocol::fairness::{Nonce, Seed};
use outflank_protocol::id::TableId;
use outflank_protocol::player::Player;
use outflank_protocol::table::{Opening, Opponent, Setup, Table, TurnSeconds};
use outflank_protocol::time::Timestamp;
use outflank_protocol::view::View;

use super::{Intent, Uptime, decide, evolve, first_state};

const START: Timestamp = Timestamp(1_800_000_000_000);

fn player(number: usize) -> Player {
    Player::guest(format!("{number:020}").parse().unwrap(), format!("Player {number}"))
}

fn account(number: usize) -> Player {
    Player { account: true, ..player(number) }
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

fn opening(setup: Setup) -> Opening {
    let id = "t".repeat(20).parse().unwrap();
    Opening { id, opener: player(0), rival: None, setup, seed: Seed::from([7; 32]), at: START }
}

/// A table with a clock and a record of uptime. Player N has seat N.
struct Scene {
    table: Table,
    now: Timestamp,
    uptime: Uptime,
}

impl Scene {
    fn open(setup: Setup) -> Self {
        Self::at(&opening(setup))
    }

    fn at(opening: &Opening) -> Self {
        let mut uptime = Uptime::default();
        uptime.beat(START, false);
        Self { table: first_state(opening), now: START, uptime }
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
        usize::from(self.table.colour_of(1) == Some(colour))
    }

    fn view(&self) -> View {
        View::of(&self.table, self.now)
    }

    fn apply(&mut self, intent: &Intent) -> Result<Option<Event>, Code> {
        let event = decide(&self.table, intent, self.now).map_err(|error| error.code)?;
        if let Some(event) = &event {
            self.table = evolve(self.table.clone(), event, self.now);
        }
        Ok(event)
    }

    /// Whether the action changed anything.
    fn act(&mut self, who: usize, action: Action) -> Result<bool, Code> {
        Ok(self.apply(&Intent::Person(player(who), action))?.is_some())
    }

    fn sit(&mut self, who: usize) -> Result<bool, Code> {
        self.act(who, Action::Sit { nonce: nonce(&format!("n{who}")) })
    }

    fn place(&mut self, who: usize, ply: usize, square: &str) -> Result<bool, Code> {
        self.act(who, Action::Move { ply, square: square.parse().unwrap(), undos: None })
    }

    fn tick(&mut self) -> Option<Event> {
        self.apply(&Intent::Tick(self.uptime.clone())).unwrap()
    }

    /// Time passes, with the service up.
    fn wait(&mut self, ms: u64) {
        let until = self.now + Duration::from_millis(ms);
        while self.now < until {
            self.now = until.min(self.now + Duration::from_millis(500));
            self.uptime.beat(self.now, false);
        }
    }

    /// Time passes, with no beats.
    fn down(&mut self, ms: u64) {
        self.now = self.now + Duration::from_millis(ms);
    }

    fn come_back(&mut self) {
        self.uptime.beat(self.now, false);
    }
}
