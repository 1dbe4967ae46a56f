use coinop_synth::Drum::{self, *};
use coinop_synth::{Error, Tune};

use crate::measure::*;

fn centre(drum: Drum) -> f64 {
    centre_hz(during(drum.sound().samples(), 0.02..0.07))
}

#[test]
fn each_drum_lies_where_it_does_in_a_kit() {
    assert_near(pitch(during(Kick.sound().samples(), 0.06..0.2)), 54.0, 3.0);
    let toms = [LowTom, MidTom, HighTom].map(|tom| pitch(during(tom.sound().samples(), 0.1..0.3)));
    assert!(70.0 < toms[0] && toms[0] * 1.2 < toms[1] && toms[1] * 1.2 < toms[2], "{toms:?}");
    assert!(centre(Kick) < 200.0 && (2_000.0..7_000.0).contains(&centre(Snare)));
    assert!([ClosedHiHat, OpenHiHat, Cymbal].into_iter().all(|drum| centre(drum) > 6_500.0));
    let cowbell = |hz| amplitude(during(Cowbell.sound().samples(), 0.0..0.1), hz);
    assert!(cowbell(545.0).min(cowbell(815.0)) > 20.0 * cowbell(680.0));
}

#[test]
fn drums_die_away_in_their_own_time_at_any_rate() {
    let drums = [(ClosedHiHat, 0.08), (Snare, 0.24), (Kick, 0.3), (OpenHiHat, 0.5), (Cymbal, 1.8)];
    for ((drum, seconds), rate) in drums.into_iter().flat_map(|it| [(it, 8_000), (it, 96_000)]) {
        let sound = drum.sound_at(rate);
        assert_near(sound.seconds(), seconds, 1e-3);
        assert_near(peak(sound.samples()), 0.5, 1e-6);
        assert!(peak(&sound.samples()[sound.frames() * 9 / 10..]) < 0.005);
    }
}

#[test]
fn a_pattern_hits_on_its_steps_and_short_rows_repeat() {
    let tune = Tune::drums(2, &[(ClosedHiHat, "X.o-"), (Kick, ".... | ....")]).unwrap();
    assert_eq!(tune.beats(), 4.0);
    let sound = tune.sound();
    let hits = onsets(sound.samples(), 1000);
    assert_eq!(hits, [0, 22_050, 44_100, 66_150]);
    let loudness = |hit: usize| rms(&sound.samples()[hits[hit]..][..3000]);
    assert_near(loudness(1) / loudness(0), 0.4, 0.04);
}

#[test]
fn a_wrong_step_is_named_by_row_and_column() {
    let error = Tune::drums(4, &[(Kick, "x..."), (Snare, ". .y")]).unwrap_err();
    assert!(matches!(error, Error::Tune { line: 2, column: 4, .. }), "{error}");
}
