//! Pairs an arena's free players with those near them in the standings.

use std::time::Duration;

use outflank_table::Timestamp;

use crate::{Tournament, matching};

/// Two who have just played meet again only after this, unless nobody else could come free.
const REMATCH_WAIT: Duration = Duration::from_secs(20);
/// The matching's time grows faster than its size, so a crowd is paired a group at a time.
const GROUP: usize = 40;

pub(crate) fn pair(
    tournament: &Tournament,
    now: Timestamp,
    are_apart: impl Fn(u32, u32) -> bool,
) -> Vec<[u32; 2]> {
    let (standings, mut free) = (tournament.standings(), Vec::from_iter(tournament.free()));
    free.sort_by_key(|player| standings.line(*player).rank);
    let entrant = |player: u32| &tournament.entrants[player as usize];
    let waited = |player| now.since(entrant(player).free_since);
    let cost = |one: u32, other: u32| {
        let is_repeat = entrant(one).game.is_some() && entrant(one).game == entrant(other).game;
        let must_wait = tournament.running > 0 && waited(one).min(waited(other)) < REMATCH_WAIT;
        let gap = standings.line(one).rank?.abs_diff(standings.line(other).rank?);
        // Of an odd number, whoever came last is left out.
        let lateness = [one, other].map(|player| 60 - waited(player).as_secs().min(60));
        let cost =
            (u64::from(is_repeat) << 40) + (lateness.iter().sum::<u64>() << 20) + u64::from(gap);
        (!(are_apart(one, other) || is_repeat && must_wait)).then_some(cost)
    };
    let (mut pairs, mut group) = (Vec::new(), Vec::new());
    for more in free.chunks(GROUP) {
        // Those whom nobody could meet are passed on, but cannot pile up.
        group.drain(..group.len().saturating_sub(GROUP));
        group.extend(more);
        let places = (0..group.len()).flat_map(|one| (0..one).map(move |other| (one, other)));
        let edges = places.filter_map(|(one, other)| {
            Some((one as u32, other as u32, cost(group[one], group[other])?))
        });
        let found = matching::cheapest(&Vec::from_iter(edges));
        let found = Vec::from_iter(found.into_iter().map(|pair| pair.map(|place| group[place])));
        group.retain(|player| !found.as_flattened().contains(player));
        pairs.extend(found);
    }
    for pair in &mut pairs {
        pair.sort_by_key(|player| entrant(*player).darks);
    }
    pairs
}
