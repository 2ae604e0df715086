//! One side of a match: a program, or one of two simple yardsticks.

use std::time::Duration;

use anyhow::Context;
use outflank_engine::{Colour, Game, Move, Size, Square};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use crate::program::Program;

pub(crate) struct Player {
    pub(crate) name: String,
    /// `None` for a yardstick.
    program: Option<Program>,
}

impl Player {
    pub(crate) fn start(name: &str, size: Size, patience: Duration) -> anyhow::Result<Self> {
        let program =
            (!matches!(name, "random" | "greedy")).then(|| Program::start(name, patience));
        let program = program.transpose().with_context(|| format!("`{name}`"))?;
        let mut player = Self { name: name.into(), program };
        player.tell(&format!("boardsize {size}"))?;
        Ok(player)
    }

    pub(crate) fn tell(&mut self, command: &str) -> anyhow::Result<String> {
        let Some(program) = &mut self.program else { return Ok(String::new()) };
        program.ask(command).with_context(|| format!("`{}`", self.name))
    }

    /// No pass is ever sent, since some programs refuse them.
    pub(crate) fn show(&mut self, Move { square, colour }: Move) -> anyhow::Result<()> {
        self.tell(&format!("play {} {}", word(colour), vertex(square))).map(drop)
    }

    /// Its move, and the time that it took.
    pub(crate) fn choose(
        &mut self,
        game: &Game,
        rng: &mut Xoshiro256PlusPlus,
    ) -> anyhow::Result<(Square, Duration)> {
        let position = game.position();
        let used = |player: &Self| player.program.as_ref().map(Program::time_used);
        let Some(before) = used(self) else {
            let on_edge = |line| line == 0 || line == game.size().width() - 1;
            let greed = |square: &Square| {
                (on_edge(square.column()) && on_edge(square.row()), position.flips(*square).len())
            };
            let mut squares = Vec::from_iter(position.legal_moves());
            squares.shuffle(rng);
            let best = squares
                .into_iter()
                .max_by_key(|square| (self.name == "greedy").then(|| greed(square)));
            return Ok((best.expect("the side to move has a move"), Duration::ZERO));
        };
        let answer = self.tell(&format!("genmove {}", word(position.side())))?;
        let square =
            position.legal_moves().find(|&square| vertex(square).eq_ignore_ascii_case(&answer));
        let square = square.with_context(|| {
            format!(
                "`{}` played {answer:?}, which is not legal after {}",
                self.name,
                game.transcript()
            )
        })?;
        Ok((square, used(self).unwrap_or_default().saturating_sub(before)))
    }
}

/// The protocol's columns skip I.
fn vertex(square: Square) -> String {
    square.to_string().replace('j', "k").replace('i', "j")
}

fn word(colour: Colour) -> &'static str {
    match colour {
        Colour::Dark => "black",
        Colour::Light => "white",
    }
}
