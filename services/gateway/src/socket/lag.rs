//! Measures a socket's round trip with pings, while its player has a clock.

use std::time::Instant;

use outflank_table::millis;

/// A ping shares a write with other frames, but its answer costs a read.
const WRITES_FOR_EACH_PING: u8 = 16;

#[derive(Default)]
pub(super) struct Lag {
    /// Smoothed, in milliseconds.
    pub(super) ms: u32,
    is_known: bool,
    pinged: Option<Instant>,
    writes_left: u8,
}

impl Lag {
    /// Whether the write that is about to be made is to carry a ping.
    pub(super) fn is_ping_due(&mut self, now: Instant) -> bool {
        let is_due = self.writes_left == 0;
        self.writes_left = if is_due { WRITES_FOR_EACH_PING } else { self.writes_left } - 1;
        self.pinged = is_due.then_some(now).or(self.pinged);
        is_due
    }

    pub(super) fn hear_pong(&mut self, now: Instant) {
        let Some(pinged) = self.pinged.take() else { return };
        let trip = u32::try_from(millis(now - pinged)).unwrap_or(u32::MAX);
        self.ms = if self.is_known { self.ms.midpoint(trip) } else { trip };
        self.is_known = true;
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn the_first_write_and_then_a_few_measure_it_and_an_unasked_pong_does_not() {
        let (mut lag, start) = (Lag::default(), Instant::now());
        let mut trip = |ms| {
            let is_asked = lag.is_ping_due(start);
            lag.hear_pong(start + Duration::from_millis(ms));
            (is_asked, lag.ms)
        };
        assert_eq!(trip(100), (true, 100));
        assert!((1..WRITES_FOR_EACH_PING).all(|_| trip(900) == (false, 100)));
        assert_eq!(trip(300), (true, 200));
    }
}
