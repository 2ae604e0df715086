//! The site's pages and files. Release builds embed them; debug builds read them from disk.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod modules;
mod templates;

use bytes::Bytes;
use rust_embed::Embed;

pub use self::templates::{Rendering, Templates};

#[derive(Embed)]
#[folder = "public"]
struct Public;

#[derive(Clone)]
pub struct File {
    pub bytes: Bytes,
    pub media_type: String,
    pub sha256: [u8; 32],
}

/// A file under `public/`, served as it is.
pub fn file(path: &str) -> Option<File> {
    let file = Public::get(path).filter(|_| !path.contains(".."))?;
    let (media_type, sha256) = (file.metadata.mimetype().to_owned(), file.metadata.sha256_hash());
    Some(File { bytes: Bytes::from_owner(file.data), media_type, sha256 })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn nothing_outside_the_folder_is_served() {
        assert!(file("robots.txt").is_some());
        assert!(file("../Cargo.toml").is_none());
    }
}
