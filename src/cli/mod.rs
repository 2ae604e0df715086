//! The command line. Each server flag is also a variable: `--listen` is `OUTFLANK_LISTEN`.

pub(crate) mod moderate;
mod values;

use std::net::SocketAddr;
use std::num::NonZero;
use std::path::PathBuf;
use std::sync::LazyLock;
use std::time::Duration;

use clap::builder::FalseyValueParser;
use clap::{Args, Parser, Subcommand, ValueEnum};
use clap_complete::Shell;
use outflank_accounts::DatabaseUrl;
use outflank_ai::Job;
use outflank_engine::{Level, Size};
use outflank_gateway::{Contact, PublicUrl, TrustedProxy};
use outflank_messages::stored::FORMAT;
use outflank_runtime::{Nats, NatsAddress, NatsTls};
use outflank_table::Partition;
use tracing::level_filters::LevelFilter;
use url::Url;

pub(crate) use self::values::Arenas;
use self::values::{address, arenas, confidential, retention};
use crate::launcher::DataFolder;

const EXAMPLES: &str = "\
Examples:
  outflank                        Play on this machine, at http://127.0.0.1:8080
  outflank --listen 0.0.0.0:8080  Let the rest of your network in
  outflank backup site.backup     Copy the site, running or not, into one file
  outflank check                  Say whether the site's data is sound
  outflank help COMMAND           Explain one command";

static VERSION: LazyLock<String> =
    LazyLock::new(|| format!("{}\nstored format {FORMAT}", env!("CARGO_PKG_VERSION")));

