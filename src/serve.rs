//! Starts services, waits for a signal, and stops them in reverse order.

use std::net::{Ipv4Addr, SocketAddr};
use std::time::Duration;

use anyhow::{Context, anyhow, bail};
use futures_util::future::OptionFuture;
use outflank_accounts::{Damaged, Database, DatabaseUrl, GoogleSettings};
use outflank_locale::Languages;
use outflank_messages::token::Keys;
use outflank_runtime::{Admin, Bus, Tasks, Unreachable, bind, check_server, watch_store};
use tokio::net::TcpListener;
use tokio::runtime::Builder;
use tokio::signal::unix::{SignalKind, signal};

use crate::launcher::parts::{Parts, explain_damage, partitions_in};
use crate::launcher::{self, DataFolder, PrivateNats, disk, secret};
use crate::logging::{self, announce};
use crate::{backup, cli, upgrade};

/// What has been started so far.
#[derive(Default)]
struct Running {
    data: Option<DataFolder>,
    nats: Option<PrivateNats>,
    bus: Option<Bus>,
    services: Vec<Tasks>,
}

pub(crate) fn site(flags: cli::Site) -> anyhow::Result<()> {
    run(flags.process, async |running| {
        let listener = bind(flags.gateway.listen, "--listen")?;
        let data = running.data.insert(DataFolder::open(flags.data).await?);
        let mut parts = Parts {
            database: flags.database.as_ref().map(Parts::name),
            nats: flags.nats.as_ref().map(ToString::to_string),
            is_secret_given: flags.gateway.secret.is_some(),
            partitions: partitions_in(data.path()),
        };
        parts.verify(data.path()).await?;
        let secret = flags.gateway.secret.clone().map_or_else(|| secret::load(data.path()), Ok)?;
        let settings = outflank_gateway::Settings {
            alone: flags.nats.is_none(),
            ..gateway_settings(&flags.gateway, &secret)?
        };
        let accounts = accounts_settings(flags.accounts)?;
        let url = match flags.database {
            Some(url) => url,
            None => DatabaseUrl::sqlite(&data.database()?)?,
        };
        let mut tables = flags.tables.settings();
        let nats = match flags.nats {
            Some(address) => flags.access.to(address)?,
            None => {
                tables.partitions = tables.partitions.max(parts.partitions);
                parts.partitions = tables.partitions;
                let program = launcher::find_nats_server(&flags.nats_server, data.path()).await?;
                running.nats.insert(PrivateNats::start(program, data).await?).address().into()
            }
        };
        let bus = nats.connect("site", Unreachable::Fail).await?;
        running.bus = Some(bus.clone());
        // Until here nothing is converted, so a start that fails leaves an older release its data.
        check_server(&bus)?;
        let services = &mut running.services;
        let start = async {
            let database =
                explain_damage(data.path(), &url, open_database(&url, Unreachable::Fail).await)?;
            tokio::spawn(disk::watch(data.path().into(), bus.health().clone()));
            upgrade::streams(&bus, tables).await?;
            outflank_tables::ensure_streams(&bus, tables).await?;
            if parts.nats.is_none() {
                backup::rebuild_damaged(&bus, data.path(), tables).await?;
            }
            let jobs = outflank_ai::Job::all();
            services.push(outflank_ai::start(&bus, outflank_ai::Settings { jobs }).await?);
            // First, so that owners can compare their logs with SQL.
            services.push(outflank_accounts::start(&bus, database, accounts).await?);
            services.push(outflank_tables::start(&bus, tables).await?);
            parts.record(data.path())?;
            services.push(start_gateway(&bus, listener, settings).await?);
            anyhow::Ok(())
        };
        let watch =
            OptionFuture::from(running.nats.as_mut().map(|nats| nats.watch_start(bus.health())));
        tokio::select! {
            outcome = start => outcome?,
            Some(error) = watch => return Err(error),
        }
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
        upgrade::streams(&bus, flags.own.settings()).await?;
        running.services.push(outflank_tables::start(&bus, flags.own.settings()).await?);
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
        let url = &flags.own.database;
        let database = open_database(url, Unreachable::Wait).await.map_err(|error| {
            let way_out = "restore it from a backup, or run `outflank repair --database` on it";
            if error.is::<Damaged>() {
                anyhow!("the database {url} is damaged ({error}); {way_out}")
            } else {
                error
            }
        })?;
        let bus = flags.access.to(flags.nats)?.connect("accounts", Unreachable::Wait).await?;
        running.services.push(outflank_accounts::start(&bus, database, settings).await?);
        announce("The accounts service is ready");
        Ok(bus)
    })
}

fn accounts_settings(flags: cli::Accounts) -> anyhow::Result<outflank_accounts::Settings> {
    let cli::Accounts { stream_retention, guest_retention, arenas, push_services, google: flags } =
        flags;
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
    Ok(outflank_accounts::Settings {
        stream_retention,
        guest_retention,
        google,
        arenas: arenas.0,
        push_services,
    })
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
        contact: flags.contact.clone(),
        languages: match &flags.catalogues {
            Some(folder) => Languages::with_folder(folder).context("check --catalogues")?,
            None => Languages::built_in().clone(),
        },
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
        let serve = async {
            let bus = start(&mut running).await?;
            let bus = running.bus.insert(bus);
            tokio::spawn(watch_store(bus.clone()));
            admin.set_ready(bus);
            match &mut running.nats {
                Some(nats) => Err(nats.keep_running(bus.health()).await),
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
            () = running.stop() => {}
            _ = interrupt.recv() => {}
        }
        outcome
    });
    runtime.shutdown_timeout(Duration::from_secs(1));
    outcome
}

impl Running {
    async fn stop(self) {
        for service in self.services.iter().rev() {
            service.stop().await;
        }
        if let Some(bus) = self.bus {
            bus.close().await;
        }
        if let Some(nats) = self.nats {
            nats.stop().await;
        }
    }
}
