//! Plain measurements of a stretch of speech.

use std::f32::consts::TAU;

use coinop_speech::Speech;

pub(crate) struct Stretch<'a> {
    samples: &'a [f32],
    rate: f32,
}

impl<'a> Stretch<'a> {
    pub(crate) fn between(speech: &'a Speech, start_seconds: f32, end_seconds: f32) -> Self {
        let rate = speech.sound().rate() as f32;
        let frames = (start_seconds * rate) as usize..(end_seconds * rate) as usize;
        Self { samples: &speech.sound().samples()[frames], rate }
    }

    pub(crate) fn of_phoneme(speech: &'a Speech, index: usize) -> Self {
        let timing = speech.timings()[index];
        Self::between(speech, timing.start_seconds, timing.end_seconds)
    }

    pub(crate) fn power(&self) -> f32 {
        self.samples.iter().map(|sample| sample * sample).sum::<f32>() / self.samples.len() as f32
    }

    /// The energy within 60 Hz of `hz`, which holds a harmonic of the male voice.
    pub(crate) fn energy_at(&self, hz: f32) -> f32 {
        (-6..=6).map(|step| self.fourier(hz + 10.0 * step as f32)).sum()
    }

    fn fourier(&self, hz: f32) -> f32 {
        let mut real = 0.0;
        let mut imaginary = 0.0;
        for (n, sample) in self.samples.iter().enumerate() {
            let hann = 1.0 - (TAU * n as f32 / self.samples.len() as f32).cos();
            let (sin, cos) = (TAU * hz * n as f32 / self.rate).sin_cos();
            real += sample * hann * cos;
            imaginary += sample * hann * sin;
        }
        real * real + imaginary * imaginary
    }

    /// The median pitch of its pieces of 40 ms.
    pub(crate) fn pitch_hz(&self) -> f32 {
        let length = (0.04 * self.rate) as usize;
        let pieces = self.samples.windows(length).step_by(length / 4);
        let mut pitches: Vec<_> =
            pieces.map(|samples| Self { samples, rate: self.rate }.steady_pitch_hz()).collect();
        pitches.sort_by(f32::total_cmp);
        pitches[pitches.len() / 2]
    }

    /// By autocorrelation, from 60 to 500 Hz.
    fn steady_pitch_hz(&self) -> f32 {
        let likeness = |lag: &usize| -> f32 {
            self.samples.iter().zip(&self.samples[*lag..]).map(|(a, b)| a * b).sum()
        };
        let lags = (self.rate / 500.0) as usize..(self.rate / 60.0) as usize;
        let scored = lags.map(|lag| (lag, likeness(&lag)));
        self.rate / scored.max_by(|a, b| a.1.total_cmp(&b.1)).unwrap().0 as f32
    }
}
