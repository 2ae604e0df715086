//! Keeps an idle socket open through proxies, and notices a dead one. A busy socket costs nothing.

use std::sync::LazyLock;
use std::time::Duration;

use tokio::time::Instant;

/// Well inside the minute after which proxies commonly drop an idle connection.
const HEARTBEAT_AFTER: Duration = Duration::from_secs(25);
const PING_AFTER: Duration = Duration::from_secs(50);
const LONGEST_SILENCE: Duration = Duration::from_secs(75);
/// Checks fall on multiples of this, so that one waking of the process serves many sockets.
const GRID_MS: u64 = 100;

static ORIGIN: LazyLock<Instant> = LazyLock::new(Instant::now);

pub(super) struct Keepalive {
    heard: Instant,
    wrote: Instant,
    pinged: bool,
}

#[derive(Debug, PartialEq)]
pub(super) enum Due {
    Nothing,
    Heartbeat,
    /// With a heartbeat, since a page cannot see a ping.
    Ping,
    Close,
}

impl Keepalive {
    pub(super) fn new(now: Instant) -> Self {
        Self { heard: now, wrote: now, pinged: false }
    }

    pub(super) fn hear(&mut self, now: Instant) {
        (self.heard, self.pinged) = (now, false);
    }

    pub(super) fn write(&mut self, now: Instant) {
        self.wrote = now;
    }

    /// Whatever is heard or written meanwhile, nothing falls due before this.
    pub(super) fn next_check(&self) -> Instant {
        let due = (self.wrote + HEARTBEAT_AFTER)
            .min(self.heard + if self.pinged { LONGEST_SILENCE } else { PING_AFTER });
        let past = due.saturating_duration_since(*ORIGIN).as_millis() as u64 % GRID_MS;
        due + Duration::from_millis(GRID_MS - past)
    }

    /// What it asks for counts as written.
    pub(super) fn check(&mut self, now: Instant) -> Due {
        let silence = now - self.heard;
        let due = if self.pinged && silence >= LONGEST_SILENCE {
            Due::Close
        } else if !self.pinged && silence >= PING_AFTER {
            // After a freeze of our own, the client still gets its time to answer.
            (self.pinged, self.heard) = (true, now - PING_AFTER);
            Due::Ping
        } else if now - self.wrote >= HEARTBEAT_AFTER {
            Due::Heartbeat
        } else {
            return Due::Nothing;
        };
        self.wrote = now;
        due
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// What falls due in 130 s, and when, if the socket hears and writes once in so many seconds.
    fn story(hears: u64, writes: u64) -> Vec<(u64, Due)> {
        let start = *ORIGIN;
        let (mut keepalive, mut story) = (Keepalive::new(start), Vec::new());
        let mut alarm = keepalive.next_check();
        for second in 1..=130 {
            let now = start + Duration::from_secs(second);
            if second % hears == 0 {
                keepalive.hear(now);
            }
            if second % writes == 0 {
                keepalive.write(now);
            }
            if alarm <= now + Duration::from_millis(GRID_MS) {
                match keepalive.check(now) {
                    Due::Nothing => {}
                    Due::Close => return story.into_iter().chain([(second, Due::Close)]).collect(),
                    due => story.push((second, due)),
                }
                alarm = keepalive.next_check();
            }
        }
        story
    }

    const NEVER: u64 = 1000;

    #[test]
    fn a_socket_in_play_gets_nothing_more() {
        assert_eq!(story(40, 20), []);
    }

    #[test]
    fn a_silent_socket_gets_a_heartbeat_then_a_ping_and_is_closed() {
        assert_eq!(story(NEVER, NEVER), [(25, Due::Heartbeat), (50, Due::Ping), (75, Due::Close)]);
    }

    #[test]
    fn a_watcher_is_pinged_however_much_it_is_sent_and_stays_if_it_answers() {
        assert_eq!(story(NEVER, 1), [(50, Due::Ping), (75, Due::Close)]);
        assert_eq!(story(51, 1), [(50, Due::Ping), (101, Due::Ping)]);
    }

    #[test]
    fn a_client_is_not_blamed_for_a_freeze_of_the_gateway() {
        let (mut keepalive, thaw) = (Keepalive::new(*ORIGIN), *ORIGIN + Duration::from_secs(300));
        assert_eq!(keepalive.check(thaw), Due::Ping);
        assert_eq!(keepalive.check(thaw + Duration::from_secs(24)), Due::Nothing);
    }
}
