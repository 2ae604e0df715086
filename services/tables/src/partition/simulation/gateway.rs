//! A gateway: a real link, and copies of watched tables that are kept as its feeds keep them.

use std::collections::BTreeMap;

use outflank_api::error::Error;
use outflank_messages::command::{Answer, Command, Seen};
use outflank_messages::link::{Sender, Update};
use outflank_runtime::{Heard, Link, News, Trace};
use outflank_table::{Table, TableId, evolve};

use super::answers::Answers;
use super::truth::Truth;
use super::violation::{Checked, require};
use super::world::{End, Event, MEGABYTE, Ms, World};

/// By this long after the last fault there is one owner, and it has heard from everyone.
pub(super) const RECOVERY: Ms = 2500;

pub(super) struct Gateway {
    number: u32,
    link: Link<Asked>,
    unanswered: usize,
    feeds: BTreeMap<TableId, Feed>,
    has_gap: bool,
    is_closing_gap: bool,
}

struct Asked {
    command: Command,
    at: Ms,
    /// The log's last, at that time.
    sequence: u64,
    /// It is the gateway's own, to bring a feed up to date.
    mends: bool,
}

#[derive(Default)]
struct Feed {
    copy: Option<Table>,
    /// Someone has been told that they are watching.
    has_watcher: bool,
    is_stale: bool,
    is_mending: bool,
}

impl Gateway {
    pub(super) fn start(world: &mut World, number: u32) -> Self {
        world.after(0..250, Event::Beat(number));
        let (link, feeds) = (Link::new(Sender::Gateway), BTreeMap::new());
        Self { number, link, unanswered: 0, feeds, has_gap: false, is_closing_gap: false }
    }

    pub(super) fn ask(&mut self, world: &mut World, truth: &Truth, command: Command) {
        match &command {
            Command::Watch(id) | Command::Act { table: id, watch: true, .. } => {
                self.feeds.entry(*id).or_default();
            }
            Command::Unwatch(ids) => self.feeds.retain(|id, _| !ids.contains(id)),
            _ => {}
        }
        self.queue(world, truth, command, false);
    }

    pub(super) fn beat(
        &mut self,
        world: &mut World,
        truth: &Truth,
        answers: &mut Answers,
    ) -> Checked {
        while let Some(asked) = self.link.overdue(world.instant()) {
            self.answer(world, truth, answers, asked, Err(Error::unavailable()))?;
        }
        self.mend(world, truth);
        self.flush(world)?;
        let beat = self.link.beat();
        self.publish(world, beat)
    }

    pub(super) fn flush(&mut self, world: &mut World) -> Checked {
        while let Some(message) = self.link.message(world.instant()) {
            self.publish(world, message)?;
        }
        Ok(())
    }

    pub(super) fn hear(
        &mut self,
        world: &mut World,
        truth: &Truth,
        answers: &mut Answers,
        update: Update,
    ) -> Checked {
        for heard in self.link.hear(update, world.instant()) {
            match heard {
                Heard::Answer(asked, _, answer) => {
                    self.answer(world, truth, answers, asked, answer)?
                }
                Heard::News(news) => self.follow(world, truth, news)?,
            }
        }
        self.mend(world, truth);
        Ok(())
    }

    pub(super) fn check_settled(&self, truth: &Truth) -> Checked {
        require!(self.unanswered == 0, AllSettles, "{} commands wait", self.unanswered);
        for (id, feed) in self.feeds.iter().filter(|(_, feed)| feed.has_watcher) {
            let shown = feed.copy.as_ref().map(|copy| copy.version);
            let latest = truth.tables[id].latest().table.version;
            require!(
                shown == Some(latest),
                WatchersFollowTheLog,
                "{id} stays at {shown:?}, not {latest}"
            );
        }
        Ok(())
    }

    fn queue(&mut self, world: &mut World, truth: &Truth, command: Command, mends: bool) {
        let asked =
            Asked { command: command.clone(), at: world.now, sequence: truth.sequence, mends };
        let is_taken = self.link.ask(command, Trace::default(), asked, world.instant()).is_ok();
        self.unanswered += usize::from(is_taken);
        world.after(0..11, Event::Flush(self.number));
    }

