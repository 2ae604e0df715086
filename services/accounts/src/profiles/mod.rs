//! Accounts' public pages, their handles, and who follows whom.

pub(crate) mod follows;
pub(crate) mod handles;
pub(crate) mod page;
