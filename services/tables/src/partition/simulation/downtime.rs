//! Checks that a timer moves, or a flag falls, only for someone who has had a whole turn in which to play. This goes
//! by the simulation's time, and never by the partition's clock.

use std::collections::BTreeMap;
use std::ops::Range;

use outflank_engine::Colour;
use outflank_messages::log::Change;
use outflank_table::{Event, Mover, Reason, TableId, millis};

use super::truth::Truth;
use super::violation::{Checked, require};
use super::world::{Ms, Tally};
use crate::partition::clock::SHORTEST_OUTAGE;

#[derive(Default)]
pub(super) struct Downtime {
    last_heard: Ms,
    /// They may overlap.
    outages: Vec<Range<Ms>>,
    turns_began: BTreeMap<TableId, Ms>,
    /// Turns that a timer ended, and how long each was meant to be.
    timed_out: Vec<(TableId, Range<Ms>, Ms)>,
    flagged: Vec<TableId>,
}

impl Downtime {
    /// An owner hears a gateway. Without one of each, and a network between them, nobody can play.
    pub(super) fn hear(&mut self, now: Ms) {
        let since = std::mem::replace(&mut self.last_heard, now);
        self.wait(since..now);
    }

    /// For a gateway, or for the log to store a batch.
    pub(super) fn wait(&mut self, span: Range<Ms>) {
        if span.end - span.start > millis(SHORTEST_OUTAGE) {
            self.outages.push(span);
        }
    }

    pub(super) fn stored(&mut self, truth: &Truth, change: &Change, decided: Ms) {
        let (id, first) = (change.table, &change.events[0]);
        if matches!(first, Event::Moved { by: Mover::Timer, .. }) {
            let turn = truth.tables[&id].latest().table.setup.turn_seconds;
            let turn = turn.map_or(Ms::MAX, |turn| millis(turn.duration()));
            self.timed_out.push((id, self.turns_began[&id]..decided, turn));
        }
        if let Event::Finished { reason: Reason::Time, winner, .. } = first {
            let clocks =
                truth.tables[&id].latest().table.clocks().expect("only a clock has a flag");
            let left = clocks[usize::from(*winner == Some(Colour::Dark))];
            self.timed_out.push((id, self.turns_began[&id]..decided, millis(left.left())));
            self.flagged.push(id);
        }
        let begins_turn = |event| {
            matches!(event, &Event::Started { .. } | &Event::Moved { .. } | &Event::Undone { .. })
        };
        if change.events.iter().any(begins_turn) {
            self.turns_began.insert(id, decided);
        }
    }

    pub(super) fn check(&mut self, tally: &mut Tally) -> Checked {
        self.outages.sort_unstable_by_key(|outage| (outage.start, outage.end));
        for (id, turn, length) in &self.timed_out {
            let (mut down, mut counted_to) = (0, turn.start);
            for outage in &self.outages {
                let (start, end) = (outage.start.max(counted_to), outage.end.min(turn.end));
                down += end.saturating_sub(start);
                counted_to = counted_to.max(end);
            }
            let had = turn.end - turn.start - down;
            let outages = &self.outages;
            require!(
                had >= *length,
                DowntimeIsFree,
                "{id} had {had} ms in {turn:?}, given {outages:?}"
            );
            tally.note(match (self.flagged.contains(id), down > 0) {
                (true, true) => "a flag fell after downtime",
                (true, false) => "a flag fell",
                (false, true) => "a timer moved after downtime",
                (false, false) => "a timer moved",
            });
        }
        Ok(())
    }
}
