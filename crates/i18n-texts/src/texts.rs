//! Looking messages up in the chosen language.

use std::collections::BTreeMap;
use std::fmt;

use fluent::resolver::ResolverError;
use fluent::resolver::errors::ReferenceKind;
use fluent::{FluentArgs, FluentError, FluentResource, FluentValue};

use crate::bundle::{self, Bundle};
use crate::conventions::Conventions;
use crate::language::{self, ENGLISH};
use crate::limits;
use crate::text::Kind;
use crate::{Text, TextFile};

/// The messages of every language, and which language is chosen.
pub struct Texts {
    bundles: BTreeMap<String, Bundle>,
    language: String,
    conventions: Conventions,
}

impl Texts {
    /// Loads files, starting in English.
    ///
    /// A later file overrides an earlier one of its language, message by message, so pass an
    /// engine's files before a game's. What does not parse is left out: [`check`](crate::check)
    /// reports it.
    pub fn new<'a>(files: impl IntoIterator<Item = &'a TextFile>) -> Self {
        let mut bundles = BTreeMap::new();
        for file in files {
            let (Some(tag), source) = (file.language(), file.source()) else { continue };
            if limits::past_limits(&source).is_none() {
                let resource = FluentResource::try_new(source).unwrap_or_else(|(good, _)| good);
                let bundle = bundles.entry(tag).or_insert_with_key(|tag| bundle::new(tag));
                bundle.add_resource_overriding(resource);
            }
        }
        Self { bundles, language: ENGLISH.into(), conventions: Conventions::of(ENGLISH) }
    }

    /// The tags of the languages that have a file, in alphabetical order.
    pub fn languages(&self) -> Vec<&str> {
        self.bundles.keys().map(String::as_str).collect()
    }

    /// The chosen language's tag.
    pub fn language(&self) -> &str {
        &self.language
    }

    /// Chooses the first of the wishes that has a file, and says whether one had. If none has, it
    /// chooses English.
    ///
    /// A wish may be spelled as desktops do: `de`, `fr-CA`, `de_AT.UTF-8`, `C`, or a list such as
    /// `sv:de:en`.
    pub fn choose(&mut self, wishes: impl IntoIterator<Item = impl AsRef<str>>) -> bool {
        let available = self.languages();
        let found = wishes.into_iter().find_map(|list| {
            let mut tags = list.as_ref().split([':', ',']).filter_map(language::tag);
            tags.find_map(|wish| Some((language::best(&wish, &available)?.to_owned(), wish)))
        });
        let is_found = found.is_some();
        let (language, wish) = found.unwrap_or((ENGLISH.into(), ENGLISH.into()));
        // By the wish, so that Britain gets its own dates from `en.ftl`.
        self.conventions = Conventions::of(&wish);
        self.language = language;
        is_found
    }

    /// As [`choose`](Self::choose), with one wish.
    pub fn set_language(&mut self, wish: &str) -> bool {
        self.choose([wish])
    }

    /// The text in the chosen language. A message that is missing or empty there comes from
    /// English; one that is missing there too shows as its id.
    pub fn get(&self, text: impl Into<Text>) -> String {
        self.write(&text.into(), &self.language, &self.conventions)
    }

    /// As [`get`](Self::get), in another of the [`languages`](Self::languages): for a list that
    /// shows each language's own name.
    pub fn get_in(&self, language: &str, text: impl Into<Text>) -> String {
        self.write(&text.into(), language, &Conventions::of(language))
    }

    /// Whether the chosen language or English has this message.
    pub fn has(&self, id: &str) -> bool {
        self.chain(&self.language).any(|(_, bundle)| bundle.has_message(id))
    }

    /// The language that supplies a message: the chosen one, unless it falls back.
    pub fn language_of(&self, text: impl Into<Text>) -> &str {
        let found = self.resolve(&text.into(), &self.language, &self.conventions);
        found.map_or(&self.language, |found| found.language)
    }

    /// An attribute of a message, such as `.mnemonic`. It comes from the language that supplies the
    /// message and from no other, since it is about those very words.
    pub fn attribute(&self, text: impl Into<Text>, name: &str) -> Option<String> {
        let text = text.into();
        let found = self.resolve(&text, &self.language, &self.conventions)?;
        let pattern = found.bundle.get_message(text.id()?)?.get_attribute(name)?.value();
        let value = found.bundle.format_pattern(pattern, Some(&found.args), &mut Vec::new());
        (!value.trim().is_empty()).then(|| value.into_owned())
    }

    fn chain(&self, language: &str) -> impl Iterator<Item = (&String, &Bundle)> {
        let tags = language::widening(language).chain([ENGLISH]);
        tags.filter_map(|tag| self.bundles.get_key_value(tag))
    }

    fn write(&self, text: &Text, language: &str, conventions: &Conventions) -> String {
        match &text.0 {
            Kind::Message { id, .. } => self
                .resolve(text, language, conventions)
                .map_or_else(|| id.to_string(), |found| found.value),
            Kind::Literal(literal) => literal.clone(),
            Kind::Integer(integer) => conventions.number(&integer.to_string(), true),
            Kind::Decimal(decimal) => bundle::write_number(&decimal.into(), conventions),
            &Kind::Date(seconds) => conventions.date(seconds),
            &Kind::DateAndTime(seconds) => {
                format!("{}, {}", conventions.date(seconds), conventions.time(seconds))
            }
        }
    }

    fn resolve(&self, text: &Text, language: &str, conventions: &Conventions) -> Option<Found<'_>> {
        let Kind::Message { id, args } = &text.0 else { return None };
        let argument = |text: &Text| match text.0 {
            Kind::Integer(n) if (n as f64).abs() < bundle::MAX_EXACT => FluentValue::from(n),
            Kind::Decimal(n) if n.abs() < bundle::MAX_EXACT => bundle::argument(n),
            _ => self.write(text, language, conventions).into(),
        };
        let args: FluentArgs = args.iter().map(|(name, text)| (*name, argument(text))).collect();
        let (language, bundle, value) = self.chain(language).find_map(|(language, bundle)| {
            let mut errors = Vec::new();
            let pattern = bundle.get_message(id)?.value()?;
            let value = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
            let is_good = !value.trim().is_empty() && errors.iter().all(is_missing_argument);
            (is_good || language == ENGLISH).then_some((language, bundle, value))
        })?;
        Some(Found { language, bundle, value, args })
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
