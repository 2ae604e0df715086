//! One socket's state, and what its requests do to it.

mod news;
mod queue;
mod seek;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::extract::ws::Message;
use futures_util::FutureExt;
use futures_util::future::{BoxFuture, OptionFuture};
use outflank_api::accounts::Rating;
use outflank_api::error::{Code, Error};
use outflank_api::moderation::ActionKind;
use outflank_api::socket::{FromClient, Mine, ToClient};
use outflank_engine::Size;
use outflank_locale::{Language, message};
use outflank_messages::presence::{Listing, Visit};
use outflank_runtime::Trace;
use outflank_table::TableId;

use self::queue::{Answer, Queue, Work, is_play};
use super::company::Company;
use super::lag::Lag;
use super::outbox::Outbox;
use super::requests::{self, Caller, Effect};
use super::seeking::Seeking;
use super::watching::{MOST_WATCHED, Open, Watching};
use crate::Gateway;
use crate::http::address::Address;
use crate::identity::Identity;
use crate::limits::{Flood, MessageLimit};
use crate::presence::Attendance;
use crate::switchboard::{Delivery, Mail, Mailbox, Subscription, Topic};
use crate::tables::Watched;

/// A player who is gone for less than this has only lost their connection.
const BLIP: Duration = Duration::from_secs(10);

pub(super) struct Session {
    gateway: Arc<Gateway>,
    identity: Identity,
    address: Address,
    language: Arc<Language>,
    limit: MessageLimit,
    queue: Queue,
    watching: Watching,
    company: Company,
    attendance: Attendance,
    mailbox: Arc<Mailbox>,
    _letters: Subscription,
    out: Outbox,
    lag: Lag,
    /// The player lets room-mates watch their games.
    is_watchable: bool,
    holder: u64,
    /// For the lobby. Moves do not wait while it is looked up.
    rating: Option<Rating>,
    finding_rating: Option<BoxFuture<'static, Option<Rating>>>,
    seeking: Option<Box<Seeking>>,
    /// The last table that it was told of as a pairing, since the news may come twice.
    paired: Option<TableId>,
}

impl Session {
    pub(super) fn new(
        gateway: Arc<Gateway>,
        identity: Identity,
        address: Address,
        language: Arc<Language>,
    ) -> Self {
        let mailbox = Arc::default();
        Self {
            address,
            language,
            limit: MessageLimit::new(),
            queue: Queue::default(),
            watching: Watching::default(),
            company: Company::default(),
            attendance: gateway.presence.attend(),
            _letters: gateway.switchboard.subscribe(Topic::Player(identity.player().id), &mailbox),
            out: Outbox::default(),
            lag: Lag::default(),
            is_watchable: false,
            rating: None,
            finding_rating: None,
            holder: rand::random(),
            seeking: None,
            paired: None,
            mailbox,
            identity,
            gateway,
        }
    }

    pub(super) fn has_room(&self) -> bool {
        self.queue.has_room()
    }

    pub(super) fn is_idle(&self) -> bool {
        self.queue.is_idle()
    }

    pub(super) fn is_banned(&self) -> bool {
        self.identity.check(ActionKind::Ban).is_err()
    }

    pub(super) fn is_cut_off(&self) -> bool {
        !self.gateway.bus.is_connected()
    }

    /// Starts or queues a request. A ping or a refusal is answered at once instead.
    pub(super) fn receive(&mut self, frame: Message) -> Result<Vec<Message>, Flood> {
        let allowed = self.limit.check(&self.gateway.limits, self.address)?;
        let (reference, request) = match frame {
            Message::Text(text) => requests::parse(&text),
            Message::Binary(_) => (None, Err(Error::bad_request(message!("error-binary")))),
            Message::Pong(_) => {
                self.lag.hear_pong(Instant::now());
                return Ok(Vec::new());
            }
            _ => return Ok(Vec::new()),
        };
        match allowed.and(request).and_then(|request| self.admit(request)) {
            Ok(FromClient::Ping {}) => self.answer((reference, Ok(Effect::Heartbeat))),
            Err(error) => self.answer((reference, Err(error))),
            Ok(request) if self.is_idle() => self.start(reference, request),
            Ok(request @ FromClient::Move { .. })
                if self.watching.has_clock() && self.queue.may_be_overtaken() =>
            {
                self.queue.overtake(self.work(reference, request));
            }
            Ok(request) => self.queue.push(reference, request),
        }
        Ok(self.frames())
    }

