use coinop_speech::{Error, Phoneme, Phrase, Voice};

use crate::say;

const READY: &str = "g eh1 t / r eh1 d iy , g ow1 !";

#[test]
fn the_named_voices_have_their_numbers() {
    for (name, numbers) in [
        ("man", [112.0, 1.0, 1.0, 0.04]),
        ("Woman", [205.0, 1.15, 1.0, 0.08]),
        ("CHILD", [280.0, 1.28, 0.95, 0.06]),
        ("old-man", [92.0, 0.97, 0.85, 0.16]),
        ("robot", [100.0, 1.05, 1.0, 0.0]),
    ] {
        let voice: Voice = name.parse().unwrap();
        assert_eq!([voice.pitch_hz(), voice.formants(), voice.pace(), voice.breath()], numbers);
    }
    assert!("cat".parse::<Voice>().unwrap_err().to_string().contains("`cat`"));
}

#[test]
fn a_number_out_of_range_is_named() {
    for (result, name) in [
        (Voice::new(39.9, 1.0, 1.0, 0.0), "pitch"),
        (Voice::MAN.at_pitch(600.1), "pitch"),
        (Voice::MAN.at_pitch(f32::NAN), "pitch"),
        (Voice::new(100.0, 0.69, 1.0, 0.0), "formant"),
        (Voice::new(100.0, 1.51, 1.0, 0.0), "formant"),
        (Voice::MAN.at_pace(0.0), "pace"),
        (Voice::MAN.at_pace(f32::INFINITY), "pace"),
        (Voice::new(100.0, 1.0, 1.0, -0.1), "breath"),
    ] {
        assert!(result.unwrap_err().to_string().contains(name));
    }
    assert!(Voice::MAN.say(&Phrase::default(), f32::NAN).is_err());
}

#[test]
fn another_pitch_changes_nothing_else() {
    assert_eq!(Voice::WOMAN.at_pitch(180.0), Voice::new(180.0, 1.15, 1.0, 0.08));
}

#[test]
fn the_loudest_sample_is_the_volume_even_at_the_limits_of_a_voice() {
    let phrase = Phrase::parse(READY).unwrap();
    for pitch_hz in [40.0, 600.0] {
        for formants in [0.7, 1.5] {
            for (pace, breath, volume) in [(0.5, 0.0, 0.3), (f32::MAX, 1.0, 1.0), (1.0, 0.1, 0.0)] {
                let voice = Voice::new(pitch_hz, formants, pace, breath).unwrap();
                let speech = voice.say(&phrase, volume).unwrap();
                let peak = speech.sound().samples().iter().fold(0.0, |peak, x| x.abs().max(peak));
                assert_eq!(peak, volume, "{voice:?}");
            }
        }
    }
}

#[test]
fn a_phrase_is_the_same_every_time() {
    assert_eq!(say(Voice::OLD_MAN, READY).sound(), say(Voice::OLD_MAN, READY).sound());
}

#[test]
fn half_the_pace_takes_twice_the_time() {
    let [usual, slow] = [1.0, 0.5].map(|pace| {
        say(Voice::MAN.at_pace(pace).unwrap(), READY).timings().last().unwrap().end_seconds
    });
    assert!((slow / usual - 2.0).abs() < 0.03, "{usual}, {slow}");
}

#[test]
fn each_phoneme_has_its_time() {
    let speech = say(Voice::MAN, READY);
    let written: Vec<Phoneme> = Phrase::parse(READY).unwrap().phonemes().collect();
    assert_eq!(Vec::from_iter(speech.timings().iter().map(|timing| timing.phoneme)), written);
    for timing in speech.timings() {
        assert_eq!(speech.phoneme_at(timing.start_seconds), Some(timing.phoneme));
        assert!(f64::from(timing.end_seconds) <= speech.sound().seconds());
    }
    for outside in [-1.0, 100.0, f32::NAN] {
        assert_eq!(speech.openness_at(outside), 0.0);
    }
}

#[test]
fn nothing_to_say_is_an_empty_sound() {
    for empty in ["", " , . / "] {
        assert_eq!(say(Voice::MAN, empty).sound().frames(), 0);
    }
}

#[test]
fn a_phrase_past_the_limit_is_refused() {
    let phrase = Phrase::parse(READY).unwrap();
    for pace in [1e-4, f32::MIN_POSITIVE] {
        let result = Voice::MAN.at_pace(pace).unwrap().say(&phrase, 1.0);
        assert_eq!(result.unwrap_err(), Error::TooLong);
    }
}
