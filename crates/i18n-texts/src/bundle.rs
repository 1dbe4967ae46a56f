//! Fluent, set up for a screen: no isolation marks, and numbers as the language writes them.

use fluent::types::{FluentNumber, FluentNumberOptions};
use fluent::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use unic_langid::LanguageIdentifier;

use crate::numbers::NumberFormat;

pub(crate) type Bundle = fluent::concurrent::FluentBundle<FluentResource>;

/// Fluent's plural rules overflow on numbers with many more digits than these.
const MAX_DECIMALS: usize = 9;
pub(crate) const MAX_EXACT: f64 = 1e15;

pub(crate) fn new(tag: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(format));
    bundle.add_function("NUMBER", number).expect("a new bundle has no functions");
    bundle
}

/// `NUMBER()`. It rounds, so that the plural form agrees with the digits that are shown.
fn number<'a>(positional: &[FluentValue<'a>], named: &FluentArgs) -> FluentValue<'a> {
    let Some(FluentValue::Number(given)) = positional.first() else {
        return positional.first().cloned().unwrap_or(FluentValue::Error);
    };
    let mut options = given.options.clone();
    options.merge(named);
    let (fewest, most) = decimals(&options);
    if options.minimum_fraction_digits.is_some() {
        options.minimum_fraction_digits = Some(fewest);
    }
    FluentNumber::new(round(given.value, most), options).into()
}

/// A number as an argument, with no more decimals than Fluent can take.
pub(crate) fn argument(value: f64) -> FluentValue<'static> {
    round(value, MAX_DECIMALS).into()
}

fn round(value: f64, decimals: usize) -> f64 {
    format!("{value:.decimals$}").parse().unwrap_or(value)
}

/// The fewest and the most decimals to show.
fn decimals(options: &FluentNumberOptions) -> (usize, usize) {
    let fewest = options.minimum_fraction_digits.unwrap_or(0).min(MAX_DECIMALS);
    (fewest, options.maximum_fraction_digits.unwrap_or(3).clamp(fewest, MAX_DECIMALS))
}

pub(crate) fn write_number(number: &FluentNumber, format: &NumberFormat) -> String {
    let FluentNumber { value, options } = number;
    let (fewest, most) = decimals(options);
    let digits = format!("{:.most$}", value.abs());
    let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
    let fraction = format!("{:0<fewest$}", fraction.trim_end_matches('0'));
    let width = options.minimum_integer_digits.unwrap_or(1).min(21);
    let sign = if *value < 0.0 { "-" } else { "" };
    let plain = format!("{sign}{whole:0>width$}.{fraction}");
    format.write(plain.trim_end_matches('.'), options.use_grouping)
}

fn format(value: &FluentValue, language: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    language.with_try_get((), |format| write_number(number, format)).ok()
}

// The memoizer is a formatter's only way to learn its bundle's language.
impl Memoizable for NumberFormat {
    type Args = ();
    type Error = std::convert::Infallible;

    fn construct(language: LanguageIdentifier, (): ()) -> Result<Self, Self::Error> {
        Ok(Self::of(&language.to_string()))
    }
}
