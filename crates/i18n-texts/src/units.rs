//! Where each language puts the signs of percent and currency. The facts are those of Unicode's
//! locale data (CLDR 48), whose own formatters would be too heavy for a web game.

use crate::language;

const NO_BREAK_SPACE: &str = "\u{a0}";

/// A language, its patterns for percent and currency, and its symbols of currencies.
/// `#` is the number, `-` the place of its sign, `¤` the symbol and `_` a no-break space.
#[rustfmt::skip]
const FORMS: &[(&str, &str, &str, &str)] = &[
    ("ar",      "-#%",  "-#_¤", "USD=US$ EUR=€ GBP=UK£ JPY=JP¥"),
    ("bg",      "-#%",  "-#_¤", "USD=щ.д. EUR=€"),
    ("ca",      "-#_%", "-#_¤", "EUR=€ GBP=£ JPY=¥"),
    ("cs",      "-#_%", "-#_¤", "USD=US$ EUR=€ GBP=£ JPY=JP¥ CZK=Kč"),
    ("da",      "-#_%", "-#_¤", "USD=US$ EUR=€ GBP=£ JPY=JP¥ DKK=kr."),
    ("de",      "-#_%", "-#_¤", "USD=$ EUR=€ GBP=£ JPY=¥"),
    ("el",      "-#%",  "-#_¤", "USD=$ EUR=€ GBP=£ JPY=JP¥"),
    ("en",      "-#%",  "-¤#",  "USD=$ EUR=€ GBP=£ JPY=¥ AUD=A$ BRL=R$ CAD=CA$ CNY=CN¥ INR=₹ KRW=₩ MXN=MX$"),
    ("en-AU",   "-#%",  "-¤#",  "AUD=$"),
    ("en-CA",   "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥ CAD=$"),
    ("en-GB",   "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥"),
    ("en-IN",   "-#%",  "-¤#",  "USD=$ EUR=€ GBP=£ JPY=JP¥ INR=₹"),
    ("en-NZ",   "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥ NZD=$"),
    ("es",      "-#_%", "-#_¤", "USD=US$ EUR=€"),
    ("es-419",  "-#%",  "-¤#",  ""),
    ("es-MX",   "-#%",  "-¤#",  "MXN=$"),
    ("es-US",   "-#%",  "-¤#",  "USD=$ JPY=¥"),
    ("fi",      "-#_%", "-#_¤", "USD=$ EUR=€ GBP=£ JPY=¥"),
    ("fr",      "-#_%", "-#_¤", "USD=$US EUR=€ GBP=£GB"),
    ("fr-CA",   "-#_%", "-#_¤", "USD=$_US EUR=€ GBP=£ JPY=¥ CAD=$"),
    ("he",      "-#%",  "-#_¤", "USD=$ EUR=€ GBP=£ JPY=¥ ILS=₪"),
    ("hi",      "-#%",  "-¤#",  "USD=$ EUR=€ GBP=£ JPY=JP¥ INR=₹"),
    ("hr",      "-#_%", "-#_¤", "EUR=€"),
    ("hu",      "-#%",  "-#_¤", "JPY=¥ HUF=Ft"),
    ("id",      "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥ IDR=Rp"),
    ("it",      "-#%",  "-#_¤", "EUR=€ GBP=£"),
    ("ja",      "-#%",  "-¤#",  "USD=$ EUR=€ GBP=£ JPY=￥"),
    ("ko",      "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥ KRW=₩"),
    ("nb",      "-#_%", "-#_¤", "EUR=€ GBP=£ NOK=kr"),
    ("nl",      "-#%",  "¤_-#", "USD=US$ EUR=€ GBP=£ JPY=JP¥"),
    ("nn",      "-#_%", "-#_¤", "EUR=€ NOK=kr"),
    ("pl",      "-#%",  "-#_¤", "EUR=€ PLN=zł"),
    ("pt",      "-#%",  "-¤_#", "USD=US$ EUR=€ GBP=£ JPY=JP¥ BRL=R$"),
    ("pt-PT",   "-#%",  "-#_¤", "USD=US$ EUR=€ GBP=£ JPY=JP¥"),
    ("ro",      "-#_%", "-#_¤", ""),
    ("ru",      "-#_%", "-#_¤", "USD=$ EUR=€ GBP=£ JPY=¥ RUB=₽"),
    ("sk",      "-#_%", "-#_¤", "EUR=€"),
    ("sv",      "-#_%", "-#_¤", "USD=US$ EUR=€ SEK=kr"),
    ("th",      "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=¥ THB=฿"),
    ("tr",      "-%#",  "-¤#",  "USD=$ EUR=€ GBP=£ JPY=¥ TRY=₺"),
    ("uk",      "-#%",  "-#_¤", "JPY=¥ UAH=₴"),
    ("vi",      "-#%",  "-#_¤", "USD=US$ EUR=€ GBP=£ JPY=¥ VND=₫"),
    ("zh",      "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=JP¥ CNY=¥"),
    ("zh-Hant", "-#%",  "-¤#",  "USD=US$ EUR=€ GBP=£ JPY=¥ TWD=$"),
];

/// A language's way to write a percentage or an amount of money.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Units {
    percent: &'static str,
    currency: &'static str,
    symbols: &'static str,
}

impl Units {
    pub(crate) fn of(tag: &str) -> Self {
        let mut tags = language::widening(tag).into_iter();
        match tags.find_map(|tag| FORMS.iter().find(|form| form.0 == tag)) {
            Some(&(_, percent, currency, symbols)) => Self { percent, currency, symbols },
            None => Self { percent: "-#%", currency: "-¤_#", symbols: "" },
        }
    }

    pub(crate) fn percent(&self, sign: &str, digits: &str) -> String {
        fill(self.percent, sign, digits)
    }

    /// The symbol of a currency, or else its code.
    pub(crate) fn symbol(&self, code: &str) -> String {
        let mut symbols = self.symbols.split(' ').filter_map(|entry| entry.split_once('='));
        let found = symbols.find(|(known, _)| *known == code);
        found.map_or(code.into(), |(_, symbol)| symbol.replace('_', NO_BREAK_SPACE))
    }

    pub(crate) fn money(&self, sign: &str, digits: &str, symbol: &str) -> String {
        // A letter never touches a digit: `$5`, but `CHF 5`.
        let spaced = if symbol.ends_with(char::is_alphabetic) { "¤_#" } else { "¤#" };
        fill(&self.currency.replace("¤#", spaced), sign, digits).replace('¤', symbol)
    }
}

fn fill(pattern: &str, sign: &str, digits: &str) -> String {
    pattern.replace('_', NO_BREAK_SPACE).replace('-', sign).replace('#', digits)
}

/// How many decimals an amount of this currency has.
pub(crate) fn currency_decimals(code: &str) -> usize {
    const WHOLE: &str = "AFN ALL BIF CLP COP DJF GNF HUF IDR IQD IRR ISK JPY KMF KPW KRW LAK LBP \
                         MGA MMK PKR PYG RWF SLL SOS SYP UGX VND VUV XAF XOF XPF YER";
    match code {
        "BHD" | "JOD" | "KWD" | "LYD" | "OMR" | "TND" => 3,
        _ if WHOLE.split(' ').any(|whole| whole == code) => 0,
        _ => 2,
    }
}
