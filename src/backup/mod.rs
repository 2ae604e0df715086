//! Backups of the streams and of a data folder's files.

mod archive;
mod make;
mod rebuild;
mod restore;

pub(crate) use self::make::make;
pub(crate) use self::rebuild::rebuild_damaged;
pub(crate) use self::restore::restore;

const STANDARD: &str = "-";

#[derive(Default)]
struct Contents {
    messages: u64,
    files: Vec<String>,
    /// A sentence on each thing that a backup lacks.
    lacks: Vec<String>,
    /// Something that it should have could not be read.
    is_partial: bool,
}

impl std::fmt::Display for Contents {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let plural = if self.messages == 1 { "" } else { "s" };
        write!(f, "{} message{plural} from the streams", self.messages)?;
        self.files.iter().try_for_each(|name| write!(f, ", {name}"))
    }
}
