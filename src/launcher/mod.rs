//! What one machine needs besides the services: a data folder and a private NATS.

mod block_files;
mod data_folder;
pub(crate) mod disk;
mod fetch;
mod find;
pub(crate) mod parts;
mod private_nats;
pub(crate) mod secret;
pub(crate) mod version;

pub(crate) use self::data_folder::{DataFolder, set_aside, sync_folder};
pub(crate) use self::find::find_nats_server;
pub(crate) use self::private_nats::PrivateNats;
