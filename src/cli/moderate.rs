//! The flags of `outflank moderate`.

use std::num::NonZero;

use clap::{Args, Subcommand};

use super::RunningSite;

#[derive(Args)]
pub(crate) struct Moderate {
    #[command(subcommand)]
    pub(crate) task: Task,
    #[command(flatten)]
    pub(crate) site: RunningSite,
}

#[derive(Subcommand)]
pub(crate) enum Task {
    /// List the open reports, the oldest first
    Queue {
        /// Begin after this report
        #[arg(long, value_name = "N")]
        after: Option<u32>,
    },
    /// Find players by a part of their name
    Find { name: String },
    /// Show a player's sanctions, reports and examined games
    History {
        /// A handle or an id
        player: String,
    },
    /// Show the audit log, the latest first
    Log {
        /// Begin before this action
        #[arg(long, value_name = "N")]
        before: Option<u32>,
        /// Only the sanctions and appointments that hold now
        #[arg(long)]
        in_force: bool,
    },
    /// Give a player a made-up name, which they cannot change while this lasts
    Rename(Sanction),
    /// Keep a player from chatting
    Mute(Sanction),
    /// Take a player off the leaderboards
    Unlist(Severe),
    /// Keep a player from playing and chatting, and resign their games
    Ban(Severe),
    /// Mark an account as a bot
    Program(About),
    /// End a player's tournaments, and take their names and listings away
    Close(About),
    /// Make a player a moderator. They find their id at /moderation
    Appoint {
        /// A handle or an id
        player: String,
        #[arg(long, value_name = "TEXT", default_value = "Appointed by the owner")]
        reason: String,
    },
    /// Close a report, and do nothing about it
    Dismiss {
        report: u32,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
    /// Undo a sanction or an appointment, by its number in the log
    Undo {
        action: u32,
        #[arg(long, value_name = "TEXT")]
        reason: String,
    },
}

#[derive(Args)]
pub(crate) struct About {
    /// A handle or an id
    pub(crate) player: String,
    /// It goes in the log, and a sanctioned player is shown it
    #[arg(long, value_name = "TEXT")]
    pub(crate) reason: String,
    /// Close this report, and the player's others for the same reason
    #[arg(long, value_name = "N")]
    pub(crate) report: Option<u32>,
}

#[derive(Args)]
pub(crate) struct Sanction {
    #[command(flatten)]
    pub(crate) about: About,
    /// How long it lasts [default: until it is undone, or a week for an account's rename]
    #[arg(long, value_name = "N")]
    pub(crate) hours: Option<NonZero<u16>>,
}

#[derive(Args)]
pub(crate) struct Severe {
    #[command(flatten)]
    pub(crate) sanction: Sanction,
    /// Give the player's opponents their rating back
    #[arg(long)]
    pub(crate) cheating: bool,
}
