//! Searches that are kept in a file as they finish: a digest of the weights, and then a record each.

use std::collections::HashMap;
use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use outflank_engine::Position;
use outflank_engine::training::Player;
use outflank_openings::Key;
use sha2::{Digest, Sha256};

/// A position's key, the depth and the value.
const RECORD: usize = 8 + 1 + 4;

pub(crate) struct Searches {
    player: Player,
    file: File,
    known: HashMap<(Key, u8), f32>,
}

impl Searches {
    pub(crate) fn open(path: &Path, player: Player, weights: &[u8]) -> anyhow::Result<Self> {
        let (name, digest, mut bytes) = (path.display(), Sha256::digest(weights), Vec::new());
        let mut file = (File::options().create(true).read(true).append(true).open(path))
            .with_context(|| format!("cannot open {name}"))?;
        if file.read_to_end(&mut bytes)? == 0 {
            file.write_all(&digest)?;
            bytes.extend(digest);
        }
        ensure!(
            bytes.starts_with(&digest),
            "{name} is not from a run with these weights; delete it to start afresh"
        );
        let (records, torn) = bytes[digest.len()..].as_chunks::<RECORD>();
        file.set_len((bytes.len() - torn.len()) as u64)?;
        let read = |&[key @ .., depth, a, b, c, d]: &[u8; RECORD]| {
            ((Key(i64::from_le_bytes(key)), depth), f32::from_le_bytes([a, b, c, d]))
        };
        Ok(Self { player, file, known: records.iter().map(read).collect() })
    }

    /// For the side to move, which has a move unless the game is over.
    pub(crate) fn value(&mut self, position: Position, depth: usize) -> anyhow::Result<f32> {
        if position.is_over() {
            return Ok(position.score().margin(position.side()) as f32);
        }
        let asked @ (key, plies) = (Key::of(position), u8::try_from(depth)?);
        if let Some(&value) = self.known.get(&asked) {
            return Ok(value);
        }
        let (_, value) = self.player.search(position, depth, true);
        self.file
            .write_all(&[&key.0.to_le_bytes()[..], &[plies], &value.to_le_bytes()].concat())?;
        self.known.insert(asked, value);
        Ok(value)
    }
}
