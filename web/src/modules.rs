//! What a page's scripts need, found by reading them: other modules, and messages.

use std::collections::{BTreeMap, BTreeSet};

use regex_lite::Regex;

use crate::Public;

/// By their paths under `js/`.
pub(crate) struct Modules(BTreeMap<String, Module>);

#[derive(Default)]
struct Module {
    imports: Vec<String>,
    /// By `import()`.
    later_imports: Vec<String>,
    messages: Vec<String>,
}

impl Modules {
    pub(crate) fn read() -> Self {
        let pattern = |text| Regex::new(text).expect("the pattern is sound");
        // ESLint keeps the scripts to these forms.
        let import = pattern(r"(?m)^import [^;']*'([^']+)';");
        let (later, message) =
            (pattern(r"import\('([^']+)'\)"), pattern(r"\b(?:t|rich)\('([^']+)'"));
        let modules = Public::iter().filter_map(|path| {
            let name = path.strip_prefix("js/")?;
            let text = String::from_utf8(Public::get(&path)?.data.into_owned()).ok()?;
            let found = |pattern: &Regex| {
                Vec::from_iter(pattern.captures_iter(&text).map(|found| found[1].to_owned()))
            };
            let paths = |pattern| found(pattern).iter().map(|to| resolve(name, to)).collect();
            let (imports, later_imports) = (paths(&import), paths(&later));
            Some((name.into(), Module { imports, later_imports, messages: found(&message) }))
        });
        Self(modules.collect())
    }

    /// Those that the scripts cannot start without, which should therefore arrive together.
    pub(crate) fn imported_by<'a>(&'a self, scripts: &'a [String]) -> BTreeSet<&'a str> {
        let mut modules = self.reached(scripts, false);
        modules.retain(|module| !scripts.iter().any(|script| script == module));
        modules
    }

    /// Those of later imports too.
    pub(crate) fn messages<'a>(&'a self, scripts: &'a [String]) -> BTreeSet<&'a str> {
        let modules = self.reached(scripts, true).into_iter().filter_map(|name| self.0.get(name));
        modules.flat_map(|module| &module.messages).map(String::as_str).collect()
    }

    fn reached<'a>(&'a self, scripts: &'a [String], later_too: bool) -> BTreeSet<&'a str> {
        let (mut reached, mut next) = (BTreeSet::new(), Vec::from_iter(scripts));
        while let Some(name) = next.pop() {
            if let Some(module) = self.0.get(name).filter(|_| reached.insert(name.as_str())) {
                next.extend(&module.imports);
                next.extend(module.later_imports.iter().filter(|_| later_too));
            }
        }
        reached
    }
}

fn resolve(from: &str, relative: &str) -> String {
    let mut parts = Vec::from_iter(from.split('/'));
    parts.pop();
    for part in relative.split('/') {
        match part {
            "." => {}
            ".." => drop(parts.pop()),
            name => parts.push(name),
        }
    }
    parts.join("/")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_import_brings_its_messages_and_is_not_preloaded() {
        let (modules, table) = (Modules::read(), ["pages/table.js".to_owned()]);
        let (preloaded, messages) = (modules.imported_by(&table), modules.messages(&table));
        assert!(preloaded.contains("board/board.js") && preloaded.contains("rules.js"));
        assert!(!preloaded.contains("coach/coach.js") && !preloaded.contains("pages/table.js"));
        assert!(messages.contains("coach-take-back") && !messages.contains("verify-passed"));
    }
}
