//! Who is asking, and what people are called.

mod caller;
mod guest_names;
mod names;
mod notices;

pub(crate) use self::caller::{account_token, identify_if_known};
pub(crate) use self::guest_names::{guest_name, is_guest_name};
pub(crate) use self::names::{Names, as_stored};
pub(crate) use self::notices::{Identity, Notices};
