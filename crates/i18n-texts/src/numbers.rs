//! How each language writes numbers, which Fluent does not know.

use icu_decimal::input::{Decimal, SignDisplay};
use icu_decimal::options::GroupingStrategy;
use icu_decimal::{DecimalFormatter, DecimalFormatterPreferences};
use icu_locale_core::Locale;

/// Marks of direction, which right-to-left languages put before a sign, and which draw as boxes.
const DIRECTION_MARKS: [char; 3] = ['\u{200e}', '\u{200f}', '\u{61c}'];

/// A language's way to write a number. It holds no formatter, since that is not `Send`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct NumberFormat(DecimalFormatterPreferences);

impl NumberFormat {
    pub(crate) fn of(tag: &str) -> Self {
        // Always the digits 0 to 9, which every font has.
        let locale = format!("{tag}-u-nu-latn").parse().unwrap_or(Locale::UNKNOWN);
        Self(locale.into())
    }

    /// Rewrites a number as Rust prints it, such as `-1250.5`. `NaN` and `inf` stay as they are.
    pub(crate) fn write(&self, plain: &str, is_grouped: bool) -> String {
        let grouping = if is_grouped { GroupingStrategy::Auto } else { GroupingStrategy::Never };
        let Ok(formatter) = DecimalFormatter::try_new(self.0, grouping.into()) else {
            return plain.into();
        };
        let Ok(mut number) = plain.parse::<Decimal>() else { return plain.into() };
        // What rounds to zero has no sign.
        number.apply_sign_display(SignDisplay::Negative);
        formatter.format(&number).to_string().replace(DIRECTION_MARKS, "")
    }
}
