use coinop_synth::{Dialect, Tune};

use crate::measure::*;

fn tune(text: &str) -> Tune {
    text.parse().unwrap_or_else(|error| panic!("{text}: {error}"))
}

fn basic(text: &str) -> Tune {
    Tune::parse_dialect(text, Dialect::Basic).unwrap()
}

/// Each note's semitones from 440 Hz.
fn semitones(tune: &Tune) -> Vec<i32> {
    tune.notes().iter().map(|note| (12.0 * (note.hz / 440.0).log2()).round() as i32).collect()
}

fn held(tune: &Tune) -> Vec<f64> {
    tune.notes().iter().map(|note| note.held_seconds).collect()
}

#[test]
fn the_stated_pitches_and_length_are_heard() {
    assert_near(pitch(during(tune("o4 a").sound().samples(), 0.05..0.4)), 440.0, 0.01);
    assert_near(pitch(during(tune("c").sound().samples(), 0.05..0.4)), 261.63, 0.01);
    assert_eq!(tune("t60 o4 a1 r2 > c4.").seconds(), 7.5);
    assert_eq!(tune("t60 o4 a1 r2 > c4.").sound_at(8_000).frames(), 60_000);
}

#[test]
fn notes_accidentals_octaves_and_numbers_give_their_pitch() {
    assert_eq!(semitones(&tune("c d e f g a b")), [-9, -7, -5, -4, -2, 0, 2]);
    assert_eq!(semitones(&tune("a+ a# a- a++ b+ c- e+")), [1, 1, -1, 2, 3, -10, -4]);
    assert_eq!(semitones(&tune("a > a << a o6 a n48 n57 o0 a")), [0, 12, -12, 24, -9, 0, -48]);
}

#[test]
fn lengths_dots_and_ties_give_their_beats() {
    #[rustfmt::skip]
    let cases = [
        ("c", 1.0), ("c1", 4.0), ("c3", 4.0 / 3.0), ("l12 ccc", 1.0), ("c.", 1.5), ("c2...", 3.75),
        ("l4. c", 1.5), ("l4. c.", 2.25), ("l8. c4", 1.0), ("r p8 r2.", 4.5), ("n48.", 1.5),
        ("c4&c8", 1.5), ("c4^8", 1.5), ("c4&8.", 1.75), ("c^^ d", 4.0), ("c2^c8", 2.5), ("r^8", 1.5),
        ("[c [d]3 ]2", 8.0), ("[c8]", 1.0), ("", 0.0),
    ];
    for (text, beats) in cases {
        assert!((tune(text).beats() - beats).abs() < 1e-12, "{text}");
    }
}

#[test]
fn the_gate_cuts_a_note_but_not_a_tie_or_a_slur() {
    assert_eq!(held(&tune("t60 c q4 c q8 c q1 c")), [0.875, 0.5, 1.0, 0.125]);
    assert_eq!(held(&tune("t60 q4 c&c c^4 c&l8c c4^c4")), [1.0, 1.0, 0.75, 1.0]);
    assert_eq!(held(&tune("t60 q4 c&d c&r c")), [1.0, 0.5, 0.5, 0.5]);
    let sound = tune("t60 q4 c").sound();
    assert!(peak(during(sound.samples(), 0.49..0.5)) > 0.15);
    assert_eq!(peak(during(sound.samples(), 0.515..1.0)), 0.0);
}

#[test]
fn volume_and_instrument_are_heard() {
    let sound = tune("@3 v15 a v5 a v0 a v15 @2 a").sound();
    let level =
        |note: f64, hz| amplitude(during(sound.samples(), note / 2.0 + 0.05..note / 2.0 + 0.4), hz);
    assert_near(level(0.0, 440.0), 0.25, 1e-3);
    assert_near(level(1.0, 440.0), 0.25 / 3.0, 1e-3);
    assert_eq!(level(2.0, 440.0), 0.0);
    assert_near(level(0.0, 880.0), 0.0, 1e-4);
    assert_near(level(3.0, 880.0) / level(3.0, 440.0), 0.5, 1e-3);
}

