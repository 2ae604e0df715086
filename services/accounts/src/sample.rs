//! Finished games for tests and benchmarks.

use outflank_engine::{Game, Level, Position, Size};
use outflank_table::{
    Draw, Mover, Nonce, Opponent, Person, Phase, PlayerId, Reason, Seat, SeatId, Seed, Setup,
    Story, Table, TableId, Timestamp,
};

/// Seat 0 is dark, and plays a bot of that level or else a rated game.
pub(crate) fn finished(transcript: &str, bot: Option<Level>) -> Table {
    let (size, now) = (Size::Eight, Timestamp::now());
    let (mut game, mut story) = (Game::new(size), Story::new(Position::start(size)));
    game.play_transcript(transcript).unwrap();
    for (ply, played) in (0..).zip(game.moves()) {
        story.play(played.square, Mover::Player, Timestamp(now.0 + ply * 4000)).unwrap();
    }
    let person = || Seat {
        nonce: Nonce::from_person("0123456789abcdef".repeat(2)).ok(),
        ..Seat::kept_for(Person::guest(PlayerId::random(), "Amber Heron"))
    };
    let opponent = if bot.is_some() { Opponent::Computer } else { Opponent::Anyone };
    Table {
        id: TableId::random(),
        version: 64,
        setup: Setup { size, level: bot.unwrap_or_default(), ..Setup::against(opponent) },
        draw: Draw::Seed(Seed::random()),
        opened_at: now,
        active_at: now,
        seats: [Some(person()), Some(bot.map_or_else(person, Seat::bot))],
        seeker_level: None,
        dark_seat: Some(SeatId::FIRST),
        rated: bot.is_none(),
        forfeit: None,
        avoid: Vec::new(),
        story,
        cancelled_by: None,
        rematch: None,
        phase: Phase::Finished {
            winner: game.position().count().leader(),
            reason: Reason::PlayedOut,
        },
        wait: None,
    }
}

/// The table with its story changed in its stored form.
pub(crate) fn with_story(table: &Table, change: impl Fn(&mut serde_json::Value)) -> Table {
    let mut story = serde_json::to_value(&table.story).unwrap();
    change(&mut story);
    Table { story: serde_json::from_value(story).unwrap(), ..table.clone() }
}
