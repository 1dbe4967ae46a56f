//! The dispatcher's announcements: a chain of a chime, words and a number, with no gap.

use coinop::prelude::*;
use coinop::sound::LowPass;
use coinop::synth::{Controllers, Definition, Layer, Link};

/// The chain's state in which it finishes its piece and then holds.
const WAITING: f32 = 2.0 / 3.0;
/// The filter's ring makes the voice louder again.
const GAIN: f32 = 0.7;

#[derive(Debug)]
pub(super) struct Announcement {
    controllers: Controllers,
    /// When each piece begins.
    starts: Vec<f64>,
}

impl Announcement {
    /// The announcement, and the cue that plays it.
    pub(super) fn new(pieces: Vec<Sound>) -> Option<(Self, Cue)> {
        let mut seconds = 0.0;
        let mut starts = Vec::new();
        for piece in &pieces {
            starts.push(seconds);
            seconds += piece.seconds();
        }
        let chain = Layer::chain(pieces, "next").state("state");
        let radio = Definition::new((seconds * 44_100.0) as u64)
            .controller("next", 0.0)
            .controller("state", 1.0)
            .layer(
                chain
                    .effect([Link::from(4200.0)], |[hz]| LowPass::new(hz).resonance(1.2))
                    .gain(GAIN),
            );
        let (controllers, source) = radio.build().ok()?.start();
        Some((Self { controllers, starts }, Cue::live(source)))
    }

    /// While one piece plays, selects the one after it. It goes by the mixer's clock, not the
    /// game's, and waits until that is well inside the piece.
    pub(super) fn steer(&self, playing: &Handle) {
        let next = self.starts.partition_point(|start| start + 0.05 < playing.position());
        let _ = match self.starts.len() - 1 {
            last if next > last => self.controllers.set("state", WAITING),
            last => self.controllers.set("next", next as f32 / last.max(1) as f32),
        };
    }
}

#[cfg(test)]
mod tests {
    use coinop::mixer::{Config, Mixer};

    use super::*;

    #[test]
    fn each_piece_plays_once_in_order_with_no_gap() {
        let pieces = [(0.1, 4), (0.2, 7), (0.3, 3)]; // a level, and tenths of a second
        let sounds = pieces.map(|(level, tenths)| Sound::mono(vec![level; tenths * 4410], 44_100));
        let (announcement, cue) = Announcement::new(sounds.into()).unwrap();
        let (mixer, mut renderer) = Mixer::new(Config::default());
        let playing = mixer.play(cue);

        let mut heard = Vec::new();
        for _ in 0..16 * 6 {
            let mut step = [0.0; 2 * 735];
            renderer.render(&mut step);
            announcement.steer(&playing);
            heard.push((step[735] / GAIN * 10.0).round() as u8);
        }
        assert_eq!(
            heard,
            [[1].repeat(24), [2].repeat(42), [3].repeat(18), [0].repeat(12)].concat()
        );
    }
}
