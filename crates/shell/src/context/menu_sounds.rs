use coinop_mixer::Sound;
use coinop_mixer::sound::DEFAULT_RATE;

/// What menus sound like. The default is three soft ticks.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct MenuSounds {
    /// The focus moves.
    pub focus: Sound,
    /// Something is chosen or changed.
    pub choose: Sound,
    /// Something is cancelled.
    pub cancel: Sound,
}

impl MenuSounds {
    /// Sounds of your own.
    pub fn new(focus: Sound, choose: Sound, cancel: Sound) -> Self {
        Self { focus, choose, cancel }
    }
}

impl Default for MenuSounds {
    fn default() -> Self {
        let two = |first, second| tick(first, 0.04).then(&tick(second, 0.09));
        Self::new(tick(880.0, 0.04), two(660.0, 990.0), two(590.0, 440.0))
    }
}

/// A sine that dies away.
fn tick(hz: f32, seconds: f32) -> Sound {
    let sample = |frame: u32| {
        let time = frame as f32 / DEFAULT_RATE as f32;
        let level = (time / 0.002).min(1.0) * (1.0 - time / seconds).powi(2);
        0.18 * level * (std::f32::consts::TAU * hz * time).sin()
    };
    let frames = (seconds * DEFAULT_RATE as f32) as u32;
    Sound::mono((0..frames).map(sample).collect::<Vec<_>>(), DEFAULT_RATE)
}
