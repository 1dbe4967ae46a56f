use crate::Channels;

/// Makes samples on demand, block by block.
pub trait Source: Send {
    /// Frames a second. Never changes.
    fn rate(&self) -> u32;

    /// How many samples make a frame. Never changes.
    fn channels(&self) -> Channels;

    /// Overwrites `block` with the next interleaved frames and returns how many it wrote. Fewer
    /// than fit means that the source has ended.
    ///
    /// A mixer calls this on the audio thread, where it must not allocate, free, lock or read a
    /// file.
    fn fill(&mut self, block: &mut [f32]) -> usize;
}

impl<S: Source + ?Sized> Source for Box<S> {
    fn rate(&self) -> u32 {
        (**self).rate()
    }

    fn channels(&self) -> Channels {
        (**self).channels()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        (**self).fill(block)
    }
}

impl<S: Source + ?Sized> Source for &mut S {
    fn rate(&self) -> u32 {
        (**self).rate()
    }

    fn channels(&self) -> Channels {
        (**self).channels()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        (**self).fill(block)
    }
}
