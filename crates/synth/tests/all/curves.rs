use coinop_sound::{Bits, Sound};
use coinop_synth::{Curve, Library, Piece};

use crate::measure::*;

/// Two seconds in which the controller `level` is the output.
pub(crate) const POINTS: &str = r#"
length = 88200
bits = 8
sources = [{ kind = "sound", sound = "one", loop = true, volume = "level" }]

[controllers]
level = [
    { seconds = 0.2, value = 0.2 },
    { seconds = 0.6, value = 1 },
    { at = 0.5, value = 0.5, piece = "hold" },
    { seconds = 1.4, value = 0.1, piece = "smooth" },
    { seconds = 1.4, value = 0.8 },
]"#;

pub(crate) fn library() -> Library {
    Library::new().sound("one", &Sound::mono([1.0; 100], 44_100))
}

fn assert_levels(sound: &Sound, levels: &[(f64, f64)]) {
    for &(seconds, level) in levels {
        // A level lags by the 3 ms over which it glides.
        assert_near(sound.samples()[((seconds + 0.004) * RATE) as usize], level, 0.005);
    }
}

#[test]
fn a_controller_follows_points_in_time_with_lines_holds_smooth_pieces_and_jumps() {
    let synthesizer = library().parse(POINTS).unwrap();
    assert_eq!(synthesizer.bits(), Bits::Eight);
    let sound = synthesizer.sound();
    assert_levels(
        &sound,
        &[(0.1, 0.2), (0.3, 0.4), (0.5, 0.8), (0.7, 1.0), (0.99, 1.0), (1.02, 0.497)],
    );
    assert_levels(
        &sound,
        &[(1.1, 0.5 - 0.4 * 5.0 / 32.0), (1.2, 0.3), (1.39, 0.1), (1.42, 0.8), (1.99, 0.8)],
    );
}

#[test]
fn a_link_and_a_running_controller_take_points_too() {
    let link =
        r#"{ controller = "level", curve = [{ at = 0.5, value = 0 }, { at = 1, value = 0.5 }] }"#;
    let (controllers, source) =
        library().parse(&POINTS.replace("\"level\"", link)).unwrap().start();
    let points = [(0.0, 0.4, Piece::Hold), (0.25, 0.75, Piece::Hold), (0.5, 1.0, Piece::Hold)];
    controllers.set("level", Curve::through(&points).unwrap()).unwrap();
    assert_levels(&Sound::render(source, usize::MAX), &[(0.4, 0.0), (0.9, 0.25), (1.5, 0.5)]);
    assert_eq!(Curve::through(&[points[1], points[0]]), None);
}

#[test]
fn a_wrong_point_is_named_with_its_place() {
    let many = "{ at = 0, value = 0 },".repeat(60) + "{ seconds = 0.2";
    #[rustfmt::skip]
    let cases = [
        ("= 0.6",           "= 0.1",            "line 9, controllers.level[1]: this point comes before"),
        ("= 0.6",           "= 6",              "level[1].seconds: expected a number from 0 to 2, found 6"),
        ("at = 0.5",        "at = 2",           "level[2].at: expected a number from 0 to 1, found 2"),
        ("at = 0.5",        "at = 0.5, seconds = 1", "level[2].at: unknown key `at`"),
        ("value = 1 ",      "value = 3 ",       "controllers.level: 3 is outside the range 0 to 1"),
        ("\"hold\"",        "\"jump\"",         "unknown name `jump`; expected `straight`, `smooth` or `hold`"),
        ("{ seconds = 0.2", &many,              "expected 1 to 64 points"),
        ("\"level\"",       "{ controller = 'level', curve = [{ seconds = 1 }] }", "unknown key `seconds`"),
    ];
    for (good, bad, message) in cases {
        let error = library().parse(&POINTS.replacen(good, bad, 1)).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
