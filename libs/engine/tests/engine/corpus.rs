//! Reference data kept outside the repository, in the folder that `OUTFLANK_CORPUS` names.

use std::collections::HashMap;
use std::io::Write;
use std::path::Path;
use std::{env, fs, io};

/// One line of a file, by column name.
pub(crate) type Row = HashMap<String, String>;

/// The rows of a tab-separated file, or `None`, with a notice, when there is no corpus.
pub(crate) fn rows(file: &str) -> Option<Vec<Row>> {
    let Some(folder) = env::var_os("OUTFLANK_CORPUS").filter(|folder| !folder.is_empty()) else {
        // The test harness would swallow an `eprintln!` from a test that passes.
        let notice = format!("skipped the checks against {file}: OUTFLANK_CORPUS is not set\n");
        io::stderr().write_all(notice.as_bytes()).unwrap();
        return None;
    };
    let path = Path::new(&folder).join(file);
    let text = fs::read_to_string(&path)
        .unwrap_or_else(|error| panic!("cannot read {}: {error}", path.display()));
    let mut lines = text.lines().map(|line| line.split('\t').map(str::to_owned));
    let header = lines.next().expect("the first line names the columns");
    let rows: Vec<Row> = lines.map(|cells| header.clone().zip(cells).collect()).collect();
    assert!(!rows.is_empty(), "{file} has no rows");
    Some(rows)
}
