//! What must hold for any file. `scripts/fuzz` runs it under libFuzzer; built plainly, it checks the
//! files that it is given, such as one that the fuzzer has found.

#![cfg_attr(feature = "libfuzzer", no_main)]

use outflank_records::{Export, File, Reader};

#[cfg(feature = "libfuzzer")]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| check(bytes));

#[cfg(not(feature = "libfuzzer"))]
fn main() -> std::io::Result<()> {
    std::env::args_os().skip(1).try_for_each(|path| std::fs::read(path).map(|bytes| check(&bytes)))
}

/// A fault is one short line, and a game that is read can be written and read again.
fn check(bytes: &[u8]) {
    let reading = Reader::default().skip_faults(true).read_files(&[File { name: "", bytes }]);
    let (records, faults) = match reading {
        Ok(reading) => (reading.records, reading.skipped),
        Err(fault) => (Vec::new(), vec![fault]),
    };
    for message in faults.iter().map(ToString::to_string) {
        assert!(message.len() < 400 && !message.contains(char::is_control), "{message}");
    }
    for record in records.into_iter().take(2) {
        let export = Export::from(record);
        for file in [export.pgn(), export.ggf()] {
            let again = Reader::default().read(file.as_bytes());
            let games = again.map(|(_, all)| Vec::from_iter(all.into_iter().map(|it| it.game)));
            assert_eq!(games, Ok(vec![export.record.game.clone()]), "{file}");
        }
    }
}
