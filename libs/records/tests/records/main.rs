//! Records through the public API, in one binary so that it links once.

mod corpus;
mod details;
mod formats;
mod forms;
mod lists;
mod refusals;
mod round_trips;
mod several_files;

use outflank_engine::{Game, Size};
use outflank_records::{Error, Reader, Record};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

/// Over at once, 13–0.
const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";
/// Dark passes after it, and light may play c3.
const TO_A_PASS: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";
const START: &str = "---------------------------OX------XO---------------------------";
/// After f5.
const SET: &str = "---------------------------OX------XXX-------------------------- O";

/// Each file gives the `expected` games, however it is saved.
#[track_caller]
fn check(expected: &str, files: &[&str]) {
    for file in files {
        let utf16 = format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let saved = [
            file.to_string().into_bytes(),
            format!("\u{feff}\n{}\r\n\r\n", file.replace('\n', "\r\n")).into_bytes(),
            file.replace('\n', "\r").into_bytes(),
            file.replace(' ', "\u{a0}").into_bytes(),
            utf16,
        ];
        for (way, bytes) in saved.iter().enumerate() {
            let found = read(bytes).map(|records| told(&records));
            assert_eq!(found.as_deref(), Ok(expected), "saved in way {way}: {file}");
        }
    }
}

fn read(file: impl AsRef<[u8]>) -> Result<Vec<Record>, Error> {
    Ok(Reader::default().most_games(100).read(file.as_ref())?.1)
}

/// Each game's start, if it is unusual, and its moves. Commas part games.
fn told(records: &[Record]) -> String {
    let tell = |game: &Game| match game.unusual_start() {
        Some(start) => format!("{start} {}", game.transcript()).trim_end().into(),
        None => game.transcript(),
    };
    Vec::from_iter(records.iter().map(|record| tell(&record.game))).join(",")
}

fn squares(transcript: &str) -> impl Iterator<Item = &str> {
    transcript.as_bytes().chunks(2).map(|name| str::from_utf8(name).unwrap())
}

fn wthor(transcripts: &[&str]) -> Vec<u8> {
    wthor_of(&Vec::from_iter(transcripts.iter().map(|moves| read(moves).unwrap().remove(0).game)))
}

/// Of 2026, with players 1 and 2 in tournament 1.
fn wthor_of(games: &[Game]) -> Vec<u8> {
    let mut file = vec![20, 26, 1, 1, games.len() as u8, 0, 0, 0, 0, 0, 0xea, 7, 8, 0, 22, 0];
    for game in games {
        let codes = game.moves().iter().map(|it| it.square.row() * 10 + it.square.column() + 11);
        let score = game.position().score().dark;
        file.extend(
            [1, 0, 1, 0, 2, 0, score, score].into_iter().chain(codes.chain([0; 60]).take(60)),
        );
    }
    file
}

fn wthor_list(length: usize, names: &[&str]) -> Vec<u8> {
    let header = [20, 26, 1, 1, 0, 0, 0, 0, names.len() as u8, 0, 0, 0, 0, 0, 0, 0];
    let padded =
        |name: &&str| Vec::from_iter(name.chars().map(|c| c as u8).chain([0; 26]).take(length));
    header.into_iter().chain(names.iter().flat_map(padded)).collect()
}

fn seeded(cases: u32) -> ProptestConfig {
    let rng_seed = RngSeed::Fixed(1883);
    ProptestConfig { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Any size, from the standard start or a set one, finished or not.
fn games() -> impl Strategy<Value = Game> {
    let choices = prop::collection::vec(any::<Index>(), 0..130);
    (select(&Size::ALL[..]), choices, any::<Option<(Index, bool)>>()).prop_map(
        |(size, choices, set)| {
            let mut game = Game::new(size);
            for (index, choice) in choices.iter().enumerate() {
                if let Some((_, pass)) = set.filter(|(at, _)| at.index(choices.len()) == index) {
                    game = Game::from_position(if pass {
                        game.position().pass()
                    } else {
                        game.position()
                    });
                }
                if game.turn().is_some() {
                    game.play(*choice.get(&Vec::from_iter(game.position().legal_moves()))).unwrap();
                }
            }
            game
        },
    )
}
