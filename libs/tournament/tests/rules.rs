//! Seeded tournaments of every size, held to rules and sums that are written here a second time.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use outflank_api::error::{Code, Error};
use outflank_api::tournament::{Entry, Kind, Outcome, Status, Terms};
use outflank_engine::{Colour, Size};
use outflank_table::{
    Action, Clock, Intent, Nonce, Opening, Person, PlayerId, Seed, Table, Timestamp, TournamentId,
    apply, first_state,
};
use outflank_tournament::{Event, Tournament, terms};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

struct Scene {
    state: Tournament,
    now: Timestamp,
    rng: StdRng,
}

impl Scene {
    fn new(kind: Kind, rounds: Option<u8>, players: usize, seed: u64) -> Self {
        let (now, clock) = (Timestamp(1 << 40), Clock::new(60, 0).unwrap());
        let size = [Size::Eight, Size::Six, Size::Ten][seed as usize % 3];
        let (opening, rated, pause_seconds, minutes, starts_at) = Default::default();
        let asked =
            Terms { kind, size, clock, opening, rated, rounds, pause_seconds, minutes, starts_at };
        let state = Tournament::new(terms::check(asked, now).unwrap(), now);
        let mut scene = Self { state, now, rng: StdRng::seed_from_u64(seed) };
        (0..players).for_each(|_| scene.join());
        scene
    }

    fn take(&mut self, events: impl IntoIterator<Item = Event>) {
        events.into_iter().for_each(|event| self.state.evolve(&event, self.now).unwrap());
    }

    fn ask(
        &mut self,
        request: impl Fn(&Tournament) -> Result<Option<Event>, Error>,
    ) -> Result<(), Code> {
        request(&self.state).map(|event| self.take(event)).map_err(|error| error.code)
    }

    fn join(&mut self) {
        let rating = self.rng.random_range(1000..2000);
        let _ = self.ask(|it| it.join(rating));
    }

    fn tick_after(&mut self, seconds: u64) -> Option<Event> {
        self.now = self.now + Duration::from_secs(seconds);
        let event = self.state.tick(
            self.now,
            |one, other| one.min(other) == 0 && one.max(other) == 1,
            &mut self.rng,
        );
        self.take(event.clone());
        event
    }

    /// Ends each running game at random, with that chance.
    fn play(&mut self, chance: f64) {
        let squares = self.state.terms.size.squares() as u8;
        for game in 0..self.state.games.len() as u32 {
            if self.state.games[game as usize].outcome.is_none() && self.rng.random_bool(chance) {
                let dark = self.rng.random_range(0..=squares / 4 * 2) * 2;
                let winner = [Some(Colour::Dark), Some(Colour::Light), None]
                    .get(self.rng.random_range(..60_usize));
                let played = Outcome::Played { score: [dark, squares - dark] };
                self.take([Event::Ended {
                    game,
                    outcome: winner.map_or(played, |&winner| Outcome::Forfeit { winner }),
                }]);
            }
        }
    }

    fn come_and_go(&mut self) {
        for _ in 0..self.rng.random_range(0..=1 + self.state.entrants.len() / 20) {
            let player = self.rng.random_range(..self.state.entrants.len() as u32);
            match [Entry::Withdrawn, Entry::Paused, Entry::Active]
                .get(self.rng.random_range(..4_usize))
            {
                Some(&entry) => self.ask(|it| it.enter(player, entry)).unwrap(),
                None => self.join(),
            }
        }
    }

    /// Each of a player's games that count: its points, its discs, and the opponent if one turned up.
    fn record(&self, player: u32) -> Vec<(f64, f64, Option<u32>)> {
        let half = self.state.terms.size.squares() as f64 / 2.0;
        let games = self
            .state
            .games
            .iter()
            .filter(|game| game.dark == player || game.light == Some(player));
        let sides = games.filter_map(|game| {
            let (colour, other) = if game.dark == player {
                (Colour::Dark, game.light)
            } else {
                (Colour::Light, Some(game.dark))
            };
            Some(match game.outcome? {
                Outcome::Void => return None,
                Outcome::Bye => (1.0, half, None),
                Outcome::Forfeit { winner } if winner == Some(colour) => (1.0, half, None),
                Outcome::Forfeit { .. } => (0.0, 0.0, other),
                Outcome::Played { score } => {
                    let discs = f64::from(score[usize::from(colour == Colour::Light)]);
                    (if discs == half { 0.5 } else { f64::from(discs > half) }, discs, other)
                }
            })
        });
        sides.collect()
    }

