//! Work that follows from a request, and must not be dropped because a service is away just then.

use std::sync::Arc;
use std::time::Duration;

use outflank_api::error::{Code, Error};
use tokio::sync::{Semaphore, oneshot};
use tokio::time::{sleep, timeout};

use crate::Gateway;

const ANSWER_WAIT: Duration = Duration::from_secs(3);
const PAUSE: Duration = Duration::from_secs(2);
/// Half an hour or more.
const MOST_TRIES: u32 = 900;
static RETRYING: Semaphore = Semaphore::const_new(10_000);

impl Gateway {
    /// Waits a little for the first try. `work` is then tried again for as long as it is unavailable.
    pub(crate) async fn persist<F>(
        self: &Arc<Self>,
        what: &'static str,
        work: impl Fn(Arc<Self>) -> F + Send + 'static,
    ) where
        F: Future<Output = Result<(), Error>> + Send,
    {
        let (gateway, (tried, first_try)) = (self.clone(), oneshot::channel::<()>());
        self.tasks.spawn_until_stop(async move {
            let mut outcome = work(gateway.clone()).await;
            drop(tried);
            let turn = RETRYING.try_acquire();
            for _ in (1..MOST_TRIES).filter(|_| turn.is_ok()) {
                if outcome.as_ref().err().is_none_or(|error| error.code != Code::Unavailable) {
                    break;
                }
                sleep(PAUSE).await;
                outcome = work(gateway.clone()).await;
            }
            if let Err(error) = outcome {
                tracing::warn!(%error, "could not {what}");
            }
        });
        let _ = timeout(ANSWER_WAIT, first_try).await;
    }
}
