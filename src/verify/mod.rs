//! `outflank verify`: checks a finished game's record without taking the server's word for
//! anything. `web/public/js/verify/checks.js` makes the same checks in a browser.

mod site;

use std::path::Path;

use anyhow::{Context, anyhow, bail, ensure};
use outflank_engine::{Colour, Game, Level, Position, Size};
use outflank_table::{Mover, Nonce, PresetOpening, Seed};
use serde::Deserialize;
use serde::de::IgnoredAny;
use url::Url;

use crate::input;

const LARGEST_RECORD: u64 = 1 << 20;

/// The parts of a table view that can be checked.
#[derive(Deserialize)]
struct Record {
    size: Size,
    start: Option<Position>,
    status: String,
    opponent: String,
    turn_seconds: Option<u16>,
    clock: Option<IgnoredAny>,
    days: Option<IgnoredAny>,
    opening: Option<PresetOpening>,
    rated: bool,
    forfeit: Option<Colour>,
    series: Option<IgnoredAny>,
    colours: String,
    tournament: Option<String>,
    seats: [Option<Seat>; 2],
    moves: Vec<String>,
    moved_by: Vec<Mover>,
    fingerprint: String,
    seed: Option<String>,
    result: Option<Outcome>,
}

#[derive(Deserialize)]
struct Seat {
    player: Option<String>,
    name: String,
    bot: Option<Level>,
    absent: Option<String>,
    colour: Option<Colour>,
    nonce: Option<String>,
}

#[derive(Deserialize)]
struct Outcome {
    winner: Option<Colour>,
    reason: String,
    dark: u8,
    light: u8,
}

impl Seat {
    /// A bot that had the seat from the start, not one standing in for a person.
    fn is_bot(&self) -> bool {
        self.bot.is_some() && self.player.is_none()
    }

    fn nonce(&self) -> anyhow::Result<Nonce> {
        match self.nonce.as_deref() {
            Some("") if self.is_bot() => Ok(Nonce::BOT),
            _ if self.is_bot() => Err(anyhow!("a bot's nonce must be empty")),
            text => Nonce::from_person(text.unwrap_or_default().into())
                .map_err(|_| anyhow!("a person's nonce must be 1 to 64 letters and digits")),
        }
    }
}

pub(crate) fn verify(path: &Path, site: Option<Url>) -> anyhow::Result<()> {
    let file = input::read(path, LARGEST_RECORD)?;
    // A byte order mark selects the UTF-16 that Windows writes.
    let text = encoding_rs::UTF_8.decode(&file).0;
    let record: Record =
        serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(&text))
            .map_err(|error| anyhow!("that is not a table as the API gives it: {error}"))?;
    ensure!(
        record.status == "finished",
        "only a finished game can be verified, and this one is {}",
        record.status.escape_debug()
    );

    let seed = fingerprint(&record).context("the fingerprint check failed")?;
    println!("ok  fingerprint: it is the SHA-256 of the seed");
    println!("ok  colours: {}", colours(&record, &seed).context("the colours check failed")?);
    println!("ok  players: {}", players(&record).context("the players check failed")?);
    let game = moves(&record).context("the moves check failed")?;
    if let Some(line) = opening(&record, &seed).context("the opening check failed")? {
        println!("ok  opening: the seed and nonces draw {line}");
    }
    let timed = record.moved_by.iter().filter(|by| **by == Mover::Timer).count();
    println!("ok  moves: {} legal, {timed} of them by the timer's rule", record.moves.len());
    println!("ok  result: {}", result(&record, &game).context("the result check failed")?);
    let unchecked = match site {
        Some(site) => {
            let saved = serde_json::from_str(&text)?;
            match site::fetch(&saved, &site) {
                Ok(own) => site::compare(&saved, &own).context("the site's record check failed")?,
                Err(error) => Some(format!("{}; {error:#}", on_trust(&record))),
            }
        }
        None => {
            Some(format!("{}; --site URL compares them with the site's record", on_trust(&record)))
        }
    };
    match unchecked {
        Some(what) => println!("not checked: {what}"),
        None => println!("ok  the site's record: it is the same"),
    }
    Ok(())
}

