//! A player's place on one leaderboard, and how a result moves it.

use std::time::Duration;

use outflank_api::accounts::{Rating, Record};
use outflank_engine::{Colour, Level, Size};
use outflank_messages::accounts::Board;
use outflank_table::{Phase, PlayerId, Reason, SeatId, Table, TableId, Timestamp};
use serde::Serialize;
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2};

/// A rating with a greater deviation is provisional. It takes about a dozen games to get there.
const ESTABLISHED_DEVIATION: f64 = 110.0;
/// The deviation of what one game tells, against an opponent about 260 points away.
const VAGUEST_GAME: f64 = 450.0;
/// Greater than any rating, so that established players come first.
const ESTABLISHED_MERIT: f64 = 100_000.0;
/// A rating grows less certain for each of these without a game.
const RATING_PERIOD: Duration = Duration::from_secs(7 * 24 * 60 * 60);
/// By then any rating is as uncertain as a new one.
const MOST_IDLE_PERIODS: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub(crate) struct Standing {
    #[serde(skip)]
    pub(crate) player: PlayerId,
    pub(crate) size: Size,
    /// Best scores against this level, or else the rating.
    pub(crate) level: Option<Level>,
    /// The rating is that of slow games.
    pub(crate) slow: bool,
    #[serde(skip)]
    pub(crate) guest: bool,
    pub(crate) value: Option<f64>,
    /// Of equal values, the earlier ranks higher.
    pub(crate) reached_at: Timestamp,
    pub(crate) table: Option<TableId>,
    pub(crate) deviation: f64,
    pub(crate) volatility: f64,
    pub(crate) wins: i64,
    pub(crate) draws: i64,
    pub(crate) losses: i64,
    pub(crate) played_at: Timestamp,
    /// The player has met enough opponents for a rating to be established.
    #[serde(skip)]
    pub(crate) proven: bool,
    /// The date at which it is judged, since a rating grows less certain with time.
    #[serde(skip)]
    pub(crate) as_of: Timestamp,
}

/// What a finished game counts towards.
#[derive(Debug, PartialEq)]
pub(crate) enum Counts {
    Rating,
    Score { seat: SeatId, level: Level },
}

impl Counts {
    pub(crate) fn of(table: &Table) -> Option<Self> {
        if !table.is_decided() {
            return None;
        }
        if table.rated {
            return Some(Self::Rating);
        }
        SeatId::BOTH
            .into_iter()
            .filter(|_| table.is_unaided())
            .find_map(|seat| Some(Self::Score { seat, level: table.own_bot_at(seat.other())? }))
    }
}

impl Standing {
    pub(crate) fn new(player: PlayerId, size: Size, board: Board) -> Self {
        let Glicko2Rating { deviation, volatility, .. } = Glicko2Rating::new();
        let (value, reached_at, table, wins, draws, losses, played_at) = Default::default();
        Self {
            player,
            size,
            level: if let Board::Best(level) = board { Some(level) } else { None },
            slow: board == Board::Slow,
            guest: false,
            value,
            reached_at,
            table,
            deviation,
            volatility,
            wins,
            draws,
            losses,
            played_at,
            proven: false,
            as_of: Timestamp::now(),
        }
    }

    pub(crate) fn board(&self) -> Board {
        self.level.map_or(Board::of_rating(self.slow), Board::Best)
    }

    /// The order on the leaderboard, if it is listed.
    pub(crate) fn merit(&self) -> Option<f64> {
        let value = self.value.filter(|_| !self.guest)?;
        Some(if self.is_provisional() { value } else { value + ESTABLISHED_MERIT })
    }

    /// When an established rating turns provisional, if no game comes first.
    pub(crate) fn fades_at(&self) -> Option<Timestamp> {
        let is_established = self.level.is_none() && !self.is_provisional();
        let periods = is_established
            .then(|| self.decay().position(|rating| rating.deviation > ESTABLISHED_DEVIATION))??;
        Some(self.reached_at + RATING_PERIOD * u32::try_from(periods).ok()?)
    }

