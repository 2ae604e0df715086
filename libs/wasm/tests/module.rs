//! The committed module, against the native engine.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::Instant;

use outflank_engine::{Game, Level, Size, choose_move};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use serde_json::{Value, json};

const POSITIONS: usize = 1000;

fn node(script: &str, argument: &str, input: &str) -> String {
    let script = format!("{}/tests/{script}", env!("CARGO_MANIFEST_DIR"));
    let node = Command::new("node")
        .args([&script, argument])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn();
    let mut node = node.expect("Node.js is installed");
    // A script reads to the end before it writes, so neither pipe can block the other.
    node.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// JavaScript writes 2.0 as 2.
fn read(line: &str) -> Value {
    serde_json::from_str(&line.replace(".0}", "}")).unwrap()
}

/// Levels 1 to 4 move in every position. The long searches are made in one of every `step`.
fn compare(step: usize) {
    for size in Size::ALL {
        let (mut rng, mut game, mut questions) =
            (Xoshiro256PlusPlus::seed_from_u64(23), Game::new(size), Vec::new());
        for seed in 0..POSITIONS {
            let position = game.position();
            let levels = 1..=if seed % step == 0 { 5 } else { 4 };
            questions.extend(levels.map(
                |level| json!({"move": {"position": position, "level": level, "seed": seed}}),
            ));
            if seed % step == 0 {
                let coach = json!({"start": game.start(), "moves": game.transcript(), "colour": "dark", "said": [], "ended": false});
                questions.extend([
                    json!({"values": position}),
                    json!({"hint": position}),
                    json!({"coach": coach}),
                ]);
            }
            game.play(position.legal_moves().choose(&mut rng).unwrap()).unwrap();
            if game.is_over() {
                game = Game::new(size);
            }
        }
        let questions = Vec::from_iter(questions.iter().map(Value::to_string));
        let answers = node("module.js", &size.width().to_string(), &questions.join("\n"));
        assert_eq!(answers.lines().count(), questions.len());
        for (question, answer) in questions.iter().zip(answers.lines()) {
            assert_eq!(
                read(answer),
                read(&outflank_wasm::answer(question.as_bytes()).unwrap()),
                "{question}"
            );
        }
    }
}

#[test]
fn the_module_was_built_from_these_sources() {
    assert!(
        node("sources.js", "", "") == include_str!("../sources.sha256"),
        "run scripts/build-wasm"
    );
}

#[test]
fn it_answers_as_the_native_engine_does() {
    compare(143);
}

#[test]
#[ignore = "it takes minutes"]
fn it_answers_as_the_native_engine_does_at_every_depth() {
    compare(1);
}

#[test]
#[ignore = "a benchmark"]
fn the_speed_of_level_5_in_chromium() {
    for size in Size::ALL {
        let (mut questions, mut native) = (Vec::new(), 0.0);
        for seed in 0..5 {
            let mut game = Game::new(size);
            while !game.is_over() {
                let position = game.position();
                let question = json!({"move": {"position": position, "level": 5, "seed": seed}});
                let began = Instant::now();
                outflank_wasm::answer(question.to_string().as_bytes()).unwrap();
                native += began.elapsed().as_secs_f64() * 1000.0;
                questions.push(question.to_string());
                let level = Level::try_from(4).unwrap();
                game.play(choose_move(position, level, seed).unwrap()).unwrap();
            }
        }
        let times = node("chromium.js", &size.width().to_string(), &questions.join("\n"));
        let times = Vec::from_iter(times.lines().map(|line| line.parse::<f64>().unwrap()));
        assert_eq!(times.len(), questions.len());
        let (total, count) = (times.iter().sum::<f64>(), times.len() as f64);
        let worst = times.iter().copied().fold(0.0, f64::max);
        println!(
            "{size:?}: {count} moves; native {:.0} ms a move, Chromium {:.0} ms and at worst {worst:.0} ms; {:.2} of native speed",
            native / count,
            total / count,
            native / total
        );
    }
}
