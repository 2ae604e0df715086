//! An empty database of either kind. PostgreSQL is a real server of the test's own.

use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};

use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use super::Target;

/// PostgreSQL refuses to run as root.
const NOBODY: u32 = 65534;

/// Runs each of the named `async fn(Database)` as one test on SQLite and one on PostgreSQL.
macro_rules! on_both_databases {
    ($($test:ident),* $(,)?) => {
        mod sqlite {
            $(#[tokio::test] async fn $test() { super::$test(crate::rig::Database::sqlite()).await })*
        }
        mod postgres {
            $(#[tokio::test] async fn $test() { super::$test(crate::rig::Database::postgres()).await })*
        }
    };
}
pub(crate) use on_both_databases;

pub(crate) struct Database {
    pub(crate) url: String,
    folder: TempDir,
}

/// Keeps the database out of use until it is ended.
pub(crate) struct Outage<'a>(&'a Database, Option<AnyConnection>);

impl Database {
    pub(crate) fn sqlite() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { url: format!("sqlite://{}/games.db?mode=rwc", folder.path().display()), folder }
    }

    /// It listens on a socket in its own folder, and so needs no port.
    pub(crate) fn postgres() -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::set_permissions(&folder, PermissionsExt::from_mode(0o711)).unwrap();
        let home = folder.path().join("postgres");
        std::fs::create_dir(&home).unwrap();
        let database = Self {
            url: format!("postgres://outflank@localhost/postgres?host={}", home.display()),
            folder,
        };
        if database.is_roots() {
            std::os::unix::fs::chown(&home, Some(NOBODY), Some(NOBODY)).unwrap();
        }
        assert!(database.run(
            "initdb",
            &["-U", "outflank", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"]
        ));
        std::fs::write(home.join("postgresql.conf"), "listen_addresses = ''").unwrap();
        database.start();
        database
    }

    /// An empty one of the same kind.
    pub(crate) fn another(&self) -> Self {
        if self.is_postgres() { Self::postgres() } else { Self::sqlite() }
    }

    /// For a link to PostgreSQL.
    pub(crate) fn socket(&self) -> Arc<Mutex<Target>> {
        Arc::new(Target::Unix(self.home().join(".s.PGSQL.5432")).into())
    }

    /// The folder of PostgreSQL's data and socket.
    fn home(&self) -> PathBuf {
        self.folder.path().join("postgres")
    }

    /// Writes files into PostgreSQL's folder, as its own, and starts it again.
    pub(crate) fn reconfigure(&self, files: &[(&str, &str)]) {
        assert!(self.run("pg_ctl", &["stop"]));
        for (name, text) in files {
            let path = self.home().join(name);
            std::fs::write(&path, text).unwrap();
            std::fs::set_permissions(&path, PermissionsExt::from_mode(0o600)).unwrap();
            let home = self.home().metadata().unwrap();
            std::os::unix::fs::chown(&path, Some(home.uid()), Some(home.gid())).unwrap();
        }
        self.start();
    }

    /// A new database, restored from a backup of this one that is made as the manual says.
    pub(crate) async fn copy(&self) -> Self {
        if !self.is_postgres() {
            let copy = Self::sqlite();
            let [from, to] = [self, &copy].map(|database| database.folder.path().join("games.db"));
            outflank_accounts::copy_sqlite(&from, &to).await.unwrap();
            return copy;
        }
        let copy = Self::postgres();
        let dump = copy.folder.path().join("dump");
        let run = |program: &str, arguments: &[&str]| {
            let mut command = Command::new(postgres_programs().join(program));
            assert!(command.args(arguments).arg(&dump).status().unwrap().success());
        };
        run("pg_dump", &["--format=custom", "--dbname", &self.url, "--file"]);
        run("pg_restore", &["--no-owner", "--dbname", &copy.url]);
        copy
    }

    /// PostgreSQL's content as plain SQL, without the commands that only `psql` knows.
    pub(crate) fn dump(&self) -> String {
        let mut command = Command::new(postgres_programs().join("pg_dump"));
        let dump =
            command.args(["--inserts", "--no-owner", "--dbname", &self.url]).output().unwrap();
        let dump = String::from_utf8(dump.stdout).unwrap();
        let is_sql = |line: &&str| !["\\", "--", "\n"].iter().any(|start| line.starts_with(start));
        dump.split_inclusive('\n').filter(is_sql).collect()
    }

    /// Fills an empty database from a SQLite file, or from a dump.
    pub(crate) async fn load(&self, file: &Path) {
        if self.is_postgres() {
            let dump = sqlx::AssertSqlSafe(std::fs::read_to_string(file).unwrap());
            sqlx::raw_sql(dump).execute(&mut self.connect().await).await.unwrap();
        } else {
            std::fs::copy(file, self.folder.path().join("games.db")).unwrap();
        }
    }

    pub(crate) async fn connect(&self) -> AnyConnection {
        sqlx::any::install_default_drivers();
        AnyConnection::connect(&self.url).await.unwrap()
    }

    /// PostgreSQL is stopped without warning; SQLite's file is locked against writers.
    pub(crate) async fn fail(&self) -> Outage<'_> {
        if self.is_postgres() {
            assert!(self.stop());
            return Outage(self, None);
        }
        let mut holder = self.connect().await;
        sqlx::raw_sql("BEGIN EXCLUSIVE").execute(&mut holder).await.unwrap();
        Outage(self, Some(holder))
    }

    pub(crate) fn is_postgres(&self) -> bool {
        self.url.starts_with("postgres")
    }

    fn is_roots(&self) -> bool {
        self.folder.path().metadata().unwrap().uid() == 0
    }

    fn start(&self) {
        let options = format!("-k '{}' -F", self.home().display());
        assert!(self.run("pg_ctl", &["start", "-l", "log", "-o", &options]));
    }

    fn stop(&self) -> bool {
        self.run("pg_ctl", &["stop", "-m", "immediate"])
    }

    fn run(&self, program: &str, arguments: &[&str]) -> bool {
        let mut command = Command::new(postgres_programs().join(program));
        command.args(arguments).args(["-D", "."]).current_dir(self.home());
        if self.is_roots() {
            command.uid(NOBODY).gid(NOBODY);
        }
        let status = command.stdout(Stdio::null()).status();
        status.expect("PostgreSQL's server programs are installed").success()
    }
}

impl Outage<'_> {
    pub(crate) async fn end(self) {
        match self.1 {
            Some(holder) => holder.close().await.unwrap(),
            None => self.0.start(),
        }
    }
}

impl Drop for Database {
    fn drop(&mut self) {
        if self.is_postgres() {
            self.stop();
        }
    }
}

/// Debian keeps them off `PATH`. Elsewhere this is empty, and `PATH` finds them.
fn postgres_programs() -> PathBuf {
    let versions = Path::new("/usr/lib/postgresql").read_dir().into_iter().flatten().flatten();
    versions
        .map(|version| version.path().join("bin"))
        .filter(|bin| bin.join("initdb").exists())
        .max()
        .unwrap_or_default()
}
