use crate::text::languages::{by_scale, nth, strip_suffix_of_number, with_ending, with_rest};
use crate::text::notation::{Links, Notation, Reading};

#[rustfmt::skip]
pub(super) const NOTATION: Notation = Notation {
    cardinal,
    count: |number, _, _| cardinal(number),
    ordinal,
    fraction,
    time_of_day,
    clock_cues: ["at until till by from since before after is it's", "o'clock"],
    group_marks: &[','],
    links: Links {
        minus: "minus", point: "point", comma: "", zero: "oh", and: "and", times: "times",
        score: "to", range: "to", out_of: "out of",
    },
    signs: ["and", "plus", "equals", "by", "at"],
    units: &[
        ("$ usd", "dollar", "dollars"),         ("€ eur", "euro", "euros"),
        ("£ gbp", "pound", "pounds"),           ("¥", "yen", "yen"),
        ("¢", "cent", "cents"),                 ("%", "percent", "percent"),
        ("°", "degree", "degrees"),             ("°c", "degree celsius", "degrees celsius"),
        ("°f", "degree fahrenheit", "degrees fahrenheit"),
        ("ms", "millisecond", "milliseconds"),  ("s sec secs", "second", "seconds"),
        ("min mins", "minute", "minutes"),      ("h hr hrs", "hour", "hours"),
        ("mm", "millimeter", "millimeters"),    ("cm", "centimeter", "centimeters"),
        ("m", "meter", "meters"),               ("km", "kilometer", "kilometers"),
        ("ft", "foot", "feet"),                 ("yd yds", "yard", "yards"),
        ("mi", "mile", "miles"),                ("mph", "mile per hour", "miles per hour"),
        ("km/h kph", "kilometer per hour", "kilometers per hour"),
        ("m/s", "meter per second", "meters per second"),
        ("g", "gram", "grams"),                 ("kg", "kilogram", "kilograms"),
        ("lb lbs", "pound", "pounds"),          ("oz", "ounce", "ounces"),
        ("ml", "milliliter", "milliliters"),    ("l", "liter", "liters"),
        ("kb", "kilobyte", "kilobytes"),        ("mb", "megabyte", "megabytes"),
        ("gb", "gigabyte", "gigabytes"),        ("hz", "hertz", "hertz"),
        ("px", "pixel", "pixels"),              ("pt pts", "point", "points"),
        ("fps", "frame per second", "frames per second"),
    ],
    scales: &[
        ("k K thousand", "thousand", "thousand"), ("M million", "million", "million"),
        ("bn billion", "billion", "billion"),
    ],
    headings: "level chapter act part stage world round wave episode book volume tier rank phase \
        zone floor mission quest lap player page room day turn slot sector mark war class season",
    not_nouns: "and or to in on at of for",
    abbreviations: &[
        ("mr.", "mister"),     ("mrs.", "missus"),     ("ms.", "miz"),           ("dr.", "doctor"),
        ("prof.", "professor"), ("capt.", "captain"),  ("sgt.", "sergeant"),     ("lt.", "lieutenant"),
        ("jr.", "junior"),     ("st.^", "saint"),      ("mt.", "mount"),         ("vs.", "versus"),
        ("etc.", "et cetera"), ("e.g.", "for example"), ("i.e.", "that is"),     ("approx.", "approximately"),
        ("lv.", "level"),      ("lvl.", "level"),      ("dmg.", "damage"),       ("atk.", "attack"),
        ("qty.", "quantity"),  ("pts.", "points"),     ("avg.", "average"),      ("exp.", "experience"),
        ("ok", "okay"),        ("ctrl", "control"),    ("cmd", "command"),       ("esc", "escape"),
        ("no.#", "number"),    ("##", "number"),       ("ch.#", "chapter"),      ("vol.#", "volume"),
        ("max.#", "max"),      ("min.#", "minimum"),   ("st.", "street"),
    ],
};

fn cardinal(number: u64) -> String {
    const ONES: &str = "zero one two three four five six seven eight nine ten eleven twelve \
        thirteen fourteen fifteen sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "one hundred", "hundred"),
        (1_000, "one thousand", "thousand"),
        (1_000_000, "one million", "million"),
        (1_000_000_000, "one billion", "billion"),
    ];
    match number {
        0..20 => nth(ONES, number).to_owned(),
        20..100 => with_rest(nth(TENS, number / 10 - 2), number % 10, cardinal),
        _ => by_scale(number, SCALES, cardinal),
    }
}

fn nth_word(number: u64) -> String {
    #[rustfmt::skip]
    const ENDINGS: &[(&str, &str)] = &[
        ("one", "first"), ("two", "second"), ("three", "third"), ("ve", "fth"), ("ght", "ghth"),
        ("nine", "ninth"), ("y", "ieth"), ("", "th"),
    ];
    with_ending(&cardinal(number), ENDINGS)
}

fn ordinal<'a>(number: u64, before: &str, after: &'a str) -> Reading<'a> {
    if before == "the"
        && let Some(rest) = strip_suffix_of_number(after, "s 's")
    {
        // A decade, as in "the 1980s".
        let century = if number > 100 { cardinal(number / 100) } else { String::new() };
        let decade = cardinal(number % 100).strip_suffix('y')?.to_owned() + "ies";
        return Some((format!("{century} {decade}"), rest));
    }
    let rest = strip_suffix_of_number(after, "st nd rd th")?;
    Some((nth_word(number), rest))
}

fn fraction(numerator: u64, denominator: u64) -> String {
    let part = match denominator {
        2 => "half".to_owned(),
        4 => "quarter".to_owned(),
        _ => nth_word(denominator),
    };
    format!("{} {part}{}", cardinal(numerator), if numerator > 1 { "s" } else { "" })
}

fn time_of_day(hours: u64, minutes: u64) -> String {
    match minutes {
        0 => format!("{} o'clock", cardinal(hours)),
        1..10 => format!("{} oh {}", cardinal(hours), cardinal(minutes)),
        _ => format!("{} {}", cardinal(hours), cardinal(minutes)),
    }
}