/// A free online Reversi site. With no command, runs all of it in one process.
#[derive(Parser)]
#[command(version, long_version = VERSION.as_str(), after_help = EXAMPLES)]
#[command(args_conflicts_with_subcommands = true)]
pub(crate) struct Cli {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten)]
    pub(crate) site: Site,
}

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Run the public listener: pages, HTTP API and WebSockets
    Gateway(Service<Gateway>),
    /// Run the table service: decisions, timers and pairing
    Tables(Service<Tables>),
    /// Run the AI service: bots' moves, analysis and the coach
    Ai(Service<Ai>),
    /// Run the accounts service: sign-in, saved games and leaderboards
    Accounts(Service<AccountsAlone>),
    /// Copy a site, running or not, into one file
    Backup {
        #[command(flatten)]
        backup: Backup,
        /// Take FILE for a folder: add a backup named by the date, and keep this many
        #[arg(long, value_name = "N")]
        keep: Option<NonZero<usize>>,
    },
    /// Put a backup into a new data folder, or into a new NATS
    Restore {
        #[command(flatten)]
        backup: Backup,
        #[command(flatten)]
        tables: Tables,
    },
    /// Say what is sound in a data folder or a cluster, and what to do about the rest
    Check(Check),
    /// Make a damaged data folder fit to start on, keeping all that can be read
    Repair(Repair),
    /// Deal with reports, sanction players and appoint moderators, on a running site
    Moderate(moderate::Moderate),
    /// Add the games in WTHOR, PGN or other files to a running site's opening explorer
    Import {
        #[command(flatten)]
        site: RunningSite,
        /// Each at most 8 MiB. A game that was imported before is not counted again
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Succeed if an address answers 200, as a container's health check
    Probe {
        /// Such as http://127.0.0.1:9090/readyz
        url: Url,
    },
    /// Check a finished game: its fingerprint, colours, moves and result
    Verify {
        /// The table as saved from /api/v1/tables/ID; - reads standard input
        file: PathBuf,
        /// The site where it was played, to compare the record with the site's own
        #[arg(long, value_name = "URL")]
        site: Option<Url>,
    },
    /// Read transcripts, positions, PGN, GGF, SGF, WTHOR, CSV or JSON, and print each game as a line of JSON
    Replay {
        /// 6, 8 or 10, for a record that does not say [default: whichever the moves fit]
        #[arg(long, value_name = "N")]
        size: Option<Size>,
        /// Name each faulty game on standard error, and print the others
        #[arg(long)]
        skip_faults: bool,
        /// Each at most 8 MiB; - reads standard input. WTHOR's .jou and .trn name the games of a .wtb
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Find a position's exact score and a best move. Each empty square about triples the time
    Solve {
        /// The squares row by row (X dark, O light, - empty), a space, and the side to move; or a line of an .obf file
        #[arg(allow_hyphen_values = true)]
        position: String,
        /// Threads that share the work
        #[arg(long, default_value = "1", value_name = "N")]
        threads: NonZero<u8>,
    },
    /// Play through the Go Text Protocol, on standard input and output
    Gtp {
        /// 1 to 5
        #[arg(long, default_value = "5", value_name = "N")]
        level: Level,
        /// Makes its games repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
    },
    /// Count the games of a given length, to check and time the move generator
    Perft {
        /// 6, 8 or 10
        #[arg(long, default_value_t)]
        size: Size,
        /// Plies; a pass takes one
        depth: u32,
    },
    /// Print the script that makes a shell complete these commands and flags
    Completions { shell: Shell },
}

#[derive(Args)]
pub(crate) struct Site {
    #[command(flatten)]
    pub(crate) gateway: Gateway,
    /// Where games and keys are kept [default: outflank, in the user's data folder]
    #[arg(long, env = "OUTFLANK_DATA", value_name = "DIR", help_heading = "Storage")]
    pub(crate) data: Option<PathBuf>,
    /// Use this NATS, with JetStream, instead of a private one
    #[arg(long, env = "OUTFLANK_NATS", value_name = "URL", hide_env_values = true, value_parser = confidential::<NatsAddress>(), help_heading = "NATS")]
    pub(crate) nats: Option<NatsAddress>,
    #[command(flatten)]
    pub(crate) access: NatsAccess,
    /// Use this database instead of SQLite in the data folder: postgres://…
    #[arg(long, env = "OUTFLANK_DATABASE", value_name = "URL", hide_env_values = true, value_parser = confidential::<DatabaseUrl>(), help_heading = "Storage")]
    pub(crate) database: Option<DatabaseUrl>,
    #[command(flatten)]
    pub(crate) accounts: Accounts,
    #[command(flatten)]
    pub(crate) nats_server: NatsServer,
    #[command(flatten)]
    pub(crate) tables: Tables,
    #[command(flatten)]
    pub(crate) process: Process,
}

#[derive(Args)]
pub(crate) struct Service<Own: Args> {
    /// NATS servers, separated by commas: nats://[user:password@]host:port
    #[arg(long, env = "OUTFLANK_NATS", value_name = "URL", hide_env_values = true, value_parser = confidential::<NatsAddress>(), help_heading = "NATS")]
    pub(crate) nats: NatsAddress,
    #[command(flatten)]
    pub(crate) access: NatsAccess,
    #[command(flatten)]
    pub(crate) own: Own,
    #[command(flatten)]
    pub(crate) process: Process,
}

#[derive(Args)]
#[group(skip)]
pub(crate) struct Backup {
    /// The backup; - is standard output or input
    pub(crate) file: PathBuf,
    #[command(flatten)]
    pub(crate) site: Stores,
}

#[derive(Args)]
pub(crate) struct Check {
    #[command(flatten)]
    pub(crate) site: Stores,
    /// Each NATS node's monitoring port, separated by commas: http://host:8222
    #[arg(long, value_name = "URL", value_delimiter = ',', help_heading = "NATS")]
    pub(crate) nats_monitor: Vec<Url>,
}

#[derive(Args)]
pub(crate) struct Repair {
    /// The site's data folder [default: the user's, unless --database is set]
    #[arg(long, env = "OUTFLANK_DATA", value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// A SQLite file that is kept elsewhere: sqlite://PATH
    #[arg(long, value_name = "URL", value_parser = confidential::<DatabaseUrl>())]
    pub(crate) database: Option<DatabaseUrl>,
    #[command(flatten)]
    pub(crate) nats_server: NatsServer,
}

#[derive(Args)]
pub(crate) struct Stores {
    /// The site's database [default: the one that the data folder's site last used]
    #[arg(long, env = "OUTFLANK_DATABASE", value_name = "URL", hide_env_values = true, value_parser = confidential::<DatabaseUrl>(), help_heading = "Storage")]
    pub(crate) database: Option<DatabaseUrl>,
    /// The site's data folder [default: the user's, unless --nats is set]
    #[arg(long, env = "OUTFLANK_DATA", value_name = "DIR", help_heading = "Storage")]
    pub(crate) data: Option<PathBuf>,
    /// The site's NATS, if it is not the private one
    #[arg(long, env = "OUTFLANK_NATS", value_name = "URL", hide_env_values = true, value_parser = confidential::<NatsAddress>(), help_heading = "NATS")]
    pub(crate) nats: Option<NatsAddress>,
    #[command(flatten)]
    pub(crate) access: NatsAccess,
    #[command(flatten)]
    pub(crate) nats_server: NatsServer,
}

impl Stores {
    pub(crate) fn data_folder(&self) -> anyhow::Result<Option<PathBuf>> {
        let wanted = self.data.is_some() || self.nats.is_none();
        wanted.then(|| DataFolder::locate(self.data.clone())).transpose()
    }
}

#[derive(Args)]
#[command(next_help_heading = "NATS")]
pub(crate) struct NatsAccess {
    /// The user for --nats
    #[arg(long, env = "OUTFLANK_NATS_USER", value_name = "NAME", requires = "nats_password")]
    nats_user: Option<String>,
    /// That user's password. Prefer the variable to the flag
    #[arg(
        long,
        env = "OUTFLANK_NATS_PASSWORD",
        value_name = "SECRET",
        hide_env_values = true,
        requires = "nats_user"
    )]
    nats_password: Option<String>,
    /// Require TLS of NATS, and trust only this authority
    #[arg(long, env = "OUTFLANK_NATS_CA", value_name = "FILE")]
    nats_ca: Option<PathBuf>,
    /// A client certificate for NATS
    #[arg(long, env = "OUTFLANK_NATS_CERT", value_name = "FILE", requires = "nats_key")]
    nats_cert: Option<PathBuf>,
    /// That certificate's key
    #[arg(long, env = "OUTFLANK_NATS_KEY", value_name = "FILE", requires = "nats_cert")]
    nats_key: Option<PathBuf>,
}