    /// Waits for a request to finish or something followed to change, or gives `None` if the token
    /// is revoked. Cancelling it loses nothing.
    pub(super) async fn news(&mut self) -> Option<Vec<Message>> {
        tokio::select! {
            Some(answer) = self.queue.answer() => {
                self.answer(answer);
                self.start_queued();
            }
            Some(table) = OptionFuture::from(self.seeking.as_mut().map(|it| &mut it.renewing)) => {
                match table {
                    Some(table) => self.tell_pairing(&table),
                    None => self.end_seek(),
                }
            }
            Some(rating) = OptionFuture::from(self.finding_rating.as_mut()) => {
                (self.rating, self.finding_rating) = (rating, None);
                self.attend();
            }
            Some(snapshot) = self.watching.next() => self.show(&snapshot),
            mail = self.mailbox.next() => match mail {
                Mail::Changed(topic) => self.look_again(topic),
                Mail::Letter(letter) => self.read(&letter),
            },
            revised = self.identity.revised() => {
                let revision = revised.ok()?;
                if revision.player {
                    self.attend();
                    self.read(&Delivery::Changed(Mine::Name));
                }
                if revision.conduct {
                    self.out.send(&ToClient::Conduct(&self.identity.conduct));
                }
            }
        }
        Some(self.frames())
    }

    pub(super) fn heartbeat(&self) -> Message {
        Message::text(ToClient::Heartbeat { tables: self.watching.versions() }.to_json())
    }

    /// One to go with a write, if the player's lag is due to be measured.
    pub(super) fn ping(&mut self) -> Option<Message> {
        let is_due = self.watching.has_clock() && self.lag.is_ping_due(Instant::now());
        is_due.then(|| Message::Ping(bytes::Bytes::new()))
    }

    /// The socket has closed. An offer outlasts a blip, and stays if its player is back by then.
    pub(super) fn end(&self) {
        if self.seeking.is_some() {
            let (gateway, me, holder) =
                (self.gateway.clone(), self.identity.player().id, self.holder);
            self.gateway.tasks.spawn(async move { gateway.tables.pause_seek(me, holder).await });
        }
        for (at, open) in self.watching.open() {
            let Open::Offer(_) = open else {
                self.close(at, open);
                continue;
            };
            let (gateway, me) = (self.gateway.clone(), self.identity.player().clone());
            self.gateway.tasks.spawn_until_stop(async move {
                tokio::time::sleep(BLIP).await;
                if !gateway.presence.read(|roster| roster.is_at(at, me.id)) {
                    drop(gateway.tables.act(at, &me, open.ending()).await);
                }
            });
        }
    }

    /// If this fails, it expires.
    fn close(&self, at: TableId, open: Open) {
        let (gateway, me) = (self.gateway.clone(), self.identity.player().clone());
        self.gateway
            .tasks
            .spawn(async move { drop(gateway.tables.act(at, &me, open.ending()).await) });
    }

    fn close_where(&self, is_wanted: impl Fn(&(TableId, Open)) -> bool) {
        self.watching.open().filter(is_wanted).for_each(|(at, open)| self.close(at, open));
    }

