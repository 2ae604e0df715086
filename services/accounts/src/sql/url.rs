//! Where a database is.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::anyhow;
use sqlx::sqlite::SqliteConnectOptions;
use url::Url;

/// It prints without its password or options.
#[derive(Clone)]
pub struct DatabaseUrl(pub(super) Url);

impl FromStr for DatabaseUrl {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        (Url::parse(text).ok())
            .filter(|url| matches!(url.scheme(), "sqlite" | "postgres" | "postgresql"))
            .map(Self)
            .ok_or("a database is sqlite://PATH?mode=rwc or postgres://user:password@host/name")
    }
}

impl fmt::Display for DatabaseUrl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut shown = self.0.clone();
        let _ = shown.set_password(None);
        shown.set_query(None);
        shown.fmt(f)
    }
}

impl DatabaseUrl {
    /// A SQLite file at an absolute path, made if it is missing.
    pub fn sqlite(path: &Path) -> anyhow::Result<Self> {
        let file = Url::from_file_path(path)
            .map_err(|()| anyhow!("{} is not absolute", path.display()))?;
        Ok(Self(Url::parse(&format!("sqlite://{}?mode=rwc", file.path()))?))
    }

    /// `None` for PostgreSQL.
    pub fn sqlite_file(&self) -> Option<PathBuf> {
        let options = SqliteConnectOptions::from_str(self.0.as_str()).ok();
        std::path::absolute(options.filter(|_| self.is_sqlite())?.get_filename()).ok()
    }

    pub(super) fn is_sqlite(&self) -> bool {
        self.0.scheme() == "sqlite"
    }
}
