use coinop_sound::{DEFAULT_RATE, Sound};

use crate::number::interval;
use crate::tone::scale_to_peak;
use crate::{Envelope, Instrument, Operator, Tone, Wave};

/// A drum, made of enveloped sines and shift-register noise.
///
/// ```
/// use coinop_synth::{Drum, Tune};
///
/// let kick = Drum::Kick.sound();
/// let beat = Tune::drums(2, &[(Drum::Kick, "x...x..."), (Drum::Snare, "..x...x.")])?;
/// assert_eq!(beat.beats(), 4.0);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Drum {
    /// The bass drum.
    Kick = 36,
    /// The snare drum.
    Snare = 38,
    /// A short tick.
    ClosedHiHat = 42,
    /// A longer sizzle.
    OpenHiHat = 46,
    /// Two clashing partials.
    Cowbell = 56,
    /// The lowest tom.
    LowTom = 41,
    /// The middle tom.
    MidTom = 47,
    /// The highest tom.
    HighTom = 50,
    /// A crash.
    Cymbal = 49,
}

impl Drum {
    /// One hit at 44,100 samples a second. Its loudest sample is 0.5.
    pub fn sound(self) -> Sound {
        self.sound_at(DEFAULT_RATE)
    }

    /// As [`sound`](Self::sound), at another rate.
    pub fn sound_at(self, rate: u32) -> Sound {
        let hit =
            partials(self as u8, rate).fold(Sound::mono([], rate), |hit, (instrument, hz)| {
                let seconds = instrument.carrier().envelope.end_seconds(f32::INFINITY);
                hit.mix(&Sound::render(Tone::new(instrument, hz, seconds).source(rate), usize::MAX))
            });
        let mut samples = hit.samples().to_vec();
        scale_to_peak(&mut samples, 0.5);
        Sound::mono(samples, rate)
    }
}

/// An instrument that dies away by itself, and its pitch.
type Partial = (Instrument, f32);

/// A sine that drops by `semitones` to its pitch.
fn skin(hz: f32, semitones: f32, seconds: f32, gain: f32) -> Option<Partial> {
    let sine = Instrument::new(Wave::Sine).slide(semitones, seconds / 6.0);
    Some((sine.envelope(Envelope::pluck(seconds)).gain(gain), hz))
}

/// A band of noise around `hz`: a sine whose sign the noise flips.
fn hiss(hz: f32, seconds: f32, gain: f32) -> Option<Partial> {
    let flips = Operator::new(0.1, 2.4).wave(Wave::Noise);
    let band = Instrument::fm(Operator::OFF, flips, Operator::sine(1.0, gain));
    Some((band.envelope(Envelope::pluck(seconds)), hz))
}

fn noise(hz: f32, seconds: f32, gain: f32) -> Option<Partial> {
    Some((Instrument::new(Wave::Noise).envelope(Envelope::pluck(seconds)).gain(gain), hz))
}

/// Partials in no harmonic order.
fn metal(hz: f32, seconds: f32, gain: f32) -> Option<Partial> {
    let bell = Instrument::fm(
        Operator::sine(0.37, 1.5),
        Operator::sine(1.41, 1.2),
        Operator::sine(1.0, gain),
    );
    Some((bell.envelope(Envelope::pluck(seconds)), hz))
}

/// What sounds for a key of the General MIDI drum channel.
pub(crate) fn partials(key: u8, rate: u32) -> impl Iterator<Item = Partial> {
    let above = |lowest: u8, semitones: f32| interval(f32::from(key - lowest) * semitones);
    #[rustfmt::skip]
    let partials = match key {
        35 | 36           => [skin(48.0 * above(35, 2.0), 22.0, 0.3, 1.5), noise(500.0, 0.015, 0.4)],
        38 | 40           => [skin(185.0, 7.0, 0.13, 0.7),    noise(1800.0, 0.24, 1.1)], // snares
        39                => [hiss(1400.0, 0.16, 0.6),        noise(1500.0, 0.08, 0.5)], // clap
        41 | 43 | 45 | 47 | 48 | 50
                          => [skin(80.0 * above(41, 1.7), 7.0, 0.45, 1.1), noise(400.0, 0.05, 0.3)],
        42 | 44           => [hiss(9500.0, 0.08, 0.36),       None],                     // closed hi-hats
        46                => [hiss(9000.0, 0.5, 0.32),        None],                     // open hi-hat
        49 | 52 | 55 | 57 => [hiss(7000.0, 1.8, 0.4),         metal(3100.0, 1.2, 0.1)],  // crashes
        51 | 53 | 59      => [hiss(8500.0, 0.9, 0.16),        metal(2600.0, 1.0, 0.12)], // rides
        54 | 58           => [hiss(7500.0, 0.25, 0.3),        metal(4200.0, 0.2, 0.12)], // tambourine
        56                => [skin(545.0, 0.0, 0.35, 0.45),   skin(815.0, 0.0, 0.28, 0.45)], // cowbell
        60..=66           => [skin(400.0 / above(60, 2.3), 3.0, 0.2, 0.8), noise(900.0, 0.02, 0.3)], // bongos to timbales
        67 | 68           => [metal(900.0 / above(67, 5.0), 0.35, 0.4),    None],        // agogos
        69 | 70 | 82      => [hiss(6500.0, 0.1, 0.28),        None],                     // shakers
        71 | 72           => [skin(2400.0 / above(71, 3.0), -1.0, 0.4, 0.3), None],      // whistles
        73 | 74           => [noise(300.0, 0.12 * above(73, 18.0), 0.5),   None],        // guiros
        75..=77           => [skin(2200.0 / above(75, 9.0), 1.0, 0.08, 0.7), None],      // claves, wood blocks
        78 | 79           => [skin(620.0 / above(78, 9.0), -7.0, 0.3, 0.5), None],       // cuicas
        80 | 81 | 83 | 84 => [metal(4400.0, if key == 80 { 0.15 } else { 1.2 }, 0.22), None], // triangles, bells
        _                 => [skin(1700.0, 2.0, 0.04, 0.5),   noise(1200.0, 0.03, 0.5)], // sticks and clicks
    };
    // At a low rate a hi-hat is duller, not gone.
    partials
        .into_iter()
        .flatten()
        .map(move |(instrument, hz)| (instrument, hz.min(0.3 * rate as f32)))
}
