use coinop_math::Vec2;
use coinop_sound::Knob;

use crate::atomic::{AtomicVec2, ChangeFlag};

/// The Doppler shift stays within two octaves, also at the speed of sound.
const MAX_SHIFT: f64 = 4.0;

/// How distance and movement change a sound, in the game's own units of length.
///
/// A source at distance `d` from the listener, of which `x` is to the right, has
///
/// - the gain `near / max(d, near)`, times `(far − d) / (far − near)` between `near` and `far`;
/// - the pan `x / max(d, near)`;
/// - the speed `(c + l) / (c − s)`, where `c` is the speed of sound and `l` and `s` are how fast
///   the listener and the source each move towards the other.
///
/// ```
/// use coinop_mixer::{Config, Mixer, Playable, Sound, Space};
///
/// let (mixer, mut renderer) = Mixer::new(Config::default());
/// mixer.set_space(Space::default().near(100.0));
/// mixer.play(Sound::mono([0.8], 44_100).at([0.0, 200.0]));
///
/// let mut frame = [0.0; 2];
/// renderer.render(&mut frame);
/// assert_eq!(frame, [0.4, 0.4]); // Twice as far as `near` is half as loud.
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Space {
    near: f32,
    far: f32,
    speed_of_sound: f32,
}

impl Space {
    /// Up to this distance a sound has its full gain. The default is 400: about half a picture's
    /// width suits a game that shows its whole world.
    #[must_use]
    pub fn near(self, distance: f32) -> Self {
        Self { near: positive(distance, self.near), ..self }
    }

    /// From this distance on a sound is silent. By default there is none.
    #[must_use]
    pub fn far(self, distance: f32) -> Self {
        Self { far: positive(distance, self.far), ..self }
    }

    /// In units a second. The default is 3,430, as if ten units made a metre. Lower values make
    /// the Doppler shift stronger.
    #[must_use]
    pub fn speed_of_sound(self, speed: f32) -> Self {
        Self { speed_of_sound: positive(speed, self.speed_of_sound), ..self }
    }
}

fn positive(value: f32, otherwise: f32) -> f32 {
    if value > 0.0 { value.min(f32::MAX) } else { otherwise }
}

impl Default for Space {
    fn default() -> Self {
        Self { near: 400.0, far: f32::MAX, speed_of_sound: 3_430.0 }
    }
}

#[derive(Default)]
pub(crate) struct ListenerControl {
    pub(crate) changed: ChangeFlag,
    pub(crate) place: AtomicVec2,
    pub(crate) velocity: AtomicVec2,
    /// The direction of the right ear.
    pub(crate) right: AtomicVec2,
    /// `near` and `far`, which must change together.
    range: AtomicVec2,
    speed_of_sound: Knob,
}

impl ListenerControl {
    pub(crate) fn reset(&self) {
        self.place.set(Vec2::ZERO);
        self.velocity.set(Vec2::ZERO);
        self.right.set(Vec2::new(1.0, 0.0));
        self.set_space(Space::default());
    }

    pub(crate) fn set_space(&self, space: Space) {
        self.range.set(Vec2::new(space.near, space.far));
        self.speed_of_sound.set(space.speed_of_sound);
        self.changed.raise();
    }

    pub(crate) fn read(&self) -> Listener {
        let [near, far] = to_f64(self.range.get());
        Listener {
            place: to_f64(self.place.get()),
            velocity: to_f64(self.velocity.get()),
            right: to_f64(self.right.get()),
            near,
            far,
            speed_of_sound: self.speed_of_sound.get().into(),
        }
    }
}

/// In `f64`, where no product of the game's `f32`s overflows.
pub(crate) struct Listener {
    place: [f64; 2],
    velocity: [f64; 2],
    right: [f64; 2],
    near: f64,
    far: f64,
    speed_of_sound: f64,
}

/// What a source's place and movement do to it.
pub(crate) struct Spatialized {
    pub(crate) gain: f32,
    pub(crate) pan: f32,
    pub(crate) speed: f32,
    pub(crate) delay_seconds: f64,
}

impl Listener {
    pub(crate) fn spatialize(&self, place: Vec2, velocity: Vec2) -> Spatialized {
        if place.x.is_nan() {
            return Spatialized { gain: 1.0, pan: 0.0, speed: 1.0, delay_seconds: 0.0 };
        }
        let Self { near, far, speed_of_sound, .. } = *self;
        let offset = [f64::from(place.x) - self.place[0], f64::from(place.y) - self.place[1]];
        let along = |other: [f64; 2]| offset[0] * other[0] + offset[1] * other[1];
        let distance = along(offset).sqrt();
        let outwards = |velocity| if distance > 0.0 { along(velocity) / distance } else { 0.0 };
        let towards_listener = speed_of_sound + outwards(self.velocity);
        let from_source = (speed_of_sound + outwards(to_f64(velocity))).max(f64::MIN_POSITIVE);
        let fading = (far - distance) / (far - near).max(f64::MIN_POSITIVE);
        Spatialized {
            gain: (near / distance.max(near) * fading.clamp(0.0, 1.0)) as f32,
            pan: (along(self.right) / distance.max(near)) as f32,
            speed: (towards_listener / from_source).clamp(1.0 / MAX_SHIFT, MAX_SHIFT) as f32,
            delay_seconds: distance / speed_of_sound,
        }
    }
}

fn to_f64(vector: Vec2) -> [f64; 2] {
    [vector.x.into(), vector.y.into()]
}
