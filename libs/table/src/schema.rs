//! How the API's description shows the types that are one number or one string.

use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::{Days, Nonce, PlayerId, Seed, TableId, Timestamp, TournamentId, TurnSeconds};

/// Gives each type the JSON Schema beside it. The caller imports what this file does.
#[macro_export]
macro_rules! describe {
    ($($name:ty => $schema:tt)*) => {$(
        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                Schema::Object(serde_json::from_value(json!($schema)).expect("it is a schema")).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

const ID: &str = "^[a-z0-9]{20}$";

describe! {
    Nonce => {"type": "string", "pattern": "^[A-Za-z0-9]{0,64}$", "description": "A bot's is empty."}
    PlayerId => {"type": "string", "pattern": ID}
    Seed => {"type": "string", "pattern": "^[0-9a-f]{64}$"}
    TableId => {"type": "string", "pattern": ID}
    Timestamp => {"type": "integer", "format": "int64", "description": "Milliseconds since 1970."}
    TournamentId => {"type": "string", "pattern": "^[a-hjkmnp-z2-9]{10}$"}
    Days => {"type": "integer", "minimum": 1, "maximum": 14}
    TurnSeconds => {"type": "integer", "minimum": 5, "maximum": 300}
}
