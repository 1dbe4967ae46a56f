//! What a cue says about beats.

use coinop_sound::Beat;

/// What a start can wait for.
#[derive(Clone, Copy)]
pub(crate) enum Division {
    Beat,
    Bar,
}

/// Where a piece's beats and bars lie.
#[derive(Clone, Copy)]
pub(crate) struct Meter {
    pub(crate) beats_a_minute: Option<f64>,
    pub(crate) beats_a_bar: u32,
    pub(crate) first_beat_seconds: f32,
}

impl Meter {
    pub(crate) const UNKNOWN: Self =
        Self { beats_a_minute: None, beats_a_bar: 4, first_beat_seconds: 0.0 };

    /// The beat at a frame of a sound with `rate` frames a second, if the tempo is known.
    pub(crate) fn beat_at(&self, frame: f64, rate: u32) -> Option<Beat> {
        let per_frame = self.beats_a_minute? / 60.0 / f64::from(rate);
        let first_frame = (f64::from(self.first_beat_seconds) * f64::from(rate)).round();
        Some(Beat { count: (frame - first_frame) * per_frame, per_frame })
    }
}
