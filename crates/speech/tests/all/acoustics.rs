use coinop_speech::{Phoneme, Speech, Voice};

use crate::{measure::Stretch, say};

fn pitch_of(speech: &Speech, index: usize) -> f32 {
    Stretch::of_phoneme(speech, index).pitch_hz()
}

fn seconds_of(speech: &Speech, index: usize) -> f32 {
    speech.timings()[index].end_seconds - speech.timings()[index].start_seconds
}

#[test]
fn vowels_have_their_second_formants() {
    for (vowel, strong_hz, weak_hz) in [
        ("iy", 2290.0, 1100.0),
        ("iy1", 2290.0, 1100.0),
        ("aa", 1090.0, 2290.0),
        ("aa1", 1090.0, 2290.0),
    ] {
        let speech = say(Voice::MAN, vowel);
        let stretch = Stretch::of_phoneme(&speech, 0);
        let ratio = stretch.energy_at(strong_hz) / stretch.energy_at(weak_hz);
        assert!(ratio > 10.0, "{vowel}: {ratio}");
    }
}

#[test]
fn a_vowel_is_at_the_pitch_of_its_voice() {
    for vowel in ["aa", "aa1"] {
        let man = pitch_of(&say(Voice::MAN, vowel), 0);
        let woman = pitch_of(&say(Voice::WOMAN, vowel), 0);
        assert!((man - 1.08 * 112.0).abs() < 15.0, "{vowel}: {man}");
        assert!(woman > 1.6 * man, "{vowel}: {woman}");
    }
}

#[test]
fn the_baseline_falls_and_a_stress_rises_above_it() {
    let flat = say(Voice::ROBOT, "m aa m aa m aa m aa m aa m aa m aa");
    assert!(pitch_of(&flat, 1) > 1.08 * pitch_of(&flat, 11));
    let stressed = say(Voice::ROBOT, "m aa m aa m aa1 m aa m aa m aa m aa");
    assert!(pitch_of(&stressed, 5) > 1.08 * pitch_of(&flat, 5));
    assert!(seconds_of(&stressed, 5) > 1.2 * seconds_of(&flat, 5));
}

#[test]
fn an_exclamation_starts_high_and_a_question_ends_high() {
    let [statement, exclamation, question] =
        [".", "!", "?"].map(|mark| say(Voice::ROBOT, &format!("m aa1 m aa / m aa1 m aa {mark}")));
    assert!(pitch_of(&exclamation, 1) > 1.1 * pitch_of(&statement, 1));
    assert!(pitch_of(&statement, 7) < pitch_of(&statement, 3));
    assert!(pitch_of(&question, 7) > 1.2 * pitch_of(&question, 3));
}

#[test]
fn a_comma_is_a_short_pause_a_full_stop_a_long_one_and_a_boundary_none() {
    let [boundary, comma, stop] = ["/", ",", "."].map(|mark| {
        let speech = say(Voice::MAN, &format!("aa1 {mark} aa1"));
        speech.timings()[1].start_seconds - speech.timings()[0].end_seconds
    });
    assert_eq!(boundary, 0.0);
    assert!(comma > 0.1 && stop > 2.0 * comma, "{comma}, {stop}");

    let speech = say(Voice::MAN, "aa1 . aa1");
    let end = speech.timings()[0].end_seconds;
    assert!(Stretch::between(&speech, end + 0.1, end + stop - 0.01).power() < 1e-8);
    assert_eq!(speech.phoneme_at(end + 0.1), None);
}

#[test]
fn s_hisses_higher_than_sh() {
    let [s, sh] = ["s aa1", "sh aa1"].map(|syllable| {
        let speech = say(Voice::MAN, syllable);
        let hiss = Stretch::of_phoneme(&speech, 0);
        hiss.energy_at(6000.0) / hiss.energy_at(2700.0)
    });
    assert!(s > 3.0 && sh < 1.0 / 3.0, "{s}, {sh}");
}

#[test]
fn a_vowel_is_longer_before_a_voiced_consonant() {
    let [bad, bat] = ["b ae1 d", "b ae1 t"].map(|word| seconds_of(&say(Voice::MAN, word), 1));
    assert!(bad > 1.25 * bat, "{bad}, {bat}");
}

#[test]
fn every_phoneme_but_the_glottal_stop_is_heard_in_every_voice() {
    for (name, voice) in Voice::NAMED {
        for phoneme in Phoneme::ALL.iter().filter(|phoneme| **phoneme != Phoneme::Q) {
            let speech = say(*voice, &format!("aa1 , {phoneme} aa1"));
            let power = Stretch::of_phoneme(&speech, 1).power();
            assert!(power > 1e-6, "{name}: {phoneme} has {power}");
        }
    }
}

#[test]
fn speech_starts_and_ends_without_a_click() {
    for phoneme in Phoneme::ALL {
        let speech = say(Voice::MAN, &format!("{phoneme} aa1 {phoneme}"));
        let samples = speech.sound().samples();
        assert!(samples[0].abs() < 0.01 && samples[samples.len() - 1].abs() < 0.01, "{phoneme}");
    }
}

#[test]
fn a_doubled_italian_consonant_is_held_about_twice_as_long() {
    let single = seconds_of(&say(Voice::MAN, "[it] f a1 tt o"), 2);
    let doubled = say(Voice::MAN, "[it] f a1 tt tt o");
    assert!(seconds_of(&doubled, 2) + seconds_of(&doubled, 3) > 1.8 * single);
}

#[test]
fn a_spanish_b_between_vowels_is_louder_than_an_english_one() {
    let [spanish, english] = ["[es]", "[en]"].map(|accent| {
        Stretch::of_phoneme(&say(Voice::MAN, &format!("{accent} a1 b a")), 1).energy_at(1100.0)
    });
    assert!(spanish > 2.0 * english, "{spanish}, {english}");
}
