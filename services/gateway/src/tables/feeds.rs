//! Follows each watched table, once for all of its watchers.
//!
//! A feed holds only the latest state, so a slow watcher skips versions and nothing queues up.
//! It folds in the owner's events, and asks for the whole state after a gap.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use futures_util::future::join_all;
use outflank_api::error::{Code, Error};
use outflank_api::player::Player;
use outflank_messages::command::{Answer, Command, Resumed, Seen};
use outflank_runtime::{News, Owners, Tasks};
use outflank_table::{Partition, PlayerId, Table, TableId, Wait};
use tokio::sync::{Notify, Semaphore};
use tokio::time::sleep;

use super::feed::Feed;
use super::{Snapshot, Watched};
use crate::identity::Names;
use crate::stagger::Stagger;

/// How often tables that nobody watches are dropped.
const SWEEP_PERIOD: Duration = Duration::from_secs(2);
/// Tables that one command lists.
const MOST_LISTED: usize = 2000;
/// After a gap every table may need reading, and that must leave room for moves.
const MOST_READS: usize = 2048;
/// Tables that have only been given time back are shown this many at a time, with this pause, since
/// the moves that an outage held up come first.
const UNHURRIED: (usize, Duration) = (10, Duration::from_millis(20));
const RETRY_PAUSE: Duration = Duration::from_millis(500);

pub(crate) struct Feeds {
    owners: Arc<Owners>,
    names: Names,
    feeds: Mutex<HashMap<TableId, Box<Feed>>>,
    /// By partition.
    gaps: [Notify; Partition::MOST as usize],
    reads: Semaphore,
    stagger: Arc<Stagger>,
    tasks: Tasks,
}

impl Feeds {
    pub(crate) async fn start(
        owners: Arc<Owners>,
        names: Names,
        stagger: Arc<Stagger>,
        tasks: &Tasks,
    ) -> anyhow::Result<Arc<Self>> {
        let feeds = Arc::new(Self {
            owners,
            names,
            feeds: Mutex::default(),
            gaps: std::array::from_fn(|_| Notify::new()),
            reads: Semaphore::new(MOST_READS),
            stagger,
            tasks: tasks.clone(),
        });
        let listener = feeds.clone();
        feeds.owners.start(tasks, move |partition, news| listener.hear(partition, news)).await?;
        for partition in Partition::first(Partition::MOST) {
            tasks.spawn_until_stop(feeds.clone().close_gaps(partition));
        }
        tasks.spawn_until_stop(feeds.clone().sweep());
        Ok(feeds)
    }

    /// `command` has the owner send the table's state, and from then on its changes.
    pub(super) async fn watch(
        &self,
        id: TableId,
        me: &Player,
        command: Command,
    ) -> Result<Watched, Error> {
        let watched = self.lock().entry(id).or_default().shown.subscribe();
        self.owners.ask(id.partition(), command).await?;
        // Someone else may sit down meanwhile, but a table has few seats.
        loop {
            let table = self.with(id, |feed| feed.table().cloned()).flatten();
            let table = table.ok_or_else(Error::unavailable)?;
            let players = self.names.seated(&table, Some(me)).await?;
            let mut feeds = self.lock();
            let feed = feeds.get_mut(&id).expect("a feed stays while it is watched");
            feed.name(&table, players);
            if feed.is_named() {
                return Ok(feed.place(me.id, watched, &self.stagger));
            }
        }
    }

    pub(super) fn latest(&self, id: TableId) -> Option<Arc<Snapshot>> {
        self.with(id, |feed| feed.shown.borrow().clone()).flatten()
    }

    /// Shows these players' tables again, under whatever names they now have.
    pub(crate) fn rename(self: &Arc<Self>, players: &HashSet<PlayerId>) {
        for (id, feed) in self.lock().iter_mut() {
            if feed.shows_any(|player| players.contains(player)) {
                feed.is_misnamed = true;
                self.mend(*id, feed);
            }
        }
    }

    fn hear(self: &Arc<Self>, partition: Partition, news: News) {
        let id = match &news {
            News::Change(change, _) => change.table,
            News::State(table) => table.id,
            News::Gap => return self.gaps[usize::from(partition.0)].notify_one(),
        };
        self.with(id, |feed| {
            match news {
                News::Change(change, at) => feed.change(&change, at, Instant::now()),
                News::State(table) => feed.replace(*table, Instant::now()),
                News::Gap => {}
            }
            self.mend(id, feed);
        });
    }

    /// Reads the table again, or looks up its names, if the feed needs that.
    fn mend(self: &Arc<Self>, id: TableId, feed: &mut Feed) {
        if (feed.is_stale || feed.is_misnamed) && !std::mem::replace(&mut feed.is_mending, true) {
            let feeds = self.clone();
            self.tasks.spawn_until_stop(async move {
                while let Some(outcome) = feeds.mend_once(id).await {
                    if outcome.is_err() {
                        sleep(RETRY_PAUSE).await;
                    }
                }
            });
        }
    }

