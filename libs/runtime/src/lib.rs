//! What every service needs: NATS, typed request and reply, compare-and-set, probes and shutdown.

mod admin;
mod bus;
mod connect;
mod retry;
mod store;
mod tasks;
mod throttle;

pub use self::admin::{Admin, bind};
pub use self::bus::Bus;
pub use self::connect::{NatsAddress, Unreachable};
pub use self::retry::Retry;
pub use self::store::{Latest, Store, StoreError};
pub use self::tasks::Tasks;
pub use self::throttle::Throttle;
