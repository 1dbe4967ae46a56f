//! Text as games write it reads like the same text written out in words.

use coinop_speech::Language::{self, *};
use coinop_speech::Phrase;

fn check(language: Language, pairs: &[(&str, &str)]) {
    let read = |text| Phrase::from_text(text, language).to_string();
    let wrong = pairs.iter().filter(|(written, words)| read(written) != read(words));
    let wrong = Vec::from_iter(wrong.map(|(written, words)| (written, read(written), read(words))));
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
#[rustfmt::skip]
fn english_amounts() {
    check(English, &[
        ("0",              "zero"),
        ("1,250",          "one thousand two hundred fifty"),
        ("10 000",         "ten thousand"),
        ("Level 3 100",    "level three one hundred"),
        ("3000017",        "three million seventeen"),
        ("-3.05",          "minus three point zero five"),
        (".5",             "point five"),
        ("Wait...5",       "wait. five"),
        ("007",            "zero zero seven"),
        ("21st 12th 40th", "twenty first twelfth fortieth"),
        ("the 1980s",      "the nineteen eighties"),
        ("$4.50",          "four dollars and fifty cents"),
        ("$1 or 80%",      "one dollar or eighty percent"),
        ("-$0.99",         "minus ninety nine cents"),
        ("£3.20",          "three pounds twenty"),
        ("$1.5M",          "one point five million dollars"),
        ("10k gold",       "ten thousand gold"),
        ("1 m, 5s",        "one meter, five seconds"),
        ("90 km/h",        "ninety kilometers per hour"),
        ("5 min. left",    "five minutes left"),
        ("3 men",          "three men"),
        ("x2, 3x",         "times two, three times"),
        ("4 x 3",          "four by three"),
    ]);
}

#[test]
#[rustfmt::skip]
fn english_times_and_pairs() {
    check(English, &[
        ("1:05",       "one oh five"),
        ("10:30 pm",   "ten thirty p m"),
        ("at 9:00",    "at nine o'clock"),
        ("2:00, 0:45", "two minutes, forty five seconds"),
        ("1:02:03",    "one hour two minutes three seconds"),
        ("1:23.4",     "one twenty three point four"),
        ("3-2",        "three to two"),
        ("5 -3",       "five minus three"),
        ("5-3=2",      "five minus three equals two"),
        ("Level 1-2",  "level one two"),
        ("Wave 2: 50", "wave two, fifty"),
        ("3/4 full",   "three quarters full"),
        ("1½ km",      "one and one half kilometers"),
        ("Lap 2/3",    "lap two out of three"),
        ("45/100",     "forty five out of one hundred"),
        ("1/2/30",     "one two thirty"),
    ]);
}

#[test]
#[rustfmt::skip]
fn english_roman_numerals_and_abbreviations() {
    check(English, &[
        ("Level IV",         "level four"),
        ("Chapter I begins", "chapter one begins"),
        ("ACT XIX",          "act nineteen"),
        ("Henry VIII",       "henry eight"),
        ("Dr. Who vs. Max",  "doctor who versus max"),
        ("No. 5, #1",        "number five, number one"),
        ("No. Go",           "no . go"),
        ("St. Ann, Elm St.", "saint ann, elm street"),
        ("Lv.7",             "level seven"),
    ]);
    let read = |text| Phrase::from_text(text, English).to_string();
    assert_eq!(read("50 HP"), "f ih1 f t iy / ey2 ch / p iy1");
    assert_eq!(read("a level I like"), "ah / l eh1 v ah l / ay1 / l ay1 k");
    assert_eq!(read("Size XL"), "s ay1 z / eh2 k s / eh1 l");
}

#[test]
#[rustfmt::skip]
fn german() {
    check(German, &[
        ("1.021",            "ein tausend ein und zwanzig"),
        ("1,5 %",            "eins komma fünf prozent"),
        ("2 €",              "zwei euro"),
        ("1 Münze, 1 Punkt", "eine münze, ein punkt"),
        ("mit 1 Leben",      "mit einem leben"),
        ("Level 1 beginnt",  "level eins beginnt"),
        ("3. Platz",         "dritter platz"),
        ("in der 2. Runde",  "in der zweiten runde"),
        ("am 20. Tag",       "am zwanzigsten tag"),
        ("Du hast 3. Los",   "du hast drei. los"),
        ("1:30 Uhr",         "ein uhr dreißig"),
        ("3:2",              "drei zu zwei"),
        ("5-10 Meter",       "fünf bis zehn meter"),
        ("2/3",              "zwei drittel"),
        ("z. B. Kapitel II", "zum beispiel kapitel zwei"),
    ]);
}

#[test]
#[rustfmt::skip]
fn french() {
    check(French, &[
        ("71",           "soixante et onze"),
        ("2\u{202f}095", "deux mille quatre vingt quinze"),
        ("4,50 €",       "quatre euros et cinquante centimes"),
        ("1 vie, 1 mur", "une vie, un mur"),
        ("31 pièces",    "trente et une pièces"),
        ("1er, 1re, 9e", "premier, première, neuvième"),
        ("10h30",        "dix heures trente"),
        ("à 1:00",       "à une heure"),
        ("3/4",          "trois quarts"),
        ("M. Martin",    "monsieur martin"),
    ]);
}

#[test]
#[rustfmt::skip]
fn spanish() {
    check(Spanish, &[
        ("100, 135",        "cien, ciento treinta y cinco"),
        ("21.500",          "veintiún mil quinientos"),
        ("1 vida, 1 día",   "una vida, un día"),
        ("200 monedas",     "doscientas monedas"),
        ("21 puntos",       "veintiún puntos"),
        ("1 de 3",          "uno de tres"),
        ("3.º, 1.er nivel", "tercero, primer nivel"),
        ("2.ª vuelta",      "segunda vuelta"),
        ("a las 10:30",     "a las diez y treinta"),
        ("Sr. Gil, 90°",    "señor gil, noventa grados"),
    ]);
}

#[test]
#[rustfmt::skip]
fn italian() {
    check(Italian, &[
        ("2038",            "due mila trentòtto"),
        ("1 vita, 1 punto", "una vita, un punto"),
        ("1 scudo",         "uno scudo"),
        ("1° posto, 2ª",    "primo posto, seconda"),
        ("20º, 90°",        "ventèsimo, novanta gradi"),
        ("alle 10:30",      "alle dièci e trenta"),
        ("2/3",             "due terzi"),
    ]);
}
