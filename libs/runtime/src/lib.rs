//! What every service needs: NATS, request and reply, streams, links to partitions' owners, probes
//! and shutdown.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod admin;
mod bus;
mod connect;
mod health;
mod link;
mod log;
mod owners;
mod quorum;
mod relocate;
mod replies;
mod retry;
mod store;
mod streams;
mod tasks;
mod throttle;
mod trace;

pub use self::admin::{Admin, bind};
pub use self::bus::Bus;
pub use self::connect::{Nats, NatsAddress, NatsTls, Unreachable};
pub use self::health::{Health, Trouble, watch_store};
pub use self::link::{Heard, Link, News};
pub use self::log::Log;
pub use self::owners::Owners;
pub use self::retry::Retry;
pub use self::store::{Latest, Message, Store, StoreError, report_damage};
pub use self::streams::{check_server, ensure_stream};
pub use self::tasks::Tasks;
pub use self::throttle::Throttle;
pub use self::trace::Trace;
