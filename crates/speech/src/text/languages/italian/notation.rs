use crate::text::languages::{by_scale, nth, strip_suffix_of_number, with_ending};
use crate::text::notation::{Links, Notation, Reading};
use crate::text::{ends_in, is_among, letters};

#[rustfmt::skip]
pub(super) const NOTATION: Notation = Notation {
    cardinal,
    count,
    ordinal,
    fraction,
    time_of_day,
    clock_cues: ["le alle dalle ore", ""],
    group_marks: &['.'],
    links: Links {
        minus: "meno", point: "punto", comma: "vìrgola", zero: "zero", and: "e", times: "per",
        score: "a", range: "a", out_of: "su",
    },
    signs: ["e", "più", "uguale", "per", "chiòcciola"],
    units: &[
        ("$ usd", "dollaro", "dollari"),         ("€ eur", "èuro", "èuro"),
        ("£ gbp", "sterlina", "sterline"),       ("¥", "yen", "yen"),
        ("¢", "centesimo", "centesimi"),         ("%", "per cento", "per cento"),
        ("°", "grado", "gradi"),                 ("°c", "grado celsius", "gradi celsius"),
        ("ms", "millisecondo", "millisecondi"),  ("s sec", "secondo", "secondi"),
        ("min", "minuto", "minuti"),             ("h", "ora", "ore"),
        ("mm", "millimetro", "millimetri"),      ("cm", "centimetro", "centimetri"),
        ("m", "metro", "metri"),                 ("km", "chilometro", "chilometri"),
        ("km/h", "chilometro orario", "chilometri orari"),
        ("m/s", "metro al secondo", "metri al secondo"),
        ("g", "grammo", "grammi"),               ("kg", "chilo", "chili"),
        ("ml", "millìlitro", "millìlitri"),      ("l", "litro", "litri"),
        ("kb", "chilobàit", "chilobàit"),        ("mb", "megabàit", "megabàit"),
        ("gb", "gigabàit", "gigabàit"),          ("hz", "èrz", "èrz"),
        ("px", "pìxel", "pìxel"),                ("pt pti", "punto", "punti"),
        ("fps", "fotogramma al secondo", "fotogrammi al secondo"),
    ],
    scales: &[("k K", "mille", "mila"), ("M mln", "milione", "milioni")],
    headings: "livello capitolo atto parte fase mondo round ondata episodio libro volume rango \
        zona piano missione giro giocatore giocatrice pagina stanza giorno turno numero settore",
    not_nouns: "di del della in con per su da al tra fra contro ha che più meno",
    abbreviations: &[
        ("sig.ra", "signora"), ("sig.", "signor"),    ("dott.", "dottor"),  ("dr.", "dottor"),
        ("prof.", "professor"), ("ecc.", "eccètera"), ("vs.", "contro"),    ("ad es.", "ad esempio"),
        ("liv.", "livello"),   ("lv.", "livello"),    ("ok", "okay"),       ("ctrl", "còntrol"),
        ("n.#", "numero"),     ("n°#", "numero"),     ("nr.#", "numero"),   ("##", "numero"),
        ("cap.#", "capitolo"), ("pag.#", "pagina"),   ("max.#", "massimo"), ("min.#", "minimo"),
    ],
};

/// As far as the end of the noun shows it.
fn is_feminine(noun: &str) -> bool {
    const MASCULINE: &str = "pianeta problema sistema tema programma fantasma pirata enigma \
        pilota fotogramma";
    const FEMININE: &str = "chiave nave torre notte parte classe base fase rete luce croce morte \
        serie mano foto moto auto arte voce pelle carne stagione";
    is_among(noun, FEMININE)
        || (ends_in(noun, "a à zione sione trice udine") && !is_among(noun, MASCULINE))
}

fn count(number: u64, _: &str, noun: &str) -> String {
    let second = noun.chars().nth(1);
    let is_cluster = noun.starts_with('s') && second.is_some_and(|c| !letters::is_vowel(c));
    let needs_vowel = is_cluster || noun.starts_with(['z', 'x']) || noun.starts_with("gn");
    match number {
        1 if is_feminine(noun) && !noun.starts_with(letters::is_vowel) => "una".to_owned(),
        1 if !needs_vowel && noun != "per" => "un".to_owned(),
        _ => cardinal(number),
    }
}

fn ordinal<'a>(number: u64, before: &str, after: &'a str) -> Reading<'a> {
    let words = ordinal_word(number);
    if let Some(rest) = after.strip_prefix('ª') {
        return Some((with_ending(&words, &[("o", "a")]), rest));
    }
    // Most keyboards have only the sign for degrees.
    let is_rank = number <= 10 || is_among(before, "il al del nel dal sei");
    let rest = strip_suffix_of_number(after, if is_rank { "º °" } else { "º" })?;
    (!rest.starts_with(['C', 'F']) && number > 0).then_some((words, rest))
}

fn ordinal_word(number: u64) -> String {
    const FIRST: &str = "primo secondo terzo quarto quinto sèsto sèttimo ottavo nòno decimo";
    if (1..=10).contains(&number) {
        return nth(FIRST, number - 1).to_owned();
    }
    let mut stem: String =
        cardinal(number).chars().map(|c| letters::plain(c).unwrap_or(c)).collect();
    if !ends_in(&stem, "tre sei") {
        stem.pop();
    }
    stem + "èsimo"
}

fn fraction(numerator: u64, denominator: u64) -> String {
    let part = if denominator == 2 { "mezzo".to_owned() } else { ordinal_word(denominator) };
    let plural = with_ending(&part, &[("o", "i")]);
    format!("{} {}", count(numerator, "", "pezzo"), if numerator > 1 { plural } else { part })
}

fn time_of_day(hours: u64, minutes: u64) -> String {
    let hours = if hours == 1 { "una".to_owned() } else { cardinal(hours) };
    if minutes == 0 { hours } else { format!("{hours} e {}", cardinal(minutes)) }
}

/// With accents where the stress is not the usual one.
fn cardinal(number: u64) -> String {
    const ONES: &str = "zèro uno due tré quattro cinque sèi sètte òtto nòve dièci ùndici dódici \
        trédici quattórdici quìndici sédici diciassètte diciòtto diciannòve";
    const TENS: &str = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "cènto", "cènto"),
        (1_000, "mille", "mila"),
        (1_000_000, "un milione", "milioni"),
        (1_000_000_000, "un miliardo", "miliardi"),
    ];
    match number {
        0..20 => nth(ONES, number).to_owned(),
        20..100 => match (nth(TENS, number / 10 - 2), number % 10) {
            (tens, 0) => tens.to_owned(),
            (tens, ones @ (1 | 8)) => format!("{}{}", &tens[..tens.len() - 1], nth(ONES, ones)),
            (tens, ones) => format!("{tens}{}", nth(ONES, ones)),
        },
        _ => by_scale(number, SCALES, cardinal),
    }
}
