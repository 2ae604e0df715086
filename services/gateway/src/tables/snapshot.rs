//! A table's state, with its message written once for all who are ready for it.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use axum::extract::ws::Utf8Bytes;
use outflank_api::player::Seated;
use outflank_api::socket::ToClient;
use outflank_api::view::View;
use outflank_table::{PlayerId, SeatId, Table};

/// An older message would show too much time left.
const MESSAGE_LIFETIME: Duration = Duration::from_millis(50);

pub(crate) struct Snapshot {
    pub(crate) table: Arc<Table>,
    pub(crate) players: Arc<Seated>,
    /// The moment of which the table's wait speaks.
    as_of: Instant,
    message: Mutex<Option<(Instant, Utf8Bytes)>>,
}

impl Snapshot {
    pub(super) fn new(table: Arc<Table>, players: Arc<Seated>, as_of: Instant) -> Self {
        Self { table, players, as_of, message: Mutex::default() }
    }

    pub(crate) fn seats_of(&self, player: PlayerId) -> impl Iterator<Item = SeatId> {
        let is_theirs =
            move |seat: &SeatId| self.players[*seat].as_ref().is_some_and(|one| one.id == player);
        SeatId::BOTH.into_iter().filter(is_theirs)
    }

    pub(crate) fn message(&self) -> Utf8Bytes {
        let (now, mut message) = (Instant::now(), self.message.lock().expect("no holder panics"));
        message.take_if(|(written, _)| now >= *written + MESSAGE_LIFETIME);
        let write = || {
            let view = View::of(&self.table, &self.players, now - self.as_of);
            (now, ToClient::Table { table: &view }.to_json().into())
        };
        message.get_or_insert_with(write).1.clone()
    }
}
