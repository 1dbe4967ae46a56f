use crate::{Beat, Channels};

/// Makes samples on demand, block by block.
///
/// ```
/// use coinop_sound::{Channels, Sound, Source};
///
/// struct Ramp(f32);
///
/// impl Source for Ramp {
///     fn rate(&self) -> u32 {
///         44_100
///     }
///
///     fn channels(&self) -> Channels {
///         Channels::Mono
///     }
///
///     fn fill(&mut self, block: &mut [f32]) -> usize {
///         for sample in block.iter_mut() {
///             self.0 = (self.0 + 0.25) % 1.0;
///             *sample = self.0;
///         }
///         block.len()
///     }
/// }
///
/// assert_eq!(Sound::render(Ramp(0.0), 4).samples(), [0.25, 0.5, 0.75, 0.0]);
/// ```
pub trait Source: Send {
    /// The sample rate, in frames per second. It never changes.
    fn rate(&self) -> u32;

    /// How many samples make a frame. Never changes.
    fn channels(&self) -> Channels;

    /// For music that knows its beats: where the next frame lies among them. A mixer uses it to
    /// start other sounds on a beat.
    fn beat(&self) -> Option<Beat> {
        None
    }

    /// Overwrites `block` with the next interleaved frames and returns how many it wrote. Fewer
    /// than fit means that the source has ended.
    ///
    /// A mixer calls this on the audio thread, where it must not allocate, free, lock or read a
    /// file.
    fn fill(&mut self, block: &mut [f32]) -> usize;

    /// Says, before the first block, that the blocks are not taken in real time. A source that
    /// works ahead on a thread then does its work in [`fill`](Self::fill), and never falls behind.
    /// [`Sound::render`](crate::Sound::render) and an offline mixer call this.
    fn set_offline(&mut self) {}
}

impl<S: Source + ?Sized> Source for Box<S> {
    fn rate(&self) -> u32 {
        (**self).rate()
    }

    fn channels(&self) -> Channels {
        (**self).channels()
    }

    fn beat(&self) -> Option<Beat> {
        (**self).beat()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        (**self).fill(block)
    }

    fn set_offline(&mut self) {
        (**self).set_offline();
    }
}

impl<S: Source + ?Sized> Source for &mut S {
    fn rate(&self) -> u32 {
        (**self).rate()
    }

    fn channels(&self) -> Channels {
        (**self).channels()
    }

    fn beat(&self) -> Option<Beat> {
        (**self).beat()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        (**self).fill(block)
    }

    fn set_offline(&mut self) {
        (**self).set_offline();
    }
}
