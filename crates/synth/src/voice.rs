use crate::chunk::{CHUNK, Chunk, map_samples, ramp};
use crate::envelope::share_left;
use crate::fm::Fm;
use crate::number::interval;
use crate::oscillator::{Oscillator, sine, wrap};
use crate::{Envelope, Instrument, Operator, Wave};

/// The quickest that a note dies away, so that it does not click.
const MIN_RELEASE_SECONDS: f32 = 0.006;
/// How fast the modulation wheel's vibrato swings.
const WHEEL_HZ: f32 = 5.5;

/// What bends a note from outside while it plays.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expression {
    pub(crate) semitones: f32,
    pub(crate) wheel_semitones: f32,
    /// At the start and the end of the chunk.
    pub(crate) brightness: [f32; 2],
}

impl Expression {
    pub(crate) const NONE: Self =
        Self { semitones: 0.0, wheel_semitones: 0.0, brightness: [1.0; 2] };
}

/// One note of one instrument, sounding.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Voice {
    instrument: Instrument,
    /// Cycles a frame.
    cycles: f32,
    chunk_seconds: f32,
    chunks: u32,
    released: f32,
    /// The level at the end of the last chunk.
    level: f32,
    oscillator: Oscillator,
    fm: Fm,
}

impl Voice {
    /// Voices of different `variant` have different noise.
    pub(crate) fn new(instrument: Instrument, hz: f32, rate: u32, variant: u32) -> Self {
        let carrier = instrument.carrier();
        Self {
            instrument,
            cycles: hz / rate as f32,
            chunk_seconds: CHUNK as f32 / rate as f32,
            chunks: 0,
            released: f32::INFINITY,
            level: carrier.envelope.held(0.0) * carrier.depth * instrument.gain,
            oscillator: Oscillator::new(variant),
            fm: Fm::new(variant),
        }
    }

    /// Lets the note go, `frames` from the start of the next chunk.
    pub(crate) fn release(&mut self, frames: f32) {
        let seconds = self.seconds() + frames / CHUNK as f32 * self.chunk_seconds;
        self.released = self.released.min(seconds);
        let release = &mut self.instrument.operators[2].envelope.release_seconds;
        *release = release.max(MIN_RELEASE_SECONDS);
    }

    /// Ends the note as fast as can be done without a click.
    pub(crate) fn choke(&mut self) {
        let carrier = &mut self.instrument.operators[2];
        carrier.envelope = Envelope::FLAT;
        carrier.depth = self.level;
        self.instrument.gain = 1.0;
        self.released = f32::INFINITY;
        self.release(0.0);
    }

    /// The level now, or the one that it is still rising to.
    pub(crate) fn level(&self) -> f32 {
        let carrier = self.instrument.carrier();
        let rising =
            self.released.is_infinite() && self.seconds() < carrier.envelope.attack_seconds;
        if rising { carrier.depth * self.instrument.gain } else { self.level }
    }

    pub(crate) fn is_finished(&self) -> bool {
        self.seconds() >= self.instrument.carrier().envelope.end_seconds(self.released)
    }

    fn seconds(&self) -> f32 {
        self.chunks as f32 * self.chunk_seconds
    }

    #[inline(always)]
    pub(crate) fn render(&mut self, expression: &Expression, out: &mut Chunk) {
        let start = self.seconds();
        self.chunks = self.chunks.saturating_add(1);
        let ends = [start, self.seconds()];
        let released = self.released;
        let middle = start + self.chunk_seconds / 2.0;
        let cycles = self.cycles * interval(self.semitones(middle, expression));
        let carrier = self.instrument.carrier();
        let level =
            carrier.envelope.level(ends[1], released) * carrier.depth * self.instrument.gain;
        let levels = [std::mem::replace(&mut self.level, level), level];

        if self.instrument.is_fm {
            let depth = |operator: &Operator, end: usize| {
                let envelope = &operator.envelope;
                let released = if envelope.release_seconds > 0.0 { released } else { f32::MAX };
                operator.depth * envelope.level(ends[end], released) * expression.brightness[end]
            };
            self.fm.render(&self.instrument.operators, cycles, depth, levels, out);
        } else {
            let mut pure = self.oscillator;
            self.oscillator.render(carrier.wave, cycles, out);
            let [from, to] = expression.brightness.map(|brightness| brightness.min(1.0));
            if (from < 1.0 || to < 1.0) && carrier.wave != Wave::Noise && cycles < 0.5 {
                let phase = pure.advance(cycles);
                let brightness = ramp(from, to);
                map_samples(out, |frame, sample| {
                    let pure = sine(phase(frame));
                    pure + (sample - pure) * brightness(frame)
                });
            }
            let level = ramp(levels[0], levels[1]);
            map_samples(out, |frame, sample| sample * level(frame));
        }
    }

    #[inline(always)]
    fn semitones(&self, seconds: f32, expression: &Expression) -> f32 {
        let instrument = &self.instrument;
        let swing = |hz: f32, by: f32| if by == 0.0 { 0.0 } else { by * sine(wrap(hz * seconds)) };
        expression.semitones
            + instrument.slide_semitones * share_left(instrument.slide_seconds, seconds)
            + swing(instrument.vibrato_hz, instrument.vibrato_semitones)
            + swing(WHEEL_HZ, expression.wheel_semitones)
    }
}
