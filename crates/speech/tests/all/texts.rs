use coinop_speech::Language::{self, *};
use coinop_speech::{Phrase, Voice};

fn read(text: &str, language: Language) -> String {
    Phrase::from_text(text, language).to_string()
}

#[test]
fn each_language_has_its_spelling_and_stress() {
    #[rustfmt::skip]
    let words = [
        (English, "knight",    "n ay1 t"),
        (English, "shaped",    "sh ey1 p t"),
        (English, "station",   "s t ey1 sh ah n"),
        (English, "zorblax",   "z ao1 r b l ah k s"),
        (English, "yes",       "y eh1 s"),
        (English, "exit",      "eh1 g z ih t"),
        (German,  "gelten",    "g eh1 lc t ax n"),
        (German,  "Spiel",     "sh pp i1 lc"),
        (German,  "Bücher",    "b ue1 hy ax"),
        (German,  "Nacht",     "n a1 kh t"),
        (German,  "beenden",   "b ax q eh1 n d ax n"),
        (French,  "bonjour",   "b on zh u1 rh"),
        (French,  "oiseaux",   "w a z o1"),
        (French,  "les amis",  "lc e z / a m i1"),
        (French,  "que",       "kk ax1"),
        (Spanish, "guitarra",  "g i tt a1 rr a"),
        (Spanish, "jugar",     "kh u g a1 dx"),
        (Spanish, "música",    "m u1 s i kk a"),
        (Italian, "gnocchi",   "ny o1 kk kk i"),
        (Italian, "titolo",    "tt i1 tt o lc o"),
        (Italian, "città",     "ch i tt tt a1"),
        (Italian, "giocare",   "jh o kk a1 dx e"),
    ];
    for (language, word, phonemes) in words {
        assert_eq!(read(word, language), phonemes, "{word}");
    }
}

#[test]
fn numbers_and_signs_are_read_as_their_words() {
    #[rustfmt::skip]
    let pairs = [
        (English, "0",             "zero"),
        (English, "1,250",         "one thousand two hundred fifty"),
        (English, "3000017",       "three million seventeen"),
        (English, "-3.05",         "minus three point zero five"),
        (English, "007",           "zero zero seven"),
        (English, "21st 12th 40th", "twenty first twelfth fortieth"),
        (English, "$5 or 80%",     "five dollars or eighty percent"),
        (English, "level 1-2",     "level one two"),
        (English, "Dr. Who",       "doctor who"),
        (German,  "1.021",         "ein tausend ein und zwanzig"),
        (German,  "1,5 %",         "eins komma fünf prozent"),
        (French,  "71",            "soixante et onze"),
        (French,  "2\u{202f}095",  "deux mille quatre-vingt-quinze"),
        (Spanish, "100 135",       "cien ciento treinta y cinco"),
        (Spanish, "21.500",        "veintiún mil quinientos"),
        (Italian, "2038",          "due mila trentòtto"),
    ];
    for (language, digits, words) in pairs {
        assert_eq!(read(digits, language), read(words, language), "{digits}");
    }
}

#[test]
fn small_words_are_weak_except_at_the_end() {
    assert_eq!(read("the cat, the end", English), "dh ah / k ae1 t , dh iy / eh1 n d");
    assert_eq!(read("at it at", English), "ae t / ih t / ae1 t");
}

#[test]
fn letters_and_abbreviations_are_spelled() {
    assert_eq!(read("F2", English), "eh1 f / t uw1");
    assert_eq!(read("my CPU", English), "m ay2 / s iy2 / p iy2 / y uw1");
    assert_eq!(read("plan A now", English), "p l ae1 n / ey1 / n aw1");
    assert_eq!(read("GO ON", English), read("go on", English));
    for language in Language::ALL {
        let mut names: Vec<_> = ('A'..='Z').map(|c| read(&c.to_string(), *language)).collect();
        names.retain(|name| !name.is_empty());
        names.sort();
        names.dedup();
        assert_eq!(names.len(), 26, "{language:?}");
    }
}

#[test]
fn text_as_people_type_it_reads_like_clean_text() {
    assert_eq!(
        read("\u{feff}  Zoe\u{308}’s\r\nCAFE\u{301} !!", French),
        read("zoë's café!", French)
    );
    assert_eq!(read("Łukasz", English), read("lukasz", English));
}

#[test]
fn what_has_no_sound_is_left_out() {
    for language in Language::ALL {
        for text in ["", " \n", "🚕🎉", "…?!", "東京"] {
            assert_eq!(Phrase::from_text(text, *language), Phrase::default(), "{text}");
        }
        assert_eq!(read("taxi 🚕 taxi", *language), read("taxi taxi", *language));
    }
}

#[test]
fn a_page_of_text_is_spoken_whole() {
    let sentence = "The quick brown fox jumps over the lazy dog. ";
    let [one, page] = [1, 60].map(|count| {
        Voice::MAN.say(&Phrase::from_text(&sentence.repeat(count), English), 1.0).unwrap()
    });
    assert_eq!(page.timings().len(), 60 * one.timings().len());
}

/// A rule with a mistyped phoneme would panic, and only on the rare word that it fits.
#[test]
fn every_rule_has_phonemes_that_exist() {
    for language in ["english", "german", "french", "spanish", "italian"] {
        let path = format!("{}/src/text/languages/{language}.rules", env!("CARGO_MANIFEST_DIR"));
        for rule in std::fs::read_to_string(path).unwrap().split([';', '\n']) {
            let (_, phonemes) = rule.trim().split_once(' ').unwrap_or_default();
            assert!(Phrase::parse(&phonemes.replace('<', "")).is_ok(), "{language}: {rule}");
        }
    }
}

#[test]
fn a_language_is_found_by_its_tag() {
    assert_eq!(Language::from_tag("DE_ch.UTF-8"), Some(German));
    assert_eq!(Language::from_tag("fr-CA"), Some(French));
    assert_eq!(Language::from_tag("del"), None);
}
