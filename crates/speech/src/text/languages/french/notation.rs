use crate::text::languages::{by_scale, nth, strip_suffix_of_number, with_ending, with_rest};
use crate::text::notation::{Links, Notation, Reading};
use crate::text::{ends_in, is_among};

#[rustfmt::skip]
pub(super) const NOTATION: Notation = Notation {
    cardinal,
    count,
    ordinal,
    fraction,
    time_of_day,
    clock_cues: ["à vers est dès avant après jusqu'à", "heures h"],
    group_marks: &[],
    links: Links {
        minus: "moins", point: "point", comma: "virgule", zero: "zéro", and: "et", times: "fois",
        score: "à", range: "à", out_of: "sur",
    },
    signs: ["et", "plusse", "égale", "par", "arobase"],
    units: &[
        ("$ usd", "dollar", "dollars"),          ("€ eur", "euro", "euros"),
        ("£ gbp", "livre", "livres"),            ("¥", "yène", "yènes"),
        ("¢", "centime", "centimes"),            ("%", "pour cent", "pour cent"),
        ("°", "degré", "degrés"),                ("°c", "degré celsiusse", "degrés celsiusse"),
        ("ms", "milli seconde", "milli secondes"), ("s sec", "seconde", "secondes"),
        ("min mn", "minute", "minutes"),         ("h", "heure", "heures"),
        ("mm", "millimètre", "millimètres"),     ("cm", "centimètre", "centimètres"),
        ("m", "mètre", "mètres"),                ("km", "kilomètre", "kilomètres"),
        ("km/h", "kilomètre heure", "kilomètres heure"),
        ("m/s", "mètre par seconde", "mètres par seconde"),
        ("g", "gramme", "grammes"),              ("kg", "kilo", "kilos"),
        ("ml", "millilitre", "millilitres"),     ("l", "litre", "litres"),
        ("ko", "kilo octet", "kilo octets"),     ("mo", "méga octet", "méga octets"),
        ("go", "giga octet", "giga octets"),     ("hz", "hèrtz", "hèrtz"),
        ("px", "pixel", "pixels"),               ("pt pts", "point", "points"),
        ("fps ips", "image par seconde", "images par seconde"),
    ],
    scales: &[("k K", "mille", "mille"), ("M", "million", "millions")],
    headings: "niveau chapitre acte partie étape monde manche vague épisode livre tome rang phase \
        zone étage mission tour joueur joueuse page salle jour numéro secteur",
    not_nouns: "et ou sur de du des en par pour contre dans est au plus moins",
    abbreviations: &[
        ("m.^", "monsieur"),   ("mme", "madame"),      ("mlle", "mademoiselle"), ("dr.", "docteur"),
        ("st", "saint"),       ("ste", "sainte"),      ("etc.", "ètcétéra"),     ("vs.", "contre"),
        ("p. ex.", "par exemple"), ("env.", "environ"), ("niv.", "niveau"),      ("nv.", "niveau"),
        ("pts", "points"),     ("svp", "s'il vous plaît"), ("ok", "okay"),       ("ctrl", "contrôle"),
        ("maj", "majuscule"),  ("n°", "numéro"),       ("nº", "numéro"),         ("##", "numéro"),
        ("chap.#", "chapitre"), ("max.#", "maximum"),  ("min.#", "minimum"),
    ],
};

/// As far as the end of the noun shows it.
fn is_feminine(noun: &str) -> bool {
    const ENDINGS: &str = "e tion sion xion té son";
    const MASCULINE_ENDINGS: &str =
        "age ège isme ème mètre litre gramme ime aire ffre stre ble cle";
    const MASCULINE: &str = "monde groupe casque disque masque risque piège rêve siècle arbre \
        ordre nombre titre membre fantôme royaume véhicule pirate garde homme prince navire \
        dialogue mode code score verre crâne squelette zombie missile poisson buisson poison côté";
    const FEMININE: &str = "clé clef fois main nuit mort fleur couleur erreur forêt dent eau peau \
        croix voix noix souris mer part page image cage plage table cible boucle victime";
    let singular = noun.strip_suffix('s').unwrap_or(noun);
    let is_masculine = ends_in(singular, MASCULINE_ENDINGS) || is_among(singular, MASCULINE);
    is_among(noun, FEMININE)
        || is_among(singular, FEMININE)
        || (ends_in(singular, ENDINGS) && !is_masculine)
}

fn count(number: u64, _: &str, noun: &str) -> String {
    let words = cardinal(number);
    if is_feminine(noun) { with_ending(&words, &[("un", "une")]) } else { words }
}

fn ordinal<'a>(number: u64, _: &str, after: &'a str) -> Reading<'a> {
    let suffixed = |suffixes| strip_suffix_of_number(after, suffixes);
    let irregular = match number {
        1 => [("premier", "er ᵉʳ"), ("première", "re ère ere ʳᵉ")].as_slice(),
        2 => &[("second", "nd"), ("seconde", "de nde")],
        _ => &[],
    };
    let found = irregular.iter().find_map(|(word, it)| Some(((*word).to_owned(), suffixed(it)?)));
    found.or_else(|| suffixed("e ème eme è ᵉ").map(|rest| (ordinal_words(number), rest)))
}

fn ordinal_words(number: u64) -> String {
    const ENDINGS: &[(&str, &str)] =
        &[("cinq", "cinquième"), ("neuf", "neuvième"), ("e", "ième"), ("", "ième")];
    with_ending(&cardinal(number), ENDINGS)
}

fn fraction(numerator: u64, denominator: u64) -> String {
    let part = match denominator {
        2..=4 => nth("demi tiers quart", denominator - 2).to_owned(),
        _ => ordinal_words(denominator),
    };
    format!("{} {part}", cardinal(numerator))
}

fn time_of_day(hours: u64, minutes: u64) -> String {
    let minutes = if minutes == 0 { String::new() } else { count(minutes, "", "minute") };
    format!("{} heure {minutes}", count(hours, "", "heure"))
}

fn cardinal(number: u64) -> String {
    const ONES: &str = "zéro un deux trois quatre cinq six sept huit neuf dix onze douze treize \
        quatorze quinze seize dissète dizuit dizneuf";
    const TENS: &str = "vingt trente quarante cinquante soixante soixante";
    const SCALES: &[(u64, &str, &str)] = &[
        (100, "cent", "cent"),
        (1_000, "mille", "mille"),
        (1_000_000, "un million", "millions"),
        (1_000_000_000, "un milliard", "milliards"),
    ];
    match number {
        0..20 => nth(ONES, number).to_owned(),
        20..80 => {
            let rest = if number < 60 { number % 10 } else { number - 60 };
            // The t of vingt is heard before a unit.
            let tens =
                if (21..30).contains(&number) { "vinte" } else { nth(TENS, number / 10 - 2) };
            let and = if rest % 10 == 1 { " et" } else { "" };
            with_rest(&format!("{tens}{and}"), rest, cardinal)
        }
        80..100 => with_rest("quatre vingt", number - 80, cardinal),
        _ => by_scale(number, SCALES, cardinal),
    }
}
