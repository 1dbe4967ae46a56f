use crate::text::languages::{by_scale, nth, strip_suffix_of_number, with_ending, with_rest};
use crate::text::notation::{Links, Notation, Reading};
use crate::text::{ends_in, is_among, letters};

#[rustfmt::skip]
pub(super) const NOTATION: Notation = Notation {
    cardinal,
    count,
    ordinal,
    fraction,
    time_of_day,
    clock_cues: ["la las", "horas h"],
    group_marks: &['.'],
    links: Links {
        minus: "menos", point: "punto", comma: "coma", zero: "cero", and: "y", times: "por",
        score: "a", range: "a", out_of: "de",
    },
    signs: ["y", "más", "igual", "por", "arroba"],
    units: &[
        ("$ usd", "dólar", "dólares"),           ("€ eur", "euro", "euros"),
        ("£ gbp", "libra", "libras"),            ("¥", "yen", "yenes"),
        ("¢", "céntimo", "céntimos"),            ("%", "por ciento", "por ciento"),
        ("°", "grado", "grados"),                ("°c ºc", "grado celsius", "grados celsius"),
        ("ms", "milisegundo", "milisegundos"),   ("s seg", "segundo", "segundos"),
        ("min", "minuto", "minutos"),            ("h", "hora", "horas"),
        ("mm", "milímetro", "milímetros"),       ("cm", "centímetro", "centímetros"),
        ("m", "metro", "metros"),                ("km", "kilómetro", "kilómetros"),
        ("km/h", "kilómetro por hora", "kilómetros por hora"),
        ("m/s", "metro por segundo", "metros por segundo"),
        ("g", "gramo", "gramos"),                ("kg", "kilo", "kilos"),
        ("ml", "mililitro", "mililitros"),       ("l", "litro", "litros"),
        ("kb", "kilobait", "kilobaits"),         ("mb", "megabait", "megabaits"),
        ("gb", "gigabait", "gigabaits"),         ("hz", "hercio", "hercios"),
        ("px", "píxel", "píxeles"),              ("pt pts ptos", "punto", "puntos"),
        ("fps", "imagen por segundo", "imágenes por segundo"),
    ],
    scales: &[("k K", "mil", "mil"), ("M", "millón", "millones")],
    headings: "nivel capítulo acto parte fase mundo ronda oleada episodio libro tomo rango zona \
        piso planta misión vuelta jugador jugadora página sala día turno número sector siglo",
    not_nouns: "de del en con por para contra al entre sobre es ha que más menos",
    abbreviations: &[
        ("sr.", "señor"),    ("sra.", "señora"),   ("srta.", "señorita"), ("dr.", "doctor"),
        ("dra.", "doctora"), ("ud.", "usted"),     ("uds.", "ustedes"),   ("etc.", "etcétera"),
        ("vs.", "contra"),   ("p. ej.", "por ejemplo"), ("aprox.", "aproximadamente"),
        ("nv.", "nivel"),    ("niv.", "nivel"),    ("pts.", "puntos"),    ("máx.", "máximo"),
        ("mín.", "mínimo"),  ("núm.", "número"),   ("n.º", "número"),     ("nº", "número"),
        ("ok", "okey"),      ("ctrl", "control"),  ("esc", "escape"),     ("##", "número"),
        ("cap.#", "capítulo"), ("pág.#", "página"),
    ],
};

/// As far as the end of the noun shows it.
fn is_feminine(noun: &str) -> bool {
    const ENDINGS: &str = "a as ión iones dad dades tud umbre";
    const MASCULINE: &str = "día mapa planeta problema sistema idioma tema programa fantasma \
        pirata enigma cometa avión aviones camión camiones millón";
    const FEMININE: &str = "llave nave torre vez veces noche parte clase base fase calle fuente \
        muerte serie nube flor luz luces cruz cruces mano foto moto señal red mujer imagen imágenes";
    let is_listed = |list| {
        let singulars = [Some(noun), noun.strip_suffix('s'), noun.strip_suffix("es")];
        singulars.into_iter().flatten().any(|singular| is_among(singular, list))
    };
    is_listed(FEMININE) || (ends_in(noun, ENDINGS) && !is_listed(MASCULINE))
}

