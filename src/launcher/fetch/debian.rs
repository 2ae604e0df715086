//! Debian 13's package of `nats-server`, from the machine's own mirror. It also runs on Debian 12.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use super::tool;

const SUITE: &str = "trixie";
const KEYRING: &str = "/usr/share/keyrings/debian-archive-keyring.gpg";

pub(super) fn is_this_system() -> bool {
    fs::read_to_string("/etc/os-release").is_ok_and(|text| is_debian_12_or_13(&text))
}

/// Ubuntu and other relatives lack Debian's mirrors and keys.
fn is_debian_12_or_13(os_release: &str) -> bool {
    let field = |name| {
        os_release.lines().find_map(|line| Some(line.strip_prefix(name)?.trim_matches(['"', '\''])))
    };
    field("ID=") == Some("debian") && matches!(field("VERSION_ID="), Some("12" | "13"))
}

/// Gives the program's path, inside `work`. apt gets lists of its own there, since the system's may
/// be empty or for another suite, and only root can update them.
pub(super) async fn unpack(work: &Path) -> anyhow::Result<PathBuf> {
    // Without release information, apt answers from its sources and needs no lists.
    let query = ["indextargets", "--no-release-info", "--format", "$(RELEASE) $(REPO_URI)"];
    let sources = tool::run(work, "apt-get", &query).await?;
    let mirror = mirror(&sources).context("apt's sources name no Debian mirror")?;
    let source = format!("deb [signed-by={KEYRING}] {mirror} {SUITE} main\n");
    fs::write(work.join("sources.list"), source)?;
    fs::create_dir_all(work.join("lists/partial"))?;

    let folder = work.display();
    let settings = [
        format!("-oDir::Etc::SourceList={folder}/sources.list"),
        "-oDir::Etc::SourceParts=-".into(),
        format!("-oDir::State::Lists={folder}/lists"),
        format!("-oDir::Cache={folder}"),
        format!("-oAPT::Default-Release={SUITE}"),
        "-oAcquire::Languages=none".into(),
        "-oAcquire::Retries=3".into(),
        "-qq".into(),
    ];
    let settings = settings.each_ref().map(String::as_str);
    for task in [["update", "--error-on=any"], ["download", &format!("nats-server/{SUITE}")]] {
        tool::run(work, "apt-get", &[&settings[..], &task].concat()).await?;
    }
    let package = (fs::read_dir(work)?.flatten())
        .map(|file| file.file_name().to_string_lossy().into_owned())
        .find(|name| name.ends_with(".deb"))
        .context("apt-get gave no package")?;
    tool::run(work, "dpkg-deb", &["-x", &package, "package"]).await?;
    Ok(work.join("package/usr/sbin/nats-server"))
}

/// Each line is a suite and an address. Other publishers name their suites after Debian's too, but
/// seldom have one for updates.
fn mirror(sources: &str) -> Option<&str> {
    let serving = |suites: &[&str]| {
        (sources.lines().filter_map(|line| line.split_once(' ')))
            .find(|(suite, address)| suites.contains(suite) && !address.starts_with("cdrom:"))
            .map(|(_, address)| address)
    };
    serving(&["bookworm-updates", "trixie-updates", "stable-updates", "oldstable-updates"])
        .or_else(|| serving(&["bookworm", "trixie"]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_debian_12_and_13_take_the_package() {
        for (os_release, expected) in [
            ("VERSION_ID=\"12\"\nID=debian\n", true),
            ("ID=debian\nVERSION_ID=\"13\"\n", true),
            ("ID=debian\nVERSION_ID=\"11\"\n", false),
            ("ID=debian\n", false),
            ("ID=other\nID_LIKE=debian\nVERSION_ID=\"12\"\n", false),
        ] {
            assert_eq!(is_debian_12_or_13(os_release), expected, "{os_release}");
        }
    }

    #[test]
    fn the_mirror_is_told_from_other_sources() {
        let others = "bookworm cdrom:[Debian]/\nbookworm-security http://security.example/\n\
                      stable http://browser.example/\n";
        assert_eq!(mirror(others), None);
        let plain = format!("{others}bookworm http://first.example/\n");
        assert_eq!(mirror(&plain), Some("http://first.example/"));
        let with_updates = format!("{plain}bookworm-updates http://mirror.example/\n");
        assert_eq!(mirror(&with_updates), Some("http://mirror.example/"));
    }
}
