//! What one player, and one address, may do. An address gets enough for a school.

mod count;
mod rate;

use outflank_runtime::Tasks;
use outflank_table::PlayerId;

pub(crate) use self::count::{Count, Counted};
use self::rate::{Allowance, Rate};
pub(crate) use self::rate::{Flood, MessageLimit};
use crate::http::address::Address;

/// A limit's label in the metrics, and its key in the catalogues' `limited-things`.
type Name = &'static str;

pub(crate) struct Limits {
    pub(crate) enforced: bool,
    pub(crate) requests: Rate,
    pub(crate) guests: Rate,
    pub(crate) tables: Rate,
    /// Rematches too. A game's moves are few, so with `edits` this bounds what anyone can store.
    pub(crate) daily_tables: Rate,
    /// Whatever is stored, and could be repeated for ever: undoing, hints, blocking, following and handles.
    pub(crate) edits: Rate,
    pub(crate) new_sockets: Rate,
    messages: Rate,
    pub(crate) chat: Rate,
    pub(crate) phrases: Rate,
    /// Offers of a rematch too.
    pub(crate) challenges: Rate,
    pub(crate) seeks: Rate,
    pub(crate) new_rooms: Rate,
    pub(crate) room_codes: Rate,
    pub(crate) room_lists: Rate,
    pub(crate) searches: Rate,
    pub(crate) profiles: Rate,
    pub(crate) reports: Rate,
    pub(crate) new_tournaments: Rate,
    /// Looking one up, which also keeps its id from being guessed.
    pub(crate) tournaments: Rate,
    pub(crate) tournament_files: Rate,
    /// Hints and the coach's notes too.
    pub(crate) analysis: Rate,
    pub(crate) deep_analysis: Rate,
    /// Fetching a puzzle, or my mistakes.
    pub(crate) training: Rate,
    /// At puzzles, and at mistakes.
    pub(crate) attempts: Rate,
    pub(crate) turns: Rate,
    pub(crate) advice: Rate,
    pub(crate) imports: Rate,
    pub(crate) player_sockets: Count<PlayerId>,
    pub(crate) address_sockets: Count<Address>,
    /// Those that are not yet sockets.
    pub(crate) connections: Count<Address>,
}

impl Limits {
    pub(crate) fn start(enforced: bool, tasks: &Tasks) -> Self {
        let each = |burst, every_ms| enforced.then_some(Allowance { burst, every_ms });
        let rate = |name, player, address| Rate::start(name, player, address, tasks);
        let most = |most| enforced.then_some(most);
        Self {
            enforced,
            requests: rate("requests", None, each(30_000, 1.0)),
            guests: rate("new_guests", None, each(1000, 1000.0)),
            tables: rate("new_tables", each(120, 5000.0), each(3000, 100.0)),
            daily_tables: rate("daily_tables", each(2000, 60_000.0), each(20_000, 5000.0)),
            edits: rate("edits", each(2000, 10_000.0), each(50_000, 1000.0)),
            new_sockets: rate("new_sockets", each(120, 500.0), each(4000, 25.0)),
            messages: rate("frames", None, each(30_000, 0.5)),
            chat: rate("chat", each(15, 1000.0), each(3000, 10.0)),
            phrases: rate("phrases", each(5, 5000.0), None),
            challenges: rate("challenges", each(20, 3000.0), each(1000, 100.0)),
            seeks: rate("seeks", each(60, 1000.0), each(4000, 50.0)),
            new_rooms: rate("new_rooms", each(20, 60_000.0), each(400, 60_000.0)),
            room_codes: rate("room_codes", each(60, 1000.0), each(4000, 50.0)),
            room_lists: rate("room_lists", each(200, 250.0), each(8000, 12.5)),
            searches: rate("searches", each(20, 500.0), each(2000, 50.0)),
            profiles: rate("profiles", None, each(1000, 50.0)),
            reports: rate("reports", each(20, 180_000.0), each(200, 60_000.0)),
            new_tournaments: rate("new_tournaments", each(20, 1_800_000.0), each(200, 300_000.0)),
            tournaments: rate("tournaments", None, each(4000, 10.0)),
            tournament_files: rate("tournament_files", None, each(200, 10_000.0)),
            analysis: rate("analysis", each(400, 100.0), each(15_000, 10.0)),
            deep_analysis: rate("deep_analysis", each(20, 10_000.0), each(200, 2000.0)),
            training: rate("training", each(120, 500.0), each(4000, 20.0)),
            attempts: rate("attempts", each(120, 2000.0), each(4000, 100.0)),
            turns: rate("turns", each(120, 1000.0), each(8000, 20.0)),
            advice: rate("advice", each(20, 3000.0), each(600, 300.0)),
            imports: rate("records", each(100, 1000.0), each(1000, 200.0)),
            player_sockets: Count::new("player_sockets", most(64)),
            address_sockets: Count::new("address_sockets", most(2000)),
            connections: Count::new("address_connections", most(2000)),
        }
    }
}
