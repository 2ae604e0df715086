//! Opening and viewing tables.

use std::sync::Arc;

use axum::Json;
use axum::extract::rejection::PathRejection;
use axum::extract::{Path, State};
use axum::http::{HeaderMap, StatusCode};
use outflank_engine::{Colour, Level, Size};
use outflank_protocol::command::{Open, Ticket};
use outflank_protocol::error::Error;
use outflank_protocol::table::{Opponent, Setup, TurnSeconds};
use outflank_protocol::time::Timestamp;
use outflank_protocol::view::View;
use serde::{Deserialize, Deserializer};

use super::body::Body;
use crate::Gateway;
use crate::failure::Failure;
use crate::notices::Identity;
use crate::tables::parse_id;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct NewTable {
    opponent: Opponent,
    size: Option<Size>,
    level: Option<Level>,
    /// Left out, it takes the default; `null` is untimed.
    #[serde(default, deserialize_with = "given")]
    turn_seconds: Option<Option<TurnSeconds>>,
    colour: Option<Colour>,
}

fn given<'de, D: Deserializer<'de>, T: Deserialize<'de>>(field: D) -> Result<Option<T>, D::Error> {
    T::deserialize(field).map(Some)
}

impl NewTable {
    fn setup(self) -> Result<Setup, Error> {
        let Self { opponent, size, level, turn_seconds, colour } = self;
        if colour.is_some() && opponent != Opponent::Computer {
            return Err(Error::bad_request("A `colour` can be chosen only against the computer."));
        }
        let turn_seconds = match opponent {
            Opponent::Computer => turn_seconds.flatten(),
            Opponent::Friend => turn_seconds.unwrap_or(Some(TurnSeconds::STANDARD)),
            Opponent::Anyone => Some(TurnSeconds::STANDARD),
        };
        let (size, level) = (size.unwrap_or_default(), level.unwrap_or_default());
        Ok(Setup { size, opponent, level, turn_seconds, colour })
    }
}

pub(super) async fn open(
    State(gateway): State<Arc<Gateway>>,
    me: Identity,
    headers: HeaderMap,
    Body(new): Body<NewTable>,
) -> Result<(StatusCode, Json<View>), Failure> {
    let player = me.player().clone();
    let key = headers.get("idempotency-key").filter(|key| !key.is_empty());
    let ticket = key.map(|key| Ticket::for_key(player.id, key.as_bytes()));
    let table = gateway.tables.open(&Open { player, setup: new.setup()?, ticket }).await?;
    Ok((StatusCode::CREATED, Json(View::of(&table, Timestamp::now()))))
}

pub(super) async fn view(
    State(gateway): State<Arc<Gateway>>,
    id: Result<Path<String>, PathRejection>,
) -> Result<Json<View>, Failure> {
    let id = id.map_err(|_| Error::no_such_table())?;
    let table = gateway.tables.read(parse_id(&id)?).await?;
    Ok(Json(View::of(&table, Timestamp::now())))
}
