//! The owner's line to the accounts service of a site that is running.

use std::time::Duration;

use anyhow::{Context, anyhow};
use outflank_api::error::Code;
use outflank_messages::Request;
use outflank_runtime::{Bus, Nats};

use crate::cli::RunningSite;
use crate::launcher::{DataFolder, PrivateNats};

const WAIT: Duration = Duration::from_secs(21);

pub(crate) async fn connect(
    RunningSite { data, nats, access }: RunningSite,
) -> anyhow::Result<Bus> {
    let nats = match nats {
        Some(address) => access.to(address)?,
        None => {
            let folder = DataFolder::locate(data)?;
            Nats::from(PrivateNats::running_in(&folder).with_context(|| {
                format!(
                    "no site is running in {}; start it, or name it with --data or --nats",
                    folder.display()
                )
            })?)
        }
    };
    nats.connect_to_read().await
}

pub(crate) async fn ask<R: Request>(bus: &Bus, request: R) -> anyhow::Result<R::Reply> {
    bus.ask(&request, WAIT).await.map_err(|error| match error.code {
        Code::Unavailable => anyhow!("the accounts service does not answer; see `outflank check`"),
        _ => error.into(),
    })
}