    /// `None` if nothing is left to do.
    async fn mend_once(&self, id: TableId) -> Option<Result<(), Error>> {
        let _turn = self.reads.acquire().await;
        let to_name = self.with(id, |feed| {
            feed.is_mending = feed.is_stale || feed.is_misnamed;
            let must_name = !feed.is_stale && std::mem::take(&mut feed.is_misnamed);
            feed.is_mending.then(|| feed.table().filter(|_| must_name).cloned())
        })??;
        let Some(table) = to_name else {
            let lost =
                self.with(id, |feed| Some(feed.table().filter(|_| feed.is_ahead)?.version))?;
            let watch = lost.map_or(Command::Watch(id), |shown| Command::WatchBeyond(id, shown));
            let outcome = self.owners.ask(id.partition(), watch).await;
            // It has expired.
            if outcome.as_ref().is_err_and(|error| error.code == Code::NotFound) {
                self.with(id, |feed| feed.is_stale = false);
            }
            return Some(outcome.map(drop));
        };
        let players = self.names.seated(&table, None).await;
        self.with(id, |feed| {
            feed.is_misnamed |= players.is_err();
            players.map(|players| feed.name(&table, players))
        })
    }

    fn read_again(self: &Arc<Self>, id: TableId, is_stale: impl Fn(&Table) -> bool) {
        self.with(id, |feed| {
            feed.is_stale |= feed.table().is_none_or(|table| is_stale(table));
            self.mend(id, feed);
        });
    }

    /// After each gap in a partition's news, tells its owner what is watched, and at which versions.
    async fn close_gaps(self: Arc<Self>, partition: Partition) {
        let (gap, mut unshown) = (&self.gaps[usize::from(partition.0)], Vec::<Resumed>::new());
        loop {
            tokio::select! {
                () = gap.notified() => {}
                () = sleep(UNHURRIED.1), if !unshown.is_empty() => {
                    for resumed in unshown.drain(unshown.len().saturating_sub(UNHURRIED.0)..) {
                        self.with(resumed.table, |feed| feed.show());
                    }
                    continue;
                }
            }
            let watched = self.versions(partition);
            let asks = watched.chunks(MOST_LISTED).map(|some| self.watch_again(partition, some));
            let answers = join_all(asks).await;
            if answers.iter().any(Option::is_none) {
                sleep(RETRY_PAUSE).await;
                gap.notify_one();
            }
            unshown.extend(answers.into_iter().flatten().flatten());
            unshown.sort_unstable_by_key(|resumed| resumed.table);
            unshown.dedup_by_key(|resumed| resumed.table);
            // Those with the least time left are shown first.
            unshown.sort_unstable_by_key(|resumed| Reverse(resumed.wait.map(Wait::left)));
        }
    }

    /// Gives the tables that have been given time back, or `None` if the owner did not answer.
    async fn watch_again(
        self: &Arc<Self>,
        partition: Partition,
        watched: &[Seen],
    ) -> Option<Vec<Resumed>> {
        let answer = self.owners.ask(partition, Command::WatchAgain(watched.to_vec())).await;
        let Ok(Answer::Behind { changed, resumed }) = answer else { return None };
        let listed = |id| Some(watched[watched.binary_search_by_key(&id, |seen| seen.0).ok()?].1);
        for id in changed {
            self.read_again(id, |table| Some(table.version) == listed(id));
        }
        let now = Instant::now();
        for &one in &resumed {
            listed(one.table)
                .and_then(|version| self.with(one.table, |feed| feed.resume(version, one, now)));
        }
        Some(resumed)
    }

    /// In order of id.
    fn versions(&self, partition: Partition) -> Vec<Seen> {
        let feeds = self.lock();
        let here = feeds.iter().filter(|(id, _)| id.partition() == partition);
        let mut versions =
            Vec::from_iter(here.filter_map(|(_, feed)| Some(Seen::of(feed.table()?))));
        versions.sort_unstable();
        versions
    }

    async fn sweep(self: Arc<Self>) {
        let watched = metrics::gauge!("outflank_watched_tables");
        loop {
            sleep(SWEEP_PERIOD).await;
            let mut dropped = BTreeMap::<_, Vec<_>>::new();
            for (id, _) in self.lock().extract_if(|_, feed| feed.shown.is_closed()) {
                dropped.entry(id.partition()).or_default().push(id);
            }
            watched.set(self.lock().len() as f64);
            let lists = dropped.values().flat_map(|ids| ids.chunks(MOST_LISTED));
            let unwatch = |ids: &[TableId]| {
                self.owners.ask(ids[0].partition(), Command::Unwatch(ids.to_vec()))
            };
            join_all(lists.map(unwatch)).await;
            // Another thread's new watch of one of them may have reached the owner first.
            dropped.into_values().flatten().for_each(|id| self.read_again(id, |_| true));
        }
    }

    fn with<T>(&self, id: TableId, work: impl FnOnce(&mut Feed) -> T) -> Option<T> {
        self.lock().get_mut(&id).map(|feed| work(feed))
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<TableId, Box<Feed>>> {
        self.feeds.lock().expect("no holder panics")
    }
}
