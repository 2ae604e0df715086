//! What is asked of a partition's owner, and what it answers.

use std::time::Duration;

use outflank_api::seek::SeekTerms;
use outflank_table::{
    Action, Actor, Delay, Opponent, Person, PlayerId, Setup, Table, TableId, Timestamp, Wait,
};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Command {
    /// Answered with a table, or with [`Answer::Elsewhere`].
    Open(Box<Open>),
    Act {
        table: TableId,
        actor: Actor,
        action: Action,
        /// Unless it is refused, also do as [`Command::Watch`] does.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        watch: bool,
        /// For a move in a game with a clock.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        delay: Option<Delay>,
    },
    /// Opens a tournament's game, unless it has been. Answered with the table.
    Pair(Box<Pair>),
    /// Answered with the seeker's table if they have been paired, or with [`Answer::SeekEnded`].
    Seek(Box<Seek>),
    /// Ends the player's seek.
    Unseek(PlayerId),
    /// That holder's socket has closed. Another may soon carry the seek on.
    PauseSeek(PlayerId, u64),
    Read(TableId),
    /// Send the table's state, and from then on its changes.
    Watch(TableId),
    /// The sender has shown this version, which the log has since lost. Give the table a later one,
    /// and do as [`Command::Watch`] does.
    WatchBeyond(TableId, u64),
    /// Watch these tables. Answered with [`Answer::Behind`].
    WatchAgain(Vec<Seen>),
    Unwatch(Vec<TableId>),
    /// The open challenges to a player, and the tournaments' games that wait for them.
    Challenges(PlayerId),
    /// Those of these players' tables of which SQL's copy may be out of date.
    Unsaved(Vec<PlayerId>),
    /// Go on from SQL's copy of the table, if that is further on.
    Repair(TableId),
    /// These batches cannot be read, so write again whatever SQL was to get from them.
    Rewrite(Vec<u64>),
}

/// A watcher's copy of a table. The date tells apart two histories that have reached one version.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seen(pub TableId, pub u64, pub Timestamp);

impl Seen {
    pub fn of(table: &Table) -> Self {
        Self(table.id, table.version, table.active_at)
    }
}

impl Command {
    pub fn act(table: TableId, actor: Actor, action: Action) -> Self {
        Self::Act { table, actor, action, watch: false, delay: None }
    }

    /// Whether it may be sent again when a first copy may have been done.
    pub fn is_repeatable(&self) -> bool {
        use Action::{DeclineRematch, Rematch, WithdrawRematch};
        // A late copy of one of these could undo whichever came after it.
        !matches!(
            self,
            Self::Act { action: Rematch { .. } | WithdrawRematch { .. } | DeclineRematch, .. }
                | Self::Unwatch(_)
        )
    }

    /// Its JSON has no more bytes than this.
    pub fn weight(&self) -> usize {
        let listed = match self {
            Self::WatchAgain(tables) => tables.len(),
            Self::Unwatch(tables) => tables.len(),
            Self::Open(open) => open.avoid.len(),
            Self::Seek(seek) => seek.avoid.len(),
            Self::Pair(_) => 4,
            Self::Unsaved(players) => players.len(),
            Self::Rewrite(batches) => batches.len(),
            _ => 0,
        };
        600 + listed * 64
    }
}

/// Opens a table or, for a quick match or a challenge, finds one.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Open {
    /// For the table, if it is new. The sender chooses it, so that a repeat opens no second one.
    pub table: TableId,
    pub opener: Person,
    pub setup: Setup,
    /// In a quick match, those whom the opener has blocked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub avoid: Vec<PlayerId>,
    /// Present when the client gave an idempotency key. The first partition keeps all tickets.
    pub ticket: Option<Ticket>,
    /// The id is from an earlier request, so its table may be parked by now.
    pub may_exist: bool,
}

/// The table is in the first partition, where a page that opens later asks who is waiting for it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pair {
    pub table: TableId,
    /// Dark and light.
    pub players: [Person; 2],
    pub setup: Setup,
    /// It has been asked for before, so the table may be parked by now.
    pub may_exist: bool,
}

/// A seek is not stored. It lasts for [`SEEK_LEASE`], and its gateway keeps renewing it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Seek {
    pub seeker: Person,
    pub terms: SeekTerms,
    pub rating: i32,
    /// Those whom the seeker has blocked.
    pub avoid: Vec<PlayerId>,
    /// Random, for the socket that holds it.
    pub holder: u64,
    /// It must not bring back a seek that has ended or been replaced.
    pub is_renewal: bool,
    /// Pair with this seeker now, or with nobody.
    pub with: Option<PlayerId>,
}

pub const SEEK_LEASE: Duration = Duration::from_secs(8);

/// Whether opening such a table looks for another player's. These are all in the first partition.
pub fn is_paired(setup: &Setup) -> bool {
    setup.opponent == Opponent::Anyone || setup.challenged.is_some()
}

/// Recognises a repeated request. It is a hash, so no client's text is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Ticket(#[serde(with = "hex")] pub [u8; 16]);

impl Ticket {
    pub fn for_key(player: PlayerId, key: &[u8]) -> Self {
        let digest = Sha256::digest([player.as_str().as_bytes(), b":key:", key].concat());
        Self(std::array::from_fn(|i| digest[i]))
    }
}

/// No table in one has a running game's seed.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Done,
    SeekEnded,
    Table(Box<Table>),
    Tables(Vec<Table>),
    /// The ticket names a table in another partition, whose owner opens it.
    Elsewhere {
        table: TableId,
        may_exist: bool,
    },
    Behind {
        /// The sender may have missed events at these.
        changed: Vec<TableId>,
        resumed: Vec<Resumed>,
    },
}

/// All that is new at a table that has only been given time back.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Resumed {
    pub table: TableId,
    pub version: u64,
    pub wait: Option<Wait>,
}

impl Answer {
    pub fn table(self) -> Option<Table> {
        if let Self::Table(table) = self { Some(*table) } else { None }
    }

    pub fn tables(self) -> Vec<Table> {
        if let Self::Tables(tables) = self { tables } else { Vec::new() }
    }
}
