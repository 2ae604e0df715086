//! Help, the version, completions, and the manual's list of settings.

use std::collections::BTreeSet;

use crate::rig::outflank;

async fn printed(arguments: &[&str]) -> String {
    let output = outflank(arguments).output().await.unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{arguments:?}");
    String::from_utf8(output.stdout).unwrap()
}

fn words_beginning<'a>(start: &str, text: &'a str) -> BTreeSet<&'a str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && !"-_".contains(c));
    words.filter(|word| word.starts_with(start) && !word.starts_with("---")).collect()
}

#[tokio::test]
async fn every_server_flag_has_its_variable_and_is_in_the_manual() {
    let help = printed(&["--help"]).await + &printed(&["ai", "--help"]).await;
    let flags = &words_beginning("--", &help) - &BTreeSet::from(["--help", "--version"]);
    let manual = include_str!("../../docs/operations.md").split("\n## ");
    let settings = manual.filter(|section| section.starts_with("Settings")).collect::<String>();
    assert_eq!(flags, words_beginning("--", &settings));
    let variable = |flag: &&str| format!("OUTFLANK_{}", flag[2..].replace('-', "_").to_uppercase());
    let variables: BTreeSet<_> = flags.iter().map(variable).collect();
    assert!(variables.iter().map(String::as_str).eq(words_beginning("OUTFLANK_", &help)));
}

#[tokio::test]
async fn the_version_names_the_stored_format() {
    let expected = format!("outflank {}\nstored format 2\n", env!("CARGO_PKG_VERSION"));
    assert_eq!(printed(&["--version"]).await, expected);
}

#[tokio::test]
async fn bash_completes_a_command() {
    let script = printed(&["completions", "bash"]).await
        + "COMP_WORDS=(outflank gat) COMP_CWORD=1; _outflank outflank gat outflank; echo $COMPREPLY";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    let output = tokio::process::Command::new("bash").arg(file.path()).output().await.unwrap();
    assert_eq!(output.stdout, b"gateway\n");
}

#[tokio::test]
async fn a_wrong_address_is_refused_without_its_password() {
    for (flag, url) in
        [("--nats", "nats://me:hid/den@host"), ("--database", "postgress://me:hid@host")]
    {
        let output = outflank([flag, url]).output().await.unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(
            output.status.code() == Some(2) && said.contains(flag) && !said.contains("hid"),
            "{said}"
        );
    }
}
