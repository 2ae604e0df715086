//! Starts services, waits for a signal, and stops them in reverse order.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, bail};
use outflank_accounts::{Database, DatabaseUrl, GoogleSettings};
use outflank_messages::token::Keys;
use outflank_runtime::{Admin, Bus, Tasks, Unreachable, bind, check_server};
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tokio::signal::unix::{SignalKind, signal};

use crate::launcher::{self, DataFolder, PrivateNats};
use crate::logging::{self, announce};
use crate::{cli, upgrade};

/// What has been started so far.
#[derive(Default)]
struct Running {
    data: Option<DataFolder>,
    nats: Option<PrivateNats>,
    services: Vec<Tasks>,
}

pub(crate) fn site(flags: cli::Site) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let listener = bind(flags.gateway.listen, "--listen")?;
        let data = running.data.insert(DataFolder::open(flags.data).await?);
        let secret = flags.gateway.secret.clone().map_or_else(|| data.secret(), Ok)?;
        let settings = outflank_gateway::Settings {
            alone: flags.nats.is_none(),
            ..gateway_settings(&flags.gateway, &secret)?
        };
        let accounts = accounts_settings(flags.accounts)?;
        let database = match flags.database {
            Some(url) => url,
            None => DatabaseUrl::sqlite(&data.database()?)?,
        };
        let nats = match flags.nats {
            Some(address) => flags.access.to(address)?,
            None => {
                let program = launcher::find_nats_server(&flags.nats_server, data).await?;
                running.nats.insert(PrivateNats::start(program, data).await?).address().into()
            }
        };
        let bus = nats.connect("site", Unreachable::Fail).await?;
        // Until here nothing is converted, so a start that fails leaves an older release its data.
        check_server(&bus)?;
        let database = open_database(&database, Unreachable::Fail).await?;
        let jobs = outflank_ai::Job::all();
        running.services.push(outflank_ai::start(&bus, outflank_ai::Settings { jobs }).await?);
        running.services.push(start_tables(&bus, &flags.tables).await?);
        running.services.push(outflank_accounts::start(&bus, database, accounts).await?);
        running.services.push(start_gateway(&bus, listener, settings).await?);
        Ok(bus)
    })
}

pub(crate) fn gateway(flags: cli::Service<cli::Gateway>) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let secret = (flags.own.secret.as_ref()).context(
            "set OUTFLANK_SECRET to a secret of at least 32 characters, the same for every gateway",
        )?;
        let settings = gateway_settings(&flags.own, secret)?;
        let listener = bind(flags.own.listen, "--listen")?;
        let bus = flags.access.to(flags.nats)?.connect("gateway", Unreachable::Wait).await?;
        running.services.push(start_gateway(&bus, listener, settings).await?);
        Ok(bus)
    })
}

pub(crate) fn tables(flags: cli::Service<cli::Tables>) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let bus = flags.access.to(flags.nats)?.connect("tables", Unreachable::Wait).await?;
        running.services.push(start_tables(&bus, &flags.own).await?);
        announce("The table service is ready");
        Ok(bus)
    })
}

pub(crate) fn ai(flags: cli::Service<cli::Ai>) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let bus = flags.access.to(flags.nats)?.connect("ai", Unreachable::Wait).await?;
        let settings = outflank_ai::Settings { jobs: flags.own.levels };
        running.services.push(outflank_ai::start(&bus, settings).await?);
        announce("The AI service is ready");
        Ok(bus)
    })
}

pub(crate) fn accounts(flags: cli::Service<cli::AccountsAlone>) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let settings = accounts_settings(flags.own.accounts)?;
        let database = open_database(&flags.own.database, Unreachable::Wait).await?;
        let bus = flags.access.to(flags.nats)?.connect("accounts", Unreachable::Wait).await?;
        running.services.push(outflank_accounts::start(&bus, database, settings).await?);
        announce("The accounts service is ready");
        Ok(bus)
    })
}

