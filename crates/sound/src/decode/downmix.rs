use std::f32::consts::FRAC_1_SQRT_2 as HALF_POWER;

/// What each speaker gives to the left and the right, in the order of a WAV channel mask's bits.
#[rustfmt::skip]
const SPEAKERS: [[f32; 2]; 11] = [
    [1.0,        0.0],        // front left
    [0.0,        1.0],        // front right
    [HALF_POWER, HALF_POWER], // front centre
    [0.0,        0.0],        // low frequencies
    [HALF_POWER, 0.0],        // back left
    [0.0,        HALF_POWER], // back right
    [0.92,       0.38],       // left of centre
    [0.38,       0.92],       // right of centre
    [0.5,        0.5],        // back centre
    [HALF_POWER, 0.0],        // side left
    [0.0,        HALF_POWER], // side right
];
const ELSEWHERE: [f32; 2] = [0.5, 0.5];

/// Folds more than two channels into stereo.
pub(super) struct Downmix(Vec<[f32; 2]>);

impl Downmix {
    /// `mask` names the speakers. Without one, it is the usual layout for so many channels.
    pub(super) fn new(channels: usize, mask: u64) -> Self {
        let mask = match (mask, channels) {
            (0, 3) => 0x7,
            (0, 4) => 0x33,
            (0, 5) => 0x37,
            (0, 7) => 0x70f,
            (0, _) => 0x63f,
            _ => mask,
        };
        let named = SPEAKERS.iter().enumerate().filter(|(bit, _)| mask >> bit & 1 == 1);
        let mut gains: Vec<_> = named.map(|(_, gains)| *gains).collect();
        gains.resize(channels, ELSEWHERE);
        // Scaled so that all channels at full scale do not clip.
        let sum = |side: usize| gains.iter().map(|gains| gains[side]).sum::<f32>();
        let most = sum(0).max(sum(1)).max(1.0);
        Self(gains.iter().map(|gains| gains.map(|gain| gain / most)).collect())
    }

    pub(super) fn apply(&self, samples: &mut Vec<f32>) {
        let channels = self.0.len();
        if channels <= 2 {
            return;
        }
        let frames = samples.len() / channels;
        for frame in 0..frames {
            let weighted = samples[frame * channels..].iter().zip(&self.0);
            let sum = weighted.fold([0.0; 2], |[l, r], (s, g)| [l + s * g[0], r + s * g[1]]);
            samples[frame * 2..][..2].copy_from_slice(&sum);
        }
        samples.truncate(frames * 2);
    }
}
