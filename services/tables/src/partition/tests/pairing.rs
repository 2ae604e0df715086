//! Which seeks meet, and that none gives two games.

use std::collections::{HashMap, HashSet};
use std::time::{Duration, Instant};

use outflank_api::error::Code;
use outflank_api::seek::SeekTerms;
use outflank_engine::Size;
use outflank_messages::command::{Answer, Command, SEEK_LEASE, Seek};
use outflank_messages::link::BEAT;
use outflank_table::Clock;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::bench::{Bench, SECOND, person};

fn seek(who: u64, rating: i32) -> Seek {
    let terms = SeekTerms {
        size: Size::Eight,
        clock: Clock::new(60, 0).ok(),
        days: None,
        rated: false,
        opening: None,
    };
    Seek {
        seeker: person(who),
        terms,
        rating,
        avoid: Vec::new(),
        holder: who,
        is_renewal: false,
        with: None,
    }
}

impl Bench {
    fn seek(&mut self, seek: Seek) -> Result<Answer, Code> {
        self.ask(Command::Seek(Box::new(seek))).map_err(|error| error.code)
    }

    /// Makes the seeks, and renews them for so many seconds.
    fn keep_seeking(&mut self, seeks: &[Seek], seconds: u32) {
        for second in 0..seconds {
            for seek in seeks {
                self.seek(Seek { is_renewal: second > 0, ..seek.clone() }).unwrap();
            }
            self.pass(SECOND);
        }
    }

    fn pairs(&self) -> Vec<Vec<u64>> {
        let mut pairs = Vec::from_iter(self.sql.values().map(|table| {
            let mut pair =
                Vec::from_iter(table.players().map(|one| one.id.as_str().parse().unwrap()));
            pair.sort_unstable();
            pair
        }));
        pairs.sort();
        pairs
    }
}

#[test]
fn the_nearest_ratings_meet_at_once_and_far_ones_after_a_wait() {
    let mut bench = Bench::new();
    let seeks = [seek(0, 1500), seek(1, 1590), seek(2, 1600), seek(3, 1900)];
    bench.keep_seeking(&seeks, 14);
    assert_eq!(bench.pairs(), [[1, 2]]);
    bench.keep_seeking(&seeks, 3);
    assert_eq!(bench.pairs(), [[0, 3], [1, 2]]);
}

#[test]
fn nobody_meets_themself_or_other_terms_or_across_a_block() {
    let mut bench = Bench::new();
    let other_terms =
        Seek { terms: SeekTerms { size: Size::Six, ..seek(1, 0).terms }, ..seek(1, 1500) };
    let blocker = Seek { avoid: vec![person(0).id], ..seek(2, 1500) };
    bench.keep_seeking(
        &[seek(0, 1500), Seek { holder: 9, ..seek(0, 1500) }, other_terms, blocker],
        3,
    );
    for (who, with) in [(0, 0), (0, 1), (0, 2)] {
        assert_eq!(
            bench.seek(Seek { with: Some(person(with).id), ..seek(who, 1500) }).err(),
            Some(Code::NotFound)
        );
    }
    bench.pass(SECOND);
    assert!(bench.pairs().is_empty());
}

#[test]
fn a_repeat_gives_the_same_game_even_from_another_owner() {
    let mut bench = Bench::new();
    let seeks = [seek(0, 1500), seek(1, 1500)];
    bench.keep_seeking(&seeks, 1);
    bench.take_over(bench.replay(), false);
    bench.pass(2 * SECOND);
    bench.keep_seeking(&[seek(0, 1500), seek(1, 1500), seek(2, 1500)], 2);
    assert_eq!(bench.pairs(), [[0, 1]]);
    let table = bench.seek(seek(1, 1500)).unwrap().table().unwrap();
    assert!(bench.sql.contains_key(&table.id));
}

#[test]
fn a_listed_seek_goes_to_the_first_who_takes_it_whatever_the_gap() {
    let mut bench = Bench::new();
    bench.seek(seek(0, 900)).unwrap();
    let mut take = |who| bench.seek(Seek { with: Some(person(0).id), ..seek(who, 2400) }).map(drop);
    assert_eq!((take(1), take(2)), (Ok(()), Err(Code::NotFound)));
}

#[test]
fn a_seek_that_has_ended_paused_or_lapsed_is_not_paired() {
    let mut bench = Bench::new();
    bench.seek(seek(0, 1500)).unwrap();
    bench.pass(SEEK_LEASE);
    bench.seek(seek(1, 1500)).unwrap();
    bench.send(Command::Unseek(person(1).id));
    assert!(matches!(
        bench.seek(Seek { is_renewal: true, ..seek(1, 1500) }),
        Ok(Answer::SeekEnded)
    ));
    bench.seek(seek(2, 1500)).unwrap();
    bench.send(Command::PauseSeek(person(2).id, 2));
    bench.keep_seeking(&[seek(3, 1500)], 2);
    assert!(bench.pairs().is_empty());
    bench.keep_seeking(&[seek(2, 1500)], 1);
    assert_eq!(bench.pairs(), [[2, 3]]);
}

#[test]
#[ignore = "a benchmark"]
fn ten_thousand_seekers() {
    for seconds in [1, 60, 600] {
        let (mut bench, mut rng) = (Bench::new(), StdRng::seed_from_u64(64));
        let mut waiting = Vec::from_iter((0..10_000).map(|who| {
            // About normal, with a deviation of 300.
            let rating = 1500 + (0..12).map(|_| rng.random_range(-150..=150)).sum::<i32>();
            let clock = [(60, 0), (180, 2), (300, 0), (600, 0)][who as usize % 4];
            let terms = SeekTerms { clock: Clock::new(clock.0, clock.1).ok(), ..seek(0, 0).terms };
            (BEAT * rng.random_range(0..seconds * 4), Seek { terms, ..seek(who, rating) })
        }));
        let all = HashMap::<_, _>::from_iter(
            waiting.iter().map(|(at, seek)| (seek.seeker.id, (*at, seek.rating))),
        );
        let (start, mut waits, mut gaps, mut longest_step) =
            (bench.now, Vec::new(), Vec::new(), Duration::ZERO);
        while !waiting.is_empty() {
            let (now, began, seen) = (bench.now - start, Instant::now(), bench.log.len());
            for (at, seek) in
                waiting.iter().filter(|(at, _)| *at <= now && (now - *at).as_millis() % 3000 == 0)
            {
                bench.hold(Command::Seek(Box::new(Seek { is_renewal: *at < now, ..seek.clone() })));
            }
            bench.flush();
            bench.run();
            bench.pass(BEAT);
            longest_step = longest_step.max(began.elapsed());
            let mut paired = HashSet::new();
            for table in bench.log[seen..]
                .iter()
                .flat_map(|batch| &batch.checkpoints)
                .filter(|table| table.version == 1)
            {
                let pair = Vec::from_iter(table.players().map(|one| (one.id, all[&one.id])));
                if waiting.iter().any(|(_, seek)| seek.seeker.id == pair[0].0) {
                    waits.extend(pair.iter().map(|(_, (at, _))| now + BEAT - *at));
                    gaps.push(pair[0].1.1.abs_diff(pair[1].1.1));
                    paired.extend(pair.iter().map(|(id, _)| *id));
                }
            }
            waiting.retain(|(_, seek)| !paired.contains(&seek.seeker.id));
        }
        waits.sort();
        gaps.sort_unstable();
        println!(
            "over {seconds} s: wait {:?} (p99 {:?}), gap {} (p99 {}), longest step {longest_step:.0?}",
            waits[5000], waits[9900], gaps[2500], gaps[4950]
        );
    }
}
