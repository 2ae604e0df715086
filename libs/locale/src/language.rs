//! One language's catalogue, and the wording of a message in it.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Arc, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use unic_langid::LanguageIdentifier;

use crate::{Arg, Message, message};

pub struct Language {
    code: String,
    revision: u64,
    pub(crate) bundle: FluentBundle<FluentResource>,
    /// English, for what this catalogue lacks.
    pub(crate) fallback: Option<Arc<Language>>,
    pub(crate) guest_names: OnceLock<Vec<(String, String)>>,
}

impl Language {
    /// A later file's message takes the place of an earlier one's.
    pub(crate) fn new(
        code: LanguageIdentifier,
        files: Vec<FluentResource>,
        fallback: Option<Arc<Self>>,
    ) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![code.clone()]);
        // Programs read these sentences too. Pages isolate the names that need it.
        bundle.set_use_isolating(false);
        let mut hasher = DefaultHasher::new();
        (&code, fallback.as_ref().map(|english| english.revision)).hash(&mut hasher);
        files.iter().for_each(|file| file.source().hash(&mut hasher));
        files.into_iter().for_each(|file| bundle.add_resource_overriding(file));
        let (code, revision) = (code.to_string(), hasher.finish());
        Self { code, revision, bundle, fallback, guest_names: OnceLock::new() }
    }

    /// The name of its catalogue's folder, which also begins its pages' addresses.
    pub fn code(&self) -> &str {
        &self.code
    }

    /// It changes with any of its words.
    pub fn revision(&self) -> [u8; 8] {
        self.revision.to_le_bytes()
    }

    /// The variety whose dates and numbers it writes, such as `en-GB`. Browsers throw on a tag that is not well formed.
    pub fn tag(&self) -> String {
        let given = self.translation(&message!("language-tag"));
        let tag = given.and_then(|tag| tag.replace('_', "-").parse::<LanguageIdentifier>().ok());
        tag.map_or_else(|| self.code.clone(), |tag| tag.to_string())
    }

    /// What its speakers call it.
    pub fn name(&self) -> String {
        self.translation(&message!("language-name")).unwrap_or_else(|| self.code.clone())
    }

    /// A message that no catalogue has, as from a service of a later release, is given by its id.
    pub fn word(&self, message: &Message) -> String {
        self.translation(message).unwrap_or_else(|| match &self.fallback {
            Some(english) => english.word(message),
            None => message.id.to_string(),
        })
    }

    fn translation(&self, message: &Message) -> Option<String> {
        let pattern = self.bundle.get_message(&message.id)?.value()?;
        let args = message.args.iter().map(|(name, arg)| (&**name, self.value(arg)));
        let (args, mut errors) = (FluentArgs::from_iter(args), Vec::new());
        let text = self.bundle.format_pattern(pattern, Some(&args), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    }

    fn value<'a>(&self, arg: &'a Arg) -> FluentValue<'a> {
        match arg {
            Arg::Number(number) => number.into(),
            Arg::Text(text) => text.into(),
            Arg::Message(message) => self.word(message).into(),
            Arg::List(items) => match &items[..] {
                [] => "".into(),
                [only] => self.value(only),
                [first, last] => self
                    .word(&message!("list-end", first = first.clone(), last = last.clone()))
                    .into(),
                [first, rest @ ..] => {
                    let (first, rest) = (first.clone(), Arg::List(rest.to_vec()));
                    self.word(&message!("list-start", first, rest)).into()
                }
            },
        }
    }
}
