//! Renders the pages, the manifest and the service worker, in one language.

use std::sync::{Arc, LazyLock};

use minijinja::value::Kwargs;
use minijinja::{Environment, Error, HtmlEscape, State, UndefinedBehavior, Value, context};
use outflank_engine::{Size, weights_file};
use outflank_locale::{Arg, Language, Languages, Message, coach_messages};
use rust_embed::Embed;
use sha2::{Digest, Sha256};

use crate::modules::Modules;
use crate::{File, Public};

#[derive(Embed)]
#[folder = "templates"]
struct Sources;

static WEIGHTS_HASH: LazyLock<[u8; 32]> = LazyLock::new(|| {
    Size::ALL.map(weights_file).iter().fold(Sha256::new(), Sha256::chain_update).finalize().into()
});

static MODULES: LazyLock<Modules> = LazyLock::new(Modules::read);

/// Those that are not pages, with their media types.
const OTHERS: [(&str, &str); 2] =
    [("manifest.webmanifest", "application/manifest+json"), ("sw.js", "text/javascript")];

pub struct Templates(Environment<'static>);

/// All that a template's output depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Rendering {
    /// As [`Templates::at`] gives it.
    pub template: String,
    pub language: String,
    /// The language of the link preview.
    pub preview: String,
    /// It must be safe in HTML.
    pub origin: String,
}

impl Templates {
    /// `contact` is HTML.
    pub fn new(languages: Languages, contact: Option<String>) -> Self {
        let mut templates = Environment::new();
        templates.set_undefined_behavior(UndefinedBehavior::SemiStrict);
        templates.set_trim_blocks(true);
        templates.set_lstrip_blocks(true);
        templates.set_loader(|name| {
            let file = Sources::get(name).or_else(|| Sources::get(&format!("pages/{name}")));
            Ok(file.and_then(|file| String::from_utf8(file.data.into_owned()).ok()))
        });
        // The service worker's values go into a script as JSON, by `tojson`.
        templates.set_auto_escape_callback(|name| match name.ends_with(".html") {
            true => minijinja::AutoEscape::Html,
            false => minijinja::AutoEscape::None,
        });
        // For JSON between single quotes, which `tojson` has escaped already.
        templates.add_filter("in_script", |json: String| json.replace('\\', "\\\\"));
        templates.add_global("contact", contact.map(Value::from_safe_string));
        let listed = languages.all().iter();
        let listed = listed.map(|one| context!(code => one.code(), name => one.name()));
        templates.add_global("languages", Value::from_iter(listed));
        templates.add_function("imported_by", |scripts: Vec<String>| {
            Value::from_iter(MODULES.imported_by(&scripts))
        });
        add_catalogues(&mut templates, languages);
        Self(templates)
    }

    /// The template for a path without its slashes or its language.
    pub fn at(&self, path: &str) -> Option<String> {
        let is_plain = path.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-');
        match path {
            "" => Some("home.html".into()),
            "home" | "table" | "profile" | "tournament" | "wall" | "not-found" => None,
            _ if OTHERS.iter().any(|(name, _)| *name == path) => Some(path.into()),
            _ => Some(format!("{path}.html"))
                .filter(|name| is_plain && Sources::get(&format!("pages/{name}")).is_some()),
        }
    }

    pub fn render(&self, Rendering { template, language, preview, origin }: &Rendering) -> File {
        let path = match template.trim_end_matches(".html") {
            "home" | "table" | "profile" | "tournament" | "wall" | "not-found" => String::new(),
            page => format!("/{page}"),
        };
        let [origin, path] = [origin.clone(), path].map(Value::from_safe_string);
        let text = (self.0.get_template(template))
            .and_then(|found| found.render(context!(language, preview, origin, path)))
            .expect("a test renders every template");
        let other = OTHERS.iter().find(|(name, _)| name == template);
        let media_type = other.map_or("text/html", |(_, media_type)| media_type).into();
        File { sha256: Sha256::digest(&text).into(), bytes: text.into(), media_type }
    }
}

