//! Limits on how often something is done.

use std::hash::Hash;
use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};
use metrics::Counter;
use outflank_api::error::{Code, Error};
use outflank_locale::{Message, message};
use outflank_runtime::Tasks;
use outflank_table::PlayerId;

use super::{Limits, Name};
use crate::http::address::Address;

/// How often those who are back to their full allowance are forgotten.
const SWEEP: Duration = Duration::from_secs(60);
/// Far above what a person sends, and enough for a program to play several games at full speed.
const MESSAGES: Allowance = Allowance { burst: 500, every_ms: 20.0 };
/// A person's pace, which nothing that the neighbours send can take away.
const ASSURED: Allowance = Allowance { burst: 20, every_ms: 500.0 };
/// A client that takes no notice of this many refusals is closed.
const REFUSALS: Allowance = Allowance { burst: 500, every_ms: 100.0 };

/// This many at once, and then one more so often.
#[derive(Clone, Copy)]
pub(super) struct Allowance {
    pub(super) burst: u32,
    pub(super) every_ms: f64,
}

impl From<Allowance> for Quota {
    fn from(Allowance { burst, every_ms }: Allowance) -> Self {
        Self::with_period(Duration::from_secs_f64(every_ms / 1000.0))
            .zip(NonZero::new(burst))
            .map(|(quota, burst)| quota.allow_burst(burst))
            .expect("no figure is zero")
    }
}

type Keyed<K> = Option<Arc<DefaultKeyedRateLimiter<K>>>;

pub(crate) struct Rate {
    name: Name,
    players: Keyed<PlayerId>,
    addresses: Keyed<Address>,
    refusals: Counter,
}

impl Rate {
    pub(super) fn start(
        name: Name,
        player: Option<Allowance>,
        address: Option<Allowance>,
        tasks: &Tasks,
    ) -> Self {
        let refusals = metrics::counter!("outflank_refusals_total", "limit" => name);
        Self { name, players: keyed(player, tasks), addresses: keyed(address, tasks), refusals }
    }

    /// The player is checked first, so that one who is refused uses up nothing of their neighbours'.
    pub(crate) fn check(&self, player: PlayerId, address: Address) -> Result<(), Error> {
        if self.players.as_ref().is_some_and(|players| players.check_key(&player).is_err()) {
            return Err(self.refuse(message!("error-too-often", limit = self.name)));
        }
        self.check_address(address)
    }

    pub(crate) fn check_address(&self, address: Address) -> Result<(), Error> {
        if self.addresses.as_ref().is_some_and(|all| all.check_key(&address).is_err()) {
            return Err(self.refuse(message!("error-too-often-nearby", limit = self.name)));
        }
        Ok(())
    }

    fn refuse(&self, message: Message) -> Error {
        self.refusals.increment(1);
        Error::new(Code::RateLimited, message)
    }
}

fn keyed<K>(allowance: Option<Allowance>, tasks: &Tasks) -> Keyed<K>
where
    K: Clone + Eq + Hash + Send + Sync + 'static,
{
    let limiter = Arc::new(RateLimiter::keyed(allowance?.into()));
    let swept = limiter.clone();
    tasks.spawn_until_stop(async move {
        loop {
            tokio::time::sleep(SWEEP).await;
            swept.retain_recent();
            swept.shrink_to_fit();
        }
    });
    Some(limiter)
}

/// One socket's frames, of any kind.
pub(crate) struct MessageLimit {
    messages: DefaultDirectRateLimiter,
    assured: DefaultDirectRateLimiter,
    refusals: DefaultDirectRateLimiter,
}

pub(crate) struct Flood;

impl MessageLimit {
    pub(crate) fn new() -> Self {
        let [messages, assured, refusals] =
            [MESSAGES, ASSURED, REFUSALS].map(|each| RateLimiter::direct(each.into()));
        Self { messages, assured, refusals }
    }

    pub(crate) fn check(
        &self,
        limits: &Limits,
        address: Address,
    ) -> Result<Result<(), Error>, Flood> {
        let verdict = match limits.enforced && self.messages.check().is_err() {
            true => Err(limits
                .messages
                .refuse(message!("error-too-often", limit = limits.messages.name))),
            false if self.assured.check().is_ok() => Ok(()),
            false => limits.messages.check_address(address),
        };
        if verdict.is_err() && self.refusals.check().is_err() { Err(Flood) } else { Ok(verdict) }
    }
}