impl NatsAccess {
    pub(crate) fn to(self, address: NatsAddress) -> anyhow::Result<Nats> {
        let tls = NatsTls { authority: self.nats_ca, identity: self.nats_cert.zip(self.nats_key) };
        Nats::new(address, self.nats_user.zip(self.nats_password), tls)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub(crate) enum LogFormat {
    Text,
    Json,
}

#[derive(Args)]
#[command(next_help_heading = "Process")]
pub(crate) struct Process {
    /// Serve /livez, /readyz and /metrics here; keep it private
    #[arg(long, env = "OUTFLANK_ADMIN_LISTEN", value_name = "ADDR", value_parser = address)]
    pub(crate) admin_listen: Option<SocketAddr>,
    /// Threads for serving. One costs the least for each move; searches have threads of their own
    #[arg(long, env = "OUTFLANK_THREADS", value_name = "N", default_value = "1")]
    pub(crate) threads: NonZero<u8>,
    /// The least serious messages to log: error, warn, info or debug
    #[arg(long, env = "OUTFLANK_LOG_LEVEL", value_name = "LEVEL", default_value = "info")]
    pub(crate) log_level: LevelFilter,
    /// One line of text, or one JSON object, for each message
    #[arg(long, env = "OUTFLANK_LOG_FORMAT", value_name = "FORMAT", default_value = "text")]
    pub(crate) log_format: LogFormat,
}

#[derive(Args)]
#[command(next_help_heading = "Serving")]
pub(crate) struct Gateway {
    /// Where to serve the site; 0.0.0.0:8080 opens it to your network
    #[arg(long, env = "OUTFLANK_LISTEN", value_name = "ADDR", default_value = "127.0.0.1:8080", value_parser = address)]
    pub(crate) listen: SocketAddr,
    /// The address that players use, when a proxy stands in front
    #[arg(long, env = "OUTFLANK_PUBLIC_URL", value_name = "URL")]
    pub(crate) public_url: Option<PublicUrl>,
    /// Your email address or contact page, for the privacy page
    #[arg(long, env = "OUTFLANK_CONTACT", value_name = "ADDRESS")]
    pub(crate) contact: Option<Contact>,
    /// A folder of catalogues that add languages or correct them, as CODE/NAME.ftl
    #[arg(long, env = "OUTFLANK_CATALOGUES", value_name = "DIR")]
    pub(crate) catalogues: Option<PathBuf>,
    /// Signs players' tokens; at least 32 characters. Prefer the variable to the flag
    #[arg(long, env = "OUTFLANK_SECRET", hide_env_values = true)]
    pub(crate) secret: Option<String>,
    /// Earlier secrets whose tokens are still accepted, separated by commas
    #[arg(
        long,
        env = "OUTFLANK_RETIRED_SECRETS",
        value_name = "SECRETS",
        value_delimiter = ',',
        hide_env_values = true
    )]
    pub(crate) retired_secrets: Vec<String>,
    /// Proxies whose X-Forwarded-For is believed: addresses or ranges, separated by commas
    #[arg(long, env = "OUTFLANK_TRUSTED_PROXIES", value_name = "RANGES", value_delimiter = ',')]
    pub(crate) trusted_proxies: Vec<TrustedProxy>,
    /// The most connections, sockets included. The limit on open files may allow fewer
    #[arg(long, env = "OUTFLANK_MAX_CONNECTIONS", value_name = "N", default_value = "50000")]
    pub(crate) max_connections: NonZero<usize>,
    /// Lift the limits on rates and counts, for load tests
    #[arg(long, env = "OUTFLANK_NO_RATE_LIMITS", value_parser = FalseyValueParser::new())]
    pub(crate) no_rate_limits: bool,
}

