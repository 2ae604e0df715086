//! `outflank import`: adds the games in some files to the opening explorer.

use std::path::PathBuf;

use outflank_engine::{Position, Size};
use outflank_messages::training::{ImportGames, ImportedGame};
use outflank_records::{Outcome, Reader, Record};

use crate::cli::RunningSite;
use crate::{replay, running_site};

/// Other writers wait for each batch.
const BATCH: usize = 100;

#[tokio::main(flavor = "current_thread")]
pub(crate) async fn run(site: RunningSite, files: &[PathBuf]) -> anyhow::Result<()> {
    let records = replay::read(files, &Reader::default().skip_faults(true))?;
    let bus = running_site::connect(site).await?;
    let (mut usable, mut new) = (0, 0);
    for some in records.chunks(BATCH) {
        let games = Vec::from_iter(some.iter().filter_map(imported));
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

fn imported(Record { game, result, date, .. }: &Record) -> Option<ImportedGame> {
    if game.start() != Position::start(Size::Eight) || game.moves().is_empty() {
        return None;
    }
    let winner = match *result {
        None | Some(Outcome::Score(..)) if game.is_over() => game.position().count().leader(),
        stated => stated?.loser().map(|loser| loser.opposite()),
    };
    Some(ImportedGame { moves: game.transcript(), winner, date: date.map(|it| it.to_string()) })
}
