//! Which bot suits a player.

use outflank_engine::Level;

use super::standing::Standing;

/// How many more games of a level must be won than lost, or lost than won, to move on from it.
const MARGIN: i64 = 2;
/// An established rating of this much is too good for levels 2, 3 and 4.
const RATINGS: [i32; 3] = [1500, 1750, 2000];

/// From a player's standings on one size. A newcomer gets level 2.
pub(crate) fn suitable(standings: &[Standing]) -> Level {
    let against =
        |level| standings.iter().find(|standing| standing.level == level && !standing.slow);
    let lead = |level| against(Some(level)).map_or(0, |it| it.wins - it.losses);
    let rating = against(None).map(Standing::rating).filter(|rating| !rating.provisional);
    let by_rating =
        1 + RATINGS.iter().filter(|&&it| rating.is_some_and(|own| own.value >= it)).count();
    let beaten = Level::ALL.iter().rposition(|&level| lead(level) >= MARGIN);
    let highest = beaten.map_or(0, |index| index + 1).max(by_rating).min(Level::ALL.len() - 1);
    // A bot that keeps winning gives way to the one below, until that has been beaten by as much.
    let is_too_strong =
        |index: usize| lead(Level::ALL[index]) + lead(Level::ALL[index - 1]).max(0) <= -MARGIN;
    Level::ALL[(1..=highest).rfind(|&index| !is_too_strong(index)).unwrap_or(0)]
}

#[cfg(test)]
mod tests {
    use outflank_engine::Size;
    use outflank_messages::accounts::Board;
    use outflank_table::PlayerId;

    use super::*;

    #[test]
    fn the_level_follows_wins_losses_and_an_established_rating() {
        let new = |board| Standing::new(PlayerId::random(), Size::Eight, board);
        let bot = |level: usize, wins, losses| Standing {
            wins,
            losses,
            ..new(Board::Best(Level::ALL[level - 1]))
        };
        let rated = |value, deviation| Standing {
            value: Some(value),
            deviation,
            proven: true,
            as_of: Default::default(),
            ..new(Board::Live)
        };
        for (standings, level) in [
            (vec![], 2),
            (vec![bot(2, 1, 0)], 2),
            (vec![bot(2, 3, 1)], 3),
            (vec![bot(2, 0, 2)], 1),
            (vec![bot(2, 0, 2), bot(1, 1, 0)], 2),
            (vec![bot(2, 2, 0), bot(3, 0, 4)], 2),
            (vec![bot(5, 9, 0)], 5),
            (vec![rated(1800.0, 60.0)], 4),
            (vec![rated(1800.0, 300.0)], 2),
        ] {
            assert_eq!(suitable(&standings).number(), level, "{standings:?}");
        }
    }
}
