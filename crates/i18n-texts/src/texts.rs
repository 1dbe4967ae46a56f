//! Looking messages up in the chosen language.

use std::collections::BTreeMap;
use std::fmt;

use fluent::resolver::ResolverError;
use fluent::resolver::errors::ReferenceKind;
use fluent::{FluentArgs, FluentError, FluentResource, FluentValue};

use crate::bundle::{self, Bundle};
use crate::dates::DateFormat;
use crate::language::{self, ENGLISH};
use crate::limits;
use crate::numbers::NumberFormat;
use crate::text::Kind;
use crate::{Text, TextFile};

/// The messages of every language, and which language is chosen.
///
/// ```
/// use coinop_i18n_texts::{TextFile, Texts};
///
/// let files = [TextFile::new("en.ftl", "quit = Quit"), TextFile::new("fr.ftl", "quit = Quitter")];
/// let mut texts = Texts::new(&files);
/// texts.set_language("fr-CA");
/// assert_eq!(texts.get("quit"), "Quitter");
/// ```
pub struct Texts {
    bundles: BTreeMap<String, Bundle>,
    language: String,
    dates: DateFormat,
}

impl Texts {
    /// Loads files, starting in English.
    ///
    /// A later file overrides an earlier one of its language, message by message, so pass an
    /// engine's files before a game's. What does not parse is left out: [`check`](crate::check)
    /// reports it.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a TextFile>) -> Self {
        let dates = DateFormat::of(ENGLISH);
        let mut texts = Self { bundles: BTreeMap::new(), language: ENGLISH.into(), dates };
        for file in files {
            texts.add(file);
        }
        texts
    }

    /// Lays one more file over the others, as when it has been saved anew.
    pub fn add(&mut self, file: &TextFile) {
        let Some(tag) = file.language() else { return };
        let source = file.source();
        if limits::past_limits(&source).is_none() {
            let resource = FluentResource::try_new(source).unwrap_or_else(|(good, _)| good);
            let bundle = self.bundles.entry(tag).or_insert_with_key(|tag| bundle::new(tag));
            bundle.add_resource_overriding(resource);
        }
    }

    /// The tags of the languages that have a file, in alphabetical order.
    pub fn languages(&self) -> Vec<&str> {
        self.bundles.keys().map(String::as_str).collect()
    }

    /// The chosen language's tag.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Chooses the first of the player's preferred languages that has a file, and says whether one
    /// had. If none has, it chooses English.
    ///
    /// A language may be spelled as desktops do: `de`, `fr-CA`, `de_AT.UTF-8`, `C`, or a list such
    /// as `sv:de:en`.
    pub fn choose(&mut self, preferences: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        for list in preferences {
            for preferred in list.as_ref().split([':', ',']).filter_map(language::tag) {
                if let Some(language) = language::best(&preferred, &self.languages()) {
                    self.language = language;
                    // By the preference, so that Britain gets its own dates with `en.ftl`.
                    self.dates = DateFormat::of(&preferred);
                    return true;
                }
            }
        }
        self.language = ENGLISH.into();
        self.dates = DateFormat::of(ENGLISH);
        false
    }

    /// As [`choose`](Self::choose), with one language.
    pub fn set_language(&mut self, language: &str) -> bool {
        self.choose([language])
    }

    /// The text in the chosen language. A message that is missing or empty there comes from
    /// English; one that is missing there too shows as its id.
    pub fn get(&self, text: impl Into<Text>) -> String {
        self.write(&text.into(), &self.language, &self.dates)
    }

    /// As [`get`](Self::get), in another of the [`languages`](Self::languages): for a list that
    /// shows each language's own name.
    pub fn get_in(&self, language: &str, text: impl Into<Text>) -> String {
        self.write(&text.into(), language, &DateFormat::of(language))
    }

    /// Whether the chosen language or English has this message.
    pub fn has(&self, id: &str) -> bool {
        self.chain(&self.language).any(|(_, bundle)| bundle.has_message(id))
    }

    /// The language that supplies a message: the chosen one, unless it falls back.
    pub fn language_of(&self, text: impl Into<Text>) -> &str {
        let found = self.resolve(&text.into(), &self.language, &self.dates);
        found.map_or(&self.language, |found| found.language)
    }

    /// An attribute of a message, such as `.mnemonic`. It comes from the language that supplies the
    /// message and from no other, since it is about those very words.
    pub fn attribute(&self, text: impl Into<Text>, name: &str) -> Option<String> {
        let text = text.into();
        let found = self.resolve(&text, &self.language, &self.dates)?;
        let pattern = found.bundle.get_message(text.id()?)?.get_attribute(name)?.value();
        let value = found.bundle.format_pattern(pattern, Some(&found.args), &mut Vec::new());
        if value.trim().is_empty() { None } else { Some(value.into_owned()) }
    }

    fn chain(&self, language: &str) -> impl Iterator<Item = (&String, &Bundle)> {
        let tags = language::widening(language).chain([ENGLISH]);
        tags.filter_map(|tag| self.bundles.get_key_value(tag))
    }

    fn write(&self, text: &Text, language: &str, dates: &DateFormat) -> String {
        match &text.0 {
            Kind::Message { id, .. } => self
                .resolve(text, language, dates)
                .map_or_else(|| id.to_string(), |found| found.value),
            Kind::Literal(literal) => literal.clone(),
            Kind::Integer(integer) => NumberFormat::of(language).write(&integer.to_string(), true),
            Kind::Decimal(decimal) => {
                bundle::write_number(&decimal.into(), &NumberFormat::of(language))
            }
            &Kind::Date(seconds) => dates.date(seconds),
            &Kind::DateAndTime(seconds) => {
                format!("{}, {}", dates.date(seconds), dates.time(seconds))
            }
        }
    }

    fn resolve(&self, text: &Text, language: &str, dates: &DateFormat) -> Option<Found<'_>> {
        let Kind::Message { id, args } = &text.0 else { return None };
        let argument = |text: &Text| match text.0 {
            Kind::Integer(n) if (n as f64).abs() < bundle::MAX_EXACT => FluentValue::from(n),
            Kind::Decimal(n) if n.abs() < bundle::MAX_EXACT => bundle::argument(n),
            _ => self.write(text, language, dates).into(),
        };
        let args: FluentArgs = args.iter().map(|(name, text)| (*name, argument(text))).collect();
        for (language, bundle) in self.chain(language) {
            let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
                continue;
            };
            let mut errors = Vec::new();
            let value = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
            let is_good = !value.trim().is_empty() && errors.iter().all(is_missing_argument);
            if is_good || language == ENGLISH {
                return Some(Found { language, bundle, value, args });
            }
        }
        None
    }
}

/// The caller's fault, not the translation's: English would do no better.
fn is_missing_argument(error: &FluentError) -> bool {
    matches!(
        error,
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { .. }))
    )
}

struct Found<'a> {
    language: &'a str,
    bundle: &'a Bundle,
    value: String,
    args: FluentArgs<'static>,
}

impl fmt::Debug for Texts {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Texts").field("language", &self.language).finish_non_exhaustive()
    }
}
