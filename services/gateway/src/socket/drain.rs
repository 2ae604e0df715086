//! Sends sockets away to other gateways: when this one stops, and while it is cut off from NATS.
//! Each leaves at a moment of its own, so that the others are not stormed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use metrics::Gauge;
use outflank_runtime::{Bus, Tasks};
use tokio::sync::watch;
use tokio::time::sleep;

/// 4,000 sockets a second.
const SPACING: Duration = Duration::from_micros(250);
/// A stop must still have time to answer their last requests.
const LONGEST_SPREAD: Duration = Duration::from_secs(5);
const CHECK_PERIOD: Duration = Duration::from_millis(250);
/// Three seconds, which is time enough to reach another NATS server.
const CHECKS_UNTIL_CUT_OFF: u32 = 12;

pub(crate) struct Drain {
    sockets: AtomicU32,
    gauge: Gauge,
    /// While sockets should leave: within what time.
    order: watch::Sender<Option<Duration>>,
}

/// An open socket.
pub(crate) struct OpenSocket(Arc<Drain>);

impl Drain {
    /// A site's only gateway has nowhere to send anyone, so it keeps them to the last.
    pub(crate) fn start(bus: Bus, alone: bool, tasks: &Tasks) -> Arc<Self> {
        let drain = Arc::new(Self {
            sockets: AtomicU32::new(0),
            gauge: metrics::gauge!("outflank_sockets"),
            order: watch::Sender::new(None),
        });
        let (keeper, stopping) = (drain.clone(), tasks.stopping());
        tasks.spawn(async move {
            tokio::select! {
                () = keeper.follow(&bus), if !alone => {}
                () = stopping => {}
            }
            keeper.order.send_replace(Some(if alone { Duration::ZERO } else { keeper.spread() }));
        });
        drain
    }

    pub(crate) fn count_in(self: &Arc<Self>) -> OpenSocket {
        self.sockets.fetch_add(1, Ordering::Relaxed);
        self.gauge.increment(1);
        OpenSocket(self.clone())
    }

    async fn follow(&self, bus: &Bus) {
        let mut failed_checks = 0u32;
        loop {
            sleep(CHECK_PERIOD).await;
            failed_checks = if bus.is_connected() { 0 } else { failed_checks.saturating_add(1) };
            if failed_checks == CHECKS_UNTIL_CUT_OFF {
                tracing::warn!("cut off from NATS; sending sockets to other gateways");
                self.order.send_replace(Some(self.spread()));
            } else if failed_checks == 0 {
                self.order.send_if_modified(|order| order.take().is_some());
            }
        }
    }

    fn spread(&self) -> Duration {
        LONGEST_SPREAD.min(SPACING * self.sockets.load(Ordering::Relaxed))
    }
}

impl OpenSocket {
    /// Completes when the socket should close.
    pub(crate) async fn time_to_leave(&self) {
        let mut orders = self.0.order.subscribe();
        loop {
            let order = orders.wait_for(Option::is_some).await.ok().and_then(|order| *order);
            Box::pin(sleep(order.unwrap_or_default().mul_f32(rand::random()))).await;
            if orders.borrow().is_some() {
                return;
            }
        }
    }
}

impl Drop for OpenSocket {
    fn drop(&mut self) {
        self.0.sockets.fetch_sub(1, Ordering::Relaxed);
        self.0.gauge.decrement(1);
    }
}
