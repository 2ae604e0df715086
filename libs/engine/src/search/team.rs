//! Solving on several threads. A node whose first move has failed offers the rest to idle threads,
//! which take them from the node nearest the root.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard};

use super::endgame::Best;
use super::moves::Moves;
use super::{Rigour, Search, Stopped};
use crate::bits::Bits;
use crate::evaluation::Node;
use crate::grid::{Grid, compiled_for};

/// With fewer empty squares, a node is done before another thread could help.
const SHARED: u32 = 14;

pub(super) struct Team<G: Grid> {
    splits: Mutex<Vec<Arc<Split<G>>>>,
    done: AtomicBool,
}

/// A node whose moves several threads may search.
pub(super) struct Split<G: Grid> {
    node: Node<G>,
    bar: i32,
    rigour: Rigour,
    parent: Option<Arc<Self>>,
    /// A move has cleared the bar.
    settled: AtomicBool,
    progress: Mutex<Progress>,
}

struct Progress {
    /// The last goes first.
    untried: Vec<u32>,
    running: usize,
    best: Best,
    guessed: bool,
    /// Some move's search was cut short, so a failure proves nothing.
    stopped: bool,
}

impl<G: Grid> Split<G> {
    fn lineage(&self) -> impl Iterator<Item = &Self> {
        std::iter::successors(Some(self), |split| split.parent.as_deref())
    }

    pub(super) fn is_needless(&self) -> bool {
        self.lineage().any(|split| split.settled.load(Ordering::Relaxed))
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().expect("no holder panics")
}

/// Gives `work` a search with `threads - 1` helpers. Also gives the nodes of them all.
pub(crate) fn with_team<G: Grid, R>(
    threads: usize,
    lone: Search<G>,
    work: impl FnOnce(&mut Search<G>) -> R,
) -> (R, u64) {
    /// Dismisses the helpers, on a panic too.
    struct Dismiss<'a>(&'a AtomicBool);
    impl Drop for Dismiss<'_> {
        fn drop(&mut self) {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    let team = &Team { splits: Mutex::default(), done: AtomicBool::new(false) };
    let (weights, table, cancelled) = (lone.weights, lone.table, lone.cancelled);
    std::thread::scope(|scope| {
        let help = move || {
            let mut search = Search { team: Some(team), cancelled, ..Search::new(weights, table) };
            search.memo.prepare(G::SQUARES);
            while !team.done.load(Ordering::Relaxed) {
                search.help(None);
            }
            search.nodes
        };
        let dismiss = Dismiss(&team.done);
        let helpers: Vec<_> = (1..threads).map(|_| scope.spawn(help)).collect();
        let mut search = Search { team: (threads > 1).then_some(team), ..lone };
        let result = work(&mut search);
        drop(dismiss);
        let helped = helpers.into_iter().map(|helper| helper.join().expect("no helper panics"));
        (result, search.nodes + helped.sum::<u64>())
    })
}

impl<G: Grid> Search<'_, G> {
    #[inline(always)]
    pub(super) fn should_share(&self, node: &Node<G>) -> bool {
        self.team.is_some() && node.board.empty().count() >= SHARED
    }

    pub(super) fn share(
        &mut self,
        node: &Node<G>,
        moves: &mut Moves,
        best: Best,
        bar: i32,
    ) -> Result<Best, Stopped> {
        let team = self.team.expect("only a team shares");
        let mut untried: Vec<_> = std::iter::from_fn(|| moves.take_best()).collect();
        untried.reverse();
        let split = Arc::new(Split {
            node: *node,
            bar,
            rigour: self.rigour,
            parent: self.split.clone(),
            settled: AtomicBool::new(false),
            progress: Mutex::new(Progress {
                untried,
                running: 0,
                best,
                guessed: false,
                stopped: false,
            }),
        });
        lock(&team.splits).push(split.clone());
        while self.take_from(&split) {}
        lock(&team.splits).retain(|other| !Arc::ptr_eq(other, &split));
        while lock(&split.progress).running > 0 {
            self.help(Some(&split));
        }
        let progress = lock(&split.progress);
        self.guesses += u64::from(progress.guessed);
        if progress.stopped && progress.best.0 < bar { Err(Stopped) } else { Ok(progress.best) }
    }

    /// Searches one move for another thread, if any is on offer. A thread that is waiting for a
    /// node helps only beneath it, so that it is free again when that node is done.
    fn help(&mut self, beneath: Option<&Split<G>>) {
        let is_beneath = |split: &Split<G>| {
            beneath.is_none_or(|top| split.lineage().any(|above| std::ptr::eq(above, top)))
        };
        let largest = (lock(&self.team.expect("only a team helps").splits).iter())
            .filter(|split| is_beneath(split) && !lock(&split.progress).untried.is_empty())
            .max_by_key(|split| split.node.board.empty().count())
            .cloned();
        if !largest.is_some_and(|split| self.take_from(&split)) {
            (0..200).for_each(|_| std::hint::spin_loop());
            std::thread::yield_now();
        }
    }

    /// Searches the split's next move, and gives whether there was one.
    fn take_from(&mut self, split: &Arc<Split<G>>) -> bool {
        let mut progress = lock(&split.progress);
        let Some(index) = progress.untried.pop() else { return false };
        progress.running += 1;
        drop(progress);

        let before = (self.split.replace(split.clone()), self.rigour, self.guesses);
        self.rigour = split.rigour;
        let search = &mut *self;
        let outcome = compiled_for!(G, search.test_move(&split.node, index, split.bar));
        let guessed = self.guesses != before.2;
        (self.split, self.rigour, self.guesses) = before;

        let mut progress = lock(&split.progress);
        progress.running -= 1;
        match outcome {
            Ok(value) => {
                progress.guessed |= guessed;
                progress.best = progress.best.max((value, index));
            }
            Err(Stopped) => progress.stopped = true,
        }
        if progress.best.0 > split.bar {
            split.settled.store(true, Ordering::Relaxed);
        }
        if progress.stopped || progress.best.0 > split.bar {
            progress.untried.clear();
        }
        true
    }
}
