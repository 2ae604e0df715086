//! Turns a client's JSON object into a typed request, naming the field at fault.

use outflank_api::error::Error;
use outflank_locale::message;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use serde_path_to_error::Segment;

pub(crate) fn read<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(|error| {
        let cause = error.inner().to_string();
        let cause = match cause.rsplit_once("expected ") {
            Some((found, "u8" | "u16" | "u32" | "u64")) => {
                format!("{found}expected a whole number in range")
            }
            _ => cause,
        };
        Error::bad_request(match error.path().iter().next_back() {
            Some(Segment::Map { key }) => message!("error-field", field = &**key, cause),
            _ => message!("error-request", cause),
        })
    })
}

/// Reads an object whose `type` names a variant of `T`.
pub(crate) fn read_by_type<T: DeserializeOwned>(
    mut object: Map<String, Value>,
) -> Result<T, Error> {
    match object.remove("type") {
        Some(Value::String(variant)) => read(Map::from_iter([(variant, Value::Object(object))])),
        _ => Err(Error::bad_request(message!("error-type"))),
    }
}

#[cfg(test)]
mod tests {
    use outflank_api::socket::FromClient;

    use super::*;

    #[test]
    fn an_error_names_the_field_and_no_rust_type() {
        let message = r#"{"type":"move","table":"t","ply":-1,"square":"f5"}"#;
        let error = read_by_type::<FromClient>(serde_json::from_str(message).unwrap()).unwrap_err();
        let expected = "The field `ply` is wrong: invalid value: integer `-1`, expected a whole number in range.";
        assert_eq!(error.to_string(), expected);
    }
}
