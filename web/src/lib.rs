//! The site's pages and files. Release builds embed them; debug builds read them from disk.
//!
//! This crate is internal to the `outflank` program, and may change in any release.
#![doc(hidden)]

use std::borrow::Cow;

use rust_embed::Embed;
use sha2::{Digest, Sha256};

#[derive(Embed)]
#[folder = "public"]
struct Public;

#[derive(Embed)]
#[folder = "pages"]
struct Pages;

#[derive(Embed)]
#[folder = "parts"]
struct Parts;

pub struct File {
    pub bytes: Cow<'static, [u8]>,
    pub media_type: String,
    pub sha256: [u8; 32],
}

/// A file under `public/`, served as it is, but for `{{build}}` in the service worker. That becomes
/// a hash of the whole site, so that any change makes browsers install the worker again.
pub fn file(path: &str) -> Option<File> {
    let file = Public::get(path).filter(|_| !path.contains(".."))?;
    let (media_type, sha256) = (file.metadata.mimetype().to_owned(), file.metadata.sha256_hash());
    if path != "sw.js" {
        return Some(File { bytes: file.data, media_type, sha256 });
    }
    let hashes = hashes::<Public>().chain(hashes::<Pages>()).chain(hashes::<Parts>());
    let sha256: [u8; 32] = hashes.fold(Sha256::new(), Sha256::chain_update).finalize().into();
    let worker =
        String::from_utf8_lossy(&file.data).replace("{{build}}", &hex::encode(&sha256[..8]));
    Some(File { bytes: worker.into_bytes().into(), media_type, sha256 })
}

fn hashes<Folder: Embed>() -> impl Iterator<Item = [u8; 32]> {
    Folder::iter().filter_map(|path| Some(Folder::get(&path)?.metadata.sha256_hash()))
}

/// `pages/NAME.html`, with each `{{> PART}}` replaced by `parts/PART.html`, and `{{origin}}` and
/// `{{contact}}` by those, which must be safe in HTML.
pub fn page(name: &str, origin: &str, contact: Option<&str>) -> Option<String> {
    let page = html::<Pages>(name)?;
    let mut pieces = page.split("{{> ");
    let mut whole = pieces.next()?.to_owned();
    for piece in pieces {
        let (part, rest) = piece.split_once("}}")?;
        whole.push_str(html::<Parts>(part.trim())?.trim_end());
        whole.push_str(rest);
    }
    let contact = contact.unwrap_or("whoever gave you this site’s address");
    Some(whole.replace("{{origin}}", origin).replace("{{contact}}", contact))
}

fn html<Folder: Embed>(name: &str) -> Option<String> {
    let plain = name.bytes().all(|b| b.is_ascii_alphanumeric() || b == b'-');
    let file = Folder::get(&format!("{name}.html")).filter(|_| plain)?;
    String::from_utf8(file.data.into_owned()).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_page_finds_its_parts() {
        assert!(Pages::iter().count() > 0);
        for file in Pages::iter() {
            let page = page(file.trim_end_matches(".html"), "http://example.org", None);
            assert!(page.is_some_and(|page| !page.contains("{{")), "{file}");
        }
    }

    #[test]
    fn nothing_outside_the_folders_is_served() {
        assert!(file("../Cargo.toml").is_none());
        assert!(page("../parts/head", "", None).is_none());
    }
}
