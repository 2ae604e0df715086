//! How the API's description shows the types that are one number or one string. The engine's have
//! stand-ins, so that its interface does not depend on the library that writes the description.

use outflank_table::describe;
use serde_json::json;
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};

use crate::room::RoomCode;

pub struct Colour;
pub struct Level;
pub struct Position;
pub struct Size;
pub struct Square;
pub struct Transcript;

describe! {
    Colour => {"type": "string", "enum": ["dark", "light"], "description": "Dark moves first."}
    Level => {"type": "integer", "minimum": 1, "maximum": 5, "description": "A bot's strength."}
    Position => {
        "type": "string", "pattern": "^([XO-]{36}|[XO-]{64}|[XO-]{100}) [XO]$",
        "description": "The squares row by row (X dark, O light, - empty), a space, and the side to move."
    }
    Size => {"type": "integer", "enum": [6, 8, 10], "description": "The squares along one edge."}
    Square => {"type": "string", "pattern": "^[a-j]([1-9]|10)$", "description": "a1 is top left."}
    Transcript => {
        "type": "string", "pattern": "^\\s*([a-jA-J]([1-9]|10))*\\s*$", "examples": ["f5d6c3"],
        "description": "The placed discs in order, with no passes."
    }
    RoomCode => {"type": "string", "examples": ["ACF2-HJK3-QRS4"]}
}