fn count(number: u64, _: &str, noun: &str) -> String {
    let words = cardinal(number);
    if noun == "por" {
        words
    } else if is_feminine(noun) {
        // Hundreds of millions agree with "millones".
        let (millions, rest) = words.split_at(words.rfind("millones").unwrap_or(0));
        millions.to_owned() + &with_ending(rest, &[("uno", "una")]).replace("ientos", "ientas")
    } else {
        with_ending(&words, &[("veintiuno", "veintiún"), ("uno", "un")])
    }
}

fn ordinal<'a>(number: u64, _: &str, after: &'a str) -> Reading<'a> {
    let suffix = after.strip_prefix('.').unwrap_or(after);
    let words = ordinal_words(number)?;
    if let Some(rest) = strip_suffix_of_number(suffix, "ª ra da ta") {
        let feminine = words.split(' ').map(|word| with_ending(word, &[("o", "a")]));
        return Some((Vec::from_iter(feminine).join(" "), rest));
    }
    let rest = strip_suffix_of_number(suffix, "º er ᵉʳ ro do to")
        .or(suffix.strip_prefix('°').filter(|_| number <= 10))
        .filter(|rest| !rest.starts_with('C'))?;
    let next = letters::split_word(rest.trim_start()).0;
    let leads_noun = next.len() > 1 && !is_among(next, NOTATION.not_nouns);
    let is_short = leads_noun || suffix.starts_with("er");
    Some((if is_short { with_ending(&words, &[("ero", "er")]) } else { words }, rest))
}

fn ordinal_words(number: u64) -> Option<String> {
    const ONES: &str = "primero segundo tercero cuarto quinto sexto séptimo octavo noveno";
    const TENS: &str = "décimo vigésimo trigésimo cuadragésimo quincuagésimo sexagésimo \
        septuagésimo octogésimo nonagésimo centésimo";
    Some(match (number / 10, number % 10) {
        (0, 0) => return None,
        (0, ones) => nth(ONES, ones - 1).to_owned(),
        (tens @ 1..=10, 0) => nth(TENS, tens - 1).to_owned(),
        (tens @ 1..=9, ones) => format!("{} {}", nth(TENS, tens - 1), nth(ONES, ones - 1)),
        // Spanish counts the higher ones.
        _ => cardinal(number),
    })
}

fn fraction(numerator: u64, denominator: u64) -> String {
    let part = nth("medio tercio cuarto quinto sexto séptimo octavo", denominator - 2);
    format!("{} {part}{}", count(numerator, "", part), if numerator > 1 { "s" } else { "" })
}

fn time_of_day(hours: u64, minutes: u64) -> String {
    let hours = count(hours, "", "hora");
    if minutes == 0 { hours } else { format!("{hours} y {}", cardinal(minutes)) }
}

fn cardinal(number: u64) -> String {
    const ONES: &str = "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece \
        catorce quince dieciséis diecisiete dieciocho diecinueve veinte veintiuno veintidós \
        veintitrés veinticuatro veinticinco veintiséis veintisiete veintiocho veintinueve";
    const TENS: &str = "treinta cuarenta cincuenta sesenta setenta ochenta noventa";
    const HUNDREDS: &str = "ciento doscientos trescientos cuatrocientos quinientos seiscientos \
        setecientos ochocientos novecientos";
    const SCALES: &[(u64, &str, &str)] =
        &[(1_000, "mil", "mil"), (1_000_000, "un millón", "millones")];
    match (number, number % 10) {
        (0..30, _) => nth(ONES, number).to_owned(),
        (30..100, 0) => nth(TENS, number / 10 - 3).to_owned(),
        (30..100, ones) => format!("{} y {}", nth(TENS, number / 10 - 3), nth(ONES, ones)),
        (100, _) => "cien".to_owned(),
        (101..1000, _) => with_rest(nth(HUNDREDS, number / 100 - 1), number % 100, cardinal),
        _ => by_scale(number, SCALES, cardinal).replace("uno mil", "ún mil"),
    }
}