    fn check_swiss(&self) {
        let (state, mut met, mut seated) = (&self.state, HashSet::new(), HashSet::new());
        let mut darks = vec![0_i32; state.entrants.len()];
        for game in &state.games {
            let other = game.light.unwrap_or(u32::MAX);
            assert!(
                met.insert((game.dark.min(other), game.dark.max(other))),
                "a repeated pairing or bye"
            );
            assert!(game.players().all(|player| seated.insert((game.round, player))));
            if let Some(light) = game.light {
                darks[game.dark as usize] += 1;
                darks[light as usize] -= 1;
                assert!(darks[game.dark as usize] <= 2 && darks[light as usize] >= -2);
            }
        }
        let (standings, squares) = (state.standings(), state.terms.size.squares() as f64);
        let records =
            Vec::from_iter((0..state.entrants.len() as u32).map(|player| self.record(player)));
        let points = |player: u32| records[player as usize].iter().map(|game| game.0).sum::<f64>();
        let is_gone = |player: u32| !seated.contains(&(state.round, player));
        let sums = Vec::from_iter(standings.order.iter().map(|&player| {
            let share = |&(_, discs, other): &(f64, f64, Option<u32>)| match other {
                Some(other) if !is_gone(other) => discs + 6.0 * squares / 64.0 * points(other),
                _ => squares / 2.0 + 6.0 * squares / 64.0 * points(player),
            };
            let (record, line) = (&records[player as usize], standings.line(player));
            let sum: [f64; 3] = [
                points(player),
                record.iter().map(share).sum(),
                record.iter().map(|game| game.1).sum(),
            ];
            assert_eq!(
                [f64::from(line.half_points) / 2.0, line.brightwell(), line.discs.into()],
                sum
            );
            sum
        }));
        assert!(sums.is_sorted_by(|one, other| one >= other));
    }

    /// By trying every way, whether the free players could have another round.
    fn has_a_round(&self, free: &[u32], has_bye: bool) -> bool {
        let Some((&one, rest)) = free.split_first() else { return true };
        let games = |player| {
            self.state.games.iter().filter(move |game| game.players().any(|it| it == player))
        };
        let darks = |player| {
            games(player)
                .filter(|it| it.light.is_some())
                .map(|it| if it.dark == player { 1 } else { -1 })
                .sum::<i32>()
        };
        let may_meet = |other: u32| {
            games(one).all(|game| game.players().all(|it| it != other))
                && (darks(one) != darks(other) || darks(one).abs() < 2)
        };
        let without = |other| Vec::from_iter(rest.iter().copied().filter(|it| *it != other));
        has_bye && games(one).all(|game| game.light.is_some()) && self.has_a_round(rest, false)
            || rest
                .iter()
                .any(|&other| may_meet(other) && self.has_a_round(&without(other), has_bye))
    }
}

#[test]
fn a_swiss_of_any_size_repeats_nothing_keeps_colours_even_and_adds_up() {
    for (seed, players) in (0..).zip((2..=200).chain((2..=12).cycle().take(300))) {
        let rounds = (players + players % 2 - 1).min(3 + seed as usize % 7) as u8;
        let mut scene = Scene::new(Kind::Swiss, Some(rounds), players, seed);
        scene.ask(|it| it.start(None)).unwrap();
        while scene.state.status == Status::Playing {
            let (free, round) = (Vec::from_iter(scene.state.free()), scene.state.round);
            let is_possible = round < rounds
                && free.len() > 1
                && (free.len() > 12 && usize::from(round) * 2 < free.len()
                    || scene.has_a_round(&free, free.len() % 2 == 1));
            let is_due =
                scene.state.stalled_at.is_none() || scene.state.due_at() == Some(Timestamp(0));
            let event = scene.tick_after(400);
            assert!(
                matches!(event, Some(Event::Paired { .. })) == is_possible || !is_due,
                "seed {seed}"
            );
            if is_possible {
                assert!(free.iter().all(|it| {
                    scene
                        .state
                        .games
                        .iter()
                        .any(|game| game.round > round && game.players().any(|one| one == *it))
                }));
            }
            scene.play(1.0);
            scene.check_swiss();
            if scene.state.status == Status::Playing {
                scene.come_and_go();
            }
        }
    }
}

