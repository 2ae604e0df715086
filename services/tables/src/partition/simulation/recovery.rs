//! Checks that a take-over at this moment would lose nothing.

use std::collections::BTreeMap;

use outflank_messages::log::Head;

use super::log::Log;
use super::truth::Truth;
use super::violation::{Checked, Rule, require};
use crate::partition::memory::{Memory, Stage};
use crate::partition::takeover::Replay;

/// Reads on to the log's end, as a take-over does. Fails if the log is trimmed past the replay.
pub(super) fn catch_up(replay: &mut Replay, log: &Log) -> Checked {
    let Some(head) = log.head() else { return Ok(()) };
    let from = if replay.last.0 == 0 { head.replay_from } else { replay.last.0 + 1 };
    for sequence in from..=log.last() {
        let missing = || Rule::TheTrimmedLogSuffices.broken(format!("batch {sequence} is gone"));
        replay.take_in(sequence, log.get(sequence).ok_or_else(missing)?.clone());
    }
    Ok(())
}

/// Whatever a replay from that head leaves out must be in SQL, which has the log up to `cursor`.
pub(super) fn check_head(head: Head, log: &Log, truth: &Truth, cursor: u64) -> Checked {
    let Head { replay_from, saved, .. } = head;
    let is_kept = replay_from >= log.first;
    require!(is_kept, TheTrimmedLogSuffices, "{head:?} needs what is trimmed below {}", log.first);
    require!(saved <= cursor, TheTrimmedLogSuffices, "{head:?} is ahead of SQL, at {cursor}");
    for (id, record) in truth.tables.iter().filter(|(_, record)| record.checkpoint.0 < replay_from)
    {
        let (latest, (sequence, version)) = (&record.latest().table, record.checkpoint);
        let is_saved = sequence <= saved && version == latest.version;
        require!(is_saved, TheTrimmedLogSuffices, "{id} is neither in SQL nor after {head:?}");
        let will_wake = latest.wait.is_none() || record.alarm >= Some(replay_from);
        let is_idle = will_wake && latest.bot_to_move().is_none();
        require!(is_idle, TheTrimmedLogSuffices, "after {head:?} nothing would wake {id}");
    }
    Ok(())
}

/// `memory` is that of the owner whose batch is the last. Parking is not logged unless there is a
/// deadline, so a replay may hold idle tables that the owner has dropped.
pub(super) fn check_memory(memory: &mut Memory, log: &Log, truth: &Truth) -> Checked {
    let (mut replay, now) = (Replay::default(), truth.uptime);
    catch_up(&mut replay, log)?;
    let replayed = &mut replay.memory;
    for (whose, memory) in [("the owner", &mut *memory), ("a replay", &mut *replayed)] {
        for id in sorted(memory.ids()) {
            let table = &memory.get(id, now).expect("it is listed").table;
            let known = truth.tables.get(&id).map(|record| record.state_at(now));
            require!(
                Some(table) == known.as_ref(),
                MemoryIsAReplay,
                "{whose} has {table:?}, not {known:?}"
            );
        }
    }
    for id in sorted(memory.ids()) {
        let is_parked = memory.get(id, now).is_some_and(|held| held.stage == Stage::Parked);
        require!(
            is_parked || replayed.get(id, now).is_some(),
            MemoryIsAReplay,
            "a replay lacks {id}"
        );
    }
    for id in sorted(replayed.ids()) {
        let table = &replayed.get(id, now).expect("it is listed").table;
        let is_idle = table.wait.is_none() && table.bot_to_move().is_none();
        require!(is_idle || memory.get(id, now).is_some(), MemoryIsAReplay, "the owner lacks {id}");
    }
    let notes = |memory: &Memory| {
        let tickets = memory.tickets.iter().filter(|(_, (_, until, _))| now < *until);
        let tickets = BTreeMap::from_iter(tickets.map(|(ticket, held)| (*ticket, *held)));
        (BTreeMap::from_iter(memory.alarms.clone()), tickets)
    };
    let (live, replayed) = (notes(memory), notes(replayed));
    require!(
        live == replayed,
        MemoryIsAReplay,
        "the owner has {live:?}, and a replay {replayed:?}"
    );
    Ok(())
}

/// So that a seed always fails at the same table.
fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    let mut items = Vec::from_iter(items);
    items.sort_unstable();
    items
}
