//! Calling players back by Web Push: to a slow game, a challenge or a tournament.

pub(crate) mod invitations;
pub(crate) mod key;
pub(crate) mod notifications;
pub(crate) mod sender;
pub(crate) mod subscriptions;
pub(crate) mod turns;
