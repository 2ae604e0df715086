//! `outflank solve`.

use std::io::IsTerminal;
use std::num::NonZero;
use std::sync::atomic::AtomicBool;

use outflank_engine::{Solution, solve};
use outflank_records::Reader;

const SLOW: usize = 30;

pub(crate) fn print(position: &str, threads: NonZero<u8>) -> anyhow::Result<()> {
    let (_, records) = Reader::default().most_games(1).read(position.as_bytes())?;
    let game = &records[0].game;
    // A side that must pass is still the one that the score is for.
    let position = if game.moves().is_empty() { game.start() } else { game.position() };
    let empty = position.empty_squares();
    if empty > SLOW && std::io::stderr().is_terminal() {
        eprintln!("With {empty} empty squares this may take hours, or for ever. Ctrl-C stops it.");
    }
    let Solution { margin, best, nodes, .. } =
        solve(position, threads.into(), &AtomicBool::new(false)).expect("nothing cancels it");
    let square = best.map_or("pass".into(), |square| square.to_string());
    println!(r#"{{"score":{margin},"move":"{square}","nodes":{nodes}}}"#);
    Ok(())
}