/// What an edit could change, and leave the record in agreement with itself.
fn on_trust(record: &Record) -> String {
    let ending = record.result.as_ref().map_or("", |result| &result.reason);
    let parts = [
        (true, "who played"),
        (record.seats.iter().flatten().any(Seat::is_bot), "the bot's level"),
        (record.colours != "seed", "how the colours were settled"),
        (ending == "resigned", "who resigned, and when"),
        (ending == "abandoned", "that the game was abandoned"),
        (ending == "time", "that the clock ran out"),
        (ending == "aborted", "that no first move came in time"),
        (true, "the date, the settings, and any help that was taken"),
        (true, "that these moves were the ones made"),
    ];
    Vec::from_iter(parts.iter().filter(|(applies, _)| *applies).map(|(_, what)| *what)).join("; ")
}

fn players(record: &Record) -> anyhow::Result<&'static str> {
    let seats = || record.seats.iter().flatten();
    for seat in seats() {
        match (seat.bot, &seat.player, &seat.absent) {
            (Some(level), None, _) => {
                ensure!(seat.name == level.name(), "the bot of that level is {}", level.name());
            }
            (Some(_), Some(_), Some(_)) | (None, Some(_), None) => {}
            _ => bail!("a seat is a person's, a bot's, or kept by a bot for someone who is absent"),
        }
    }
    let bots = seats().filter(|seat| seat.is_bot()).count();
    ensure!(bots < 2, "two bots cannot play each other");
    ensure!(bots == 1 || record.opponent != "computer", "a game against the computer needs a bot");
    ensure!(!record.rated || bots == 0, "only a game between people is rated");
    Ok("they fit this kind of game")
}

fn fingerprint(record: &Record) -> anyhow::Result<Seed> {
    let seed: Seed = record.seed.as_ref().context("there is no seed")?.parse()?;
    let hash = seed.fingerprint();
    ensure!(
        hash == record.fingerprint,
        "the seed's SHA-256 is {hash}, which is not the fingerprint"
    );
    Ok(seed)
}

fn colours(record: &Record, seed: &Seed) -> anyhow::Result<String> {
    let [Some(first), Some(second)] = &record.seats else { bail!("a seat is empty") };
    let dark = match (first.colour, second.colour) {
        (Some(Colour::Dark), Some(Colour::Light)) => 0,
        (Some(Colour::Light), Some(Colour::Dark)) => 1,
        _ => bail!("the seats are not one dark and one light"),
    };
    let drawn = seed.dark_seat([&first.nonce()?, &second.nonce()?]).index();
    ensure!(
        (record.colours == "swapped") == record.series.is_some(),
        "they are swapped in a rematch, and only there"
    );
    match record.colours.as_str() {
        "seed" if drawn == dark => Ok(format!("the seed and nonces give dark to seat {drawn}")),
        "seed" => bail!("the seed and nonces give dark to seat {drawn}, but seat {dark} had it"),
        "chosen" if second.is_bot() && record.opponent == "computer" => {
            Ok("chosen against the computer, so there was no draw".into())
        }
        "chosen" => bail!("they can be chosen only against the computer"),
        "swapped" => Ok("swapped for a rematch, so the draw is in the first game's record".into()),
        "assigned" if record.tournament.is_some() => {
            Ok("assigned by a tournament, so there was no draw".into())
        }
        other => bail!("{other:?} is no way of deciding them"),
    }
}

fn opening(record: &Record, seed: &Seed) -> anyhow::Result<Option<String>> {
    let [Some(first), Some(second)] = &record.seats else { bail!("a seat is empty") };
    let nonces = [&first.nonce()?, &second.nonce()?];
    let drawn = record.opening.map(|_| seed.balanced_opening(nonces)).unwrap_or_default();
    let line = String::from_iter(drawn.iter().map(ToString::to_string));
    let is_marked = |(ply, by): (usize, &Mover)| (*by == Mover::Opening) == (ply < drawn.len());
    ensure!(record.moves.concat().starts_with(&line), "the seed and nonces draw {line}");
    ensure!(record.moved_by.iter().enumerate().all(is_marked), "only drawn moves are an opening's");
    Ok(record.opening.map(|_| line))
}

fn moves(record: &Record) -> anyhow::Result<Game> {
    let start = record.start.unwrap_or(Position::start(record.size));
    ensure!(start.size() == record.size, "the start position is for another size");
    ensure!(
        record.start.is_none() || record.opponent == "computer",
        "only a game against the computer can start from a set position"
    );
    ensure!(
        record.moves.len() == record.moved_by.len(),
        "the moves and their movers differ in number"
    );
    let mut game = Game::from_position(start);
    for (number, (square, by)) in (1..).zip(record.moves.iter().zip(&record.moved_by)) {
        play(record, &mut game, square, *by).with_context(|| format!("move {number}"))?;
    }
    Ok(game)
}

