//! One owner, with a gateway, a log and an archive that answer at once unless they are turned off.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use bytes::Bytes;
use outflank_api::error::Error;
use outflank_messages::command::{Answer, Command, Open};
use outflank_messages::link::{BEAT, Saved, Sender};
use outflank_messages::log::Batch;
use outflank_messages::{from_json, stored};
use outflank_runtime::{Heard, Link, News, Trace};
use outflank_table::{
    Action, Nonce, Opponent, Partition, Person, Setup, Table, TableId, Timestamp, TurnSeconds,
    millis,
};
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::partition::owner::{Outcome, Output, Owner};
use crate::partition::takeover::Replay;

pub(super) const SECOND: Duration = Duration::from_secs(1);

pub(super) struct Bench {
    pub(super) owner: Owner,
    pub(super) now: Instant,
    pub(super) date: Timestamp,
    pub(super) log: Vec<Batch>,
    /// The append under way, and the sequence that it expects.
    pub(super) append: Option<(u64, Bytes)>,
    pub(super) sql: BTreeMap<TableId, Table>,
    saved: usize,
    pub(super) retention: Duration,
    pub(super) gateway: Link<()>,
    archive: Link<()>,
    pub(super) answers: Vec<Result<Answer, Error>>,
    pub(super) news: Vec<News>,
    pub(super) has_gateway: bool,
    pub(super) has_log: bool,
    pub(super) has_archive: bool,
}

pub(super) fn person(number: u64) -> Person {
    Person::guest(format!("{number:020}").parse().unwrap(), "Guest")
}

pub(super) fn request(opener: u64, setup: Setup) -> Open {
    let (table, opener) = (TableId::random(), person(opener));
    Open { table, opener, setup, avoid: Vec::new(), ticket: None, may_exist: false }
}

pub(super) fn sit(table: TableId, who: u64) -> Command {
    let nonce = Nonce::from_person("n".into()).unwrap();
    Command::act(table, person(who).into(), Action::Sit { nonce })
}

/// A legal one, by whoever is to move.
pub(super) fn any_move(table: &Table) -> Command {
    let mover = table.player_at(table.seat_to_move().unwrap()).unwrap().clone();
    let square = table.story.game().position().legal_moves().next().unwrap();
    Command::act(
        table.id,
        mover.into(),
        Action::Move { ply: table.story.ply(), square, undos: None },
    )
}

fn owner_from(Replay { memory, last, .. }: Replay, handed_over: bool, now: Instant) -> Owner {
    let rng = StdRng::seed_from_u64(last.0);
    Owner::new(Partition::FIRST, memory, last, handed_over, rng, now)
}

impl Bench {
    pub(super) fn new() -> Self {
        let now = Instant::now();
        let mut bench = Self {
            owner: owner_from(Replay::default(), false, now),
            now,
            date: Timestamp(1_800_000_000_000),
            log: Vec::new(),
            append: None,
            sql: BTreeMap::new(),
            saved: 0,
            retention: 3600 * SECOND,
            gateway: Link::new(Sender::Gateway),
            archive: Link::new(Sender::Archive(None)),
            answers: Vec::new(),
            news: Vec::new(),
            has_gateway: true,
            has_log: true,
            has_archive: true,
        };
        bench.pass(2 * SECOND);
        bench
    }

    /// The log, from where its last head says to begin.
    pub(super) fn replay(&self) -> Replay {
        let mut replay = Replay::default();
        replay.last.0 = self.log.last().unwrap().head.replay_from - 1;
        self.catch_up(&mut replay);
        replay
    }

    pub(super) fn catch_up(&self, replay: &mut Replay) {
        for batch in &self.log[replay.last.0 as usize..] {
            replay.take_in(replay.last.0 + 1, batch.clone());
        }
    }

    pub(super) fn take_over(&mut self, replay: Replay, handed_over: bool) {
        (self.owner, self.append) = (owner_from(replay, handed_over, self.now), None);
        self.run();
    }

