//! The site's pages and files. Release builds embed them; debug builds read them from disk.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

mod modules;
mod templates;

use std::sync::OnceLock;

use bytes::Bytes;
use outflank_engine::{Size, weights_file};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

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

/// A file under `public/`, with the comments of a script or stylesheet left out; or the engine's weights.
pub fn file(path: &str) -> Option<File> {
    if let Some(size) = path.strip_prefix("engine/").and_then(|name| name.strip_suffix(".bin")) {
        return size.parse().ok().map(weights);
    }
    let file = Public::get(path).filter(|_| !path.contains(".."))?;
    let (media_type, sha256) = (file.metadata.mimetype().to_owned(), file.metadata.sha256_hash());
    let code =
        str::from_utf8(&file.data).ok().filter(|_| path.ends_with(".js") || path.ends_with(".css"));
    let bytes =
        code.map(without_comments).map_or_else(|| Bytes::from_owner(file.data), Bytes::from);
    Some(File { bytes, media_type, sha256 })
}

fn weights(size: Size) -> File {
    static DIGESTS: [OnceLock<[u8; 32]>; 3] = [const { OnceLock::new() }; 3];
    let bytes = Bytes::from_static(weights_file(size));
    let sha256 =
        *DIGESTS[usize::from(size.width()) / 2 - 3].get_or_init(|| Sha256::digest(&bytes).into());
    File { bytes, media_type: "application/octet-stream".into(), sha256 }
}

/// Only those that begin a line. The lines stay, so that an error's number is right.
fn without_comments(code: &str) -> String {
    let (mut kept, mut is_in_block) = (String::with_capacity(code.len()), false);
    for line in code.lines() {
        let text = line.trim();
        let ending = text.split_once("*/").map(|(_, after)| after);
        if is_in_block || text.starts_with("/*") {
            is_in_block = ending.is_none();
            kept += ending.unwrap_or_default();
        } else if !text.starts_with("//") {
            kept += line;
        }
        kept.push('\n');
    }
    kept
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_go_and_every_line_keeps_its_number() {
        let code = "// a\n/**\n * b\n */\n  /** c */ x(/** d */ 'http://e');\n* { f }\n";
        assert_eq!(without_comments(code), "\n\n\n\n x(/** d */ 'http://e');\n* { f }\n");
    }

    #[test]
    fn nothing_outside_the_folder_is_served() {
        assert!(file("robots.txt").is_some());
        assert!(file("../Cargo.toml").is_none());
    }
}
