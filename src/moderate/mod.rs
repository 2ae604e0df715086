//! The owner's moderation, through the running site's accounts service.

mod text;

use std::io::Write;
use std::num::NonZero;

use outflank_api::moderation::{ActionKind, NewAction};
use outflank_messages::moderation::{AskHistory, AskLog, AskQueue, FindPlayers, TakeAction};
use outflank_runtime::Bus;

use crate::cli::moderate::{About, Moderate, Sanction, Severe, Task};
use crate::running_site::{ask, connect};

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(Moderate { task, site }: Moderate) -> anyhow::Result<()> {
    let report = perform(&connect(site).await?, task).await?;
    // A reader such as `head` may have had enough.
    let _ = writeln!(std::io::stdout(), "{report}");
    Ok(())
}

async fn perform(bus: &Bus, task: Task) -> anyhow::Result<String> {
    let (kind, About { player, reason, report }, hours, cheating) = match task {
        Task::Queue { after } => return Ok(text::queue(&ask(bus, AskQueue { after }).await?)),
        Task::Find { name } => return Ok(text::players(&ask(bus, FindPlayers(name)).await?)),
        Task::History { player } => return Ok(text::history(&ask(bus, AskHistory(player)).await?)),
        Task::Log { before, in_force } => {
            return Ok(text::log(&ask(bus, AskLog { before, only_in_force: in_force }).await?));
        }
        Task::Dismiss { report, reason } => {
            return take(
                bus,
                NewAction { report: Some(report), ..NewAction::new(ActionKind::Dismiss, reason) },
            )
            .await;
        }
        Task::Undo { action, reason } => {
            return take(
                bus,
                NewAction { undoes: Some(action), ..NewAction::new(ActionKind::Undo, reason) },
            )
            .await;
        }
        Task::Rename(Sanction { about, hours }) => (ActionKind::Rename, about, hours, false),
        Task::Mute(Sanction { about, hours }) => (ActionKind::Mute, about, hours, false),
        Task::Unlist(Severe { sanction, cheating }) => {
            (ActionKind::Unlist, sanction.about, sanction.hours, cheating)
        }
        Task::Ban(Severe { sanction, cheating }) => {
            (ActionKind::Ban, sanction.about, sanction.hours, cheating)
        }
        Task::Program(about) => (ActionKind::Program, about, None, false),
        Task::Close(about) => (ActionKind::Close, about, None, false),
        Task::Appoint { player, reason } => {
            (ActionKind::Appoint, About { player, reason, report: None }, None, false)
        }
    };
    let (player, hours) =
        (Some(ask(bus, AskHistory(player)).await?.player.id), hours.map(NonZero::get));
    take(bus, NewAction { player, report, hours, cheating, ..NewAction::new(kind, reason) }).await
}

async fn take(bus: &Bus, action: NewAction) -> anyhow::Result<String> {
    Ok(text::action(&ask(bus, TakeAction { by: None, action }).await?))
}
