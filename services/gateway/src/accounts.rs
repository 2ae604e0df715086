//! The gateway's line to the accounts service, which may be away without stopping play.

use std::time::Duration;

use outflank_api::accounts::{Rating, Terms};
use outflank_api::error::Error;
use outflank_api::player::Player;
use outflank_engine::Size;
use outflank_messages::Request;
use outflank_messages::accounts::{AskTerms, Ratings};
use outflank_runtime::{Bus, Tasks};
use tokio::sync::watch;

const READ_WAIT: Duration = Duration::from_secs(5);
/// A change may have to wait for Google, or for the table service.
const CHANGE_WAIT: Duration = Duration::from_secs(21);
/// For what a game can begin without.
const GLANCE_WAIT: Duration = Duration::from_millis(300);
const TERMS_POLL: Duration = Duration::from_secs(2);

pub(crate) struct Accounts {
    bus: Bus,
    terms: watch::Receiver<Terms>,
}

impl Accounts {
    pub(crate) async fn start(bus: Bus, tasks: &Tasks) -> Self {
        let first = bus.ask(&AskTerms, TERMS_POLL).await;
        let ((latest, terms), asker) = (watch::channel(first.unwrap_or_default()), bus.clone());
        tasks.spawn_until_stop(async move {
            loop {
                tokio::time::sleep(TERMS_POLL).await;
                if let Ok(terms) = asker.ask(&AskTerms, TERMS_POLL).await {
                    latest.send_replace(terms);
                }
            }
        });
        Self { bus, terms }
    }

    /// As the service last said.
    pub(crate) fn terms(&self) -> Terms {
        *self.terms.borrow()
    }

    pub(crate) async fn read<R: Request>(&self, request: &R) -> Result<R::Reply, Error> {
        self.bus.ask(request, READ_WAIT).await
    }

    pub(crate) async fn glance<R: Request>(&self, request: &R) -> Option<R::Reply> {
        self.bus.ask(request, GLANCE_WAIT).await.ok()
    }

    /// None for a guest, or if it cannot be had at once.
    pub(crate) async fn rating(&self, player: &Player, size: Size, slow: bool) -> Option<Rating> {
        let asked =
            player.account.then(|| Ratings { size, slow, players: vec![player.id], game: None })?;
        Some(self.glance(&asked).await?.first()?.rating)
    }

    pub(crate) async fn change<R: Request>(&self, request: &R) -> Result<R::Reply, Error> {
        self.bus.ask(request, CHANGE_WAIT).await
    }
}
