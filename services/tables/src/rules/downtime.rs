//! When play was impossible, and what that owes a table.

use std::time::Duration;

use outflank_protocol::event::Event;
use outflank_protocol::table::{Clock, Phase, Table};
use outflank_protocol::time::Timestamp;
use serde::{Deserialize, Serialize};

/// Gateways beat twice a second, so a silence this long is downtime.
const SHORTEST_GAP: Duration = Duration::from_millis(1250);
/// Added to each gap, for the page to find the server again.
const RECONNECT_ALLOWANCE: Duration = Duration::from_secs(2);
const GAPS_KEPT: usize = 16;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Uptime {
    last_beat: Timestamp,
    /// Oldest first.
    gaps: Vec<Gap>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Gap {
    from: Timestamp,
    to: Timestamp,
}

impl Uptime {
    pub(crate) fn last_beat(&self) -> Timestamp {
        self.last_beat
    }

    pub(crate) fn last_gap_end(&self) -> Option<Timestamp> {
        self.gaps.last().map(|gap| gap.to)
    }

    /// The oldest last beat that rules out a gap ending by `now`.
    pub(crate) fn fresh_at(now: Timestamp) -> Timestamp {
        now - SHORTEST_GAP
    }

    pub(crate) fn beat(&mut self, now: Timestamp, after_restart: bool) {
        if after_restart || self.last_beat < Self::fresh_at(now) {
            if self.gaps.len() == GAPS_KEPT {
                self.gaps.remove(0);
            }
            self.gaps.push(Gap { from: self.last_beat, to: now });
        }
        self.last_beat = self.last_beat.max(now);
    }

    /// Gives back the gaps that overlapped the table's current wait. The event moves the clock's
    /// start past them, so each is given once.
    pub(crate) fn time_owed(&self, table: &Table) -> Option<Event> {
        let Clock { mut since, deadline } = table.clock;
        let mut deadline = deadline?;
        let whole_turn = table.setup.turn_seconds.filter(|_| table.phase == Phase::Playing);
        for gap in &self.gaps {
            if gap.to > since && gap.from < deadline {
                deadline = deadline + gap.to.since(gap.from.max(since)) + RECONNECT_ALLOWANCE;
                deadline =
                    whole_turn.map_or(deadline, |turn| deadline.min(gap.to + turn.duration()));
                since = gap.to;
            }
        }
        (since != table.clock.since).then_some(Event::TimeReturned { until: since, deadline })
    }
}
