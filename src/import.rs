//! `outflank import`: adds the games in some files to the opening explorer.

use std::collections::HashMap;
use std::path::PathBuf;

use outflank_engine::{Position, Size};
use outflank_messages::training::{ImportGames, ImportedGame};
use outflank_records::{Names, Outcome, Reader, Record};

use crate::cli::RunningSite;
use crate::{replay, running_site};

/// Other writers wait for each batch.
const BATCH: usize = 100;

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(site: RunningSite, files: &[PathBuf]) -> anyhow::Result<()> {
    let records = replay::read(files, &Reader::default().skip_faults(true))?;
    let bus = running_site::connect(site).await?;
    let (mut usable, mut new, mut seen) = (0, 0, Seen::new());
    for some in records.chunks(BATCH) {
        let games = Vec::from_iter(some.iter().filter_map(|record| imported(record, &mut seen)));
        usable += games.len();
        new += running_site::ask(&bus, ImportGames(games)).await?;
    }
    println!("Games added: {new}");
    println!("Already there: {}", usable - new);
    println!(
        "Left out, as not from the usual 8×8 start or without a result: {}",
        records.len() - usable
    );
    Ok(())
}

/// The players of each transcript and year so far.
type Seen<'a> = HashMap<(String, String), Vec<&'a Names>>;

fn imported<'a>(
    Record { game, result, date, names, .. }: &'a Record,
    seen: &mut Seen<'a>,
) -> Option<ImportedGame> {
    if game.start() != Position::start(Size::Eight) || game.moves().is_empty() {
        return None;
    }
    let winner = match *result {
        None | Some(Outcome::Score(..)) if game.is_over() => game.position().count().leader(),
        stated => stated?.loser().map(|loser| loser.opposite()),
    };
    // Formats differ in how they spell names and in whether they give the day, so a game is known by
    // its year, and by how many other pairs of players had the same moves before it.
    let (moves, year) =
        (game.transcript(), date.map(|it| it.to_string()[..4].to_owned()).unwrap_or_default());
    let players = seen.entry((moves.clone(), year.clone())).or_default();
    let before = players.iter().position(|&it| it == names).unwrap_or(players.len());
    players.extend((before == players.len()).then_some(names));
    Some(ImportedGame { moves, winner, mark: format!("{year} {before}") })
}
