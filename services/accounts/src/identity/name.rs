//! What a player may be called: any script, nothing hidden or offensive, and nothing that passes for a bot.

use outflank_api::error::Error;
use outflank_engine::Level;
use outflank_locale::{Languages, message};
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_security::skeleton;

use super::people::FORMER_PLAYER;

const LONGEST: usize = 30;
const LONGEST_TITLE: usize = 60;
/// More would pile up over the lines above.
const MOST_MARKS_RUNNING: usize = 4;
/// Persian, the scripts of India and emoji need these between other characters.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that show as nothing.
const BLANKS: [char; 6] = ['\u{34f}', '\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];

/// The name as it will be stored.
pub(crate) fn check(text: &str) -> Result<String, Error> {
    let name = check_text(text, LONGEST)?;
    let is_kept = |kept: String| outline(&name).concat() == outline(&kept).concat();
    if passes_for_a_bot(&name) {
        Err(Error::bad_request(message!("error-name-bot")))
    } else if translations(FORMER_PLAYER).any(is_kept) {
        Err(Error::bad_request(message!("error-name-kept")))
    } else {
        Ok(name)
    }
}

/// A tournament's name, which may be empty.
pub(crate) fn check_title(text: &str) -> Result<String, Error> {
    if text.trim().is_empty() { Ok(String::new()) } else { check_text(text, LONGEST_TITLE) }
}

/// Gives it composed, and with single spaces.
fn check_text(text: &str, most: usize) -> Result<String, Error> {
    let is_space = |c: char| c.general_category() == GeneralCategory::SpaceSeparator;
    let words: Vec<_> = text.trim().split(is_space).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").nfc().collect();
    let chars: Vec<_> = name.chars().collect();
    let is_mark = |c: &char| c.general_category_group() == GeneralCategoryGroup::Mark;
    let fault = if chars.len() > most {
        message!("error-name-long", most)
    } else if (0..chars.len()).any(|index| is_hidden(&chars, index)) {
        message!("error-name-hidden")
    } else if !chars.iter().any(|c| c.is_alphanumeric() && !is_mark(c)) {
        message!("error-name-empty")
    } else if chars.windows(MOST_MARKS_RUNNING + 1).any(|run| run.iter().all(is_mark)) {
        message!("error-name-accents")
    } else if outflank_decency::is_offensive(&name) {
        message!("error-name-offensive")
    } else {
        return Ok(name);
    };
    Err(Error::bad_request(fault))
}

fn is_hidden(chars: &[char], index: usize) -> bool {
    let c = chars[index];
    if JOINERS.contains(&c) {
        let joinable = |c: Option<&char>| c.is_some_and(|c| !c.is_ascii() && !JOINERS.contains(c));
        return !(joinable(chars[..index].last()) && joinable(chars.get(index + 1)));
    }
    let group = c.general_category_group();
    BLANKS.contains(&c)
        || c != ' '
            && matches!(group, GeneralCategoryGroup::Other | GeneralCategoryGroup::Separator)
}

fn passes_for_a_bot(name: &str) -> bool {
    let spelling = |word: &str| outline(word).concat();
    let bare = name.trim_end_matches(|c: char| !c.is_alphabetic());
    let wholes = [spelling(name), spelling(bare)];
    let words = |message| {
        let lists = Languages::built_in().all().iter().map(|language| language.word(&message));
        Vec::from_iter(lists.flat_map(|list| Vec::from_iter(list.split(' ').map(String::from))))
    };
    let (labels, ranks) =
        (words(message!("words-for-a-bot")), words(message!("words-for-a-level")));
    let bots = Level::ALL.into_iter().flat_map(|level| translations(level.name()));
    let suffixes = [&["", "ai", "cpu"].map(String::from)[..], &labels, &ranks].concat();
    let suffixed = (bots.chain(labels.clone()))
        .flat_map(|bot| suffixes.iter().map(move |suffix| format!("{bot}{suffix}")));
    name.contains('🤖')
        || outline(name).iter().any(|word| labels.iter().any(|label| *word == spelling(label)))
        || suffixed.chain(ranks.clone()).any(|bot| wholes.contains(&spelling(&bot)))
}

fn translations(name: &str) -> impl Iterator<Item = String> {
    Languages::built_in().all().iter().map(move |language| language.fixed_name(name))
}

/// The words of a text, spelt so that those which look alike are equal.
fn outline(text: &str) -> Vec<String> {
    let folded = skeleton(&text.nfkc().collect::<String>()).collect::<String>().to_lowercase();
    let plain: String = (skeleton(&folded))
        .filter(|c| {
            c.general_category_group() != GeneralCategoryGroup::Mark && !JOINERS.contains(c)
        })
        // A capital I has become an l by now, so a small one must too.
        .map(|c| if c == 'i' { 'l' } else { c })
        .collect();
    plain
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_in_any_script_are_kept_as_they_are() {
        for name in [
            "Zoë O'Neill",
            "李明",
            "ロボット好き",
            "محمد",
            "می\u{200c}خواهم",
            "प्रिया",
            "Ai",
            "Abbot",
            "Brooke",
            "<b>Jo</b>",
            "Jo 👩\u{200d}🚀",
            "7",
        ] {
            assert_eq!(check(name).as_deref(), Ok(name));
        }
        assert_eq!(check("  Zoe\u{308}\u{a0} B\n").as_deref(), Ok("Zoë B"));
    }

    #[test]
    fn each_kind_of_bad_name_is_told_why() {
        let long = "x".repeat(31);
        let piled = format!("x{}", "\u{30b}".repeat(6));
        for (names, cause) in [
            (&["", "  ", "!!!", "🙂"][..], "at least one"),
            (&[&long], "at most 30"),
            (
                &[
                    "a\nb",
                    "a\0",
                    "\u{202e}tob",
                    "a\u{200f}",
                    "a\u{2066}b",
                    "a\u{200b}b",
                    "\u{3164}",
                    "a\u{200d}b",
                    "a\u{e000}",
                ],
                "invisible",
            ),
            (&[&piled], "accents"),
            (
                &[
                    "Sphinx",
                    "SPHINX",
                    "S p h i n x",
                    "Ѕрhіnх",
                    "Ｒｏｏｋ",
                    "R00k",
                    "Röök",
                    "Pebb1e",
                    "Marlin 4",
                    "Sprout (level 2)",
                ],
                "bot",
            ),
            (
                &[
                    "Jo [BOT]",
                    "b0t",
                    "B.O.T.",
                    "Bot 3",
                    "The computer",
                    "RookBot",
                    "Sphinx AI",
                    "Sphinx Lv5",
                    "ComputerLevel5",
                    "Level 5",
                    "Jo 🤖",
                ],
                "bot",
            ),
            (
                &["スフィンクス", "ｽﾌｨﾝｸｽ", "カラス（レベル３）", "太郎 ボット", "コンピューター"],
                "bot",
            ),
            (&["former player", "退会したプレイヤー"], "deleted"),
        ] {
            for name in names {
                assert!(
                    check(name).is_err_and(|error| error.to_string().contains(cause)),
                    "{name:?}: {:?}",
                    check(name)
                );
            }
        }
    }
}
