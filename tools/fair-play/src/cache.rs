//! The engine's answers, kept in a file so that a second run searches nothing.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use outflank_engine::{Effort, Level, MoveValue, Position, Size, Square, analyse, choose_move};

pub(crate) struct Cache {
    answers: HashMap<String, String>,
    file: File,
    path: PathBuf,
}

impl Cache {
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let (path, mut text) = (folder.join("values.tsv"), String::new());
        let file = fs::create_dir_all(folder)
            .and_then(|()| File::options().read(true).append(true).create(true).open(&path))
            .and_then(|mut file| file.read_to_string(&mut text).map(|_| file))
            .with_context(|| format!("cannot open {}", path.display()))?;
        let lines = text.lines().filter_map(|line| line.split_once('\t'));
        let answers = lines.map(|(question, answer)| (question.into(), answer.into())).collect();
        let mut cache = Self { answers, file, path };

        // New weights, or a new search, are all but sure to change the values of the first move.
        for start in Size::ALL.map(Position::start) {
            let fresh = analysis(start);
            let is_same = cache.answer(start.to_string(), || fresh.clone())? == fresh;
            ensure!(is_same, "{} is from another engine: delete it", cache.path.display());
        }
        Ok(cache)
    }

    /// Every legal move with its value, the best first.
    pub(crate) fn values(&mut self, position: Position) -> Result<Vec<(Square, f32)>> {
        let answer = self.answer(position.to_string(), || analysis(position))?;
        let read = |pair: &str| {
            let (square, value) = pair.split_once(':')?;
            Some((square.parse().ok()?, value.parse().ok()?))
        };
        let values: Option<Vec<_>> = answer.split(' ').map(read).collect();
        let whole = values.filter(|values| values.len() == position.legal_moves().len());
        whole.with_context(|| self.damage(position))
    }

    pub(crate) fn bot_move(&mut self, position: Position, level: u8, seed: u64) -> Result<Square> {
        let level = Level::try_from(level)?;
        let answer = self.answer(format!("{position} {level} {seed}"), || {
            choose_move(position, level, seed).expect("the side to move has a move").to_string()
        })?;
        answer.parse().ok().with_context(|| self.damage(position))
    }

    fn answer(&mut self, question: String, search: impl FnOnce() -> String) -> Result<&str> {
        if !self.answers.contains_key(&question) {
            let answer = search();
            // One write for a line, so that a run that is stopped leaves no half of one.
            (self.file.write_all(format!("{question}\t{answer}\n").as_bytes()))
                .with_context(|| format!("cannot write to {}", self.path.display()))?;
            self.answers.insert(question.clone(), answer);
        }
        Ok(&self.answers[&question])
    }

    fn damage(&self, position: Position) -> String {
        format!("{} is damaged: delete the lines that begin {position}", self.path.display())
    }
}

/// The values that the site gives: a thorough analysis, to a tenth of a disc.
fn analysis(position: Position) -> String {
    // Adding zero turns −0 into 0.
    let write = |&MoveValue { square, margin, .. }| {
        format!("{square}:{}", (margin * 10.0).round() / 10.0 + 0.0)
    };
    Vec::from_iter(analyse(position, Effort::Thorough).moves.iter().map(write)).join(" ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn holding(line: String) -> Result<Cache> {
        let folder = tempfile::tempdir()?;
        fs::write(folder.path().join("values.tsv"), line)?;
        Cache::open(folder.path())
    }

    #[test]
    fn a_kept_answer_is_used_unless_it_is_cut_short() {
        let position = Position::start(Size::Eight).play("f5".parse().unwrap()).unwrap();
        let mut cache = holding(format!("{position}\tf4:9 d6:8 f6:7\n")).unwrap();
        assert_eq!(cache.values(position).unwrap()[0], ("f4".parse().unwrap(), 9.0));
        let mut cache = holding(format!("{position}\tf4:9 d6:8")).unwrap();
        assert!(cache.values(position).unwrap_err().to_string().contains("is damaged"));
    }

    #[test]
    fn the_answers_of_another_engine_are_refused() {
        let refusal = holding(format!("{}\tf5:64\n", Position::start(Size::Eight))).err().unwrap();
        assert!(refusal.to_string().contains("another engine"));
    }
}
