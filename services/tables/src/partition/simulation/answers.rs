//! Checks what leaves an owner against the log, and what is in the log against what was asked.

use std::collections::BTreeMap;

use outflank_api::error::Error;
use outflank_api::to_json;
use outflank_engine::Square;
use outflank_messages::command::{Answer, Command, Open, Seen, Ticket};
use outflank_messages::letter::{Letter, Letters};
use outflank_messages::link::{Item, Update};
use outflank_messages::log::Change;
use outflank_table::{
    Action, Event, Intent, Mover, Opponent, Phase, PlayerId, Table, TableId, Timestamp, apply,
};

use super::truth::{Truth, Version};
use super::violation::{Checked, require};
use super::world::{MEGABYTE, Tally};

/// What must happen no more often than it is asked for.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Deed {
    Move(Square),
    Undo,
    Offer(TableId),
}

#[derive(Default)]
pub(super) struct Answers {
    /// How many more times each has been asked for than done.
    undone: BTreeMap<(TableId, Deed), u32>,
    tickets: BTreeMap<Ticket, TableId>,
}

impl Answers {
    pub(super) fn asked(&mut self, command: &Command) {
        let Command::Act { table, action, .. } = command else { return };
        let deed = match action {
            Action::Move { square, .. } => Deed::Move(*square),
            Action::Undo { .. } => Deed::Undo,
            Action::Rematch { table: next } => Deed::Offer(*next),
            _ => return,
        };
        *self.undone.entry((*table, deed)).or_default() += 1;
    }

    pub(super) fn stored(&mut self, change: &Change, tally: &mut Tally) -> Checked {
        for event in &change.events {
            let deed = match event {
                Event::Moved { square, by: Mover::Player, .. } => Deed::Move(*square),
                Event::Undone { .. } => Deed::Undo,
                Event::RematchOffered { table, .. } => Deed::Offer(*table),
                _ => {
                    outcome(event).into_iter().for_each(|what| tally.note(what));
                    continue;
                }
            };
            let left = self.undone.entry((change.table, deed)).or_default();
            require!(*left > 0, NothingIsDoubled, "nobody asked again for {change:?}");
            *left -= 1;
        }
        Ok(())
    }

    /// `from` is the log's last sequence when the command was asked.
    pub(super) fn check(
        &mut self,
        truth: &Truth,
        (command, from): (&Command, u64),
        answer: &Result<Answer, Error>,
        tally: &mut Tally,
    ) -> Checked {
        let was =
            |id, version| truth.since(id, from).iter().any(|one| one.table.version == version);
        let is_fresh = |table: &Table| was(table.id, table.version);
        let holds = match (command, answer) {
            (Command::Read(id) | Command::Watch(id), Err(error)) => {
                *error == Error::no_such_table()
                    && truth.since(*id, from).first().is_none_or(|first| first.sequence > from)
            }
            (Command::Read(id), Ok(Answer::Table(table))) => table.id == *id && is_fresh(table),
            (Command::Open(open), Ok(Answer::Table(table))) => {
                self.check_ticket(open, table, tally)?;
                is_fresh(table)
            }
            (Command::Act { table, actor, action, .. }, _) => {
                let intent = Intent::Person(actor.clone(), action.clone());
                could_give(truth.since(*table, from), &intent, answer.as_ref().err())
            }
            (Command::WatchAgain(listed), Ok(Answer::Behind { changed, resumed })) => {
                let is_named =
                    |id| changed.contains(id) || resumed.iter().any(|one| one.table == *id);
                listed.iter().all(|Seen(id, version, _)| is_named(id) || was(*id, *version))
            }
            (Command::Challenges(player), Ok(Answer::Tables(tables))) => {
                let is_listed = |id| tables.iter().any(|table| table.id == id);
                tables.iter().all(is_fresh) && open_throughout(truth, *player, from).all(is_listed)
            }
            (Command::Unsaved(_), Ok(Answer::Tables(tables))) => tables.iter().all(is_fresh),
            (Command::Watch(_) | Command::Unwatch(_) | Command::Repair(_), Ok(Answer::Done)) => {
                true
            }
            _ => false,
        };
        require!(holds, AnswersAreFresh, "{command:?}, asked at sequence {from}, got {answer:?}");
        if answer.is_err() {
            tally.note("a command was refused");
        }
        Ok(())
    }