fn play(record: &Record, game: &mut Game, square: &str, by: Mover) -> anyhow::Result<()> {
    let (square, before) = (square.parse()?, game.position());
    game.play(square)?;
    if by == Mover::Opening {
        return Ok(());
    }
    let mut seats = record.seats.iter().flatten();
    let for_a_bot = seats.any(|seat| seat.colour == Some(before.side()) && seat.is_bot());
    ensure!(by == Mover::Bot || !for_a_bot, "only the bot can move from a bot's seat");
    ensure!(
        by == Mover::Player || for_a_bot || record.turn_seconds.is_some(),
        "nothing moves for a person unless each turn is timed"
    );
    if let (Mover::Timer, Some(due)) = (by, before.fewest_flips()) {
        ensure!(square == due, "the timer played {square}, but its rule gives {due}");
    }
    Ok(())
}

fn result(record: &Record, game: &Game) -> anyhow::Result<String> {
    let outcome = record.result.as_ref().context("there is none")?;
    let count = game.position().count();
    let discs = format!("dark {}, light {}", count.dark, count.light);
    ensure!(
        (outcome.dark, outcome.light) == (count.dark, count.light),
        "the moves give {discs}, which is not the recorded count"
    );
    let stood_in = (game.moves().iter().zip(&record.moved_by)).find(|(_, by)| **by == Mover::Bot);
    ensure!(
        record.forfeit == stood_in.filter(|_| record.rated).map(|(played, _)| played.colour),
        "a rated game is forfeited by the first side that a bot moves for, and no other game is"
    );
    let cannot_resign = |colour| {
        let mut seats = record.seats.iter().flatten().filter(|seat| seat.colour == Some(colour));
        seats.any(|seat| seat.is_bot() || seat.absent.as_deref() == Some("left"))
    };
    let have_clocks_started = [Colour::Dark, Colour::Light].iter().all(|side| {
        let mut moves = game.moves().iter().zip(&record.moved_by);
        moves.any(|(played, by)| played.colour == *side && *by != Mover::Opening)
    });
    match (outcome.reason.as_str(), game.turn(), outcome.winner) {
        ("played_out", Some(side), _) => {
            bail!("the game was not played out, since {side} can still move")
        }
        ("played_out", None, winner) if winner != count.leader() => {
            bail!("the winner does not follow from {discs}")
        }
        ("played_out", None, _) => Ok(format!("played out; {discs}")),
        ("resigned", None, _) => bail!("nobody can resign a game that is over"),
        ("resigned", _, None) => bail!("a resignation must have a winner"),
        ("resigned", _, Some(winner)) if cannot_resign(winner.opposite()) => {
            bail!("a bot never resigns")
        }
        ("resigned", _, Some(winner)) => Ok(format!("{} resigned; {discs}", winner.opposite())),
        ("abandoned", None, _) => bail!("nobody can abandon a game that is over"),
        ("abandoned", _, Some(_)) => bail!("an abandoned game has no winner"),
        ("abandoned", ..) if record.seats.iter().flatten().any(|seat| seat.bot.is_none()) => {
            bail!("the game was not abandoned, since a person still had a seat")
        }
        ("abandoned", ..) => Ok(format!("abandoned; {discs}")),
        ("time" | "aborted", ..) if record.clock.is_none() && record.days.is_none() => {
            bail!("the game had no clock")
        }
        ("time" | "aborted", None, _) => bail!("no clock runs in a game that is over"),
        ("time", Some(side), winner) if have_clocks_started && winner == Some(side.opposite()) => {
            ensure!(!cannot_resign(side), "a bot never runs out of time");
            Ok(format!("{side} ran out of time; {discs}"))
        }
        ("time", ..) => bail!("only the side to move loses on time, once each side has moved"),
        ("aborted", _, None) if !have_clocks_started && !record.rated => Ok("aborted".into()),
        ("aborted", ..) => {
            bail!("only a game that a side never moved in is aborted, unrated and with no winner")
        }
        (other, ..) => bail!("{other:?} is no way for a game to end"),
    }
}
