//! Reads the catalogues, and chooses among their languages.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{fs, io};

use fluent_bundle::FluentResource;
use rust_embed::Embed;
use unic_langid::LanguageIdentifier;

use crate::Language;

#[derive(Embed)]
#[folder = "catalogues"]
struct BuiltIn;

const ENGLISH: &str = "en";

/// English comes first.
#[derive(Clone)]
pub struct Languages(Arc<[Arc<Language>]>);

#[derive(Debug, thiserror::Error)]
pub enum CatalogueError {
    #[error("cannot read {0}: {1}")]
    Unreadable(PathBuf, io::Error),
    #[error("{0} must be in a folder that is named for its language, such as de or pt-BR")]
    NoLanguage(PathBuf),
    #[error("{0}, line {1}: {2}")]
    Syntax(PathBuf, usize, String),
}

type File = (PathBuf, String);

impl Languages {
    pub fn built_in() -> &'static Self {
        static LANGUAGES: LazyLock<Languages> =
            LazyLock::new(|| Languages::parse(built_in_files()).expect("a test reads them all"));
        &LANGUAGES
    }

    /// Each `CODE/NAME.ftl` there adds to that language, or corrects it.
    pub fn with_folder(folder: &Path) -> Result<Self, CatalogueError> {
        let mut files = Vec::from_iter(built_in_files());
        for entry in entries(folder)? {
            if entry.is_dir() {
                for path in entries(&entry)?.into_iter().filter(|path| is_catalogue(path)) {
                    let text = fs::read_to_string(&path)
                        .map_err(|why| CatalogueError::Unreadable(path.clone(), why))?;
                    files.push((path, text));
                }
            } else if is_catalogue(&entry) {
                return Err(CatalogueError::NoLanguage(entry));
            }
        }
        Self::parse(files)
    }

    fn parse(files: impl IntoIterator<Item = File>) -> Result<Self, CatalogueError> {
        let mut catalogues = BTreeMap::<LanguageIdentifier, Vec<_>>::new();
        for (path, text) in files {
            let folder = path.parent().and_then(Path::file_name).and_then(|name| name.to_str());
            let code = (folder.and_then(|code| code.parse::<LanguageIdentifier>().ok()))
                // Any short word is well formed, but no language has more letters than this.
                .filter(|code| code.language.as_str().len() <= 3)
                .ok_or_else(|| CatalogueError::NoLanguage(path.clone()))?;
            let text = text.trim_start_matches('\u{feff}').to_owned();
            let file = FluentResource::try_new(text).map_err(|(file, faults)| {
                let before = file.source().bytes().take(faults[0].pos.start);
                let line = before.filter(|&byte| byte == b'\n').count() + 1;
                CatalogueError::Syntax(path, line, faults[0].to_string())
            })?;
            catalogues.entry(code).or_default().push(file);
        }
        let (code, files) = (catalogues.remove_entry(&ENGLISH.parse().expect("it is a code")))
            .expect("English is built in");
        let english = Arc::new(Language::new(code, files, None));
        let others = (catalogues.into_iter())
            .map(|(code, files)| Arc::new(Language::new(code, files, Some(english.clone()))));
        Ok(Self([english.clone()].into_iter().chain(others).collect()))
    }

    pub fn all(&self) -> &[Arc<Language>] {
        &self.0
    }

    pub fn english(&self) -> &Arc<Language> {
        &self.0[0]
    }

    pub fn get(&self, code: &str) -> Option<&Arc<Language>> {
        self.0.iter().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The best for an `Accept-Language` header. Another variety of a language is better than English.
    pub fn negotiate(&self, header: &str) -> &Arc<Language> {
        let base = |code: &str| code.split('-').next().map(str::to_ascii_lowercase);
        let nearest = |wanted: &str| {
            (self.get(wanted))
                .or_else(|| self.0.iter().find(|language| base(language.code()) == base(wanted)))
        };
        (accept_language::parse_with_quality(header).iter())
            .filter(|(_, quality)| *quality > 0.0)
            .find_map(|(wanted, _)| nearest(wanted))
            .unwrap_or(self.english())
    }
}

