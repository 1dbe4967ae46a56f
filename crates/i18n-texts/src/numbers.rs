//! How each language writes numbers, which Fluent does not know.

use fixed_decimal::{Decimal, Sign, SignedRoundingMode, UnsignedRoundingMode};
use fluent::types::{
    FluentNumber, FluentNumberCurrencyDisplayStyle, FluentNumberOptions, FluentNumberStyle,
};
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale_core::Locale;

use crate::units::{self, Units};

/// Fluent's plural rules overflow on numbers with many more digits than these.
pub(crate) const MAX_DECIMALS: usize = 9;

/// Marks of direction, which right-to-left languages put before a sign, and which draw as boxes.
const DIRECTION_MARKS: [char; 3] = ['\u{200e}', '\u{200f}', '\u{61c}'];

/// A language's way to write a number. It holds no formatter, since that is not `Send`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberFormat {
    preferences: DecimalFormatterPreferences,
    units: Units,
}

impl NumberFormat {
    pub(crate) fn of(tag: &str) -> Self {
        // Always the digits 0 to 9, which every font has.
        let locale = format!("{tag}-u-nu-latn").parse().unwrap_or(Locale::UNKNOWN);
        Self { preferences: locale.into(), units: Units::of(tag) }
    }

    pub(crate) fn integer(&self, integer: i128) -> String {
        self.plain(&integer.into(), true)
    }

    /// `NaN` and `inf` stay as Rust prints them.
    pub(crate) fn write(&self, FluentNumber { value, options }: &FluentNumber) -> String {
        let (fewest, most) = decimals(options);
        let shift = shift(options);
        let Some(mut number) = rounded(*value, most + shift) else { return value.to_string() };
        number.multiply_pow10(shift as i16);
        number.trim_start();
        number.trim_end();
        number.pad_start(options.minimum_integer_digits.unwrap_or(1).min(21) as i16);
        number.pad_end(-(fewest as i16));

        // What rounds to zero has no sign.
        let is_negative = *value < 0.0 && !number.is_zero();
        let sign = if is_negative { self.minus() } else { String::new() };
        let digits = self.plain(&number.with_sign(Sign::None), options.use_grouping);
        match currency(options) {
            Some(code) if options.currency_display == FluentNumberCurrencyDisplayStyle::Symbol => {
                self.units.money(&sign, &digits, &self.units.symbol(&code))
            }
            Some(code) => self.units.money(&sign, &digits, &code),
            None if options.style == FluentNumberStyle::Percent => {
                self.units.percent(&sign, &digits)
            }
            None => sign + &digits,
        }
    }

    fn minus(&self) -> String {
        self.integer(-1).replace('1', "")
    }

    fn plain(&self, number: &Decimal, is_grouped: bool) -> String {
        let grouping = if is_grouped { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        match DecimalFormatter::try_new(self.preferences, grouping.into()) {
            Ok(formatter) => formatter.format(number).to_string().replace(DIRECTION_MARKS, ""),
            Err(_) => number.to_string(),
        }
    }
}

/// The code of the currency, if the number is an amount of one.
fn currency(options: &FluentNumberOptions) -> Option<String> {
    let code = options.currency.as_ref()?;
    (options.style == FluentNumberStyle::Currency).then(|| code.to_ascii_uppercase())
}

/// How many places the decimal point moves when the number is shown.
pub(crate) fn shift(options: &FluentNumberOptions) -> usize {
    if options.style == FluentNumberStyle::Percent { 2 } else { 0 }
}

/// The fewest and the most decimals to show.
pub(crate) fn decimals(options: &FluentNumberOptions) -> (usize, usize) {
    let (fewest, most) = match currency(options).map(|code| units::currency_decimals(&code)) {
        Some(decimals) => (decimals, decimals),
        None if options.style == FluentNumberStyle::Percent => (0, 0),
        None => (0, 3),
    };
    let most = options.maximum_fraction_digits.unwrap_or(most);
    let fewest = options.minimum_fraction_digits.unwrap_or(fewest.min(most)).min(MAX_DECIMALS);
    (fewest, most.clamp(fewest, MAX_DECIMALS))
}

pub(crate) fn round(value: f64, decimals: usize) -> f64 {
    rounded(value, decimals).and_then(|number| number.to_string().parse().ok()).unwrap_or(value)
}

/// As `Intl.NumberFormat` does, it rounds the shortest decimal form, and halves away from zero.
fn rounded(value: f64, decimals: usize) -> Option<Decimal> {
    let mode = SignedRoundingMode::Unsigned(UnsignedRoundingMode::HalfExpand);
    let number: Decimal = value.to_string().parse().ok()?;
    Some(number.rounded_with_mode(-(decimals as i16), mode))
}
