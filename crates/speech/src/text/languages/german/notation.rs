use crate::text::languages::{by_scale, nth, with_ending};
use crate::text::notation::{Links, Notation, Reading};
use crate::text::{ends_in, is_among, letters};

#[rustfmt::skip]
pub(super) const NOTATION: Notation = Notation {
    cardinal,
    count,
    ordinal,
    fraction,
    time_of_day,
    clock_cues: ["um ab bis gegen seit", "uhr"],
    group_marks: &['.', '\'', '’'],
    links: Links {
        minus: "minus", point: "punkt", comma: "komma", zero: "null", and: "und", times: "mal",
        score: "zu", range: "bis", out_of: "von",
    },
    signs: ["und", "plus", "gleich", "mal", "ätt"],
    units: &[
        ("$ usd", "dollar", "dollar"),           ("€ eur", "euro", "euro"),
        ("£ gbp", "pfund", "pfund"),             ("¥", "jenn", "jenn"),
        ("¢ ct", "ßent", "ßent"),                ("%", "prozent", "prozent"),
        ("°", "grad", "grad"),                   ("°c", "grad celsius", "grad celsius"),
        ("ms", "millisekunde", "millisekunden"), ("s sek", "sekunde", "sekunden"),
        ("min", "minute", "minuten"),            ("h std", "stunde", "stunden"),
        ("mm", "millimeter", "millimeter"),      ("cm", "zentimeter", "zentimeter"),
        ("m", "meter", "meter"),                 ("km", "kilometer", "kilometer"),
        ("km/h", "kilometer pro stunde", "kilometer pro stunde"),
        ("m/s", "meter pro sekunde", "meter pro sekunde"),
        ("g", "gramm", "gramm"),                 ("kg", "kilogramm", "kilogramm"),
        ("ml", "milliliter", "milliliter"),      ("l", "liter", "liter"),
        ("kb", "kilobait", "kilobait"),          ("mb", "megabait", "megabait"),
        ("gb", "gigabait", "gigabait"),          ("hz", "herz", "herz"),
        ("px", "pixel", "pixel"),                ("pkt", "punkt", "punkte"),
        ("mio", "million", "millionen"),         ("fps", "bild pro sekunde", "bilder pro sekunde"),
    ],
    scales: &[("k K", "tausend", "tausend"), ("M mio", "million", "millionen")],
    headings: "level stufe kapitel akt teil welt runde welle folge band rang phase zone etage \
        mission spieler spielerin seite raum tag zug platz nummer sektor klasse",
    not_nouns: "und oder von zu bis in im an am auf aus für mit gegen ist hat war wird mal",
    abbreviations: &[
        ("dr.", "doktor"),        ("prof.", "professor"),    ("hr.", "herr"),       ("nr.", "nummer"),
        ("z. b.", "zum beispiel"), ("z.b.", "zum beispiel"), ("d. h.", "das heißt"), ("d.h.", "das heißt"),
        ("usw.", "und so weiter"), ("bzw.", "beziehungsweise"), ("ca.", "zirka"),   ("vs.", "gegen"),
        ("inkl.", "inklusive"),   ("lv.", "level"),          ("lvl.", "level"),     ("pkt.", "punkte"),
        ("ok", "okay"),           ("strg", "steuerung"),     ("esc", "eßkehp"),     ("##", "nummer"),
        ("max.#", "maximal"),     ("min.#", "mindestens"),   ("kap.#", "kapitel"),
    ],
};

const BEFORE_DATIVE: &str = "mit nach bei von zu aus seit in vor ab";
const BEFORE_ACCUSATIVE: &str = "für um gegen ohne durch hast habe hat haben erhältst bekommst";

#[derive(PartialEq)]
enum Gender {
    Masculine,
    Feminine,
    Neuter,
}

