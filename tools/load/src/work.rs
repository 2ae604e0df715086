//! What a run is to do, and each worker's share of it.

use std::ops::Range;

use clap::{Args, value_parser};
use serde::{Deserialize, Serialize};

/// A process may be allowed only 20,000 files.
pub(crate) const SOCKETS_PER_PROCESS: u32 = 18_000;

#[derive(Args, Clone, Serialize, Deserialize)]
pub(crate) struct Work {
    /// Games in play at once, each on two sockets. One that ends is followed by another
    #[arg(long, default_value_t = 2000, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub(crate) games: u32,
    /// Moves a second, on a timetable, so that a stall counts against every move that it delays.
    /// 0 plays each game once, as fast as the server goes
    #[arg(long, default_value_t = 2000, value_name = "N")]
    pub(crate) rate: u32,
    /// How long to measure for
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(1..=86_400))]
    pub(crate) seconds: u32,
    /// Seconds of play before that
    #[arg(long, default_value_t = 5, value_name = "N", value_parser = value_parser!(u32).range(..=3600))]
    pub(crate) warm_up: u32,
    /// The time for a turn
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(5..=300))]
    pub(crate) turn_seconds: u32,
    /// Give each side that time for the whole game, and four fifths of it for each move made
    #[arg(long)]
    pub(crate) clock: bool,
    /// Leave one move in this many to the timer, and measure how late it is
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) time_out_one_in: Option<u32>,
    /// Sockets that watch one more game
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=i64::from(SOCKETS_PER_PROCESS)))]
    pub(crate) watchers: u32,
    /// Clients that flood, never read or send oversized frames, and come back when they are closed
    #[arg(long, default_value_t = 0, value_name = "N", value_parser = value_parser!(u32).range(..=1000))]
    pub(crate) rude: u32,
    /// Halfway through, every player's socket drops and comes back
    #[arg(long)]
    pub(crate) reconnect: bool,
    /// Players ping every 3 s, as a page does while its game is on screen
    #[arg(long)]
    pub(crate) pings: bool,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(crate) enum Protocol {
    Outflank,
    Colyseus,
    BoardgameIo,
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) enum Share {
    Games(Range<u32>),
    Watchers,
    Rude,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) work: Work,
    pub(crate) protocol: Protocol,
    pub(crate) urls: Vec<String>,
    pub(crate) share: Share,
}

/// What the director tells the workers, in this order.
#[derive(Clone, Copy, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(crate) enum Stage {
    Opening,
    WarmingUp,
    Measuring,
    Reconnecting,
    Checking,
}

impl Work {
    pub(crate) fn sockets(&self) -> u32 {
        self.games * 2 + self.watchers
    }

    pub(crate) fn shares(&self) -> Vec<Share> {
        let each = self.games.div_ceil((self.games * 2).div_ceil(SOCKETS_PER_PROCESS));
        let starts = (0..self.games).step_by(each as usize);
        (starts.map(|start| Share::Games(start..self.games.min(start + each))))
            .chain((self.watchers > 0).then_some(Share::Watchers))
            .chain((self.rude > 0).then_some(Share::Rude))
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(clap::Parser)]
    struct Flags {
        #[command(flatten)]
        work: Work,
    }

    #[test]
    fn every_game_is_in_one_share_and_no_share_needs_too_many_files() {
        for games in [1, 9000, 9001, 50_000] {
            let Flags { work } = clap::Parser::parse_from(["", "--games", &games.to_string()]);
            let ranges = work.shares().into_iter().map(|share| match share {
                Share::Games(range) if range.len() <= 9000 => range,
                _ => panic!("{games} games"),
            });
            assert!(ranges.flatten().eq(0..games));
        }
    }
}
