//! What is printed: the fitted table as Rust, and the rates as a Markdown table.

use anyhow::Result;
use outflank_engine::{Game, Size};
use outflank_fair_play::tuning::{ALONE_THRESHOLD, EXPERT, FEATURES, THRESHOLD, Table};
use outflank_fair_play::{Choice, Evidence, WINDOW, weigh};
use rand::RngExt;

use crate::cache::Cache;
use crate::games::Side;
use crate::rates::{peaks, percent, threshold};
use crate::simulate::Player::{self, Bot, Copies};
use crate::simulate::{honest_move, play, substitute};

/// The percentage of false alarms that the thresholds allow: half the aim, to leave a margin.
const FALSE_ALARMS: f32 = 0.5;
/// The rating of an expert who plays only other experts.
const UNDERRATED: Option<i32> = Some(1500);
/// The numbers of games within which flags are counted.
const CAREERS: [usize; 3] = [3, WINDOW, 100];

const HONEST: Player = Copies(0.0);

/// A name, the player and the opponent, the board, and what divides the number of games.
const SIMULATIONS: [(&str, [Player; 2], Size, usize); 10] = [
    ("Copies every move", [Copies(1.0), HONEST], Size::Eight, 1),
    ("Copies half", [Copies(0.5), HONEST], Size::Eight, 1),
    ("Copies a quarter", [Copies(0.25), HONEST], Size::Eight, 1),
    ("Copies the level-5 bot", [Bot(5), HONEST], Size::Eight, 3),
    ("Copies every move, against level 3", [Copies(1.0), Bot(3)], Size::Eight, 3),
    ("6×6: copies every move", [Copies(1.0), HONEST], Size::Six, 3),
    ("10×10: copies every move", [Copies(1.0), HONEST], Size::Ten, 6),
    ("6×6: the level-4 bot", [Bot(4), Bot(4)], Size::Six, 3),
    ("8×8: the level-4 bot", [Bot(4), Bot(4)], Size::Eight, 3),
    ("10×10: the level-4 bot", [Bot(4), Bot(4)], Size::Ten, 6),
];

pub(crate) fn table(fitted: &Table) {
    println!("pub const EXPERT: Table = [");
    for (row, name) in fitted.iter().zip(FEATURES) {
        println!("    {row:?}, // {name}");
    }
    println!("];");
    if *fitted != EXPERT {
        println!("The library has another table, and all that follows is measured with that one.");
    }
}

/// The least thresholds that flag few enough of the honest players who are hardest to clear.
pub(crate) fn thresholds(sides: &[Side], seed: u64) {
    let winners = evidence(won_by(sides, 1), UNDERRATED);
    let careers = [peaks(&winners, WINDOW, seed), peaks(&evidence(sides, None), 100, seed)];
    let together = careers.iter().map(|peaks| threshold(peaks, FALSE_ALARMS)).fold(0.0, f32::max);
    let alone = threshold(&weights_alone(&winners), FALSE_ALARMS);
    println!("\nTHRESHOLD: {together} (the library has {THRESHOLD})");
    println!("ALONE_THRESHOLD: {alone} (the library has {ALONE_THRESHOLD})");
}

/// The table of rates. Each row is printed as soon as it is known.
pub(crate) struct Report {
    seed: u64,
}

impl Report {
    pub(crate) fn begin(seed: u64) -> Self {
        let within = CAREERS.map(|games| format!("Within {games}")).join(" | ");
        println!("\n| Player | Games | Lost | Expected | {within} | Alone |");
        println!("|---|{}", "--:|".repeat(CAREERS.len() + 4));
        Self { seed }
    }

    pub(crate) fn honest(&self, sides: &[Side]) {
        self.row("All tournament players", &evidence(sides, None));
        self.row("Rated 1500", &evidence(sides, UNDERRATED));
        self.row("Rated 1000", &evidence(sides, Some(1000)));
        self.row("Winners only", &evidence(won_by(sides, 1), None));
        self.row("Winners only, rated 1500", &evidence(won_by(sides, 1), UNDERRATED));
        self.row("Winners by 40 discs or more", &evidence(won_by(sides, 40), None));
        let steady = |side: &Side| {
            let timed = side.choices.iter().map(|choice| Choice { ms: 5000, ..choice.clone() });
            weigh(&Vec::from_iter(timed), None)
        };
        self.row("All, taking 5 s for every move", &Vec::from_iter(sides.iter().map(steady)));
    }

    pub(crate) fn substituted(&self, sides: &[Side]) {
        for skill in [1.5, 2.0] {
            let sharper = substitute(sides, self.seed, |choice, rng| {
                honest_move(choice.position, &choice.values, skill, rng)
            });
            self.row(&format!("The honest model at skill {skill}"), &evidence(&sharper, None));
        }
        for (name, share) in [("all", 1.0), ("half", 0.5), ("a quarter", 0.25)] {
            let copied = substitute(sides, self.seed, |choice, rng| {
                if rng.random_bool(share) { choice.values[0].0 } else { choice.played }
            });
            self.row(&format!("Tournament moves, {name} replaced"), &evidence(&copied, None));
        }
    }

    pub(crate) fn simulated(&self, games: &[Game], count: usize, cache: &mut Cache) -> Result<()> {
        for (number, (name, players, size, divisor)) in (0..).zip(SIMULATIONS) {
            let seed = self.seed.wrapping_mul(100).wrapping_add(number);
            let sides = play(players, size, games, count / divisor, seed, cache)?;
            self.row(name, &evidence(&sides, None));
        }
        Ok(())
    }

    fn row(&self, name: &str, pool: &[Evidence]) {
        if pool.is_empty() {
            return;
        }
        let games = pool.len();
        let mean = |of: fn(&Evidence) -> f32| pool.iter().map(of).sum::<f32>() / games as f32;
        let (lost, expected) = (mean(|game| game.lost), mean(|game| game.expected_lost));
        let within = |games| format!("{:.2}%", percent(&peaks(pool, games, self.seed), THRESHOLD));
        let within = CAREERS.map(within).join(" | ");
        let alone = percent(&weights_alone(pool), ALONE_THRESHOLD);
        println!("| {name} | {games} | {lost:.2} | {expected:.2} | {within} | {alone:.1}% |");
    }
}

fn won_by(sides: &[Side], least: i32) -> impl Iterator<Item = &Side> {
    sides.iter().filter(move |side| side.margin >= least)
}

/// As on the site, a game with no move to weigh is left out.
fn evidence<'a>(sides: impl IntoIterator<Item = &'a Side>, rating: Option<i32>) -> Vec<Evidence> {
    let weighed = sides.into_iter().map(|side| weigh(&side.choices, rating));
    weighed.filter(|game| game.moves > 0).collect()
}

fn weights_alone(pool: &[Evidence]) -> Vec<f32> {
    pool.iter().map(|game| game.weight_alone).collect()
}