fn accounts_settings(flags: cli::Accounts) -> anyhow::Result<outflank_accounts::Settings> {
    let cli::Accounts { stream_retention, guest_retention, google: flags } = flags;
    // A deployment's template leaves a variable empty when it is not wanted.
    let given = |text: Option<String>| text.filter(|text| !text.is_empty());
    let google = match (given(flags.google_client_id), given(flags.google_client_secret)) {
        (Some(client_id), Some(client_secret)) => Some(GoogleSettings {
            client_id,
            client_secret,
            issuer: flags.google_issuer.map(String::from),
        }),
        (Some(_), None) => {
            bail!("a Google client id needs its secret, in OUTFLANK_GOOGLE_CLIENT_SECRET")
        }
        (None, _) => None,
    };
    Ok(outflank_accounts::Settings { stream_retention, guest_retention, google })
}

async fn start_tables(bus: &Bus, flags: &cli::Tables) -> anyhow::Result<Tasks> {
    upgrade::streams(bus, flags.settings()).await?;
    outflank_tables::start(bus, flags.settings()).await
}

async fn open_database(url: &DatabaseUrl, unreachable: Unreachable) -> anyhow::Result<Database> {
    let database = Database::open(url, unreachable).await?;
    upgrade::database(&database).await?;
    Ok(database)
}

fn gateway_settings(
    flags: &cli::Gateway,
    secret: &str,
) -> anyhow::Result<outflank_gateway::Settings> {
    Ok(outflank_gateway::Settings {
        keys: Keys::new(secret, &flags.retired_secrets).context("check OUTFLANK_SECRET")?,
        public_url: flags.public_url.clone(),
        trusted_proxies: flags.trusted_proxies.clone(),
        most_connections: flags.max_connections.get(),
        rate_limits: !flags.no_rate_limits,
        alone: false,
    })
}

async fn start_gateway(
    bus: &Bus,
    listener: TcpListener,
    settings: outflank_gateway::Settings,
) -> anyhow::Result<Tasks> {
    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
    }
    let tasks = outflank_gateway::start(bus, listener, settings).await?;
    announce(&format!("Outflank is ready at http://{address}"));
    Ok(tasks)
}

fn run(
    process: cli::Process,
    start: impl AsyncFnOnce(&mut Running) -> anyhow::Result<Bus>,
) -> anyhow::Result<()> {
    logging::start(process.log_level, process.log_format);
    let runtime = match process.threads.get() {
        1 => Builder::new_current_thread().enable_all().build()?,
        threads => {
            Builder::new_multi_thread().worker_threads(threads.into()).enable_all().build()?
        }
    };
    let outcome = runtime.block_on(async {
        let mut interrupt = signal(SignalKind::interrupt())?;
        let mut terminate = signal(SignalKind::terminate())?;
        let admin = Admin::default();
        if let Some(address) = process.admin_listen {
            admin.serve(bind(address, "--admin-listen")?)?;
        }
        let mut running = Running::default();
        let mut connected = None;
        let serve = async {
            admin.set_ready(connected.insert(start(&mut running).await?));
            match &mut running.nats {
                Some(nats) => Err(nats.keep_running().await),
                None => std::future::pending().await,
            }
        };
        let outcome = tokio::select! {
            outcome = serve => outcome,
            _ = interrupt.recv() => Ok(()),
            _ = terminate.recv() => Ok(()),
        };
        admin.set_unready();
        tokio::select! {
            () = running.stop(connected) => {}
            _ = interrupt.recv() => {}
        }
        outcome
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

impl Running {
    async fn stop(self, bus: Option<Bus>) {
        for service in self.services.iter().rev() {
            service.stop().await;
        }
        if let Some(bus) = bus {
            bus.close().await;
        }
        if let Some(nats) = self.nats {
            nats.stop().await;
        }
    }
}
