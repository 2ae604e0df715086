//! The pages have their own rules, in JavaScript. They must agree with the engine's.

use std::process::Command;

use outflank_engine::{Game, Size};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

const GAMES_OF_EACH_SIZE: usize = 100;

/// What `web_rules.js` says about a position.
fn describe(game: &Game) -> Value {
    let position = game.position();
    let flips = |square| position.flips(square).collect::<Vec<_>>();
    json!({
        "discs": position.to_string().split(' ').next(),
        "turn": game.turn(),
        "moves": position.legal_moves().map(|square| (square, flips(square))).collect::<Vec<_>>(),
        "timer": position.fewest_flips(),
    })
}

#[test]
fn the_javascript_rules_agree_with_the_engine_on_seeded_games_of_every_size() {
    let mut rng = StdRng::seed_from_u64(1971);
    let (mut records, mut expected, mut passes) = (Vec::new(), Vec::new(), 0);
    for size in Size::ALL.repeat(GAMES_OF_EACH_SIZE) {
        let mut game = Game::new(size);
        expected.push(describe(&game));
        while let Some(square) = game.position().legal_moves().choose(&mut rng) {
            game.play(square).unwrap();
            expected.push(describe(&game));
        }
        passes += game.passes();
        records.push(json!({"size": size, "moves": game.moves().iter().map(|m| m.square).collect::<Vec<_>>()}));
    }
    assert!(passes > 50, "the games must exercise passing");

    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, json!(records).to_string()).unwrap();
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/system/web_rules.js");
    let output = Command::new("node").arg(script).arg(file.path()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let got: Vec<Value> = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(got.len(), expected.len());
    for (got, expected) in got.iter().zip(&expected) {
        assert_eq!(got, expected);
    }
}
