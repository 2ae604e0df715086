//! Who people are: signing in, accounts and their names, and the notices that tell gateways.

pub(crate) mod account;
pub(crate) mod dossier;
pub(crate) mod google;
pub(crate) mod name;
pub(crate) mod notices;
pub(crate) mod people;
pub(crate) mod traces;
pub(crate) mod transfers;
