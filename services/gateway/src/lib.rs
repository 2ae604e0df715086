//! The gateway: the only public listener. It serves the pages, the HTTP API and WebSockets, keeps
//! presence and chat, and decides nothing about a game.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod accounts;
mod assistance;
mod challenges;
mod chat;
mod fields;
mod http;
mod identity;
mod letters;
mod limits;
mod persist;
mod presence;
mod socket;
mod stagger;
mod switchboard;
mod tables;
mod terms;
mod tournaments;

use std::sync::Arc;

use axum::Router;
use outflank_locale::Languages;
use outflank_messages::link::Sender;
use outflank_messages::token::Keys;
use outflank_runtime::{Bus, Owners, Tasks};
use tokio::net::TcpListener;

use crate::accounts::Accounts;
use crate::chat::{Blocks, Memberships, Rooms};
use crate::http::address::Proxies;
pub use crate::http::address::TrustedProxy;
use crate::http::api::Imports;
pub use crate::http::contact::Contact;
use crate::http::pages::Pages;
pub use crate::http::site::PublicUrl;
use crate::http::site::Site;
use crate::http::{api, failure, listener, pages, sign_in, site};
use crate::identity::{Names, Notices};
use crate::limits::Limits;
use crate::presence::Presence;
use crate::socket::Drain;
use crate::stagger::Stagger;
use crate::switchboard::Switchboard;
use crate::tables::{Feeds, Tables};
use crate::tournaments::Tournaments;

pub struct Settings {
    pub keys: Keys,
    /// Where players reach the site, if a proxy stands in front of it.
    pub public_url: Option<PublicUrl>,
    /// For the privacy page.
    pub contact: Option<Contact>,
    pub languages: Languages,
    pub trusted_proxies: Vec<TrustedProxy>,
    pub rate_limits: bool,
    /// Sockets included. The limit on open files may allow fewer.
    pub most_connections: usize,
    /// No other gateway can serve the site, so its sockets have nowhere else to go.
    pub alone: bool,
}

struct Gateway {
    keys: Keys,
    site: Site,
    languages: Languages,
    proxies: Proxies,
    limits: Limits,
    bus: Bus,
    tables: Tables,
    accounts: Accounts,
    notices: Arc<Notices>,
    names: Names,
    switchboard: Arc<Switchboard>,
    presence: Arc<Presence>,
    rooms: Arc<Rooms>,
    memberships: Memberships,
    blocks: Blocks,
    tournaments: Tournaments,
    imports: Imports,
    pages: Pages,
    drain: Arc<Drain>,
    tasks: Tasks,
}

/// Returns, and starts accepting connections, once games can be played.
pub async fn start(bus: &Bus, listener: TcpListener, settings: Settings) -> anyhow::Result<Tasks> {
    // Sockets are served in full until the last has left.
    let tasks = Tasks::default();
    let connections = Tasks::before(&tasks);
    let (stagger, switchboard) = (Arc::<Stagger>::default(), Arc::<Switchboard>::default());
    let (owners, names) = (Owners::new(bus, Sender::Gateway), Names::open(bus).await?);
    let feeds = Feeds::start(owners.clone(), names.clone(), stagger.clone(), &tasks).await?;
    let tables = Tables::start(owners, feeds.clone(), names.clone(), bus.health(), &tasks).await;
    letters::start(bus, switchboard.clone(), names.clone(), &tasks).await?;
    let rooms = Rooms::start(bus, switchboard.clone(), names.clone(), &tasks).await?;
    let renamed = rooms.clone();
    let rename = move |players: &_| {
        feeds.rename(players);
        renamed.rename(players);
    };
    let gateway = Arc::new(Gateway {
        keys: settings.keys,
        site: Site::new(settings.public_url),
        proxies: Proxies(settings.trusted_proxies),
        limits: Limits::start(settings.rate_limits, &tasks),
        bus: bus.clone(),
        tables,
        accounts: Accounts::start(bus.clone(), &tasks).await,
        notices: Notices::start(bus, &tasks, rename).await?,
        tournaments: Tournaments::new(stagger.clone()),
        presence: Presence::start(bus, switchboard.clone(), stagger, &tasks).await?,
        rooms,
        memberships: Memberships::open(bus).await?,
        blocks: Blocks::open(bus, names.clone()).await?,
        names,
        switchboard,
        imports: Imports::default(),
        pages: Pages::new(settings.languages.clone(), settings.contact),
        languages: settings.languages,
        drain: Drain::start(bus.clone(), settings.alone, &connections),
        tasks: connections.clone(),
    });
    let routes = Router::new()
        .nest("/api", api::routes())
        .merge(sign_in::routes())
        .layer(axum::middleware::from_fn_with_state(gateway.clone(), api::limit_requests))
        .layer(axum::middleware::from_fn_with_state(gateway.clone(), failure::word_failures))
        .merge(pages::routes())
        .layer(axum::middleware::map_response(site::guard_headers))
        .with_state(gateway.clone());
    connections.spawn_until_stop(listener::accept(
        listener,
        routes,
        gateway,
        settings.most_connections,
    ));
    Ok(connections)
}
