//! Messages as JSON for a page's scripts, with references already followed. The shapes are those
//! that `web/public/js/locale.js` describes.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::Language;

/// Any longer chain of references is taken for a circle.
const DEEPEST: usize = 8;

#[derive(Default, Serialize)]
pub struct ScriptMessages {
    own: BTreeMap<String, Value>,
    /// These follow English rules for plurals and lists.
    english: BTreeMap<String, Value>,
}

/// The ids of all that the coach can say, for a page in which it runs.
pub fn coach_messages() -> impl Iterator<Item = &'static String> {
    static IDS: LazyLock<Vec<String>> = LazyLock::new(|| {
        let file = parse(include_str!("../catalogues/en/coach.ftl"))
            .expect("a test parses each catalogue");
        let id = |entry| {
            if let Entry::<&str>::Message(message) = entry {
                Some(message.id.name.into())
            } else {
                None
            }
        };
        file.body.into_iter().filter_map(id).collect()
    });
    IDS.iter()
}

impl Language {
    pub fn for_scripts<'a>(&self, ids: impl IntoIterator<Item = &'a str>) -> ScriptMessages {
        let mut messages = ScriptMessages::default();
        for id in ids {
            if let Some(own) = self.message_json(id, 0) {
                messages.own.insert(id.into(), own);
            } else if let Some(english) =
                self.fallback.as_ref().and_then(|it| it.message_json(id, 0))
            {
                messages.english.insert(id.into(), english);
            }
        }
        messages
    }

    fn message_json(&self, id: &str, depth: usize) -> Option<Value> {
        self.pattern_json(self.bundle.get_message(id).filter(|_| depth < DEEPEST)?.value()?, depth)
    }

    fn pattern_json(&self, pattern: &Pattern<&str>, depth: usize) -> Option<Value> {
        let part = |element: &PatternElement<&str>| match element {
            PatternElement::TextElement { value } => Some(json!(value)),
            PatternElement::Placeable { expression } => self.expression_json(expression, depth),
        };
        match &pattern.elements[..] {
            [only] => part(only),
            elements => elements.iter().map(part).collect(),
        }
    }

    fn expression_json(&self, expression: &Expression<&str>, depth: usize) -> Option<Value> {
        match expression {
            Expression::Inline(InlineExpression::StringLiteral { value }) => {
                Some(json!(unescape_unicode_to_string(value)))
            }
            Expression::Inline(InlineExpression::VariableReference { id }) => {
                Some(json!({"$": id.name}))
            }
            Expression::Inline(InlineExpression::MessageReference { id, attribute: None }) => {
                self.message_json(id.name, depth + 1)
            }
            Expression::Select {
                selector: InlineExpression::VariableReference { id },
                variants,
            } => {
                let (mut cases, mut default) = (Map::new(), "");
                for variant in variants {
                    let (VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key }) = variant.key;
                    cases.insert(key.into(), self.pattern_json(&variant.value, depth)?);
                    default = if variant.default { key } else { default };
                }
                Some(json!({"$": id.name, "cases": cases, "else": default}))
            }
            // Terms, attributes and functions are left out of the catalogues.
            _ => None,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Languages;

    #[test]
    fn a_script_gets_the_messages_that_it_names_and_english_for_those_that_cannot_be_had() {
        let folder = tempfile::tempdir().unwrap();
        let text = "close = { keys }\nkeys = { close }\nchoice-flips = { $square }: { discs }\n\
                    discs = { $discs ->\n [one] ein Stein\n *[other] { $discs } Steine\n}";
        std::fs::create_dir(folder.path().join("de")).unwrap();
        std::fs::write(folder.path().join("de/site.ftl"), text).unwrap();
        let languages = Languages::with_folder(folder.path()).unwrap();
        let cases = json!({"one": "ein Stein", "other": [{"$": "discs"}, " Steine"]});
        let flips = json!([{"$": "square"}, ": ", {"$": "discs", "cases": cases, "else": "other"}]);
        assert_eq!(
            json!(languages.get("de").unwrap().for_scripts(["close", "choice-flips", "cancel"])),
            json!({"own": {"choice-flips": flips}, "english": {"close": "Close", "cancel": "Cancel"}})
        );
    }
}
