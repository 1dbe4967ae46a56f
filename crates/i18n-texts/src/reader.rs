//! Looking a text up in one language, and in those that it falls back to.

use std::collections::BTreeMap;

use fluent::resolver::ResolverError;
use fluent::resolver::errors::ReferenceKind;
use fluent::{FluentArgs, FluentError, FluentValue};
use fluent_syntax::ast::Pattern;

use crate::Text;
use crate::bundle::{self, Bundle};
use crate::dates::DateFormat;
use crate::language::{self, ENGLISH};
use crate::names;
use crate::numbers::NumberFormat;
use crate::text::Kind;

/// The message in which a language names itself.
const LANGUAGE_NAME: &str = "language-name";

/// Looks texts up in one language, with the forms of numbers and dates that these tags have.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(crate) bundles: &'a BTreeMap<String, Bundle>,
    pub(crate) language: &'a str,
    pub(crate) numbers: &'a str,
    pub(crate) dates: &'a str,
}

impl<'a> Reader<'a> {
    pub(crate) fn has(self, id: &str) -> bool {
        self.chain().any(|(_, bundle)| bundle.has_message(id) || pattern(bundle, id).is_some())
    }

    pub(crate) fn write(self, text: &Text) -> String {
        let dates = || DateFormat::of(self.dates);
        match &text.0 {
            Kind::Message { id, .. }
                if id == LANGUAGE_NAME && self.bundles.contains_key(self.language) =>
            {
                self.own_name()
            }
            Kind::Message { id, .. } => {
                self.resolve(text).map_or_else(|| id.to_string(), |found| found.value)
            }
            Kind::Literal(literal) => literal.clone(),
            &Kind::Integer(integer) => NumberFormat::of(self.numbers).integer(integer),
            Kind::Decimal(decimal) => NumberFormat::of(self.numbers).write(&decimal.into()),
            &Kind::Date(seconds) => dates().date(seconds),
            &Kind::DateAndTime(seconds) => {
                format!("{}, {}", dates().date(seconds), dates().time(seconds))
            }
        }
    }

    /// It never falls back to English, which would list the language as "English".
    fn own_name(self) -> String {
        for wider in language::widening(self.language) {
            let found = Self { language: wider, ..self }.resolve(&LANGUAGE_NAME.into());
            let written = found.filter(|found| found.language == wider).map(|found| found.value);
            if let Some(name) = written.as_deref().or(names::own_name(wider)) {
                return names::narrowed(name, wider, self.language);
            }
        }
        self.language.into()
    }

    fn chain(self) -> impl Iterator<Item = (&'a String, &'a Bundle)> {
        let tags = language::widening(self.language).into_iter().chain([ENGLISH]);
        tags.filter_map(move |tag| self.bundles.get_key_value(tag))
    }

    pub(crate) fn resolve(self, text: &Text) -> Option<Found<'a>> {
        let Kind::Message { id, args } = &text.0 else { return None };
        let argument = |text: &Text| match text.0 {
            Kind::Integer(n) if (n as f64).abs() < bundle::MAX_EXACT => FluentValue::from(n),
            Kind::Decimal(n) if n.abs() < bundle::MAX_EXACT => bundle::argument(n),
            _ => self.write(text).into(),
        };
        let args: FluentArgs = args.iter().map(|(name, text)| (*name, argument(text))).collect();
        for (language, bundle) in self.chain() {
            let Some(pattern) = pattern(bundle, id) else { continue };
            let mut errors = Vec::new();
            let value = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
            let is_good = !value.trim().is_empty() && errors.iter().all(is_missing_argument);
            if is_good || language == ENGLISH {
                return Some(Found { language, bundle, value, args });
            }
        }
        // A message with only attributes has no words to show, but it has a language.
        let is_bare = |bundle: &Bundle| bundle.has_message(id) && pattern(bundle, id).is_none();
        let (language, bundle) = self.chain().find(|(_, bundle)| is_bare(bundle))?;
        Some(Found { language, bundle, value: id.to_string(), args })
    }
}

/// The words of `message` or of `message.attribute`.
fn pattern<'a>(bundle: &'a Bundle, id: &str) -> Option<&'a Pattern<&'a str>> {
    match id.split_once('.') {
        Some((id, name)) => Some(bundle.get_message(id)?.get_attribute(name)?.value()),
        None => bundle.get_message(id)?.value(),
    }
}

/// The caller's fault, not the translation's: English would do no better.
fn is_missing_argument(error: &FluentError) -> bool {
    matches!(
        error,
        FluentError::ResolverError(ResolverError::Reference(ReferenceKind::Variable { .. }))
    )
}

pub(crate) struct Found<'a> {
    pub(crate) language: &'a str,
    pub(crate) bundle: &'a Bundle,
    pub(crate) value: String,
    pub(crate) args: FluentArgs<'static>,
}