    pub(crate) fn record(&self) -> Record {
        let Self { wins, draws, losses, table, .. } = *self;
        let value = self.value.map(|value| value.round() as i64);
        Record { value, provisional: self.is_provisional(), wins, draws, losses, table }
    }

    pub(crate) fn rating(&self) -> Rating {
        let rating =
            |value: f64| Rating { value: value.round() as i32, provisional: self.is_provisional() };
        self.value.map(rating).unwrap_or_default()
    }

    /// A game against the computer. Only one that was played out has a score.
    pub(crate) fn score(&mut self, table: &Table, seat: SeatId) {
        self.tally(table, seat);
        if let Phase::Finished { reason: Reason::PlayedOut, .. } = table.phase {
            let score = table.story.game().position().score();
            let mine =
                if table.colour_of(seat) == Some(Colour::Dark) { score.dark } else { score.light };
            self.offer_best(Some(mine.into()), table.active_at, Some(table.id));
        }
    }

    /// A rated game between the players in seats 0 and 1, which `moves` the rating of one, both or neither.
    pub(crate) fn rate(both: &mut [Self; 2], table: &Table, moves: [bool; 2]) {
        let at = table.active_at;
        let [first, second] = both.each_ref().map(|standing| standing.rating_at(at));
        let (first, second) =
            glicko2(&first, &second, &outcome(table, SeatId::FIRST), &Glicko2Config::new());
        for (seat, (standing, rating)) in
            SeatId::BOTH.into_iter().zip(both.iter_mut().zip([first, second]))
        {
            if moves[seat] {
                let deviation = rating.deviation.min(standing.widest_after_a_game(at));
                (standing.value, standing.reached_at) = (Some(rating.rating), at);
                (standing.deviation, standing.volatility) = (deviation, rating.volatility);
            }
            standing.tally(table, seat);
        }
    }

    /// Takes in what the player did as a guest.
    pub(crate) fn absorb(&mut self, guest: &Self) {
        self.wins += guest.wins;
        self.draws += guest.draws;
        self.losses += guest.losses;
        self.played_at = self.played_at.max(guest.played_at);
        self.offer_best(guest.value, guest.reached_at, guest.table);
    }

    /// Glicko-2 learns little from uneven games, and would keep a club's champion provisional for long.
    fn widest_after_a_game(&self, at: Timestamp) -> f64 {
        let before = self.rating_at(at).deviation;
        let is_hurried = self.proven && before > ESTABLISHED_DEVIATION;
        if is_hurried { (before.powi(-2) + VAGUEST_GAME.powi(-2)).powf(-0.5) } else { f64::MAX }
    }

    fn is_provisional(&self) -> bool {
        self.level.is_none()
            && (!self.proven || self.rating_at(self.as_of).deviation > ESTABLISHED_DEVIATION)
    }

    fn offer_best(&mut self, value: Option<f64>, at: Timestamp, table: Option<TableId>) {
        if value > self.value || value == self.value && at < self.reached_at {
            (self.value, self.reached_at, self.table) = (value, at, table);
        }
    }

    fn tally(&mut self, table: &Table, seat: SeatId) {
        match outcome(table, seat) {
            Outcomes::WIN => self.wins += 1,
            Outcomes::DRAW => self.draws += 1,
            Outcomes::LOSS => self.losses += 1,
        }
        self.played_at = self.played_at.max(table.active_at);
    }

    fn rating_at(&self, now: Timestamp) -> Glicko2Rating {
        let idle_periods = now.since(self.reached_at).as_secs() / RATING_PERIOD.as_secs();
        self.decay().take(idle_periods as usize + 1).last().unwrap_or_default()
    }

    /// The rating after no period without a game, after one, and so on.
    fn decay(&self) -> impl Iterator<Item = Glicko2Rating> {
        let Self { value, deviation, volatility, .. } = *self;
        let last = value.map(|rating| Glicko2Rating { rating, deviation, volatility });
        std::iter::successors(last, |rating| Some(decay_deviation(rating))).take(MOST_IDLE_PERIODS)
    }
}