#[test]
fn voices_start_afresh_share_the_tempo_and_may_be_empty() {
    let tune = tune("MML@o5 l2 a t60 a,,a a a a;");
    assert_eq!((tune.channels(), tune.seconds()), (3, 3.0));
    let notes: Vec<_> = tune.notes().iter().map(|it| (it.channel, it.seconds, it.hz)).collect();
    #[rustfmt::skip]
    assert_eq!(notes, [
        (0, 0.0, 880.0), (2, 0.0, 440.0), (2, 0.5, 440.0), (0, 1.0, 880.0), (2, 1.0, 440.0), (2, 2.0, 440.0),
    ]);
}

#[test]
fn case_spaces_comments_and_wrappers_change_nothing() {
    for text in [
        "T140 L8 C+ E, G",
        "\u{feff}t 140 | l 8\r\n\r\nc + e ,\tg\r\n",
        "# title\nt140 // quick, and\nl8 /* [ */ c# e\n  # not a sharp\n, g //",
        "\u{feff}# title\r\nmml@t140l8c+e,g;\n",
        "MML@t140l8c+e;\nMML@g;",
    ] {
        assert_eq!(tune(text), tune("t140l8c+e,g"), "{text:?}");
    }
}

#[test]
fn the_basic_dialect_reads_play_strings() {
    assert_eq!(semitones(&basic("O2 A N34 N0 N1 O4 A")), [0, 0, -33, 24]);
    assert_eq!(semitones(&basic("A O6 >>> A O0 < A")), [24, 48, -24]);
    assert_eq!(held(&basic("MB T60; C MS C ML C MN C; MF")), [0.875, 0.75, 1.0, 0.875]);
    assert_eq!(basic("T60 N0 P2 L8 N34.").seconds(), 3.75);
    assert_eq!(basic("C..").seconds(), 1.125);
    assert_eq!(basic("T60 P4... N34..").seconds(), 3.375 + 2.25);
    assert_eq!(basic("C P0 D"), basic("C D"));
    assert!(Tune::parse_dialect(&format!("C{}", ".".repeat(9_999)), Dialect::Basic).is_err());
}

#[test]
fn an_error_shows_line_column_and_what_was_expected() {
    #[rustfmt::skip]
    let cases = [
        ("c d\r\n e x",   "line 2, column 4: expected a note (`a` to `g`), a rest or a command, found `x`"),
        ("/* é */ t0",    "line 1, column 10: expected a tempo from 1 to 9999, found 0"),
        ("c0",            "line 1, column 2: expected a length from 1 to 9999, found 0"),
        ("l",             "line 1, column 2: expected a length from 1 to 9999, found the end"),
        ("v16",           "line 1, column 2: expected a volume from 0 to 15, found 16"),
        ("q9",            "line 1, column 2: expected a gate from 1 to 8, found 9"),
        ("o99999999999",  "line 1, column 2: expected an octave from 0 to 9, found 99999999999"),
        ("c [d, e]",      "line 1, column 3: expected a `]` to close this `[`"),
        ("c]",            "line 1, column 2: expected a `[` before this `]`"),
        ("&c",            "line 1, column 1: expected a note before this tie"),
        ("[c>]9",         "line 1, column 2: expected a note in the octaves 0 to 9"),
        ("c /* d",        "line 1, column 3: expected a note (`a` to `g`), a rest or a command, found a comment"),
        ("c; d",          "line 1, column 2: expected `,` between voices"),
        ("MML@c; d",      "line 1, column 8: expected nothing after the `;`"),
        ("[[[c]999]999]", "line 1, column 9: expected at most 1000000 notes"),
        ("[[[]999]999]9", "line 1, column 8: expected at most 1000000 notes"),
        ("t1 [c1]99",     "line 1, column 7: expected at most 3 hours, found 6.6"),
    ];
    for (text, message) in cases {
        let error = Tune::parse(text).unwrap_err().to_string();
        assert!(error.starts_with(message), "{text}: {error}");
    }
    assert!(Tune::parse(&"[".repeat(99_999)).unwrap_err().to_string().contains("32 deep"));
    assert!(Tune::parse(&",".repeat(99_999)).unwrap_err().to_string().contains("64 voices"));
}
