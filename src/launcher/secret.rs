//! The key that signs players' tokens. With another, every guest would be taken for a newcomer, so
//! a checksum is kept beside it.

use std::fs;
use std::io::ErrorKind;
use std::path::Path;

use anyhow::bail;
use outflank_messages::token::Keys;
use sha2::{Digest, Sha256};

use super::data_folder::{DataFolder, random_secret, set_aside, write_private};
use super::parts::refusal;

const CHECKSUM: &str = "secret.sha256";

/// Makes one if there is none.
pub(crate) fn load(folder: &Path) -> anyhow::Result<String> {
    let secret = match verify(folder)? {
        Some(secret) => secret,
        None => return adopt(folder, random_secret()),
    };
    if !folder.join(CHECKSUM).exists() {
        write_private(folder, CHECKSUM, &checksum(&secret))?;
    }
    Ok(secret)
}

/// `None` if there is none.
pub(crate) fn verify(folder: &Path) -> anyhow::Result<Option<String>> {
    let (path, beside) = (folder.join(DataFolder::SECRET), folder.join(CHECKSUM));
    let fault = match (read(folder), fs::read(&beside)) {
        (Err(error), _) if error.kind() == ErrorKind::NotFound => return Ok(None),
        (Err(error), _) => format!("cannot be read ({error})"),
        (Ok(secret), _) if !is_usable(&secret) => "is too short for a secret".into(),
        (Ok(secret), Ok(sum)) if sum.trim_ascii() != checksum(&secret).as_bytes() => {
            format!("does not match {}, so one of the two has changed", beside.display())
        }
        (Ok(secret), _) => return Ok(Some(secret)),
    };
    Err(refusal(folder, format_args!("{} {fault}", path.display())))
}

/// Keeps the secret as it is if it can be used at all. Gives whether it could.
pub(crate) fn repair(folder: &Path) -> anyhow::Result<bool> {
    let path = folder.join(DataFolder::SECRET);
    let usable = match read(folder) {
        Err(error) if !matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidData) => {
            bail!("cannot read {} ({error}); check who owns it", path.display())
        }
        secret => secret.ok().filter(|secret| is_usable(secret)),
    };
    let is_kept = usable.is_some();
    set_aside(&folder.join(CHECKSUM))?;
    if !is_kept {
        set_aside(&path)?;
    }
    adopt(folder, usable.unwrap_or_else(random_secret)).map(|_| is_kept)
}

fn adopt(folder: &Path, secret: String) -> anyhow::Result<String> {
    let _ = fs::remove_file(folder.join(CHECKSUM));
    write_private(folder, DataFolder::SECRET, &secret)?;
    write_private(folder, CHECKSUM, &checksum(&secret))?;
    Ok(secret)
}

fn read(folder: &Path) -> std::io::Result<String> {
    Ok(fs::read_to_string(folder.join(DataFolder::SECRET))?.trim().to_owned())
}

fn is_usable(secret: &str) -> bool {
    Keys::new(secret, &[]).is_ok()
}

fn checksum(secret: &str) -> String {
    hex::encode(Sha256::digest(secret))
}
