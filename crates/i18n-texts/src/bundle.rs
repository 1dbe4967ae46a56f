//! Fluent, set up for a screen: no isolation marks, and numbers as the language writes them.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use fluent::types::FluentNumber;
use fluent::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::Entry;
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use crate::language::{self, AMERICAN, ENGLISH};
use crate::numbers::{self, MAX_DECIMALS, NumberFormat};
use crate::{TextFile, exact, limits};

pub(crate) type Bundle = fluent::concurrent::FluentBundle<Arc<FluentResource>>;

/// Fluent's plural rules overflow on much larger numbers.
pub(crate) const MAX_EXACT: f64 = 1e15;

/// A parsed file.
pub(crate) struct Layer {
    language: String,
    resource: Arc<FluentResource>,
}

impl Layer {
    pub(crate) fn of(file: &TextFile) -> Option<Self> {
        let language = file.language()?;
        let source = file.source();
        if limits::past_limits(&source).is_some() {
            return None;
        }
        let resource = FluentResource::try_new(exact::rewrite(source));
        Some(Self { language, resource: Arc::new(resource.unwrap_or_else(|(good, _)| good)) })
    }
}

/// A bundle for each language. Those in the language of `region` write numbers as it does.
pub(crate) fn by_language(layers: &[Layer], region: Option<&str>) -> BTreeMap<String, Bundle> {
    let is_american_english = is_american_english(layers);
    let mut bundles = BTreeMap::new();
    for Layer { language, resource } in layers {
        let tag = if is_american_english && language == AMERICAN { ENGLISH } else { language };
        let locale = region.filter(|region| language::base(region) == language::base(tag));
        let bundle = bundles.entry(tag.into()).or_insert_with(|| new(locale.unwrap_or(tag)));
        bundle.add_resource_overriding(resource.clone());
    }
    bundles
}

/// Whether `en-US` is the original, as its own messages show, rather than a variant of `en`.
fn is_american_english(layers: &[Layer]) -> bool {
    let ids = |tag: &str| -> BTreeSet<&str> {
        let layers = layers.iter().filter(|layer| layer.language == tag);
        let entries = layers.flat_map(|layer| layer.resource.entries());
        let ids = entries.filter_map(|entry| match entry {
            Entry::Message(message) => Some(message.id.name),
            _ => None,
        });
        ids.collect()
    };
    !ids(AMERICAN).is_subset(&ids(ENGLISH))
}

fn new(locale: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(locale.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format));
    bundle.add_function("NUMBER", number).expect("a new bundle has no functions");
    bundle.add_function(exact::FUNCTION, exact::select).expect("its name is another");
    bundle
}

/// `NUMBER()`. It rounds, so that the plural form agrees with the digits that are shown.
pub(crate) fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::Number(given)) = positional.first() else {
        return positional.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut options = given.options.clone();
    options.merge(named);
    let (fewest, most) = numbers::decimals(&options);
    if options.minimum_fraction_digits.is_some() || fewest > 0 {
        options.minimum_fraction_digits = Some(fewest);
    }
    let value = numbers::round(given.value, most + numbers::shift(&options));
    FluentNumber::new(value, options).into()
}

/// A number as an argument, with no more decimals than Fluent can take.
pub(crate) fn argument(value: f64) -> FluentValue<'static> {
    numbers::round(value, MAX_DECIMALS).into()
}

fn format(value: &FluentValue, language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    language.with_try_get((), |format: &NumberFormat| format.write(number)).ok()
}

// The memoizer is a formatter's only way to learn its bundle's language.
impl Memoizable for NumberFormat {
    type Args = ();
    type Error = std::convert::Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Self::Error> {
        Ok(Self::of(&language.to_string()))
    }
}