    fn publish(&self, world: &mut World, message: String) -> Checked {
        require!(
            message.len() <= MEGABYTE,
            MessagesFitNats,
            "commands take {} bytes",
            message.len()
        );
        let (from, address) = (End::Gateway(self.number), self.number.to_string().into());
        world.at(world.now, Event::Publish(from, address, message));
        Ok(())
    }

    fn follow(&mut self, world: &mut World, truth: &Truth, news: News) -> Checked {
        match news {
            News::Gap => {
                self.has_gap = true;
                world.after(0..11, Event::Flush(self.number));
            }
            News::State(table) => {
                if let Some(feed) = self.feeds.get_mut(&table.id) {
                    (feed.copy, feed.is_stale) = (Some(*table), false);
                }
            }
            News::Change(change, at) => {
                let feed = self.feeds.get_mut(&change.table);
                let Some(Feed { copy: Some(copy), is_stale, .. }) = feed else { return Ok(()) };
                *is_stale |= change.version != copy.version + 1;
                if !*is_stale {
                    let is_true =
                        evolve(copy, &change.events, at).is_ok() && truth.agrees_with(copy);
                    require!(is_true, WatchersFollowTheLog, "{change:?} gave {copy:?}");
                    world.tally.note("a watcher folded a change");
                }
            }
        }
        Ok(())
    }

    fn answer(
        &mut self,
        world: &mut World,
        truth: &Truth,
        answers: &mut Answers,
        Asked { command, at, sequence, mends }: Asked,
        answer: Result<Answer, Error>,
    ) -> Checked {
        self.unanswered -= 1;
        if answer.as_ref().is_err_and(|error| *error == Error::unavailable()) {
            require!(at < world.faulty_until + RECOVERY, AllSettles, "{command:?} went unanswered");
            world.tally.note("a command went unanswered");
        } else {
            answers.check(truth, (&command, sequence), &answer, &mut world.tally)?;
        }
        match (command, answer) {
            (Command::Watch(id) | Command::Act { table: id, watch: true, .. }, answer) => {
                let Some(feed) = self.feeds.get_mut(&id) else { return Ok(()) };
                feed.is_mending &= !mends;
                if let (Ok(_), Some(copy)) = (answer, &feed.copy) {
                    let oldest = truth.since(id, sequence)[0].table.version;
                    require!(copy.version >= oldest, AnswersAreFresh, "a watch began at {copy:?}");
                    feed.has_watcher = true;
                }
            }
            (Command::WatchAgain(listed), Ok(Answer::Behind { changed, resumed })) => {
                self.is_closing_gap = false;
                for Seen(id, version, _) in listed {
                    let feed = self.feeds.get_mut(&id);
                    let Some(Feed { copy: Some(copy), is_stale, .. }) = feed else { continue };
                    if copy.version != version {
                        continue;
                    }
                    if changed.contains(&id) {
                        *is_stale = true;
                        world.tally.note("a watcher fell behind");
                    } else if let Some(resumed) = resumed.iter().find(|one| one.table == id) {
                        (copy.version, copy.wait) = (resumed.version, resumed.wait);
                        let is_true = truth.agrees_with(copy);
                        require!(is_true, WatchersFollowTheLog, "{resumed:?} gave {copy:?}");
                        world.tally.note("a watcher was given time back");
                    }
                }
            }
            (Command::WatchAgain(_), _) => (self.is_closing_gap, self.has_gap) = (false, true),
            // A new watch of one of them may have reached the owner first.
            (Command::Unwatch(ids), _) => {
                for id in ids {
                    self.feeds.entry(id).and_modify(|feed| feed.is_stale = true);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn mend(&mut self, world: &mut World, truth: &Truth) {
        let mut commands = Vec::new();
        for (id, feed) in
            self.feeds.iter_mut().filter(|(_, feed)| feed.is_stale && !feed.is_mending)
        {
            feed.is_mending = true;
            commands.push(Command::Watch(*id));
        }
        if !self.is_closing_gap && std::mem::take(&mut self.has_gap) {
            let copies = self.feeds.values().filter_map(|feed| feed.copy.as_ref());
            let versions = Vec::from_iter(copies.map(Seen::of));
            self.is_closing_gap = !versions.is_empty();
            commands.extend(self.is_closing_gap.then_some(Command::WatchAgain(versions)));
        }
        commands.into_iter().for_each(|command| self.queue(world, truth, command, true));
    }
}
