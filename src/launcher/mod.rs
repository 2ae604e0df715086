//! What one machine needs besides the services: a data folder and a private NATS.

mod data_folder;
mod fetch;
mod find;
mod private_nats;
mod version;

pub(crate) use self::data_folder::DataFolder;
pub(crate) use self::find::find_nats_server;
pub(crate) use self::private_nats::PrivateNats;
