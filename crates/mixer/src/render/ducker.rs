use super::ramp::Ramp;
use super::{Frame, exceeds};
use crate::Bus;
use crate::bus::BUSES;
use crate::control::MixerControl;

/// −50 dB: a bus below this counts as silent.
const THRESHOLD: f32 = 0.003;
const ATTACK_SECONDS: f32 = 0.06;
/// Bridges the gaps between words.
const HOLD_SECONDS: f32 = 0.3;
const RELEASE_SECONDS: f32 = 0.4;

/// Lowers buses while others sound.
pub(super) struct Ducker {
    rate: f32,
    /// For how many more frames each bus counts as sounding.
    sounding: [usize; BUSES],
    gains: [Ramp; BUSES],
}

impl Ducker {
    pub(super) fn new(rate: u32) -> Self {
        Self { rate: rate as f32, sounding: [0; BUSES], gains: [Ramp::at(1.0); BUSES] }
    }

    pub(super) fn listen(&mut self, bus: Bus, output: &[Frame]) {
        if exceeds(output, THRESHOLD) {
            self.sounding[bus as usize] = (HOLD_SECONDS * self.rate) as usize;
        }
    }

    /// The gain of `bus` over the next `frames`.
    pub(super) fn gain(&mut self, bus: Bus, control: &MixerControl, frames: usize) -> Ramp {
        let asked = control.buses[bus as usize].ducked_by.iter().zip(self.sounding);
        let target = asked.filter(|(_, left)| *left > 0).map(|(gain, _)| gain.get());
        let target = target.fold(1.0, f32::min);
        let gain = &mut self.gains[bus as usize];
        let seconds = if target < gain.value() { ATTACK_SECONDS } else { RELEASE_SECONDS };
        gain.aim(target, (seconds * self.rate) as u32);
        let start = *gain;
        gain.advance(frames);
        start
    }

    pub(super) fn advance(&mut self, frames: usize) {
        self.sounding = self.sounding.map(|left| left.saturating_sub(frames));
    }
}
