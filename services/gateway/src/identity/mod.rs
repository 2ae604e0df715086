//! Who is asking, and what people are called.

mod caller;
mod names;
mod notices;

pub(crate) use self::caller::{Anyone, Moderator, account_token, identify_if_known};
pub(crate) use self::names::{Names, as_stored};
pub(crate) use self::notices::{Identity, Notices};