    /// A seeker gets another table if a bot has taken their seat at the first.
    fn check_ticket(&mut self, open: &Open, given: &Table, tally: &mut Tally) -> Checked {
        let ticket = open.ticket.filter(|_| open.setup.opponent != Opponent::Anyone);
        if let Some(before) = ticket.and_then(|ticket| self.tickets.insert(ticket, given.id)) {
            require!(
                before == given.id,
                NothingIsDoubled,
                "a ticket gave {before} and {}",
                given.id
            );
            tally.note("a ticket was repeated");
        }
        Ok(())
    }
}

fn outcome(event: &Event) -> Option<&'static str> {
    Some(match event {
        Event::SeatKept { .. } => "a quick match paired",
        Event::RematchAccepted => "a rematch opened",
        Event::Finished { .. } => "a game finished",
        Event::Moved { by: Mover::Bot, .. } => "a bot moved",
        _ => return None,
    })
}

/// Whether at one of these states the rules give that refusal or, with none, the log's next events.
fn could_give(states: &[Version], intent: &Intent, refusal: Option<&Error>) -> bool {
    (0..states.len()).rev().any(|index| {
        match apply(&mut states[index].table.clone(), intent, Timestamp::default()) {
            Err(why) => refusal == Some(&why.into()),
            Ok(events) => {
                let is_stored = || states.get(index + 1).is_some_and(|next| next.events == events);
                refusal.is_none() && (events.is_empty() || is_stored())
            }
        }
    })
}

fn open_throughout(truth: &Truth, to: PlayerId, from: u64) -> impl Iterator<Item = TableId> {
    let open = truth.tables.iter().filter(move |(_, record)| {
        record.versions[0].sequence <= from && record.latest().table.open_challenge() == Some(to)
    });
    open.map(|(id, _)| *id)
}

/// As it leaves, so that one that the network loses is checked too.
pub(super) fn check_update(truth: &Truth, update: &Update) -> Checked {
    if update.items.len() > 100 {
        let size = to_json(update).len();
        require!(size <= MEGABYTE, MessagesFitNats, "an update has {size} bytes");
    }
    for item in &update.items {
        match item {
            Item::Change(change) => {
                let known = truth.version(change.table, change.version);
                let is_stored = known.is_some_and(|known| known.events == change.events);
                require!(is_stored, NothingIsLost, "{change:?} is not in the log");
            }
            Item::State(table) | Item::Answer(_, Ok(Answer::Table(table))) => {
                check_copy(truth, table)?
            }
            Item::Answer(_, Ok(Answer::Tables(tables))) => {
                tables.iter().try_for_each(|table| check_copy(truth, table))?;
            }
            Item::Answer(..) => {}
        }
    }
    Ok(())
}

pub(super) fn check_letters(truth: &Truth, letters: &Letters, tally: &mut Tally) -> Checked {
    for (_, letter) in letters {
        if let Letter::Challenge(table) | Letter::ChallengeClosed(table) = letter {
            check_copy(truth, table)?;
        }
        if matches!(letter, Letter::ChallengeClosed(_)) {
            tally.note("a challenge was closed");
        }
    }
    Ok(())
}

fn check_copy(truth: &Truth, table: &Table) -> Checked {
    let may_show = matches!(table.phase, Phase::Finished { .. }) || table.draw.seed().is_none();
    require!(may_show, SeedsStaySecret, "{table:?} was sent");
    require!(truth.agrees_with(table), NothingIsLost, "{table:?} is not in the log");
    Ok(())
}
