//! Turns a client's JSON object into a typed request, naming the field at fault.

use outflank_protocol::error::Error;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

pub(crate) fn read<T: DeserializeOwned>(object: Map<String, Value>) -> Result<T, Error> {
    serde_path_to_error::deserialize(Value::Object(object)).map_err(|error| {
        Error::bad_request(match error.path().iter().next() {
            Some(_) => format!("The field `{}` is wrong: {}.", error.path(), error.inner()),
            None => format!("The request is wrong: {}.", error.inner()),
        })
    })
}
