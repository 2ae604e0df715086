//! The tables that one socket watches, and what its player has left open at them.

use std::collections::BTreeMap;
use std::sync::Arc;

use axum::extract::ws::Message;
use futures_util::StreamExt;
use outflank_api::lobby::PublicGame;
use outflank_api::player::Player;
use outflank_api::room::RoomCode;
use outflank_messages::presence::{Listing, Visit};
use outflank_table::{Absence, Action, Phase, PlayerId, SeatId, TableId};
use tokio_stream::StreamMap;
use tokio_stream::wrappers::WatchStream;

use super::outbox::{Outbox, Told};
use crate::Gateway;
use crate::switchboard::Subscription;
use crate::tables::{Snapshot, Watched};

pub(super) const MOST_WATCHED: usize = 256;

#[derive(Default)]
pub(super) struct Watching {
    feeds: StreamMap<TableId, WatchStream<Option<Arc<Snapshot>>>>,
    /// Boxed, since a map's smallest node has room for eleven.
    tables: BTreeMap<TableId, Box<Watch>>,
}

struct Watch {
    /// The version last sent.
    version: u64,
    part: Option<Part>,
    audience: Told,
    open: Option<Open>,
    _audience_changes: Subscription,
}

/// Something that makes sense only while the player is there.
#[derive(Clone, Copy)]
pub(super) enum Open {
    Seek,
    /// Of a rematch, at that table.
    Offer(TableId),
}

impl Open {
    fn of(snapshot: &Snapshot, me: PlayerId) -> Option<Self> {
        let is_mine = |seat| snapshot.seats_of(me).any(|mine| mine == seat);
        match snapshot.table.open_offer() {
            Some(offer) => is_mine(offer.offered_by).then_some(Self::Offer(offer.table)),
            None => (snapshot.table.is_seeking() && is_mine(SeatId::FIRST)).then_some(Self::Seek),
        }
    }

    pub(super) fn ending(self) -> Action {
        match self {
            Self::Seek => Action::StopSeeking,
            Self::Offer(names) => Action::WithdrawRematch { only: Some(names) },
        }
    }
}

/// What presence needs to know about a table, for one player.
#[derive(PartialEq)]
struct Part {
    seated: [Option<PlayerId>; 2],
    playing: bool,
    has_clock: bool,
    /// And live, since a look at a slow game should end no seek.
    is_between_people: bool,
    game: Option<Box<(PublicGame, usize)>>,
}

impl Part {
    fn of(snapshot: &Snapshot, me: PlayerId) -> Self {
        let Snapshot { table, players, .. } = snapshot;
        let has_left = |seat: SeatId| {
            table.seats[seat].as_ref().is_some_and(|seat| seat.absent == Some(Absence::Left))
        };
        let seat = snapshot.seats_of(me).find(|&seat| !has_left(seat));
        Self {
            seated: players.each_ref().map(|player| Some(player.as_ref()?.id)),
            playing: seat.is_some() && table.phase == Phase::Playing,
            has_clock: table.setup.clock.is_some(),
            is_between_people: table.is_between_people() && table.setup.days.is_none(),
            game: seat
                .and_then(|seat| Some(Box::new((PublicGame::of(table, players)?, seat.index())))),
        }
    }
}

impl Watching {
    pub(super) fn has(&self, id: TableId) -> bool {
        self.tables.contains_key(&id)
    }

    pub(super) fn ids(&self) -> impl ExactSizeIterator<Item = TableId> {
        self.tables.keys().copied()
    }

    pub(super) fn versions(&self) -> BTreeMap<TableId, u64> {
        self.tables.iter().map(|(id, watch)| (*id, watch.version)).collect()
    }

    /// Watching again sends the view again.
    pub(super) fn add(&mut self, id: TableId, feed: Watched, audience_changes: Subscription) {
        if self.feeds.is_empty() {
            self.feeds = StreamMap::with_capacity(1);
        }
        self.feeds.insert(id, WatchStream::new(feed));
        self.tables.entry(id).or_insert_with(|| {
            let (version, part, audience, open) = Default::default();
            Box::new(Watch { version, part, audience, open, _audience_changes: audience_changes })
        });
    }

    pub(super) fn remove(&mut self, id: TableId) {
        self.feeds.remove(&id);
        self.tables.remove(&id);
    }

    /// Whether the player has a seat in a running game with a clock.
    pub(super) fn has_clock(&self) -> bool {
        self.parts().any(|part| part.playing && part.has_clock)
    }

    pub(super) fn is_playing_a_person(&self) -> bool {
        self.parts().any(|part| part.playing && part.is_between_people)
    }

    /// A running game of the player's, and its other person.
    pub(super) fn game_of(&self, me: PlayerId) -> Option<(TableId, Option<PlayerId>)> {
        self.tables.iter().find_map(|(id, watch)| {
            let part = watch.part.as_ref().filter(|part| part.playing)?;
            Some((*id, part.seated.into_iter().flatten().find(|player| *player != me)))
        })
    }

    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.tables.values().filter_map(|watch| watch.part.as_ref())
    }

    /// By table.
    pub(super) fn open(&self) -> impl Iterator<Item = (TableId, Open)> {
        self.tables.iter().filter_map(|(at, watch)| Some((*at, watch.open?)))
    }

    /// `None` while nothing is watched. Cancelling it loses nothing.
    pub(super) async fn next(&mut self) -> Option<Arc<Snapshot>> {
        self.feeds.next().await?.1
    }

    /// Sends the view, and gives whether the player's part at the table has changed.
    pub(super) fn show(&mut self, snapshot: &Snapshot, me: PlayerId, out: &mut Outbox) -> bool {
        let table = &snapshot.table;
        let Some(watch) = self.tables.get_mut(&table.id) else { return false };
        out.0.push(Message::Text(snapshot.message()));
        (watch.version, watch.open) = (table.version, Open::of(snapshot, me));
        watch.part.replace(Part::of(snapshot, me)) != watch.part
    }

    pub(super) fn show_audience(
        &mut self,
        id: TableId,
        (gateway, me, rooms): (&Gateway, PlayerId, &[RoomCode]),
        out: &mut Outbox,
    ) {
        if let Some(Watch { part: Some(part), audience: told, .. }) =
            self.tables.get_mut(&id).map(Box::as_mut)
        {
            let audience =
                gateway.presence.read(|roster| roster.audience(id, part.seated, me, rooms));
            out.send_if_news(audience.to_json(), told);
        }
    }

    /// The socket's visit, given what it does besides watching.
    pub(super) fn visit(
        &self,
        player: Player,
        listing: Option<Listing>,
        rooms: Vec<RoomCode>,
    ) -> Visit {
        Visit {
            player,
            listing,
            playing: self.parts().any(|part| part.playing),
            rooms,
            // Without rate limits a socket may watch more, and a bulletin must stay small.
            tables: self.ids().take(MOST_WATCHED).collect(),
            game: self.parts().find_map(|part| part.game.clone()),
            seek: None,
            rating: None,
            watchable: None,
        }
    }
}
