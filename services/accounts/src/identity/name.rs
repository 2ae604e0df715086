//! What a player may be called: any script, nothing hidden, and nothing that passes for a bot.

use outflank_api::error::Error;
use outflank_engine::Level;
use unicode_normalization::UnicodeNormalization;
use unicode_properties::{GeneralCategory, GeneralCategoryGroup, UnicodeGeneralCategory};
use unicode_security::skeleton;

use super::people::FORMER_PLAYER;

const LONGEST: usize = 30;
/// More would pile up over the lines above.
const MOST_MARKS_RUNNING: usize = 4;
/// Persian, the scripts of India and emoji need these between other characters.
const JOINERS: [char; 2] = ['\u{200c}', '\u{200d}'];
/// Letters and symbols that show as nothing.
const BLANKS: [char; 6] = ['\u{34f}', '\u{115f}', '\u{1160}', '\u{2800}', '\u{3164}', '\u{ffa0}'];

/// The name as it will be stored: composed, and with single spaces.
pub(crate) fn check(text: &str) -> Result<String, Error> {
    let is_space = |c: char| c.general_category() == GeneralCategory::SpaceSeparator;
    let words: Vec<_> = text.trim().split(is_space).filter(|word| !word.is_empty()).collect();
    let name: String = words.join(" ").nfc().collect();
    let chars: Vec<_> = name.chars().collect();
    let is_mark = |c: &char| c.general_category_group() == GeneralCategoryGroup::Mark;
    let fault = if chars.len() > LONGEST {
        format!("A name has at most {LONGEST} characters.")
    } else if (0..chars.len()).any(|index| is_hidden(&chars, index)) {
        "A name cannot hold invisible, control or direction characters.".into()
    } else if !chars.iter().any(|c| c.is_alphanumeric() && !is_mark(c)) {
        "A name needs at least one letter or digit.".into()
    } else if chars.windows(MOST_MARKS_RUNNING + 1).any(|run| run.iter().all(is_mark)) {
        "That name has too many accents on one letter.".into()
    } else if passes_for_a_bot(&name) {
        "That name could be taken for a bot's.".into()
    } else if outline(&name).concat() == outline(FORMER_PLAYER).concat() {
        "That name is kept for deleted accounts.".into()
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
    let is = |text: &str, word: &str| text == outline(word).concat();
    let bare = name.trim_end_matches(|c: char| !c.is_alphabetic());
    let wholes = [outline(name).concat(), outline(bare).concat()];
    let labels = ["bot", "computer"];
    let bots = Level::ALL.map(Level::name);
    let suffixed = bots.iter().chain(&labels).flat_map(|bot| {
        ["", "ai", "bot", "cpu", "level", "lv", "lvl"].map(|suffix| format!("{bot}{suffix}"))
    });
    name.contains('🤖')
        || outline(name).iter().any(|word| labels.iter().any(|label| is(word, label)))
        || suffixed.chain(["level".into()]).any(|bot| wholes.iter().any(|whole| is(whole, &bot)))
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
            (&["former player"], "deleted"),
        ] {
            for name in names {
                assert!(
                    check(name).is_err_and(|error| error.message.contains(cause)),
                    "{name:?}: {:?}",
                    check(name)
                );
            }
        }
    }
}