pub(super) fn outcome(table: &Table, seat: SeatId) -> Outcomes {
    match table.credited_winner() {
        None => Outcomes::DRAW,
        winner if winner == table.colour_of(seat) => Outcomes::WIN,
        Some(_) => Outcomes::LOSS,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sample::{finished, with_story};

    const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

    fn fresh(level: Option<Level>) -> Standing {
        Standing::new(PlayerId::random(), Size::Eight, level.map_or(Board::Live, Board::Best))
    }

    #[test]
    fn a_first_win_gives_the_known_glicko_2_values_and_stays_provisional() {
        let mut both = [fresh(None), fresh(None)];
        Standing::rate(&mut both, &finished(WIPE_OUT, None), [true; 2]);
        let [winner, loser] = both.each_ref().map(Standing::record);
        assert_eq!((winner.value, winner.wins, winner.provisional), (Some(1662), 1, true));
        assert_eq!((loser.value, loser.losses, both[1].deviation.round()), (Some(1338), 1, 290.0));
    }

    #[test]
    fn a_win_that_a_bot_had_a_hand_in_is_rated_as_a_loss() {
        let mut both = [fresh(None), fresh(None)];
        Standing::rate(
            &mut both,
            &Table { forfeit: Some(Colour::Dark), ..finished(WIPE_OUT, None) },
            [true; 2],
        );
        assert_eq!(both.map(|standing| standing.record().value), [Some(1338), Some(1662)]);
    }

    #[test]
    fn an_abandoned_game_counts_for_nothing() {
        let phase = Phase::Finished { winner: None, reason: Reason::Abandoned };
        assert_eq!(Counts::of(&Table { phase, ..finished("f5", Some(Level::default())) }), None);
    }

    #[test]
    fn an_established_rating_ranks_above_any_provisional_one_and_fades_without_play() {
        let on = |as_of| Standing {
            value: Some(900.0),
            deviation: 100.0,
            proven: true,
            as_of,
            ..fresh(None)
        };
        assert!(on(Timestamp(0)).merit() > Standing { value: Some(2900.0), ..fresh(None) }.merit());
        assert!(Standing { proven: false, ..on(Timestamp(0)) }.rating().provisional);
        let fades_at = on(Timestamp(0)).fades_at().unwrap();
        assert_eq!(fades_at, Timestamp(0) + RATING_PERIOD * 20);
        assert!(!on(Timestamp(fades_at.0 - 1)).rating().provisional);
        assert!(on(fades_at).record().provisional);
        assert_eq!((on(fades_at).merit(), on(fades_at).fades_at()), (Some(900.0), None));
    }

    #[test]
    fn a_score_counts_the_empty_squares_and_a_resignation_has_none() {
        let level = Some(Level::default());
        let (mut standing, mut game) = (fresh(level), finished(WIPE_OUT, level));
        standing.score(&game, SeatId::FIRST);
        game.phase = Phase::Finished { winner: Some(Colour::Light), reason: Reason::Resigned };
        standing.score(&game, SeatId::FIRST);
        assert_eq!((standing.value, standing.wins, standing.losses), (Some(64.0), 1, 1));
    }

    #[test]
    fn a_game_with_an_undo_a_hint_a_coach_or_a_set_position_does_not_count() {
        let game = finished(WIPE_OUT, Some(Level::default()));
        assert_eq!(
            Counts::of(&game),
            Some(Counts::Score { seat: SeatId::FIRST, level: Level::default() })
        );
        assert_eq!(Counts::of(&with_story(&game, |story| story["undos"] = 1.into())), None);
        assert_eq!(Counts::of(&with_story(&game, |story| story["hints"] = 1.into())), None);
        let mut coached = game.clone();
        coached.setup.coach = true;
        assert_eq!(Counts::of(&coached), None);
        let set = |story: &mut serde_json::Value| {
            *story = serde_json::json!({"size": 6, "start": "X".repeat(36) + " X", "moves": "", "by": "", "ms": [], "undos": 0});
        };
        assert_eq!(Counts::of(&with_story(&game, set)), None);
    }
}
