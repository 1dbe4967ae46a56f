use coinop_speech::Language::{self, *};
use coinop_speech::{Phrase, Voice};

/// Without the tag of its accent.
fn read(text: &str, language: Language) -> String {
    Phrase::from_text(text, language).to_string().replace(&format!("[{}] ", language.tag()), "")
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
        (German,  "Bücher",    "b ue1 hy er"),
        (German,  "Nacht",     "n a1 kh t"),
        (German,  "beenden",   "b ax q eh1 n d ax n"),
        (French,  "bonjour",   "b on zh u1 rh"),
        (French,  "oiseaux",   "w a z o1"),
        (French,  "que",       "kk ax1"),
        (Spanish, "guitarra",  "g i tt a1 rr a"),
        (Spanish, "jugar",     "kh u g a1 dx"),
        (Spanish, "música",    "m u1 s i kk a"),
        (Spanish, "árbol",     "a1 dx b o lc"),
        (Italian, "figlio",    "f i1 ly ly o"),
        (Italian, "parlano",   "pp a1 dx lc a n o"),
        (Italian, "aiutami",   "a y u1 tt a m i"),
        (Italian, "l'isola",   "lc i1 z o lc a"),
        (Italian, "titolo",    "tt i1 tt o lc o"),
        (Italian, "città",     "ch i tt tt a1"),
        (Italian, "giocare",   "jh o kk a1 dx e"),
    ];
    for (language, word, phonemes) in words {
        assert_eq!(read(word, language), phonemes, "{word}");
    }
}

#[test]
fn german_compounds_sound_like_their_parts() {
    #[rustfmt::skip]
    let words = [
        ("Spielstand", "sh pp i1 lc sh tt a2 n t"),
        ("Waldweg",    "v a1 lc t v e2 k"),
        ("Hausecke",   "hh aw1 s q eh2 k ax"),
        ("ausgesucht", "aw1 s g ax z u2 kh t"),
        ("verstehen",  "f er sh tt e1 ax n"),
        ("geben",      "g e1 b ax n"),
    ];
    for (word, phonemes) in words {
        assert_eq!(read(word, German), phonemes, "{word}");
    }
}

#[test]
fn the_end_of_a_french_word_depends_on_its_neighbours() {
    #[rustfmt::skip]
    let phrases = [
        ("les amis",      "lc e z / a m i1"),
        ("les héros",     "lc e / e rh o1"),
        ("c'est un ami",  "s eh tt / in n / a m i1"),
        ("vont-ils",      "v on1 tt / i1 lc"),
        ("ils attendent", "i lc z / a tt an1 d"),
        ("un moment",     "in / m ao m an1"),
        ("six, six ans",  "s i1 s , s i1 z / an1"),
        ("quatre vies",   "kk a1 tt rh ax / v i1"),
        ("six vies",      "s i1 / v i1"),
    ];
    for (text, phonemes) in phrases {
        assert_eq!(read(text, French), phonemes, "{text}");
    }
}

#[test]
fn an_english_word_with_two_readings_goes_by_its_neighbours() {
    for (text, phonemes) in [
        ("3 lives left", "l ay1 v z"),
        ("The king lives here", "l ih1 v z"),
        ("Record: 500", "r eh1 k er d"),
        ("Record your run", "r ih k ao1 r d"),
        ("Records", "r eh1 k er d z"),
        ("Progress", "p r aa1 g r eh2 s"),
        ("Wind", "w ih1 n d"),
        ("Wind the clock", "w ay1 n d"),
        ("Desert", "d eh1 z er t"),
        ("They desert", "d ih z er1 t"),
        ("Close", "k l ow1 z"),
        ("Close call", "k l ow1 s"),
        ("You have read it", "r eh1 d"),
    ] {
        assert!(read(text, English).contains(phonemes), "{text}");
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
        let path =
            format!("{}/src/text/languages/{language}/spelling.rules", env!("CARGO_MANIFEST_DIR"));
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