    pub(super) fn pass(&mut self, time: Duration) {
        for _ in 0..millis(time) / millis(BEAT) {
            (self.now, self.date) = (self.now + BEAT, self.date + BEAT);
            if self.has_gateway {
                self.flush();
                let beat = self.gateway.beat();
                self.deliver("gateway", &beat);
            }
            if self.has_archive {
                self.save();
            }
            self.run();
        }
    }

    /// The gateway takes a command, and does not send it yet.
    pub(super) fn hold(&mut self, command: Command) {
        self.gateway.ask(command, Trace::default(), (), self.now).unwrap();
    }

    pub(super) fn flush(&mut self) {
        while let Some(message) = self.gateway.message(self.now) {
            self.deliver("gateway", &message);
        }
    }

    pub(super) fn send(&mut self, command: Command) {
        self.hold(command);
        self.flush();
        self.run();
    }

    pub(super) fn ask(&mut self, command: Command) -> Result<Answer, Error> {
        self.answers.clear();
        self.send(command);
        self.answers.pop().expect("it is answered at once")
    }

    pub(super) fn read(&mut self, id: TableId) -> Table {
        self.ask(Command::Read(id)).unwrap().table().unwrap()
    }

    pub(super) fn open(&mut self, open: Open) -> Table {
        self.ask(Command::Open(Box::new(open))).unwrap().table().unwrap()
    }

    /// Open for a day.
    pub(super) fn invitation(&mut self) -> TableId {
        self.open(request(0, Setup::against(Opponent::Friend))).id
    }

    /// Between two friends, with 30 seconds a turn.
    pub(super) fn game(&mut self) -> TableId {
        self.start(Setup {
            turn_seconds: Some(TurnSeconds::STANDARD),
            ..Setup::against(Opponent::Friend)
        })
    }

    pub(super) fn untimed_game(&mut self) -> TableId {
        self.start(Setup::against(Opponent::Friend))
    }

    pub(super) fn start(&mut self, setup: Setup) -> TableId {
        let id = self.open(request(0, setup)).id;
        for who in 0..2 {
            self.ask(sit(id, who)).unwrap();
        }
        id
    }

    pub(super) fn is_in_memory(&self, id: TableId) -> bool {
        self.owner.memory.ids().any(|held| held == id)
    }

    pub(super) fn deliver(&mut self, from: &str, message: &str) {
        self.owner.receive(&from.into(), from_json(message.as_bytes()).unwrap(), self.now);
    }

    /// Stores the append under way, and does not tell the owner.
    pub(super) fn store(&mut self) {
        let (after, bytes) = self.append.take().unwrap();
        assert_eq!(after, self.log.len() as u64);
        self.log.push(stored::decode(&bytes).unwrap());
    }

    /// Until the owner has no more to do at this moment.
    pub(super) fn run(&mut self) {
        loop {
            if self.has_log && self.append.is_some() {
                self.store();
                self.owner.appended(Outcome::Stored, self.now);
            }
            self.owner.poll(self.now, self.date);
            if self.owner.outputs.is_empty() {
                return;
            }
            for output in std::mem::take(&mut self.owner.outputs) {
                self.put_out(output);
            }
        }
    }

    fn put_out(&mut self, output: Output) {
        match output {
            Output::Append { after, batch } => self.append = Some((after, batch)),
            Output::Update(to, update) if to.as_str() == "gateway" => {
                for heard in self.gateway.hear(update, self.now) {
                    match heard {
                        Heard::Answer((), _, answer) => self.answers.push(answer),
                        Heard::News(news) => self.news.push(news),
                    }
                }
            }
            Output::Load(load) => {
                self.owner.loaded(load.table, Ok(self.sql.get(&load.table).cloned()))
            }
            _ => {}
        }
    }

    fn save(&mut self) {
        for batch in &self.log[self.saved..] {
            self.sql.extend(batch.checkpoints.iter().map(|table| (table.id, table.clone())));
            self.saved += 1;
            let (sequence, epoch) = (self.saved as u64, batch.head.epoch);
            self.archive.sender =
                Sender::Archive(Some(Saved { sequence, epoch, retention: self.retention }));
        }
        let beat = self.archive.beat();
        self.deliver("archive", &beat);
    }
}
