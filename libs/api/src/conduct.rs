//! What moderators have decided about a player, as that player is told.

use outflank_engine::Size;
use outflank_locale::message;
use outflank_table::Timestamp;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::error::{Code, Error};
use crate::moderation::ActionKind;
use crate::schema;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Conduct {
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub moderator: bool,
    /// Those in force, the oldest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sanctions: Vec<Sanction>,
    /// The latest rating that was given back, since an opponent had cheated.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub refunds: Vec<Refund>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Sanction {
    /// `rename`, `mute`, `unlist` or `ban`.
    pub kind: ActionKind,
    pub reason: String,
    pub at: Timestamp,
    /// Without one, it lasts until it is undone.
    pub until: Option<Timestamp>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Refund {
    #[schema(value_type = schema::Size)]
    pub size: Size,
    pub points: i32,
    pub at: Timestamp,
}

impl Conduct {
    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Fails, with the moderator's reason, while a sanction of that kind is in force.
    pub fn check(&self, kind: ActionKind, now: Timestamp) -> Result<(), Error> {
        let holds = |one: &&Sanction| one.kind == kind && one.until.is_none_or(|end| now < end);
        let Some(Sanction { reason, .. }) = self.sanctions.iter().rfind(holds) else {
            return Ok(());
        };
        let message = message!("error-sanctioned", kind = kind.as_str(), reason = reason.as_str());
        Err(Error::new(Code::Forbidden, message))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sanction_holds_until_its_end_and_only_for_its_kind() {
        let (kind, until) = (ActionKind::Mute, Some(Timestamp(9)));
        let mute = Sanction { kind, reason: "Spam".into(), at: Timestamp(1), until };
        let conduct = Conduct { sanctions: vec![mute], ..Conduct::default() };
        assert!(conduct.check(kind, Timestamp(8)).unwrap_err().to_string().contains("Spam"));
        assert_eq!(conduct.check(kind, Timestamp(9)), Ok(()));
        assert_eq!(conduct.check(ActionKind::Ban, Timestamp(8)), Ok(()));
    }
}
