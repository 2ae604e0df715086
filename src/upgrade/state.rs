//! A table's state in format 1, where deadlines were times of day.

use std::time::Duration;

use outflank_api::player::Player;
use outflank_engine::{Colour, Level};
use outflank_table::{
    Absence, Draw, Nonce, Opponent, Phase, PlayerId, SeatId, Seed, Setup, Story, Table, TableId,
    Timestamp, Wait,
};
use serde::Deserialize;

const SEEK_WAIT: Duration = Duration::from_millis(3500);
const OFFER_WAIT: Duration = Duration::from_secs(2 * 60);

#[derive(Deserialize)]
pub(super) struct State {
    id: TableId,
    version: u64,
    setup: Setup,
    seed: Seed,
    opened_at: Timestamp,
    seats: [Option<Seat>; 2],
    seeker_level: Option<Level>,
    dark_seat: Option<SeatId>,
    #[serde(default)]
    rated: bool,
    forfeit: Option<Colour>,
    story: Story,
    phase: Phase,
    cancelled_by: Option<PlayerId>,
    rematch: Option<Rematch>,
    clock: Clock,
}

#[derive(Deserialize)]
struct Seat {
    player: Option<Player>,
    bot: Option<Level>,
    nonce: Option<Nonce>,
    absent: Option<Absence>,
    /// The timer made this seat's last move.
    #[serde(default)]
    missed: bool,
}

#[derive(Clone, Copy, Deserialize)]
struct Rematch {
    offered_by: SeatId,
    offered_at: Timestamp,
    table: TableId,
    accepted: bool,
}

#[derive(Deserialize)]
struct Clock {
    /// When the wait began, or when downtime was last given back.
    since: Timestamp,
    deadline: Option<Timestamp>,
}

/// When people could play: until the last beat, but for the gaps. The default is never.
#[derive(Default, Deserialize)]
pub(super) struct Uptime {
    last_beat: Timestamp,
    gaps: Vec<Gap>,
}

#[derive(Deserialize)]
struct Gap {
    from: Timestamp,
    to: Timestamp,
}

impl Uptime {
    pub(super) fn until_now() -> Self {
        Self { last_beat: Timestamp::now(), gaps: Vec::new() }
    }

    /// What is left of a wait, of which only the time in which people could play has been used.
    pub(super) fn left(&self, since: Timestamp, deadline: Timestamp) -> Wait {
        let down = self.gaps.iter().map(|gap| gap.to.since(gap.from.max(since))).sum();
        let used = self.last_beat.since(since).saturating_sub(down);
        Wait::of(deadline.since(since).saturating_sub(used))
    }
}

impl State {
    pub(super) fn convert(self, uptime: &Uptime) -> Table {
        let is_seeking = (self.setup.opponent, self.phase) == (Opponent::Anyone, Phase::Waiting)
            && self.seats[SeatId::SECOND].is_none();
        let wait = match self.rematch.filter(|offer| !offer.accepted) {
            Some(offer) => Some((offer.offered_at, offer.offered_at + OFFER_WAIT)),
            None if is_seeking => Some((self.opened_at, self.opened_at + SEEK_WAIT)),
            None => self.clock.deadline.map(|deadline| (self.clock.since, deadline)),
        };
        let seat = |Seat { player, bot, nonce, absent, missed }| outflank_table::Seat {
            player: player.map(|player: Player| player.person()),
            bot,
            nonce,
            absent,
            missed: u8::from(missed),
            lag: None,
        };
        Table {
            avoid: Vec::new(),
            id: self.id,
            version: self.version,
            setup: self.setup,
            draw: Draw::Seed(self.seed),
            opened_at: self.opened_at,
            active_at: self.clock.since,
            seats: self.seats.map(|held| held.map(seat)),
            seeker_level: self.seeker_level,
            dark_seat: self.dark_seat,
            rated: self.rated,
            forfeit: self.forfeit,
            story: self.story,
            phase: self.phase,
            cancelled_by: self.cancelled_by,
            rematch: self.rematch.map(|Rematch { offered_by, table, accepted, .. }| {
                outflank_table::Rematch { offered_by, table, accepted }
            }),
            wait: wait.map(|(since, deadline)| uptime.left(since, deadline)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wait_has_used_only_the_time_in_which_people_could_play() {
        let left = |last_beat, gaps: &[(u64, u64)]| {
            let gap = |&(from, to)| Gap { from: Timestamp(from), to: Timestamp(to) };
            let gaps = gaps.iter().map(gap).collect();
            Uptime { last_beat: Timestamp(last_beat), gaps }.left(Timestamp(100), Timestamp(130)).0
        };
        assert_eq!(left(112, &[]), 18);
        assert_eq!(left(99, &[]), 30, "the turn began after the last beat");
        assert_eq!(left(500, &[(10, 20), (90, 105), (110, 498)]), 23);
        assert_eq!(left(500, &[]), 0);
    }
}
