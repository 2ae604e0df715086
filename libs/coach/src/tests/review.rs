//! Holds the coach's judgements against the review page's own code, which Node.js runs.

use std::cell::RefCell;
use std::collections::HashMap;
use std::io::Write;
use std::process::{Command, Stdio};

use outflank_api::study::{Value, Values};
use outflank_engine::{Game, Position, Square};

use crate::turn::Turn;

/// The real values, worked out once: the games ask about each position several times.
pub(crate) fn values(position: Position) -> Values {
    thread_local!(static KNOWN: RefCell<HashMap<Position, Values>> = RefCell::default());
    KNOWN.with_borrow_mut(|known| {
        known.entry(position).or_insert_with(|| crate::values(position)).clone()
    })
}

#[derive(Default)]
pub(super) struct Review {
    expected: Vec<Expectation>,
}

struct Expectation {
    position: Position,
    square: Square,
    costly: bool,
    because: String,
}

impl Review {
    pub(super) fn expect(&mut self, position: Position, square: Square, costly: bool, text: &str) {
        self.expected.push(Expectation { position, square, costly, because: text.into() });
    }

    pub(super) fn expect_of_last_move(&mut self, game: &Game, costly: bool, text: &str) {
        let ply = game.moves().len() - 1;
        self.expect(game.after(ply).position(), game.moves()[ply].square, costly, text);
    }

    /// The page must mark each move as expected, and give every other move there the coach's loss too.
    pub(super) fn confirm(self) {
        let questions = String::from_iter(self.expected.iter().map(|one| question(one.position)));
        let answers = ask_the_page(&questions);
        assert_eq!(answers.lines().count(), self.expected.len());
        for (Expectation { position, square, costly, because }, answer) in
            self.expected.into_iter().zip(answers.lines())
        {
            let verdicts = Vec::from_iter(answer.split(','));
            let verdict = verdicts.iter().find(|one| one.starts_with(&format!("{square} ")));
            assert!(
                verdict.unwrap().ends_with(&costly.to_string()),
                "in {position} the coach says {because:?}, and the review {verdict:?}"
            );
            let turn = Turn::new(position);
            let judged = turn.choices.iter().map(|one| {
                format!("{} {} {}", one.square, turn.loss(one) as i32, turn.is_costly(one))
            });
            assert_eq!(Vec::from_iter(judged), verdicts, "in {position}");
        }
    }
}

/// A line of JSON: the position, and what the analysis route answers for it.
fn question(position: Position) -> String {
    let Values { exact, moves, .. } = values(position);
    let value = |Value { square, score }| format!(r#"{{"square":"{square}","score":{score}}}"#);
    let moves = Vec::from_iter(moves.into_iter().map(value)).join(",");
    format!(r#"{{"start":"{position}","exact":{exact},"moves":[{moves}]}}"#) + "\n"
}

fn ask_the_page(questions: &str) -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/review.js");
    let node =
        Command::new("node").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
    let mut node = node.expect("Node.js is installed");
    // The script reads to the end before it writes, so neither pipe can block the other.
    node.stdin.take().unwrap().write_all(questions.as_bytes()).unwrap();
    let output = node.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}