#[test]
fn a_small_field_can_play_everybody() {
    for (seed, players) in (0..60).zip((2..=10).cycle()) {
        let rounds = (players + players % 2 - 1) as u8;
        let mut scene = Scene::new(Kind::Swiss, Some(rounds), players, seed);
        scene.ask(|it| it.start(None)).unwrap();
        while scene.tick_after(30) != Some(Event::Finished) {
            scene.play(1.0);
        }
        assert_eq!(scene.state.round, rounds, "seed {seed}");
    }
}

#[test]
fn a_swiss_pairs_like_scores_and_gives_the_bye_to_the_last() {
    let mut scene = Scene::new(Kind::Swiss, Some(3), 33, 0);
    scene.ask(|it| it.start(None)).unwrap();
    scene.tick_after(0);
    scene.take((0..16).map(|game| Event::Ended {
        game,
        outcome: Outcome::Played { score: [[40, 24], [24, 40]][game as usize / 8] },
    }));
    let standings = scene.state.standings();
    let Some(Event::Paired { games, bye }) = scene.tick_after(30) else { panic!() };
    let points = |player| standings.line(player).half_points;
    assert_eq!(games.iter().filter(|game| points(game.0) != points(game.1)).count(), 1);
    assert_eq!(bye.map(points), Some(0));
}

#[test]
fn the_organiser_starts_holds_hurries_and_corrects() {
    let mut scene = Scene::new(Kind::Swiss, Some(5), 4, 0);
    assert_eq!(scene.ask(|it| it.start(None)), Err(Code::BadRequest));
    scene.ask(|it| it.start(Some(3))).unwrap();
    assert!(scene.tick_after(0).is_some() && scene.state.is_open());
    assert_eq!(scene.ask(|it| it.correct(0, [32, 32])), Err(Code::NotFinished));
    assert_eq!(scene.state.start(None), Ok(None));
    scene.play(1.0);
    assert_eq!(scene.tick_after(29), None);
    scene.ask(Tournament::hold).unwrap();
    assert_eq!(scene.tick_after(3600), None);
    assert_eq!(scene.ask(|it| it.correct(0, [33, 32])), Err(Code::BadRequest));
    let before = scene.state.games[0].outcome;
    [[1, 63], [3, 61]].into_iter().for_each(|score| scene.ask(|it| it.correct(0, score)).unwrap());
    assert_eq!(scene.state.games[0].corrected_from, before);
    scene.ask(|it| it.start(None)).unwrap();
    assert!(scene.tick_after(0).is_some() && scene.state.round == 2);
    assert_eq!(scene.ask(|it| it.join(1500)), Err(Code::NotWaiting));
    scene.ask(|it| it.enter(0, Entry::Removed)).unwrap();
    assert_eq!(scene.ask(|it| it.enter(0, Entry::Active)), Err(Code::Forbidden));
    assert_eq!(scene.state.standings().order.last(), Some(&0));
}

#[test]
fn a_round_that_is_ended_unplayed_gives_no_point_for_its_bye() {
    let mut scene = Scene::new(Kind::Swiss, Some(3), 3, 0);
    scene.ask(|it| it.start(None)).unwrap();
    scene.tick_after(0).unwrap();
    scene.take(scene.state.end());
    assert!((0..3).all(|player| scene.state.standings().line(player).half_points == 0));
}

#[test]
fn a_set_time_keeps_the_rounds_for_those_who_are_late() {
    let mut scene = Scene::new(Kind::Swiss, Some(5), 2, 0);
    scene.state.terms.starts_at = Some(scene.now);
    assert_eq!(scene.tick_after(0), Some(Event::Started { rounds: Some(5) }));
    assert!(scene.tick_after(0).is_some() && scene.state.is_open());
    scene.take(scene.state.forfeit(0));
    assert_eq!(scene.state.standings().line(1).half_points, 2);
    assert_eq!(scene.tick_after(30), Some(Event::Finished));
}

