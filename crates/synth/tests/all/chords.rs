use coinop_synth::{Chords, Tune};

fn played(chords: &str, figure: &str, lowest: u8) -> Tune {
    Chords::parse(chords).unwrap().play(figure, 1, lowest).unwrap()
}

#[test]
fn a_figure_is_the_tune_that_one_would_write_out() {
    for (chords, figure, lowest, written) in [
        ("C | Am", "1358T", 48, "c e g >c e <a >c e a >c"),
        ("Bb7 f#m7b5", "1-7.", 36, "o3 b-^4 >a- r o3 f+^4 >e r"),
        ("Csus4\r\nCdim7 Caug Cmaj7", "357", 48, "f g >c< e- g- a e g+ >c< e g b"),
    ] {
        let written = Tune::parse(written).unwrap();
        let tune = played(chords, figure, lowest);
        assert_eq!((tune.notes(), tune.beats()), (written.notes(), written.beats()), "{chords}");
    }
}

#[test]
fn a_whole_chord_stays_within_one_octave() {
    for (chord, expected) in [("F", [45, 48, 53]), ("G7", [47, 50, 53])] {
        let notes = played(chord, "x", 43).notes();
        let number = |hz: f32| 57 + (12.0 * (hz / 440.0).log2()).round() as i32;
        let mut numbers: Vec<_> = notes.iter().map(|note| number(note.hz)).collect();
        numbers.sort();
        assert_eq!(numbers, expected);
    }
}

#[test]
fn a_mistake_is_named_with_its_place() {
    let error = |chords| Chords::parse(chords).unwrap_err().to_string();
    assert!(error("C  Hm").starts_with("line 1, column 4: expected a root"));
    assert!(error("C\nF | GM7").starts_with("line 2, column 5: \"M7\" is no kind of chord"));
    assert!(error("Cé").starts_with("line 1, column 1: \"é\" is no kind of chord"));
    let wrong_step = Chords::parse("C").unwrap().play("1 2", 1, 48).unwrap_err().to_string();
    assert!(wrong_step.starts_with("line 1, column 3: expected `1`"), "{wrong_step}");
}