#[derive(Args)]
#[command(next_help_heading = "NATS")]
pub(crate) struct Tables {
    /// Copies of each stream in a NATS cluster [default: 1, or what the stream has]
    #[arg(long, env = "OUTFLANK_STREAM_REPLICAS", value_name = "N", value_parser = clap::value_parser!(u8).range(1..=5))]
    stream_replicas: Option<u8>,
    /// At least this many logs for games, each owned by one replica. It can be raised, never lowered
    #[arg(long, env = "OUTFLANK_PARTITIONS", value_name = "N", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=i64::from(Partition::MOST)))]
    partitions: u8,
    /// What your NATS can store, in GiB. New games are refused from nine tenths of it
    #[arg(long, env = "OUTFLANK_STORAGE_LIMIT", value_name = "GIB")]
    storage_limit: Option<NonZero<u32>>,
}

impl Tables {
    pub(crate) fn settings(&self) -> outflank_tables::Settings {
        let stream_replicas = self.stream_replicas.map(usize::from);
        let most_bytes = self.storage_limit.map(|gibibytes| u64::from(gibibytes.get()) << 30);
        outflank_tables::Settings { stream_replicas, partitions: self.partitions, most_bytes }
    }
}

#[derive(Args)]
#[command(next_help_heading = "AI")]
pub(crate) struct Ai {
    /// The levels that this process plays; `analysis` covers hints and the coach too
    #[arg(
        long,
        env = "OUTFLANK_LEVELS",
        value_delimiter = ',',
        default_value = "1,2,3,4,5,analysis"
    )]
    pub(crate) levels: Vec<Job>,
}

