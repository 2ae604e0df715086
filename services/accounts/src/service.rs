//! What the service's jobs and requests share.

use std::sync::Arc;
use std::time::Duration;

use outflank_runtime::{Bus, Owners, Store};
use tokio::sync::Notify;

use crate::archive::progress::Progress;
use crate::identity::google::Google;
use crate::sql::Database;
use crate::tournaments::recurring::RecurringArena;
use crate::tournaments::steps::Memory;

pub(crate) struct Service {
    pub(crate) bus: Bus,
    pub(crate) database: Database,
    pub(crate) owners: Arc<Owners>,
    pub(crate) notices: Store,
    pub(crate) google: Option<Google>,
    pub(crate) stream_retention: Duration,
    pub(crate) guest_retention: Duration,
    pub(crate) notice_posted: Notify,
    pub(crate) repair_posted: Notify,
    pub(crate) damage_suspected: Notify,
    pub(crate) progress: Progress,
    pub(crate) tournaments: Memory,
    pub(crate) arenas: Vec<RecurringArena>,
    pub(crate) push_services: Vec<url::Url>,
}
