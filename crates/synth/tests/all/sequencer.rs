use coinop_sound::{Channels, Music, Sound};
use coinop_synth::{Instrument, Operator, Sequencer, Tune, Wave};

use crate::measure::*;

fn tune(text: &str) -> Tune {
    text.parse().unwrap()
}

#[test]
fn notes_start_on_their_beat_however_long_the_loop_runs() {
    // A seventh of a whole note at this tempo is no whole number of frames.
    let frames = 4.0 / 7.0 * 60.0 / 133.0 * 8_000.0;
    let (_, mut source) =
        Sequencer::new(&tune("t133 @3 q4 l7 a a a")).rate(8_000).looping().start();
    let found = onsets(&take(&mut source, (frames * 600.0) as usize), 100);
    assert_eq!(found.len(), 600);
    for (note, frame) in (0..).zip(found) {
        // A sine's first sample is zero.
        assert_near(frame as f64 - 1.0, f64::from(note) * frames, 0.51);
    }
}

#[test]
fn steps_are_semitones_above_a_base_and_rests() {
    let tune = Tune::steps(200.0, 2, [Some(0), None, Some(7), Some(-12)]).tempo(60.0);
    let sound = tune.sound();
    assert_eq!(sound.seconds(), 2.0);
    assert_eq!(peak(during(sound.samples(), 0.5..0.999)), 0.0);
    for (start, hz) in [(0.0, 200.0), (1.0, 299.66), (1.5, 100.0)] {
        assert_near(pitch(during(sound.samples(), start + 0.02..start + 0.4)), hz, 0.05);
    }
}

#[test]
fn tunes_join_and_layer() {
    let joined = tune("t60 a").then(&tune("t240 a, > a"));
    let starts: Vec<_> = joined.notes().iter().map(|it| (it.channel, it.seconds)).collect();
    assert_eq!((starts, joined.seconds()), (vec![(0, 0.0), (0, 1.0), (1, 1.0)], 1.25));
    let chord = tune("t60 @3 a").mix(&tune("@3 > a2")).gain(1, 0.5).sound();
    assert_eq!(chord.seconds(), 2.0);
    assert_near(amplitude(during(chord.samples(), 0.1..0.8), 440.0), 0.2, 1e-3);
    assert_near(amplitude(during(chord.samples(), 0.1..0.8), 880.0), 0.1, 1e-3);
}

#[test]
fn a_pan_makes_a_tune_stereo() {
    let sound = tune("@3 a, @3 > a").pan(0, -1.0).sound();
    assert_eq!(sound.channels(), Channels::Stereo);
    let [left, right] = [0, 1].map(|index| side(&sound, index)[..17_000].to_vec());
    assert!(amplitude(&left, 440.0) > 0.2 && amplitude(&right, 440.0) < 1e-4);
    assert_near(amplitude(&left, 880.0), amplitude(&right, 880.0), 1e-4);
}

#[test]
fn the_tempo_changes_while_it_plays_and_the_beat_follows() {
    let (music, mut source) = Sequencer::new(&tune("t60 @3 q4 a a")).looping().start();
    let mut samples = take(&mut source, 44_100 * 5 / 4);
    assert_near(music.beat(), 1.25, 0.002);
    music.set_tempo(240.0);
    samples.extend(take(&mut source, 44_100));
    assert_near(music.beat(), 5.25, 0.01);
    let expected = [0.0, 1.0, 1.4375, 1.6875, 1.9375, 2.1875];
    let found = onsets(&samples, 1000);
    assert_eq!(found.len(), expected.len());
    for (&at, seconds) in found.iter().zip(expected) {
        assert_near(at as f64 / RATE, seconds, 0.002);
    }
    assert_near(pitch(during(&samples, 1.7..1.8)), 440.0, 0.1);
    // A sine of 0.2 at 440 Hz moves by 0.0125 a frame.
    assert!(steepest(&samples) < 0.013);
}

#[test]
fn timbre_and_gain_change_under_a_note_without_a_click() {
    let fm = Instrument::fm(Operator::OFF, Operator::sine(2.0, 1.0), Operator::sine(1.0, 1.0));
    let (music, mut source) = Sequencer::new(&tune("t30 o2 a1").instrument(0, fm)).start();
    music.set_brightness(0, 0.0);
    let mut samples = take(&mut source, 22_050);
    music.set_brightness(0, 2.0);
    samples.extend(take(&mut source, 22_050));
    music.set_gain(0, 0.0);
    samples.extend(take(&mut source, 22_050));
    assert!(amplitude(during(&samples, 0.0..0.5), 330.0) < 1e-4);
    assert!(amplitude(during(&samples, 0.6..1.0), 330.0) > 0.04);
    assert_eq!(peak(during(&samples, 1.03..1.5)), 0.0);
    assert!(steepest(&samples) < 1.05 * steepest(during(&samples, 0.6..1.0)));
}

#[test]
fn a_dull_wave_is_a_sine() {
    let (music, mut source) = Sequencer::new(&tune("a a").played_by(Wave::Saw)).start();
    let mut samples = take(&mut source, 22_050);
    music.set_brightness(0, 0.0);
    samples.extend(take(&mut source, 22_050));
    let second_harmonic = |start: f64| amplitude(during(&samples, start + 0.1..start + 0.4), 880.0);
    assert!(second_harmonic(0.0) > 0.05);
    assert!(second_harmonic(0.5) < 1e-4);
}

#[test]
fn an_exact_end_is_faded_and_ringing_out_is_longer() {
    let pad = tune("@88 q8 a");
    let exact = pad.sound();
    assert_eq!((exact.frames(), exact.samples()[22_049]), (22_050, 0.0));
    let rung = Sound::render(Sequencer::new(&pad).ringing_out().start().1, usize::MAX);
    assert_near(rung.seconds(), 1.4, 0.01);
    assert_eq!(exact.samples()[..21_000], rung.samples()[..21_000]);
}

#[test]
fn many_loud_voices_stay_within_full_scale() {
    let sound = tune(&["@88 v15 l32 [c e g]5"; 64].join(",")).sound();
    assert!((0.8..1.0).contains(&peak(sound.samples())));
}

#[test]
fn odd_tunes_and_settings_do_no_harm() {
    for text in ["", "r", "t9999 c9999", "t9999 r9999"] {
        let tune = tune(text).pan(9, f32::NAN).gain(0, f32::INFINITY).tempo(f32::NAN).tempo(1e30);
        let (music, mut source) = Sequencer::new(&tune).rate(u32::MAX).looping().start();
        for odd in [f32::NAN, -1.0, f32::INFINITY] {
            music.set_tempo(odd);
            music.set_gain(0, odd);
            music.set_brightness(0, odd);
            music.set_gain(99, odd);
            assert!(peak(&take(&mut source, 2000)) <= 1.0 && music.beat().is_finite());
        }
    }
}

#[test]
fn as_music_a_tune_loops_at_the_rate_that_is_asked_for() {
    let tune = tune("t120 a");
    let (handle, source) = tune.start_music(8_000);
    let sound = Sound::render(source, 16_000);
    assert_eq!(sound.seconds(), 2.0);
    assert_near(handle.beat(), 4.0, 0.02);
}

#[test]
fn one_instrument_can_play_every_channel() {
    let each = tune("a, c").instrument(0, Wave::Saw).instrument(1, Wave::Saw);
    assert_eq!(tune("a, c").played_by(Wave::Saw), each);
}
