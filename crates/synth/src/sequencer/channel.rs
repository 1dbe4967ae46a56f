use coinop_sound::Channels;

use crate::Instrument;
use crate::midi::channel::DEFAULT_REVERB;
use crate::number::approach;
use crate::tune::{Change, Track};
use crate::voice::Expression;

/// Three notes of full volume at once stay within full scale.
pub(super) const HEADROOM: f32 = 0.25;

/// The state of a channel of a playing tune.
pub(super) struct Channel {
    pub(super) instrument: Option<Instrument>,
    pub(super) expression: Expression,
    /// The gains of left and right, at the start and the end of the chunk.
    pub(super) gains: [[f32; 2]; 2],
    pub(super) reverb: u8,
    pub(super) chorus: u8,
    track_gain: f32,
    /// `None` in mono.
    track_pan: Option<f32>,
    gain: f32,
    /// The factors on left and right.
    sides: [f32; 2],
}

impl Channel {
    pub(super) fn new(track: &Track, channels: Channels) -> Self {
        let track_pan = (channels == Channels::Stereo).then(|| track.pan.unwrap_or(0.0));
        Self {
            instrument: track.instrument,
            expression: Expression::NONE,
            gains: [[0.0; 2]; 2],
            reverb: DEFAULT_REVERB,
            chorus: 0,
            track_gain: track.gain * HEADROOM,
            track_pan,
            gain: 1.0,
            sides: sides(track_pan.unwrap_or(0.0)),
        }
    }

    pub(super) fn change(&mut self, change: Change) {
        match change {
            Change::Gain(gain) => self.gain = gain,
            Change::Pan(pan) => self.sides = sides(self.track_pan.map_or(0.0, |own| own + pan)),
            Change::Bend { semitones } => self.expression.semitones = semitones,
            Change::Wheel { semitones } => self.expression.wheel_semitones = semitones,
            Change::Reverb(send) => self.reverb = send,
            Change::Chorus(send) => self.chorus = send,
            Change::Silence => {}
        }
    }

    /// Moves towards the game's gain and brightness by at most `step` of their usual range, or
    /// all the way if there is no step.
    pub(super) fn glide(&mut self, gain: f32, brightness: f32, step: Option<f32>) {
        let glide = |[_, from]: [f32; 2], to: f32, range: f32| match step {
            Some(step) => [from, approach(from, to, step * range.max(from))],
            None => [to, to],
        };
        self.expression.brightness = glide(self.expression.brightness, brightness, 1.0);
        for (gains, side) in self.gains.iter_mut().zip(self.sides) {
            *gains = glide(*gains, self.track_gain * self.gain * gain * side, HEADROOM);
        }
    }
}

/// Equal power, with 1 on both sides in the middle.
fn sides(pan: f32) -> [f32; 2] {
    let pan = pan.clamp(-1.0, 1.0);
    [(1.0 - pan).sqrt(), (1.0 + pan).sqrt()]
}
