//! Reads sfxr's parameters from JSON or from a link.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use coinop_sound::RATES;
use serde_json::Value;

use super::RATE;

const MAX_BYTES: usize = 1 << 16;
/// Sliders go from 0 or −1 to 1, but "random" and "mutate" leave values beyond them.
const SLIDER_RANGE: RangeInclusive<f64> = -2.0..=2.0;

/// Each slider with its default, in the order in which a link has them.
#[rustfmt::skip]
const SLIDERS: [(&str, f64); 22] = [
    ("p_env_attack", 0.0),   ("p_env_sustain", 0.3), ("p_env_punch", 0.0),     ("p_env_decay", 0.4),
    ("p_base_freq", 0.3),    ("p_freq_limit", 0.0),  ("p_freq_ramp", 0.0),     ("p_freq_dramp", 0.0),
    ("p_vib_strength", 0.0), ("p_vib_speed", 0.0),   ("p_arp_mod", 0.0),       ("p_arp_speed", 0.0),
    ("p_duty", 0.0),         ("p_duty_ramp", 0.0),   ("p_repeat_speed", 0.0),
    ("p_pha_offset", 0.0),   ("p_pha_ramp", 0.0),
    ("p_lpf_freq", 1.0),     ("p_lpf_ramp", 0.0),    ("p_lpf_resonance", 0.0),
    ("p_hpf_freq", 0.0),     ("p_hpf_ramp", 0.0),
];

/// "Mutate" writes it, but it has no effect.
const UNUSED_SLIDER: &str = "p_vib_delay";

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    Square,
    Saw,
    Sine,
    Noise,
}

/// A slider's setting, and that of the slider that sweeps it.
#[derive(Clone, Copy)]
pub(super) struct Swept {
    pub(super) start: f64,
    pub(super) sweep: f64,
}

/// The settings of the sliders, which have no unit.
#[derive(Clone, Copy)]
pub(super) struct Parameters {
    pub(super) shape: Shape,
    pub(super) attack: f64,
    pub(super) sustain: f64,
    pub(super) punch: f64,
    pub(super) decay: f64,
    pub(super) pitch: f64,
    pub(super) lowest_pitch: f64,
    pub(super) slide: Swept,
    pub(super) vibrato_depth: f64,
    pub(super) vibrato_speed: f64,
    pub(super) leap: f64,
    pub(super) leap_speed: f64,
    pub(super) duty: Swept,
    pub(super) repeat_speed: f64,
    pub(super) flanger: Swept,
    pub(super) low_pass: Swept,
    pub(super) resonance: f64,
    pub(super) high_pass: Swept,
    pub(super) volume: f64,
    pub(super) rate: u32,
}

impl Parameters {
    pub(super) fn parse(text: &str) -> Result<Self, String> {
        if text.len() > MAX_BYTES {
            return Err(format!("expected at most {} kB of parameters", MAX_BYTES >> 10));
        }
        let text = text.trim_start_matches('\u{feff}');
        let fields =
            if text.contains('{') { Fields::of_json(text) } else { Fields::of_link(text) }?;
        let slider = |key| {
            let default = SLIDERS.iter().find(|it| it.0 == key).map(|it| it.1);
            fields.number(key, default, SLIDER_RANGE)
        };
        let swept =
            |start, sweep| Ok::<_, String>(Swept { start: slider(start)?, sweep: slider(sweep)? });
        let shapes = [Shape::Square, Shape::Saw, Shape::Sine, Shape::Noise];
        let rates = f64::from(*RATES.start())..=f64::from(RATE);
        Ok(Self {
            shape: shapes[fields.number("wave_type", None, 0.0..=3.0)? as usize],
            attack: slider("p_env_attack")?,
            sustain: slider("p_env_sustain")?,
            punch: slider("p_env_punch")?,
            decay: slider("p_env_decay")?,
            pitch: slider("p_base_freq")?,
            lowest_pitch: slider("p_freq_limit")?,
            slide: swept("p_freq_ramp", "p_freq_dramp")?,
            vibrato_depth: slider("p_vib_strength")?,
            vibrato_speed: slider("p_vib_speed")?,
            leap: slider("p_arp_mod")?,
            leap_speed: slider("p_arp_speed")?,
            duty: swept("p_duty", "p_duty_ramp")?,
            repeat_speed: slider("p_repeat_speed")?,
            flanger: swept("p_pha_offset", "p_pha_ramp")?,
            low_pass: swept("p_lpf_freq", "p_lpf_ramp")?,
            resonance: slider("p_lpf_resonance")?,
            high_pass: swept("p_hpf_freq", "p_hpf_ramp")?,
            volume: fields.number("sound_vol", Some(0.5), 0.0..=2.0)?,
            rate: fields.number("sample_rate", Some(RATE.into()), rates)? as u32,
        })
    }
}

/// The values by their keys, in lower case.
struct Fields(BTreeMap<String, Value>);

impl Fields {
    fn of_json(text: &str) -> Result<Self, String> {
        let object: BTreeMap<String, Value> =
            serde_json::from_str(text).map_err(|it| it.to_string())?;
        let fields: BTreeMap<_, _> =
            object.into_iter().map(|(key, it)| (key.to_lowercase(), it)).collect();
        let is_known = |key: &str| key == UNUSED_SLIDER || SLIDERS.iter().any(|it| it.0 == key);
        match fields.keys().find(|key| key.starts_with("p_") && !is_known(key)) {
            Some(key) => Err(format!("unknown parameter `{key}`")),
            None => Ok(Self(fields)),
        }
    }

    /// A link ends in Base58 for a byte with the wave's type, and a float for each slider.
    fn of_link(text: &str) -> Result<Self, String> {
        let code = text.rsplit('#').next().unwrap_or_default().trim();
        let mut bytes = [0; 1 + 4 * SLIDERS.len()];
        if bs58::decode(code).onto(&mut bytes) != Ok(bytes.len()) {
            return Err("expected the JSON that jsfxr saves, or a whole link to an effect".into());
        }
        let floats = bytes[1..].as_chunks().0.iter().map(|bytes| f32::from_le_bytes(*bytes));
        let sliders = SLIDERS.iter().zip(floats).map(|((key, _), value)| (*key, value.into()));
        let fields = sliders.chain([("wave_type", bytes[0].into())]);
        Ok(Self(fields.map(|(key, value)| (key.into(), value)).collect()))
    }

    fn number(
        &self,
        key: &str,
        default: Option<f64>,
        range: RangeInclusive<f64>,
    ) -> Result<f64, String> {
        let Some(value) = self.0.get(key) else {
            return default.ok_or_else(|| format!("the key `{key}` is missing"));
        };
        // A page's form gives its numbers as texts.
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let found = value.to_string();
            format!(
                "{key}: expected a number from {} to {}, found {found:.40}",
                range.start(),
                range.end()
            )
        })
    }
}
