//! The gateway's line to the accounts service, which may be away without stopping play.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use outflank_protocol::Request;
use outflank_protocol::accounts::SignInOffered;
use outflank_protocol::error::Error;
use outflank_runtime::{Bus, Tasks};

const READ_WAIT: Duration = Duration::from_secs(5);
/// A change may have to wait for Google, or for the table service.
const CHANGE_WAIT: Duration = Duration::from_secs(21);
const OFFER_POLL: Duration = Duration::from_secs(2);

pub(crate) struct Accounts {
    bus: Bus,
    offers_sign_in: Arc<AtomicBool>,
}

impl Accounts {
    pub(crate) async fn start(bus: Bus, tasks: &Tasks) -> Self {
        let accounts = Self { bus: bus.clone(), offers_sign_in: Arc::default() };
        let offers = accounts.offers_sign_in.clone();
        check_offer(&bus, &offers).await;
        tasks.spawn_until_stop(async move {
            loop {
                tokio::time::sleep(OFFER_POLL).await;
                check_offer(&bus, &offers).await;
            }
        });
        accounts
    }

    /// As the service last said.
    pub(crate) fn offers_sign_in(&self) -> bool {
        self.offers_sign_in.load(Ordering::Relaxed)
    }

    pub(crate) async fn read<R: Request>(&self, request: &R) -> Result<R::Reply, Error> {
        self.bus.ask(request, READ_WAIT).await
    }

    pub(crate) async fn change<R: Request>(&self, request: &R) -> Result<R::Reply, Error> {
        self.bus.ask(request, CHANGE_WAIT).await
    }
}

async fn check_offer(bus: &Bus, offers: &AtomicBool) {
    if let Ok(offered) = bus.ask(&SignInOffered, OFFER_POLL).await {
        offers.store(offered, Ordering::Relaxed);
    }
}
