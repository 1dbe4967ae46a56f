use coinop_speech::{Phoneme, Phrase};

#[test]
fn case_spacing_and_a_byte_order_mark_do_not_matter() {
    let clean = Phrase::parse("g eh1 t / r eh1 d iy , g ow1 !").unwrap();
    assert_eq!(Phrase::parse("\u{feff}G EH1 T/r\tEh1 d iy0,\r\n\r\n g ow1!\n"), Ok(clean.clone()));
    assert_eq!(clean.to_string(), "g eh1 t / r eh1 d iy , g ow1 !");
}

#[test]
fn an_error_quotes_the_symbol_and_its_place() {
    for (arpabet, message) in [
        ("g xx t", "unknown phoneme `xx` at character 3"),
        ("t1 aa", "unknown phoneme `t1` at character 1"),
        ("aa aa3", "unknown phoneme `aa3` at character 4"),
        ("aa\u{a0}é1", "unknown phoneme `é1` at character 4"),
        ("1", "unknown phoneme `1` at character 1"),
    ] {
        assert_eq!(Phrase::parse(arpabet).unwrap_err().to_string(), message);
    }
}

#[test]
fn every_phoneme_is_found_by_its_name() {
    for phoneme in Phoneme::ALL {
        assert_eq!(Phoneme::named(&phoneme.name().to_uppercase()), Some(*phoneme));
    }
    assert_eq!(Phoneme::named("aa1"), None);
}

#[test]
fn phrases_join_as_words() {
    let [go, now] = ["g ow1", "n aw1 !"].map(|arpabet| Phrase::parse(arpabet).unwrap());
    assert_eq!(go.clone().then(&now).to_string(), "g ow1 / n aw1 !");
    assert_eq!(go.clone().pause().then(&now).pause().to_string(), "g ow1 , n aw1 !");
    assert_eq!(Phrase::default().pause().then(&go).then(&Phrase::default()), go);
}

#[test]
fn an_accent_lasts_until_the_next_and_ends_with_its_phrase() {
    let parse = |arpabet| Phrase::parse(arpabet).unwrap();
    assert_eq!(parse("[en] [fr] [DE] y aa1 , [de] y aa1 [it]").to_string(), "[de] y aa1 , y aa1");
    assert_eq!(parse("[de] y aa1").then(&parse("n ow1")).to_string(), "[de] y aa1 / [en] n ow1");
    let error = Phrase::parse("[fi] a").unwrap_err();
    assert_eq!(error.to_string(), "unknown phoneme `[fi]` at character 1");
}
