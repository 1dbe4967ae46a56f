use crate::Channels;

/// Changes a signal in place, block by block.
pub trait Effect: Send {
    /// Gets ready for a signal of this shape and forgets any earlier one. May allocate.
    fn prepare(&mut self, rate: u32, channels: Channels);

    /// Changes the next interleaved frames. Runs on the audio thread, so it must not allocate,
    /// free, lock or read a file.
    fn process(&mut self, block: &mut [f32]);

    /// How long the effect can still be heard after its input falls silent.
    fn tail_seconds(&self) -> f32 {
        0.0
    }
}
