use coinop_speech::{Language, Phrase};

fn read(text: &str) -> String {
    Phrase::from_english(text).to_string()
}

#[test]
fn words_sound_as_the_dictionary_has_them() {
    for (word, phonemes) in [
        ("aaa", "t r ih2 p ah l ey1"),
        ("Colonel", "k er1 n ah l"),
        ("don’t", "d ow1 n t"),
        ("café", "k ah f ey1"),
        ("internationalization", "ih2 n t er n ae2 sh ah n ah l ih z ey1 sh ah n"),
        ("yacht", "y aa1 t"),
        ("zywicki", "z ih w ih1 k iy"),
    ] {
        assert_eq!(read(word), phonemes);
    }
}

#[test]
fn a_known_word_takes_an_ending() {
    assert_eq!(read("yacht's"), "y aa1 t s");
    assert_eq!(read("quiche's"), "k iy1 sh ih z");
}

#[test]
fn other_words_go_by_the_rules() {
    for word in ["aaaaab", "zorblax", "zzzyx"] {
        assert_eq!(Phrase::from_english(word), Phrase::from_text(word, Language::English));
    }
}

#[test]
fn the_word_before_tells_a_verb_from_its_twin() {
    assert_eq!(read("Close it, too close!"), "k l ow1 z / ih1 t , t uw1 / k l ow1 s !");
}

#[test]
fn the_packed_file_is_under_a_megabyte() {
    assert!(include_bytes!("../../data/cmudict.bin").len() < 1_000_000);
}
