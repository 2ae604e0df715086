//! A service's end of its link to one partition's owner, as a state machine with no IO.

use std::collections::BTreeMap;
use std::time::{Duration, Instant};

use outflank_api::error::Error;
use outflank_api::to_json;
use outflank_messages::command::{Answer, Command};
use outflank_messages::link::{ANSWER_WAIT, Commands, Item, Sender, Session, Update};
use outflank_messages::log::Change;
use outflank_table::{Table, Timestamp, millis};

use crate::Trace;

const MOST_PENDING: usize = 65_536;
/// In bytes. NATS takes a megabyte.
const HEAVIEST_MESSAGE: usize = 600_000;
/// An owner that has been silent for this long is given no new tables.
const SILENCE: Duration = Duration::from_secs(1);

/// `T` is whatever waits for an answer.
pub struct Link<T> {
    pub sender: Sender,
    /// By id, which is also the order of asking.
    pending: BTreeMap<u64, Pending<T>>,
    /// No pending command before this id needs sending.
    unsent_from: u64,
    next_id: u64,
    sent: u64,
    /// And the number of its latest update, and when that came.
    session: Option<(Session, u64, Instant)>,
}

struct Pending<T> {
    command: Command,
    trace: Trace,
    asker: T,
    since: Instant,
    /// The number of the message that carried it.
    sent_in: Option<u64>,
}

/// What a link has heard, in order.
pub enum Heard<T> {
    Answer(T, Trace, Result<Answer, Error>),
    News(News),
}

/// Word of watched tables.
pub enum News {
    Change(Change, Timestamp),
    State(Box<Table>),
    /// Some may have been missed, and the owner may have forgotten what is watched.
    Gap,
}

impl<T> Link<T> {
    pub fn new(sender: Sender) -> Self {
        let (pending, unsent_from, next_id, sent, session) = Default::default();
        Self { sender, pending, unsent_from, next_id, sent, session }
    }

    pub fn is_answering(&self, now: Instant) -> bool {
        self.session.is_some_and(|(.., heard)| now < heard + SILENCE)
    }

    /// Gives the asker back if too many are waiting.
    pub fn ask(&mut self, command: Command, trace: Trace, asker: T, now: Instant) -> Result<(), T> {
        if self.pending.len() >= MOST_PENDING {
            return Err(asker);
        }
        let pending = Pending { command, trace, asker, since: now, sent_in: None };
        self.pending.insert(self.next_id, pending);
        self.next_id += 1;
        Ok(())
    }

    /// The next message, if any commands are still to be sent.
    pub fn message(&mut self, now: Instant) -> Option<String> {
        let (number, mut commands, mut weight) = (self.sent + 1, Vec::new(), 0);
        for (&id, pending) in self.pending.range_mut(self.unsent_from..) {
            if weight > HEAVIEST_MESSAGE {
                break;
            }
            self.unsent_from = id + 1;
            if pending.sent_in.is_none() {
                (pending.sent_in, weight) = (Some(number), weight + pending.command.weight());
                if let Command::Act { delay: Some(delay), .. } = &mut pending.command {
                    delay.queued = millis(now - pending.since).try_into().unwrap_or(u32::MAX);
                }
                commands.push((id, pending.trace.0, &pending.command));
            }
        }
        (!commands.is_empty()).then(|| {
            self.sent = number;
            to_json(&Commands { number, from: self.sender, commands })
        })
    }

    pub fn beat(&mut self) -> String {
        self.sent += 1;
        to_json(&Commands::<Command> { number: self.sent, from: self.sender, commands: Vec::new() })
    }

    /// One of those who have waited too long. Its command may or may not have been done.
    pub fn overdue(&mut self, now: Instant) -> Option<T> {
        let oldest = self.pending.first_entry()?;
        (now >= oldest.get().since + ANSWER_WAIT).then(|| oldest.remove().asker)
    }

    pub fn hear(&mut self, update: Update, now: Instant) -> Vec<Heard<T>> {
        let Update { session, number, at, resumed, items, .. } = update;
        let before = self.session.replace((session, number, now));
        let follows = before.is_some_and(|(known, last, _)| (known, last + 1) == (session, number));
        let mut heard = Vec::with_capacity(items.len());
        for item in items {
            heard.extend(match item {
                Item::Change(change) => Some(Heard::News(News::Change(change, at))),
                Item::State(table) => Some(Heard::News(News::State(table))),
                Item::Answer(id, answer) => (self.pending.remove(&id))
                    .map(|pending| Heard::Answer(pending.asker, pending.trace, answer)),
            });
        }
        if !follows {
            // From a session's first update, the owner is known to have all that was sent in it.
            self.send_again(if number == 1 { session.since } else { u64::MAX }, &mut heard);
        }
        if !follows || resumed {
            heard.push(Heard::News(News::Gap));
        }
        heard
    }

    /// The commands of messages before that number, or their answers, may have been lost.
    fn send_again(&mut self, before: u64, heard: &mut Vec<Heard<T>>) {
        let unrepeatable = self.pending.extract_if(.., |_, pending| {
            let is_in_doubt = pending.sent_in.take_if(|number| *number < before).is_some();
            if is_in_doubt && let Command::Open(open) = &mut pending.command {
                // If the first copy opened it, only SQL may have it by now.
                open.may_exist = true;
            }
            is_in_doubt && !pending.command.is_repeatable()
        });
        heard.extend(unrepeatable.map(|(_, Pending { asker, trace, .. })| {
            Heard::Answer(asker, trace, Err(Error::unavailable()))
        }));
        self.unsent_from = 0;
    }
}
