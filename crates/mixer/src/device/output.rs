//! The mix in a card's own rate, channels and sample format.

use std::sync::Arc;

use coinop_sound::{Resampler, Source};
use cpal::FromSample;

use crate::control::MixerControl;

const BLOCK: usize = 512;
/// Keeps wireless headsets awake, which would otherwise swallow the start of a sound.
const HISS: [f32; 4] = [-2.0 / 32_768.0, -1.0 / 32_768.0, 1.0 / 32_768.0, 2.0 / 32_768.0];

pub(super) struct Output<S> {
    source: Resampler<S>,
    control: Arc<MixerControl>,
    channels: usize,
    block: Vec<[f32; 2]>,
    random: fastrand::Rng,
}

impl<S: Source> Output<S> {
    pub(super) fn new(source: S, control: Arc<MixerControl>, rate: u32, channels: usize) -> Self {
        Self {
            source: Resampler::new(source, rate),
            control,
            channels: channels.max(1),
            block: vec![[0.0; 2]; BLOCK],
            random: fastrand::Rng::with_seed(1),
        }
    }

    /// Left and right go to the first two channels, or their mean to the only one.
    pub(super) fn fill<T: FromSample<f32>>(&mut self, samples: &mut [T]) {
        for samples in samples.chunks_mut(BLOCK * self.channels) {
            let block = &mut self.block[..samples.len() / self.channels];
            self.source.fill(block.as_flattened_mut());
            let is_audible = self.control.is_audible();
            for (frame, &[left, right]) in samples.chunks_exact_mut(self.channels).zip(&*block) {
                let sides =
                    if frame.len() == 1 { [(left + right) / 2.0, 0.0] } else { [left, right] };
                for (channel, sample) in frame.iter_mut().enumerate() {
                    let mut level = sides.get(channel).copied().unwrap_or(0.0);
                    if is_audible {
                        level += HISS[self.random.usize(..4)];
                    }
                    // Exactly 1 is one step more than an integer holds, and 24 bits would wrap.
                    *sample = T::from_sample_(level.clamp(-1.0, 1.0 - f32::EPSILON));
                }
            }
        }
    }
}

// A test cannot choose what card it gets, so these reach inside.
#[cfg(test)]
mod tests {
    use coinop_sound::Sound;

    use super::*;
    use crate::{Bus, Config, Hold, Mixer};

    fn last_frame<T: FromSample<f32> + Copy + Default>(
        sides: [f32; 2],
        rate: u32,
        channels: usize,
    ) -> Vec<T> {
        let sound = Sound::stereo(sides.repeat(44_100), 44_100);
        let mut samples = vec![T::default(); 700 * channels];
        Output::new(sound.source(), Arc::default(), rate, channels).fill(&mut samples);
        samples.split_off(699 * channels)
    }

    #[test]
    fn any_rate_and_count_of_channels_gets_the_sound() {
        let layouts: [&[i16]; 3] = [&[4_096], &[16_384, -8_192], &[16_384, -8_192, 0, 0, 0, 0]];
        for (rate, expected) in [8_000, 44_100, 192_000].into_iter().zip(layouts) {
            let frame = last_frame::<i16>([0.5, -0.25], rate, expected.len());
            assert!(frame.iter().zip(expected).all(|(a, b)| a.abs_diff(*b) <= 3), "{frame:?}");
        }
    }

    #[test]
    fn there_is_no_hiss_while_nothing_could_be_heard() {
        type Switch = fn(&Mixer, bool);
        let ways: [(&str, Switch); 4] = [
            ("mute", Mixer::set_muted),
            ("focus", |mixer, off| mixer.set_held(Hold::Focus, off)),
            ("master", |mixer, off| mixer.set_bus_gain(Bus::Master, f32::from(!off))),
            ("every bus", |mixer, off| {
                for bus in [Bus::Music, Bus::Effects, Bus::Voice, Bus::Interface] {
                    mixer.set_bus_gain(bus, f32::from(!off));
                }
            }),
        ];
        for (way, set_off) in ways {
            let (mixer, renderer) = Mixer::new(Config::default());
            let control = renderer.control();
            let mut output = Output::new(renderer, control, 48_000, 2);
            let mut samples = [9_i16; 1_000];
            set_off(&mixer, true);
            output.fill(&mut samples);
            assert!(samples == [0; 1_000], "{way}");

            // Menus still make sounds in a pause, so a headset must stay awake.
            mixer.set_held(Hold::Pause, true);
            set_off(&mixer, false);
            output.fill(&mut samples);
            assert!(samples.iter().all(|sample| matches!(sample.abs(), 1 | 2)), "{way}");
        }
    }

    #[test]
    fn silence_carries_the_hiss_and_full_scale_does_not_wrap() {
        assert!(last_frame::<i16>([0.0; 2], 44_100, 8).iter().all(|it| matches!(it.abs(), 1 | 2)));
        assert_eq!(last_frame::<u8>([2.0, -2.0], 44_100, 2), [255, 0]);
        let top = last_frame::<cpal::I24>([2.0; 2], 44_100, 1)[0].inner();
        assert!((8_388_600..1 << 23).contains(&top), "{top}");
    }
}