fn built_in_files() -> impl Iterator<Item = File> {
    BuiltIn::iter().filter(|path| is_catalogue(Path::new(&**path))).filter_map(|path| {
        let text = String::from_utf8(BuiltIn::get(&path)?.data.into_owned());
        Some((PathBuf::from(&*path), text.expect("the catalogues are UTF-8")))
    })
}

/// In order, without hidden ones: editors leave those, and so does Kubernetes in a mounted folder.
fn entries(folder: &Path) -> Result<Vec<PathBuf>, CatalogueError> {
    let listed = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let listed = listed.map_err(|why| CatalogueError::Unreadable(folder.into(), why))?;
    let shown = listed.iter().filter(|one| !one.file_name().as_encoded_bytes().starts_with(b"."));
    let mut paths = Vec::from_iter(shown.map(fs::DirEntry::path));
    paths.sort();
    Ok(paths)
}

fn is_catalogue(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("ftl"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::message;

    fn with_file(path: &str, text: &[u8]) -> Result<Languages, String> {
        let folder = tempfile::tempdir().unwrap();
        fs::create_dir_all(folder.path().join(path).parent().unwrap()).unwrap();
        fs::write(folder.path().join(path), text).unwrap();
        Languages::with_folder(folder.path()).map_err(|error| error.to_string())
    }

    #[test]
    fn the_header_chooses_by_quality_then_order_and_english_is_the_last_resort() {
        let languages = with_file("pt-BR/site.ftl", b"close = Fechar").unwrap();
        for (header, code) in [
            ("", "en"),
            ("*", "en"),
            ("fr, de;q=0.5", "en"),
            ("ja", "ja"),
            ("JA-jp,en;q=0.9", "ja"),
            ("en-US,en;q=0.9,ja;q=0.8", "en"),
            ("en;q=0.2, ja;q=0.7", "ja"),
            ("fr, ja; q=0.1", "ja"),
            ("ja, en", "ja"),
            ("ja;q=0", "en"),
            ("pt-PT", "pt-BR"),
            (";;;q=,,ja;q=NaN,\u{1f600}", "en"),
        ] {
            assert_eq!(languages.negotiate(header).code(), code, "{header}");
        }
    }

    #[test]
    fn a_message_that_is_missing_or_faulty_is_english_with_english_plurals() {
        let text =
            "\u{feff}close = 닫기\r\nchoice-flips = { $square } { discs }\r\nkeys = { $none }\r\n";
        let languages = with_file("ko/site.ftl", text.as_bytes()).unwrap();
        let korean = languages.get("ko").unwrap();
        assert_eq!(korean.word(&message!("close")), "닫기");
        assert_eq!(korean.word(&message!("keys")), "Keys");
        let flips = message!("choice-flips", square = "f5", discs = 1);
        assert_eq!(korean.word(&flips), "f5 flips 1 disc.");
        assert_eq!([korean.name(), korean.tag()], ["ko", "ko"]);
    }

    #[test]
    fn a_folder_corrects_single_messages_of_a_built_in_language() {
        let languages = with_file("ja/mine.ftl", "close = とじる".as_bytes()).unwrap();
        let japanese = languages.get("ja").unwrap();
        assert_eq!(japanese.word(&message!("close")), "とじる");
        assert_eq!(japanese.name(), "日本語");
    }

    #[test]
    fn a_tag_is_always_one_that_browsers_take() {
        for (given, tag) in [("de_at", "de-AT"), ("de-CH", "de-CH"), ("de (Österreich)", "de")] {
            let languages = with_file("de/a.ftl", format!("language-tag = {given}").as_bytes());
            assert_eq!(languages.unwrap().get("de").unwrap().tag(), tag);
        }
    }

    #[test]
    fn a_faulty_file_is_refused_with_its_name_and_the_cause() {
        for (path, text, cause) in [
            ("de/a.ftl", &b"close = Zu\nkeys = { $oops\n"[..], "de/a.ftl, line "),
            ("de/a.ftl", b"close = Schlie\xdfen", "UTF-8"),
            ("german/a.ftl", b"close = Zu", "named for its language"),
            ("de.ftl", b"close = Zu", "named for its language"),
        ] {
            assert!(with_file(path, text).is_err_and(|error| error.contains(cause)), "{path}");
        }
    }
}
