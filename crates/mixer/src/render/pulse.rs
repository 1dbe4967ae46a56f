//! The musical clock. The music is asked where it stands before each block, so the clock follows
//! its loops, seeks, pauses and changes of speed, and cannot drift from it.

use crate::beat::Division;

/// The music's beat at the start of a block.
#[derive(Clone, Copy)]
pub(super) struct Pulse {
    pub(super) beat: f64,
    /// For each frame of output.
    pub(super) beats_a_frame: f64,
    pub(super) beats_a_bar: u32,
}

/// Waits for the next beat or bar.
pub(super) struct BeatWait {
    pub(super) division: Division,
    /// The beat that it waits for, once it has seen the music.
    target: Option<f64>,
    /// Where the music stood a block ago.
    last_beat: f64,
}

impl BeatWait {
    pub(super) fn new(division: Division) -> Self {
        Self { division, target: None, last_beat: f64::MIN }
    }

    /// The frames from the start of this block to the one that is nearest to the beat. With no
    /// pulse there is nothing to wait for.
    pub(super) fn frames_left(&mut self, pulse: Option<Pulse>) -> usize {
        let Some(Pulse { beat, beats_a_frame, beats_a_bar }) = pulse else { return 0 };
        // Music that has jumped back, as at the end of a loop, may never come to the target.
        if beat < std::mem::replace(&mut self.last_beat, beat) - 0.5 {
            return 0;
        }
        let length = match self.division {
            Division::Beat => 1.0,
            Division::Bar => f64::from(beats_a_bar),
        };
        let next = ((beat - beats_a_frame / 2.0) / length).ceil() * length;
        ((*self.target.get_or_insert(next) - beat) / beats_a_frame).round() as usize
    }
}