/// As far as the end of the noun shows it.
fn gender(noun: &str) -> Gender {
    const NEUTER: &str = "chen lein ment um leben level spiel ziel mal jahr stück teil herz tor \
        schwert schiff haus feld bild gold auto buch tier kind item rennen ende auge gebäude \
        prozent gramm pfund holz eisen blatt boot dorf land wort zimmer rätsel geschenk";
    const FEMININE: &str = "e ung heit keit schaft ion tät ik ur ei erin zeit welt tür burg nacht \
        hand stadt uhr zahl fahrt kugel insel mauer person kraft frau wand bahn tat wahl schlacht";
    if ends_in(noun, NEUTER) || noun == "ei" {
        Gender::Neuter
    } else if ends_in(noun, FEMININE) && !ends_in(noun, "drache name junge riese löwe hase käse")
    {
        Gender::Feminine
    } else {
        Gender::Masculine
    }
}

fn count(number: u64, before: &str, noun: &str) -> String {
    let one = match gender(noun) {
        _ if number != 1 || noun == "uhr" => "ein",
        Gender::Feminine if is_among(before, BEFORE_DATIVE) => "einer",
        Gender::Feminine => "eine",
        _ if is_among(before, BEFORE_DATIVE) => "einem",
        Gender::Masculine if is_among(before, BEFORE_ACCUSATIVE) => "einen",
        _ => "ein",
    };
    with_ending(&cardinal(number), &[("eins", one)])
}

/// A dot makes an ordinal after an article, or before a noun at the start of a clause. Elsewhere it
/// ends a sentence.
fn ordinal<'a>(number: u64, before: &str, after: &'a str) -> Reading<'a> {
    let rest = after.strip_prefix('.').filter(|rest| !rest.starts_with(char::is_numeric))?;
    let noun = letters::normalize(letters::split_word(rest.trim_start()).0);
    let ending = match (before, gender(&noun)) {
        _ if is_among(before, "am im zum zur vom beim den dem des deinen deinem deiner") => "en",
        ("der", Gender::Feminine) => "en",
        _ if is_among(before, "der die das ins deine jede jeder jedes") => "e",
        _ if !is_among(before, "dein mein ein als") && !before.is_empty() => return None,
        _ if noun.is_empty() || is_among(&noun, NOTATION.not_nouns) => return None,
        (_, Gender::Masculine) => "er",
        (_, Gender::Feminine) => "e",
        (_, Gender::Neuter) => "es",
    };
    Some((ordinal_stem(number) + ending, rest))
}

fn ordinal_stem(number: u64) -> String {
    const ENDINGS: &[(&str, &str)] =
        &[("eins", "erst"), ("drei", "dritt"), ("sieben", "siebt"), ("acht", "acht"), ("", "t")];
    match number % 100 {
        1..20 => with_ending(&cardinal(number), ENDINGS),
        _ => cardinal(number) + "st",
    }
}

fn fraction(numerator: u64, denominator: u64) -> String {
    let part = if denominator == 2 { "halb".to_owned() } else { ordinal_stem(denominator) + "el" };
    format!("{} {part}", count(numerator, "", "teil"))
}

fn time_of_day(hours: u64, minutes: u64) -> String {
    let minutes = if minutes == 0 { String::new() } else { cardinal(minutes) };
    format!("{} uhr {minutes}", count(hours, "", "uhr"))
}

/// In several words, so that the rules see each part as they would alone.
fn cardinal(number: u64) -> String {
    const ONES: &str = "null eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf \
        dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn";
    const TENS: &str = "zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "ein hundert", "hundert"),
        (1_000, "ein tausend", "tausend"),
        (1_000_000, "eine million", "millionen"),
        (1_000_000_000, "eine milliarde", "milliarden"),
    ];
    match (number, number % 10) {
        (0..20, _) => nth(ONES, number).to_owned(),
        (20..100, 0) => nth(TENS, number / 10 - 2).to_owned(),
        (20..100, ones) => format!("{} und {}", nth(ONES, ones), nth(TENS, number / 10 - 2)),
        _ => by_scale(number, SCALES, cardinal),
    }
    .replace("eins ", "ein ")
}
