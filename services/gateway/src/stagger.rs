//! Spreads out news that goes to a great many sockets, so that no move waits behind all of it.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};

/// Sockets that are woken together. Writing to them takes about half a millisecond.
pub(crate) const HANDFUL: usize = 32;
const PAUSE: Duration = Duration::from_millis(1);

#[derive(Default)]
pub(crate) struct Stagger(Mutex<()>);

impl Stagger {
    /// Waits for the turn to wake a handful. Turns go in order of asking.
    pub(crate) async fn turn(&self) -> MutexGuard<'_, ()> {
        let turn = self.0.lock().await;
        tokio::time::sleep(PAUSE).await;
        turn
    }
}
