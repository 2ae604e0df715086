//! A partition's clock. It runs with the owner's monotonic clock while people can play: while a
//! gateway is heard, and appends are answered.

use std::time::{Duration, Instant};

use outflank_messages::log::Uptime;
use outflank_table::millis;

/// Gateways speak four times a second, so a silence this long is downtime. So is an append.
pub(super) const SHORTEST_OUTAGE: Duration = Duration::from_millis(1250);

pub(super) struct Clock {
    uptime: Duration,
    read_at: Instant,
    gateway_heard: Option<(Instant, Uptime)>,
    append_began: Option<(Instant, Uptime)>,
    /// While it stands still: when the outage began.
    down_since: Option<Uptime>,
}

impl Clock {
    /// A hand-over is too short to be downtime. Any other take-over ends an outage.
    pub(super) fn start(uptime: Uptime, now: Instant, handed_over: bool) -> Self {
        // The last owner may have counted this much of an outage, and stored that, before it noticed.
        let earliest = Uptime(uptime.0.saturating_sub(millis(SHORTEST_OUTAGE)));
        Self {
            uptime: Duration::from_millis(uptime.0),
            read_at: now,
            gateway_heard: handed_over.then_some((now, earliest)),
            append_began: None,
            down_since: (!handed_over).then_some(earliest),
        }
    }

    pub(super) fn read(&mut self, now: Instant) -> Uptime {
        if self.down_since.is_none()
            && let Some((oldest, since)) =
                self.gateway_heard.into_iter().chain(self.append_began).min()
        {
            let limit = oldest + SHORTEST_OUTAGE;
            self.uptime += now.min(limit).saturating_duration_since(self.read_at);
            self.down_since = (now > limit).then_some(since);
        }
        self.read_at = now;
        Uptime(millis(self.uptime))
    }

    pub(super) fn is_running(&self) -> bool {
        self.down_since.is_none()
    }

    pub(super) fn hear_gateway(&mut self, now: Instant) {
        self.gateway_heard = Some((now, self.read(now)));
    }

    pub(super) fn set_appending(&mut self, is_appending: bool, now: Instant) {
        self.append_began = Some((now, self.read(now))).filter(|_| is_appending);
    }

    /// Between appends: ends an outage if a gateway is back, and gives how much of it was counted.
    pub(super) fn resume(&mut self, now: Instant) -> Option<Duration> {
        let uptime = self.read(now);
        let is_heard = self.gateway_heard.is_some_and(|(heard, _)| now <= heard + SHORTEST_OUTAGE);
        self.down_since.take_if(|_| is_heard).map(|since| uptime.since(since))
    }
}