#[derive(Args)]
pub(crate) struct AccountsAlone {
    /// sqlite://PATH?mode=rwc or postgres://user:password@host/name
    #[arg(long, env = "OUTFLANK_DATABASE", value_name = "URL", hide_env_values = true, value_parser = confidential::<DatabaseUrl>(), help_heading = "Storage")]
    pub(crate) database: DatabaseUrl,
    #[command(flatten)]
    pub(crate) accounts: Accounts,
}

#[derive(Args)]
#[command(next_help_heading = "Storage")]
pub(crate) struct Accounts {
    /// How long events stay in the stream once they are saved
    #[arg(long, env = "OUTFLANK_STREAM_RETENTION", value_name = "TIME", default_value = "1day", value_parser = retention)]
    pub(crate) stream_retention: Duration,
    /// How long guests' games are kept after the last move
    #[arg(long, env = "OUTFLANK_GUEST_RETENTION", value_name = "TIME", default_value = "90days", value_parser = retention)]
    pub(crate) guest_retention: Duration,
    /// Arenas for the site to hold, parted by semicolons: "daily 19:00, 60min, 3+2, rated" (UTC)
    #[arg(long, env = "OUTFLANK_ARENAS", value_name = "LIST", default_value = "", hide_default_value = true, value_parser = arenas, help_heading = "Tournaments")]
    pub(crate) arenas: Arenas,
    /// Push services to send notifications to, besides those of Chrome, Firefox, Safari and Edge
    #[arg(long, env = "OUTFLANK_PUSH_SERVICES", value_name = "URL", value_delimiter = ',')]
    pub(crate) push_services: Vec<Url>,
    #[command(flatten)]
    pub(crate) google: Google,
}

#[derive(Args)]
#[command(next_help_heading = "Sign-in")]
pub(crate) struct Google {
    /// Turns on signing in with Google
    #[arg(long, env = "OUTFLANK_GOOGLE_CLIENT_ID", value_name = "ID")]
    pub(crate) google_client_id: Option<String>,
    /// That client's secret. Prefer the variable to the flag
    #[arg(
        long,
        env = "OUTFLANK_GOOGLE_CLIENT_SECRET",
        value_name = "SECRET",
        hide_env_values = true
    )]
    pub(crate) google_client_secret: Option<String>,
    /// The OpenID provider [default: https://accounts.google.com]
    #[arg(long, env = "OUTFLANK_GOOGLE_ISSUER", value_name = "URL")]
    pub(crate) google_issuer: Option<Url>,
}

#[derive(Args)]
#[command(next_help_heading = "NATS")]
pub(crate) struct NatsServer {
    /// The nats-server program for the private NATS, 2.10.27 or later [default: the newest found, or fetched]
    #[arg(long, env = "OUTFLANK_NATS_SERVER", value_name = "PATH")]
    pub(crate) nats_server: Option<PathBuf>,
    /// Fail instead of fetching nats-server when the machine has none that is new enough
    #[arg(long, env = "OUTFLANK_NO_FETCH", value_parser = FalseyValueParser::new())]
    pub(crate) no_fetch: bool,
    /// Fetch nats-server from this copy of NATS's releases
    #[arg(long, env = "OUTFLANK_NATS_RELEASES", value_name = "URL")]
    pub(crate) nats_releases: Option<Url>,
}

#[derive(Args)]
pub(crate) struct RunningSite {
    /// The running site's data folder [default: the user's, unless --nats is set]
    #[arg(long, global = true, env = "OUTFLANK_DATA", value_name = "DIR")]
    pub(crate) data: Option<PathBuf>,
    /// The site's NATS, if it is not the private one
    #[arg(long, global = true, env = "OUTFLANK_NATS", value_name = "URL", hide_env_values = true, value_parser = confidential::<NatsAddress>(), help_heading = "NATS")]
    pub(crate) nats: Option<NatsAddress>,
    #[command(flatten)]
    pub(crate) access: NatsAccess,
}
