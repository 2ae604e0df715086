//! Pairs a round of a Swiss. Nobody meets twice or has two byes, and nobody's colours are more than
//! two from even. Within that, scores are as near as they can be, and then colours as even.

use std::cmp::{Ordering, Reverse};

use outflank_api::tournament::Outcome;
use rand::seq::SliceRandom;
use rand::{Rng, RngExt};

use crate::{Tournament, matching};

const MOST_UNEVEN: i16 = 2;
/// A player is first offered only so many of those below. The offer widens until a round is found.
const NEIGHBOURS: usize = 24;
/// A small field that plays most of its possible rounds can be left with none. So a round is chosen
/// there only if the rest could follow it, as far as this many tries show.
const TRIES: usize = 24;

/// Dark and light of each game, from the top board down, and who has the bye.
type Round = (Vec<[u32; 2]>, Option<u32>);

#[derive(Clone)]
struct Player {
    number: u32,
    half_points: u32,
    darks: i16,
    /// 1 if they were last dark, -1 if light.
    last: i16,
    met: Vec<u32>,
    had_bye: bool,
}

impl Player {
    /// Above zero, they are due to be light.
    fn lean(&self) -> i16 {
        2 * self.darks + self.last
    }
}

pub(crate) fn pair(tournament: &Tournament, rng: &mut impl Rng) -> Option<Round> {
    let (field, rounds) = (field(tournament, rng), tournament.terms.rounds?);
    let (best, left) = (find(&field)?, rounds - tournament.round - 1);
    // With fewer rounds, everyone has half of the field left to meet, and a round always exists.
    if 2 * usize::from(rounds) < field.len() {
        return Some(best);
    }
    let mut round = best.clone();
    for attempt in 0..TRIES {
        if (0..TRIES).any(|_| can_follow(&field, &round, left, rng)) {
            return Some(round);
        }
        let mut blurred = field.clone();
        blurred.shuffle(rng);
        blurred.iter_mut().for_each(|it| it.half_points += rng.random_range(0..=attempt as u32));
        round = find(&blurred)?;
    }
    Some(best)
}

/// By score. Within a score, the upper half is dealt into the lower, so that neighbours are the pairs
/// of the usual system.
fn field(tournament: &Tournament, rng: &mut impl Rng) -> Vec<Player> {
    let standings = tournament.standings();
    let mut all = Vec::from_iter((0..).zip(&tournament.entrants).map(|(number, entrant)| {
        let half_points = standings.line(number).half_points;
        Player {
            number,
            half_points,
            darks: entrant.darks,
            last: 0,
            met: Vec::new(),
            had_bye: false,
        }
    }));
    for game in &tournament.games {
        all[game.dark as usize].had_bye |= game.outcome == Some(Outcome::Bye);
        let Some(light) = game.light else { continue };
        for (one, other, last) in [(game.dark, light, 1), (light, game.dark, -1)] {
            all[one as usize].met.push(other);
            all[one as usize].last = last;
        }
    }
    let mut field = Vec::from_iter(tournament.free().map(|number| all[number as usize].clone()));
    field.shuffle(rng);
    field.sort_by_key(|it| {
        Reverse((it.half_points, tournament.entrants[it.number as usize].rating))
    });
    let groups = field.chunk_by(|one, other| one.half_points == other.half_points);
    let dealt = groups.flat_map(|group| {
        let half = group.len() / 2;
        (0..half)
            .flat_map(move |index| [&group[index], &group[half + index]])
            .chain(&group[2 * half..])
    });
    dealt.cloned().collect()
}

fn find(field: &[Player]) -> Option<Round> {
    let count = Some(field.len()).filter(|count| *count >= 2)?;
    let mut reach = NEIGHBOURS;
    let pairs = loop {
        let pairs = matching::cheapest(&edges(field, reach));
        if pairs.len() == count.div_ceil(2) {
            break pairs;
        }
        reach = Some(reach * 4).filter(|_| reach < count)?;
    };
    let bye = pairs.iter().find(|pair| pair[1] == count).map(|pair| field[pair[0]].number);
    let games =
        pairs.into_iter().filter(|pair| pair[1] < count).enumerate().map(|(board, pair)| {
            let [upper, lower] = pair.map(|index| &field[index]);
            let is_dark = match (upper.darks, upper.last).cmp(&(lower.darks, lower.last)) {
                Ordering::Equal if upper.lean() == 0 => board % 2 == 0,
                Ordering::Equal => upper.lean() < 0,
                order => order.is_lt(),
            };
            if is_dark { [upper.number, lower.number] } else { [lower.number, upper.number] }
        });
    Some((games.collect(), bye))
}

/// In an odd field, one more stands for the bye.
fn edges(field: &[Player], reach: usize) -> Vec<(u32, u32, u64)> {
    let (count, mut edges) = (field.len(), Vec::new());
    for (index, one) in field.iter().enumerate() {
        for (distance, other) in field[index + 1..].iter().take(reach).enumerate() {
            let is_stuck = one.darks == other.darks && one.darks.abs() >= MOST_UNEVEN;
            if !is_stuck && !one.met.contains(&other.number) {
                let gap = u64::from(one.half_points.abs_diff(other.half_points));
                let clash = (one.lean() * other.lean()).max(0).unsigned_abs();
                let cost = ((gap * gap) << 32) + (u64::from(clash) << 16) + distance as u64;
                edges.push((index as u32, (index + 1 + distance) as u32, cost));
            }
        }
        if count % 2 == 1 && !one.had_bye {
            let cost = (u64::from(one.half_points) << 48) + (count - index) as u64;
            edges.push((index as u32, count as u32, cost));
        }
    }
    edges
}

fn can_follow(field: &[Player], round: &Round, left: u8, rng: &mut impl Rng) -> bool {
    let Some(left) = left.checked_sub(1) else { return true };
    let mut field = field.to_vec();
    for player in &mut field {
        player.had_bye |= round.1 == Some(player.number);
        player.half_points = 0;
        if let Some(&[dark, light]) = round.0.iter().find(|game| game.contains(&player.number)) {
            let (other, last) = if dark == player.number { (light, 1) } else { (dark, -1) };
            player.met.push(other);
            (player.darks, player.last) = (player.darks + last, last);
        }
    }
    field.shuffle(rng);
    find(&field).is_some_and(|next| can_follow(&field, &next, left, rng))
}
