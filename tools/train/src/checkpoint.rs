//! A run's state on disk: a line that names the run, the rounds done, and the model's values.

use std::io::ErrorKind;
use std::path::Path;

use anyhow::Context;

use crate::model::Model;

pub(crate) fn save(path: &Path, run: &str, rounds: u64, model: &Model) -> anyhow::Result<()> {
    let mut bytes = format!("{run}\n").into_bytes();
    bytes.extend(rounds.to_le_bytes());
    bytes.extend(model.values.iter().flat_map(|value| value.to_le_bytes()));
    write_whole(path, &bytes)
}

/// Gives the rounds done, which is none if there is no such file.
pub(crate) fn load(path: &Path, run: &str, model: &mut Model) -> anyhow::Result<u64> {
    let bytes = match std::fs::read(path) {
        Err(error) if error.kind() == ErrorKind::NotFound => return Ok(0),
        read => read.with_context(|| format!("cannot read {}", path.display()))?,
    };
    let (rounds, values) = (bytes.strip_prefix(format!("{run}\n").as_bytes()))
        .and_then(<[u8]>::split_first_chunk)
        .filter(|(_, values)| values.len() == size_of_val(&model.values[..]))
        .with_context(|| {
            format!("{} is not from a run with {run}; delete it to start afresh", path.display())
        })?;
    model.values = values.as_chunks().0.iter().copied().map(f32::from_le_bytes).collect();
    Ok(u64::from_le_bytes(*rounds))
}

/// An interruption leaves the old file, never half of the new one.
pub(crate) fn write_whole(path: &Path, bytes: &[u8]) -> anyhow::Result<()> {
    let draft = path.with_added_extension("part");
    (std::fs::write(&draft, bytes).and_then(|()| std::fs::rename(&draft, path)))
        .with_context(|| format!("cannot write {}", path.display()))
}
