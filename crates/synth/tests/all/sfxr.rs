//! The expected values are what jsfxr gives for the same parameters.

use coinop_synth::{Library, sfxr};

use crate::measure::*;

/// A saw with every slider but the lowest pitch moved.
pub(crate) const JSON: &str = r#"{
  "oldParams": true, "wave_type": 1,
  "p_env_attack": 0.0625, "p_env_sustain": 0.25, "p_env_punch": 0.5, "p_env_decay": 0.375,
  "p_base_freq": 0.5, "p_freq_limit": 0, "p_freq_ramp": 0.25, "p_freq_dramp": -0.25,
  "p_vib_strength": 0.125, "p_vib_speed": 0.5, "p_arp_mod": 0.5, "p_arp_speed": 0.75,
  "p_duty": 0.5, "p_duty_ramp": 0.25, "p_repeat_speed": 0.5,
  "p_pha_offset": -0.25, "p_pha_ramp": 0.125,
  "p_lpf_freq": 0.5, "p_lpf_ramp": -0.125, "p_lpf_resonance": 0.5,
  "p_hpf_freq": 0.125, "p_hpf_ramp": 0.25,
  "sound_vol": 0.5, "sample_rate": 44100, "sample_size": 8
}"#;
const CODE: &str = "34T9TtyuRbunmYraxknVNmePNxQ8ySZp4eZSWNkKgixENsf95BYykstep9pnWDmu31Yd4EoTt5x65JUDJvZm\
                    5kiBtyjMqyMGbszB3fBLvQEuNyCd9yJNKAvgD";

/// The parameters with these keys set again.
fn with(changes: &str) -> String {
    JSON.replace("\n}", &format!(", {changes} }}"))
}

#[test]
fn an_effect_has_the_length_and_the_samples_of_jsfxrs() {
    let square = r#""wave_type": 0, "p_arp_mod": -0.25, "p_lpf_freq": 1, "sample_rate": 22050, "sound_vol": 0.25"#;
    let falling_sine = r#""wave_type": 2, "p_freq_ramp": -0.375, "p_freq_limit": 0.25"#;
    for (json, frames, samples) in [
        (JSON.into(), 20_704, [-1.0, 0.19046, 0.66436, 0.01027, 0.04472]),
        (with(square), 10_352, [-0.16932, -0.09259, -0.04992, -0.06455, -0.02203]),
        (with(falling_sine), 2_960, [1.0, -0.09440, 1.0, 0.13879, 1.0]),
    ] {
        let sound = sfxr(&json).unwrap();
        assert_eq!(sound.frames(), frames);
        for (sixths, expected) in (1..).zip(samples) {
            assert_near(sound.samples()[frames * sixths / 6], expected, 1e-5);
        }
    }
}

#[test]
fn noise_is_brighter_at_a_higher_pitch() {
    let noise = |pitch| sfxr(&format!(r#"{{ "wave_type": 3, "p_base_freq": {pitch} }}"#)).unwrap();
    let [low, high] = [0.1, 0.2].map(|pitch| centre_hz(noise(pitch).samples()));
    // The steps between its levels come 3.7 times as often.
    assert_near(high / low, 3.7f64.sqrt(), 0.15);
}

#[test]
fn a_link_or_a_file_as_people_save_it_gives_the_same_effect() {
    let sound = sfxr(JSON).unwrap();
    for text in [
        CODE.into(),
        format!("\u{feff}https://sfxr.me/#{CODE}\r\n"),
        format!("\u{feff}\r\n{}", JSON.replace('\n', "\r\n").replace("p_duty", "P_Duty")),
        with(r#""wave_type": "1", "name": "Zap", "p_vib_delay": null"#),
    ] {
        assert_eq!(sfxr(&text), Ok(sound.clone()));
    }
    let files = |path: &str| {
        let layered = "length = 20704\nsources = [{ kind = 'sound', sound = 'zap.json' }]";
        Ok(if path == "zap.json" { JSON } else { layered }.into())
    };
    assert_near(
        rms(Library::new().load("a.toml", &files).unwrap().sound().samples()),
        rms(sound.samples()),
        1e-4,
    );
}

#[test]
fn a_mistake_is_named() {
    for (text, message) in [
        (with(r#""p_duty": 50"#), "p_duty: expected a number from -2 to 2, found 50"),
        (with(r#""wave_type": 4"#), "wave_type: expected a number from 0 to 3, found 4"),
        (with(r#""p_dooty": 0"#), "unknown parameter `p_dooty`"),
        (with(","), "key must be a string at line 10"),
        (r#"{ "frames": 3 }"#.into(), "the key `wave_type` is missing"),
        (CODE[..100].into(), "or a whole link"),
    ] {
        let error = sfxr(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}