    fn frames(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.out.0)
    }

    fn admit(&self, request: FromClient) -> Result<FromClient, Error> {
        if let FromClient::Chat { .. } | FromClient::Say { .. } = request {
            self.identity.check(ActionKind::Mute)?;
        }
        if let FromClient::Watch { table }
        | FromClient::Sit { table, .. }
        | FromClient::Rematch { table } = &request
            && self.gateway.limits.enforced
            && self.watching.ids().len() >= MOST_WATCHED
            && !table.parse().is_ok_and(|id| self.watching.has(id))
        {
            let message = message!("error-many-watched", most = MOST_WATCHED);
            return Err(Error::new(Code::RateLimited, message));
        }
        Ok(request)
    }

    fn start(&mut self, reference: Option<String>, request: FromClient) {
        if let FromClient::Seek { .. } = request {
            // Its answer may be the same table again.
            self.paired = None;
        }
        if let FromClient::Lobby { list, hidden, watchable } = request {
            self.is_watchable = watchable.unwrap_or(false);
            // Before the open challenges are read, so that none falls between the two.
            self.enter_lobby(list.unwrap_or(true), hidden.unwrap_or(false));
        }
        let is_play = is_play(&request);
        self.queue.start(self.work(reference, request), is_play);
    }

    fn work(&self, reference: Option<String>, request: FromClient) -> Work {
        let (gateway, player) = (self.gateway.clone(), self.identity.player().clone());
        let caller = Caller {
            gateway,
            player,
            address: self.address,
            language: self.language.clone(),
            rooms: self.company.rooms(),
            holder: self.holder,
            lag: self.watching.has_clock().then_some(self.lag.ms),
        };
        let work = async move { (reference, caller.perform(request).await) };
        Box::pin(Trace::random().over(work))
    }

    fn start_queued(&mut self) {
        while let Some((reference, request)) = self.queue.pop() {
            match request {
                Ok(request) => self.start(reference, request),
                Err(error) => self.answer((reference, Err(error))),
            }
        }
    }

    fn answer(&mut self, (reference, outcome): Answer) {
        match outcome {
            Ok(effect) => self.take_effect(effect),
            Err(error) => {
                let error = error.worded(&self.language);
                return self.out.send(&ToClient::Error { reference, error });
            }
        }
        // The view that the request brought about shares the answer's write.
        if let Some(snapshot) = self.watching.next().now_or_never().flatten() {
            self.show(&snapshot);
        }
        if let Some(reference) = reference {
            self.out.send(&ToClient::Ack { reference });
        }
    }

    fn take_effect(&mut self, effect: Effect) {
        match effect {
            Effect::None => {}
            Effect::Send(frames) => self.out.0.extend(frames.0),
            Effect::Heartbeat => self.out.0.push(self.heartbeat()),
            Effect::Seek(seeking) => {
                // Word of its pairing may have overtaken this answer.
                self.seeking = Some(seeking).filter(|_| self.paired.is_none());
                self.attend();
                if self.watching.is_playing_a_person() {
                    self.give_up_seek();
                }
            }
            Effect::Unseek => {
                self.seeking = None;
                self.attend();
            }
            Effect::Paired(table) => self.tell_pairing(&table),
            Effect::Watch(id, feed) => self.watch(id, feed),
            Effect::Unwatch(id) => {
                self.close_where(|(at, _)| *at == id);
                self.watching.remove(id);
                self.attend();
            }
            Effect::Join(code, room) => {
                let changes =
                    [Topic::Chat(code), Topic::Members(code)].map(|topic| self.follow(topic));
                self.company.join(code, room, changes);
                self.attend();
                self.look_again(Topic::Chat(code));
                self.look_again(Topic::Members(code));
            }
            Effect::Tournament(feed) => {
                let changes = feed.as_ref().map(|feed| self.follow(Topic::Tournament(feed.id)));
                self.company.tournament = feed.zip(changes);
                self.company.show_tournament(&mut self.out);
            }
            Effect::Part(code) => {
                self.company.leave(code);
                self.attend();
            }
        }
    }

    fn watch(&mut self, id: TableId, feed: Watched) {
        self.watching.add(id, feed, self.follow(Topic::Audience(id)));
    }

    fn enter_lobby(&mut self, list: bool, hidden: bool) {
        if self.rating.is_none() && self.identity.player().account {
            let (gateway, me) = (self.gateway.clone(), self.identity.player().clone());
            let find = async move { gateway.accounts.rating(&me, Size::Eight, false).await };
            self.finding_rating.get_or_insert_with(|| Box::pin(find));
        }
        self.company.listing = Some(if hidden { Listing::Hidden } else { Listing::Shown });
        self.attend();
        let changes = list.then(|| self.follow(Topic::Lobby));
        self.company.follow_list(changes, &self.gateway.presence, &mut self.out);
    }

    fn follow(&self, topic: Topic) -> Subscription {
        self.gateway.switchboard.subscribe(topic, &self.mailbox)
    }

    /// Tells presence what the socket now does.
    fn attend(&self) {
        let player = self.identity.player().clone();
        let visit = self.watching.visit(player, self.company.listing, self.company.rooms());
        let watchable = self.watching.game_of(visit.player.id).filter(|_| self.is_watchable);
        self.attendance.set(Visit {
            seek: self.seeking.as_ref().map(|it| it.listing).filter(|_| !visit.player.program),
            rating: self.rating,
            watchable,
            ..visit
        });
    }
}