/// Each of these functions works in the template's `language`.
fn add_catalogues(templates: &mut Environment, languages: Languages) {
    let current = Arc::new(move |state: &State| -> Arc<Language> {
        let code = state.lookup("language").unwrap_or_default();
        languages.get(code.as_str().unwrap_or_default()).unwrap_or(languages.english()).clone()
    });
    let language = current.clone();
    templates.add_function("t", move |state: &State, id: String, args: Kwargs| {
        Ok(language(state).word(&message(id, &args, Value::to_string)?))
    });
    // For a message that has tags, or an element among its arguments.
    let language = current.clone();
    templates.add_function("rich", move |state: &State, id: String, args: Kwargs| {
        let html = |value: &Value| match value.is_safe() {
            true => value.to_string(),
            false => HtmlEscape(&value.to_string()).to_string(),
        };
        Ok(Value::from_safe_string(language(state).word(&message(id, &args, html)?)))
    });
    let language = current.clone();
    templates.add_function("tag", move |state: &State| language(state).tag());
    let language = current.clone();
    templates.add_function(
        "messages_of",
        move |state: &State, scripts: Vec<String>, coaches: bool| {
            let coachs = coach_messages().filter(|_| coaches);
            Value::from_serialize(
                language(state).for_scripts(
                    MODULES.messages(&scripts).into_iter().chain(coachs.map(|id| &**id)),
                ),
            )
        },
    );
    // Any change to the site, or of language, gives another, and so has the site saved again.
    templates.add_function("build", move |state: &State| {
        let hashes = hashes::<Public>().chain(hashes::<Sources>());
        let hash = hashes.fold(Sha256::new().chain_update(*WEIGHTS_HASH), Sha256::chain_update);
        hex::encode(&hash.chain_update(current(state).revision()).finalize()[..8])
    });
}

fn message(id: String, args: &Kwargs, text: fn(&Value) -> String) -> Result<Message, Error> {
    let arg = |name: &str| {
        let value: Value = args.get(name)?;
        let number = value.as_i64().filter(|_| value.is_number());
        Ok((name.to_owned().into(), number.map_or_else(|| text(&value).into(), Arg::Number)))
    };
    Ok(Message { id: id.into(), args: args.args().map(arg).collect::<Result<_, Error>>()? })
}

fn hashes<Folder: Embed>() -> impl Iterator<Item = [u8; 32]> {
    Folder::iter().filter_map(|path| Some(Folder::get(&path)?.metadata.sha256_hash()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn render(template: &str, language: &str) -> String {
        let [template, language, preview, origin] =
            [template, language, language, "http://example.org"].map(String::from);
        let templates = Templates::new(Languages::built_in().clone(), None);
        let file = templates.render(&Rendering { template, language, preview, origin });
        String::from_utf8(file.bytes.into()).unwrap()
    }

    #[test]
    fn every_template_renders_in_every_language_and_differs_between_them() {
        let pages =
            Sources::iter().filter_map(|path| Some(path.strip_prefix("pages/")?.to_owned()));
        let templates = Vec::from_iter(pages.chain(OTHERS.map(|(name, _)| name.into())));
        assert!(templates.len() > OTHERS.len());
        for template in templates {
            let english = render(&template, "en");
            for language in &Languages::built_in().all()[1..] {
                assert_ne!(render(&template, language.code()), english, "{template}");
            }
        }
    }

    #[test]
    fn only_pages_have_addresses() {
        let templates = Templates::new(Languages::built_in().clone(), None);
        assert_eq!(templates.at("tips").as_deref(), Some("tips.html"));
        for path in ["layout", "parts/header", "../layout", "tips.html", "table"] {
            assert_eq!(templates.at(path), None, "{path}");
        }
    }
}
