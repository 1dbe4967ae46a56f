use crate::{Process, SoundServer};
use std::process::Command;

/// What a [`SoundServer`] plays, in mono.
pub struct Recording {
    recorder: Process,
    /// How many samples have been looked at.
    heard: usize,
}

impl Recording {
    /// Samples a second.
    pub const RATE: u32 = 48_000;
    const STRETCH: usize = Self::RATE as usize / 4;

    pub(crate) fn start(server: &SoundServer) -> Self {
        let mut recorder = Process::start(
            Command::new("parec")
                .env_clear()
                .envs(server.env())
                .args(["-d", "test.monitor", "--format=s16le", "--channels=1"])
                .args(["--latency-msec=50", &format!("--rate={}", Self::RATE)]),
        );
        recorder.wait_for("the recording to start", |recorder| recorder.bytes().pop());
        Self { recorder, heard: 0 }
    }

    /// The next quarter of a second, waiting for it if need be.
    #[track_caller]
    pub fn listen(&mut self) -> Vec<f32> {
        self.until("more of the recording", |_| true)
    }

    /// Goes on through the recording, a quarter of a second at a time, to the first that `fits`.
    #[track_caller]
    pub fn until(&mut self, what: &str, mut fits: impl FnMut(&[f32]) -> bool) -> Vec<f32> {
        self.recorder.wait_for(what, |recorder| {
            let bytes = recorder.bytes();
            bytes[2 * self.heard..].chunks_exact(2 * Self::STRETCH).find_map(|stretch| {
                self.heard += Self::STRETCH;
                let sample = |pair: &[u8; 2]| f32::from(i16::from_le_bytes(*pair)) / 32768.0;
                let samples: Vec<f32> = stretch.as_chunks().0.iter().map(sample).collect();
                fits(&samples).then_some(samples)
            })
        })
    }

    /// Goes on through the recording until two seconds on end have fitted.
    #[track_caller]
    pub fn until_lasting(&mut self, what: &str, fits: impl Fn(&[f32]) -> bool) {
        let mut in_a_row = 0;
        self.until(what, |samples| {
            in_a_row = if fits(samples) { in_a_row + 1 } else { 0 };
            in_a_row == 8
        });
    }
}

/// The largest sample, either way.
pub fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

/// Whether there is music or an effect in it.
pub fn is_loud(samples: &[f32]) -> bool {
    peak(samples) > 0.02
}

/// Whether it is all the faint hiss of a card that plays nothing. A gap has none.
pub fn is_hiss(samples: &[f32]) -> bool {
    samples.chunks(1000).map(peak).all(|peak| peak > 0.0 && peak < 8.0 / 32768.0)
}

/// The pitch of a recorded tone, or `None` if there are fewer than 20 audible periods.
///
/// It is the median period, so the gaps that a busy machine leaves do not change it.
pub fn pitch_hz(samples: &[f32]) -> Option<f32> {
    const AUDIBLE: f32 = 0.01;
    let mut rises = Vec::new();
    let mut was_low = false;
    for (index, pair) in samples.windows(2).enumerate() {
        was_low |= pair[0] < -AUDIBLE;
        if was_low && pair[1] > 0.0 {
            rises.push(index as f32 + pair[0] / (pair[0] - pair[1]));
            was_low = false;
        }
    }
    let mut periods: Vec<f32> = rises.windows(2).map(|pair| pair[1] - pair[0]).collect();
    periods.sort_by(f32::total_cmp);
    (periods.len() >= 20).then(|| Recording::RATE as f32 / periods[periods.len() / 2])
}
