//! A data folder that sites are started on again and again, and what they log.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use tempfile::{NamedTempFile, TempDir};
use tokio::process::Command;
use tokio::time::timeout;

use super::{
    Guest, PATIENCE, Process, Site, eventually, free_port, legal_squares, outflank, start_between,
    succeeds,
};

pub(crate) struct Folder {
    pub(crate) path: PathBuf,
    _parent: TempDir,
}

pub(crate) struct Running {
    pub(crate) url: String,
    pub(crate) process: Process,
    admin: String,
    log: NamedTempFile,
}

impl Folder {
    pub(crate) fn new() -> Self {
        Self::within(&std::env::temp_dir())
    }

    pub(crate) fn within(parent: &Path) -> Self {
        let parent = tempfile::tempdir_in(parent).unwrap();
        Self { path: parent.path().canonicalize().unwrap().join("data"), _parent: parent }
    }

    pub(crate) async fn copy(&self) -> Self {
        let (copy, mut command) = (Self::new(), Command::new("cp"));
        command.arg("-Rp").arg(&self.path).arg(&copy.path);
        succeeds(command).await;
        copy
    }

    /// A path that goes when the folder does.
    pub(crate) fn beside(&self, name: &str) -> String {
        self.path.with_file_name(name).to_str().unwrap().to_owned()
    }

    pub(crate) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = outflank(arguments);
        command.arg("--data").arg(&self.path);
        command
    }

    pub(crate) async fn start(&self) -> Running {
        self.launch(self.command(&[])).await.unwrap_or_else(|said| panic!("{said}"))
    }

    /// Gives the last line that a site said, if it refused to start.
    pub(crate) async fn launch(&self, mut site: Command) -> Result<Running, String> {
        let (admin, log) = (format!("127.0.0.1:{}", free_port()), NamedTempFile::new().unwrap());
        site.args(["--listen", "127.0.0.1:0", "--admin-listen", &admin]);
        let mut process = Process::spawn(site.stderr(log.reopen().unwrap()));
        let ready = timeout(PATIENCE, process.first_line()).await;
        let Some(url) =
            ready.unwrap_or_else(|_| panic!("it hangs: {:?}", fs::read_to_string(&log)))
        else {
            let (status, said) = (process.exit().await, fs::read_to_string(&log).unwrap());
            assert_eq!(status.code(), Some(1), "{said}");
            return Err(said.lines().last().unwrap().into());
        };
        Ok(Running { url, process, admin, log })
    }

    pub(crate) async fn refusal(&self) -> String {
        self.launch(self.command(&[])).await.err().expect("the site started")
    }

    pub(crate) fn nats_id(&self) -> u32 {
        Site::nats_id_in(&self.path).unwrap()
    }

    /// The file that holds a stream's messages.
    pub(crate) fn block(&self, stream: &str) -> PathBuf {
        self.path.join(format!("nats/jetstream/$G/streams/{stream}/msgs/1.blk"))
    }

    pub(crate) fn database(&self) -> PathBuf {
        self.path.join("sqlite/outflank.db")
    }

    /// Waits until SQL itself has the game's end.
    pub(crate) async fn has_saved(&self, game: &Value) {
        use sqlx::Connection;
        let url = format!("sqlite://{}", self.database().display());
        let mut sql = sqlx::SqliteConnection::connect(&url).await.unwrap();
        eventually("the game is saved", async || {
            let select = sqlx::query("SELECT 1 FROM games WHERE id = $1 AND stage = 1");
            let row = select.bind(game["id"].as_str()).fetch_optional(&mut sql).await;
            row.ok().flatten().map(drop)
        })
        .await;
        sql.close().await.unwrap();
    }
}

impl Running {
    pub(crate) fn log(&self) -> String {
        fs::read_to_string(&self.log).unwrap()
    }

    pub(crate) async fn logs(&self, words: &str) {
        eventually(words, async || self.log().contains(words).then_some(())).await;
    }

    /// Waits until the page at the admin address has this status and these words.
    pub(crate) async fn reports(&self, path: &str, status: u16, words: &str) {
        let client = reqwest::Client::builder().no_proxy().tls_certs_only([]).build().unwrap();
        eventually(&format!("{path} gives {status} and {words:?}"), async || {
            let response = client.get(format!("http://{}{path}", self.admin)).send().await.ok()?;
            (response.status() == status && response.text().await.ok()?.contains(words))
                .then_some(())
        })
        .await;
    }

    pub(crate) async fn stop(mut self) {
        self.process.signal("TERM").await;
        assert!(self.process.exit().await.success(), "{}", self.log());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}", self.log());
        }
    }
}

/// A short game that light has resigned. Gives dark, and the last view.
pub(crate) async fn finished_game(url: &str) -> (Guest, Value) {
    let (id, mut dark, mut light) = start_between([url; 2], None).await;
    for (ply, socket) in [&mut dark, &mut light].into_iter().enumerate() {
        let square = legal_squares(&socket.guest.view(&id).await).remove(0);
        assert_eq!(socket.place(&id, ply, &square).await, "ack");
    }
    light.ok(json!({"type": "resign", "table": id})).await;
    let last = dark.guest.view(&id).await;
    (dark.guest, last)
}

/// Whether the command succeeded, and all that it printed.
pub(crate) async fn says(mut command: Command) -> (bool, String) {
    let output = command.output().await.unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

pub(crate) fn files_in(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let within = |path: PathBuf| match path.is_dir() {
        true => files_in(&path),
        false => [(path.clone(), fs::read(path).unwrap())].into(),
    };
    paths.flat_map(within).collect()
}