#[test]
fn an_arena_pairs_the_free_heeds_blocks_and_doubles_streaks() {
    for (seed, players) in (0..).zip((2..=200).step_by(9)) {
        let mut scene = Scene::new(Kind::Arena, None, players, seed);
        scene.ask(|it| it.start(None)).unwrap();
        while scene.tick_after(45) != Some(Event::Finished) {
            let free = Vec::from_iter(scene.state.free());
            let is_ending = scene.state.ends_at() <= Some(scene.now + Duration::from_secs(30));
            assert!(free.len() < 2 || free == [0, 1] || is_ending, "seed {seed}: {free:?}");
            scene.play(0.7);
            scene.come_and_go();
        }
        let (standings, mut busy) = (scene.state.standings(), HashSet::new());
        for game in &scene.state.games {
            assert!(game.players().sum::<u32>() > 1);
            assert!(game.outcome.is_some() || game.players().all(|player| busy.insert(player)));
        }
        for &player in &standings.order {
            let results = Vec::from_iter(scene.record(player).iter().map(|game| game.0));
            let factor = |at: usize| if results[..at].ends_with(&[1.0, 1.0]) { 4.0 } else { 2.0 };
            let points: f64 =
                results.iter().enumerate().map(|(at, result)| result * factor(at)).sum();
            assert_eq!(f64::from(standings.line(player).half_points) / 2.0, points);
        }
    }
}

/// The first game's table, after dark's and light's actions and then this many seconds.
fn table_after(scene: &Scene, actions: &[(usize, Action)], seconds: u64) -> Table {
    let people = [(); 2].map(|()| Person::guest(PlayerId::random(), "Guest"));
    let (id, setup) = (
        scene.state.games[0].table.unwrap(),
        terms::setup(TournamentId::from_bits(0), scene.state.terms),
    );
    let ([opener, rival], at) = (people.clone(), scene.now);
    let mut table = first_state(Opening {
        id,
        opener,
        rival: Some(rival),
        avoid: Vec::new(),
        setup,
        seed: Seed::random(),
        at,
    });
    for (seat, action) in actions {
        apply(&mut table, &Intent::Person(people[*seat].clone().into(), action.clone()), at)
            .unwrap();
    }
    table.elapse(Duration::from_secs(seconds));
    apply(&mut table, &Intent::Tick, at + Duration::from_secs(seconds)).unwrap();
    table
}

#[test]
fn a_no_show_loses_and_is_paused_and_a_late_game_does_not_count() {
    let mut scene = Scene::new(Kind::Arena, None, 4, 0);
    scene.ask(|it| it.start(None)).unwrap();
    scene.tick_after(0);
    let (players, sit) = (
        Vec::from_iter(scene.state.games[0].players()),
        Action::Sit { nonce: Nonce::from_person("n".into()).unwrap() },
    );
    let (dark, light, forfeit) = ((0, sit.clone()), (1, sit), |winner| Outcome::Forfeit { winner });
    for (actions, seconds, outcome, paused) in [
        (vec![], 46, forfeit(None), vec![0, 1]),
        (vec![dark.clone()], 46, forfeit(Some(Colour::Dark)), vec![1]),
        (vec![dark.clone(), (0, Action::Cancel)], 0, forfeit(Some(Colour::Light)), vec![0]),
        (vec![dark.clone(), light.clone()], 31, forfeit(Some(Colour::Light)), vec![0]),
        (
            vec![dark.clone(), light, (0, Action::Resign)],
            0,
            Outcome::Played { score: [0, 64] },
            vec![],
        ),
        (vec![dark.clone()], 1801, Outcome::Void, vec![]),
    ] {
        let pauses = paused
            .into_iter()
            .map(|seat| Event::Entered { player: players[seat], entry: Entry::Paused });
        let expected =
            Vec::from_iter([Event::Ended { game: 0, outcome }].into_iter().chain(pauses));
        assert_eq!(scene.state.count(0, &table_after(&scene, &actions, seconds)), expected);
    }
    assert!(scene.state.count(0, &table_after(&scene, &[dark], 44)).is_empty());
    let ended = table_after(&scene, &[], 46);
    scene.take(scene.state.count(0, &ended));
    assert!(scene.state.count(0, &ended).is_empty());
}

#[test]
#[ignore = "a benchmark"]
fn benchmark_a_swiss_of_a_thousand() {
    let mut scene = Scene::new(Kind::Swiss, Some(20), 1000, 0);
    scene.ask(|it| it.start(None)).unwrap();
    for round in 1..=20 {
        let began = Instant::now();
        assert!(matches!(scene.tick_after(30), Some(Event::Paired { .. })));
        println!("round {round}: {:.0?}", began.elapsed());
        scene.play(1.0);
    }
    scene.check_swiss();
}
