//! Effects from sfxr's parameters.
//!
//! What each parameter means is a matter of exact figures, which are jsfxr's. Times count frames at
//! 44,100 a second. Periods and delays count steps, of which a frame has eight.

mod parameters;
mod pitch;
mod timbre;

use coinop_sound::Sound;

use crate::Error;
use parameters::Parameters;
use pitch::Pitch;
use timbre::Timbre;

const RATE: u32 = 44_100;
const STEPS_A_FRAME: u32 = 8;

/// The effect that [jsfxr](https://sfxr.me) makes of these parameters. `text` is the JSON that it
/// saves, or a link to the effect, or the part of that link after the `#`.
///
/// ```
/// let json = r#"{ "wave_type": 1, "p_base_freq": 0.5, "p_env_sustain": 0.1, "p_env_decay": 0.3 }"#;
/// let blip = coinop_synth::sfxr(json)?;
/// assert!((blip.seconds() - 0.227).abs() < 0.001);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
pub fn sfxr(text: &str) -> Result<Sound, Error> {
    let parameters = Parameters::parse(text).map_err(|problem| Error::Sfxr { problem })?;
    let mut timbre = Timbre::new(&parameters);
    let frames = Pitch::new(&parameters).zip(envelope(&parameters));
    let frames: Vec<f64> = frames.map(|(cycle, level)| timbre.frame(cycle) * level).collect();

    let gain = parameters.volume.exp_m1();
    let mean = |frames: &[f64]| frames.iter().sum::<f64>() / frames.len() as f64;
    let samples = frames.chunks_exact((RATE / parameters.rate) as usize).map(mean);
    let samples = samples.map(|sample| (sample * gain).clamp(-1.0, 1.0) as f32);
    Ok(Sound::mono(Vec::from_iter(samples), parameters.rate))
}

/// The level of each frame. It rises to 1, jumps up by the punch and sinks back, and falls to 0.
fn envelope(parameters: &Parameters) -> impl Iterator<Item = f64> {
    let line = |setting: f64, from: f64, to: f64| {
        let frames = (setting * setting * 100_000.0) as u32;
        (0..=frames).map(move |at| from + (to - from) * f64::from(at) / f64::from(frames.max(1)))
    };
    let attack = line(parameters.attack, 0.0, 1.0).skip(1);
    let sustain = line(parameters.sustain, 1.0 + 2.0 * parameters.punch, 1.0);
    attack.chain(sustain).chain(line(parameters.decay, 1.0, 0.0))
}
