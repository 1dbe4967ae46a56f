use std::fmt;
use std::ops::Range;
use std::sync::{Arc, Mutex};

use coinop_math::Vec2;
use coinop_sound::{Effect, Sound, Source, Stream};

use crate::Bus;
use crate::beat::{Division, Meter};
use crate::control::{valid_gain, valid_pan, valid_seconds, valid_speed};

const MAX_SPEAKERS: usize = 64;

/// What a cue plays.
#[derive(Clone)]
pub(crate) enum Content {
    Sound(Sound),
    Stream(Stream),
    /// Empty once it has been played.
    Live(Arc<Mutex<Option<Box<dyn Source>>>>),
}

impl Content {
    pub(crate) fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Sound(a), Self::Sound(b)) => a.is_same(b),
            (Self::Stream(a), Self::Stream(b)) => a.is_same(b),
            (Self::Live(a), Self::Live(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}

/// What to do when the same sound still plays.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Retrigger {
    Overlap,
    Restart,
    Ignore,
}

/// A sound and how to play it. Make one with the methods of [`Playable`], and keep it to play it
/// many times.
///
/// ```
/// use coinop_mixer::{Config, Mixer, Playable, Sound};
///
/// let (mixer, _renderer) = Mixer::new(Config::default());
/// let sound = Sound::mono(vec![0.2; 4_410], 44_100);
/// let shot = sound.gain(0.5).vary_pitch(2.0).cooldown(0.05);
/// mixer.play(&shot);
/// mixer.play(shot.at([120.0, 40.0]));
/// ```
#[derive(Clone)]
#[must_use = "a cue is silent until a mixer plays it"]
pub struct Cue {
    pub(crate) content: Content,
    /// Gives the newest content of a cue that is [changing](Self::changing).
    pub(crate) newest: Option<Arc<dyn Fn() -> Cue + Send + Sync>>,
    pub(crate) bus: Bus,
    pub(crate) gain: f32,
    pub(crate) pan: f32,
    pub(crate) speed: f32,
    pub(crate) semitones: f32,
    pub(crate) priority: i32,
    pub(crate) retrigger: Retrigger,
    pub(crate) cooldown_seconds: f32,
    pub(crate) looped: Option<bool>,
    pub(crate) loop_region: Option<Range<usize>>,
    pub(crate) start_frame: u64,
    pub(crate) starts_on: Option<Division>,
    pub(crate) meter: Meter,
    pub(crate) delay_seconds: f32,
    pub(crate) skip_seconds: f32,
    pub(crate) fade_in_seconds: f32,
    pub(crate) place: Option<Vec2>,
    pub(crate) other_speakers: Vec<Vec2>,
    pub(crate) velocity: Vec2,
    /// In place of the sound's own.
    pub(crate) caption: Option<Arc<str>>,
    pub(crate) effects: Vec<Arc<dyn Fn() -> Box<dyn Effect> + Send + Sync>>,
}

impl Cue {
    /// Plays `source` as it is made, on the audio thread. A source can be played only once, so
    /// playing this cue or a clone of it again does nothing. It cannot loop or seek.
    pub fn live(source: impl Source + 'static) -> Self {
        Self::new(Content::Live(Arc::new(Mutex::new(Some(Box::new(source))))))
    }

    /// Plays the sound or stream that `newest` gives each time that the cue is played, as for a
    /// file that is reloaded. [`Mixer::refresh_music`](crate::Mixer::refresh_music) reaches music
    /// that already plays.
    pub fn changing<P: Playable>(newest: impl Fn() -> P + Send + Sync + 'static) -> Self {
        let first = newest().cue();
        Self { newest: Some(Arc::new(move || newest().cue())), ..first }
    }

    fn new(content: Content) -> Self {
        Self {
            content,
            newest: None,
            bus: Bus::Effects,
            gain: 1.0,
            pan: 0.0,
            speed: 1.0,
            semitones: 0.0,
            priority: 0,
            retrigger: Retrigger::Overlap,
            cooldown_seconds: 0.0,
            looped: None,
            loop_region: None,
            start_frame: 0,
            starts_on: None,
            meter: Meter::UNKNOWN,
            delay_seconds: 0.0,
            skip_seconds: 0.0,
            fade_in_seconds: 0.0,
            place: None,
            other_speakers: Vec::new(),
            velocity: Vec2::ZERO,
            caption: None,
            effects: Vec::new(),
        }
    }

    /// Whether it loops or is live, and so may never end by itself.
    pub(crate) fn is_endless(&self) -> bool {
        self.looped == Some(true) || matches!(self.content, Content::Live(_))
    }
}

impl fmt::Debug for Cue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Cue").field("bus", &self.bus).finish_non_exhaustive()
    }
}

/// What a mixer plays: a sound, a stream or a cue.
///
/// Each method gives a [`Cue`] and leaves `self` as it was, so they chain:
/// `mixer.play(shot.gain(0.5).at([120.0, 40.0]))`. An argument that is NaN or infinite is ignored.
pub trait Playable {
    /// This, to be played as it is.
    fn cue(&self) -> Cue;

    /// Plays on `bus` instead of [`Bus::Effects`].
    fn bus(&self, bus: Bus) -> Cue {
        Cue { bus, ..self.cue() }
    }

    /// A factor on the samples, from 0 to 1,000.
    fn gain(&self, gain: f32) -> Cue {
        let cue = self.cue();
        Cue { gain: valid_gain(gain).unwrap_or(cue.gain), ..cue }
    }

    /// From −1 (left) to 1 (right), at constant power. At 0 both sides get the samples unchanged.
    fn pan(&self, pan: f32) -> Cue {
        let cue = self.cue();
        Cue { pan: valid_pan(pan).unwrap_or(cue.pan), ..cue }
    }

    /// Multiplies the playback speed, and the pitch with it, by up to 64.
    /// At 0 the sound waits in silence.
    fn speed(&self, speed: f32) -> Cue {
        let cue = self.cue();
        Cue { speed: valid_speed(speed).unwrap_or(cue.speed), ..cue }
    }

    /// Plays each time at a random pitch, up to `semitones` (24 at most) higher or lower.
    fn vary_pitch(&self, semitones: f32) -> Cue {
        let semitones = if semitones.is_finite() { semitones.abs().min(24.0) } else { 0.0 };
        Cue { semitones, ..self.cue() }
    }

    /// On a full bus, a sound takes the voice of one whose priority is no higher than its own, or
    /// else is dropped. The default is 0.
    fn priority(&self, priority: i32) -> Cue {
        Cue { priority, ..self.cue() }
    }

    /// Stops the same sound where it still plays on the bus, instead of overlapping it.
    fn restart(&self) -> Cue {
        Cue { retrigger: Retrigger::Restart, ..self.cue() }
    }

    /// Does nothing while the same sound still plays on the bus, and gives that one's handle.
    fn unless_playing(&self) -> Cue {
        Cue { retrigger: Retrigger::Ignore, ..self.cue() }
    }

    /// Keeps the same sound from starting again on the bus for `seconds`, so that ten shots in one
    /// step are not one shot ten times as loud.
    fn cooldown(&self, seconds: f32) -> Cue {
        Cue { cooldown_seconds: valid_seconds(seconds), ..self.cue() }
    }

    /// Repeats the sound's loop region, or all of it if it has none.
    fn looped(&self) -> Cue {
        Cue { looped: Some(true), ..self.cue() }
    }

    /// Plays up to the end of `frames` and then repeats those.
    fn looping(&self, frames: Range<usize>) -> Cue {
        Cue { loop_region: Some(frames), ..self.looped() }
    }

    /// Plays once without looping. This is the default for everything but music.
    fn once(&self) -> Cue {
        Cue { looped: Some(false), ..self.cue() }
    }

    /// Delays the start by `seconds`, to the nearest frame. Time does not count while the bus
    /// is held.
    fn after(&self, seconds: f32) -> Cue {
        Cue { delay_seconds: valid_seconds(seconds), ..self.cue() }
    }

    /// Starts when [`Mixer::now`](crate::Mixer::now) is exactly `frame`, or at once if that has
    /// passed. A hold puts it off by as long as the hold lasts.
    fn start_at(&self, frame: u64) -> Cue {
        Cue { start_frame: frame, ..self.cue() }
    }

    /// Starts on the music's next beat, or at once if no music with a [tempo](Self::tempo) is
    /// running. A delay counts from that beat.
    fn on_next_beat(&self) -> Cue {
        Cue { starts_on: Some(Division::Beat), ..self.cue() }
    }

    /// As [`on_next_beat`](Self::on_next_beat), for the first beat of the next bar.
    fn on_next_bar(&self) -> Cue {
        Cue { starts_on: Some(Division::Bar), ..self.cue() }
    }

    /// Tells the tempo of music, from 1 to 9,999, so that other sounds can start on its beats. A
    /// synthesizer's tune knows its own.
    fn tempo(&self, beats_a_minute: f64) -> Cue {
        let mut cue = self.cue();
        if beats_a_minute.is_finite() {
            cue.meter.beats_a_minute = Some(beats_a_minute.clamp(1.0, 9_999.0));
        }
        cue
    }

    /// Tells how many beats make a bar of music: 1 at least, and 4 by default.
    fn beats_a_bar(&self, beats: u32) -> Cue {
        let mut cue = self.cue();
        cue.meter.beats_a_bar = beats.max(1);
        cue
    }

    /// Tells how far into music with a [tempo](Self::tempo) its first bar begins.
    fn first_beat(&self, seconds: f32) -> Cue {
        let mut cue = self.cue();
        cue.meter.first_beat_seconds = valid_seconds(seconds);
        cue
    }

    /// Leaves out the first `seconds` of the sound.
    fn skip(&self, seconds: f32) -> Cue {
        Cue { skip_seconds: valid_seconds(seconds), ..self.cue() }
    }

    /// Rises from silence over `seconds`.
    fn fade_in(&self, seconds: f32) -> Cue {
        Cue { fade_in_seconds: valid_seconds(seconds), ..self.cue() }
    }

    /// Puts the sound at a place in the plane: see [`Space`](crate::Space).
    fn at(&self, place: impl Into<Vec2>) -> Cue {
        let mut cue = self.cue();
        let place = place.into();
        if place.is_finite() {
            cue.place = Some(place);
        }
        cue
    }

    /// Plays the same sound from one more speaker, of 64 at most. Each speaker is delayed by the
    /// extra time that its sound takes to arrive, compared with the nearest, up to a second.
    fn also_at(&self, place: impl Into<Vec2>) -> Cue {
        let mut cue = self.cue();
        let place = place.into();
        if cue.place.is_none() {
            return cue.at(place);
        }
        if place.is_finite() && cue.other_speakers.len() + 1 < MAX_SPEAKERS {
            cue.other_speakers.push(place);
        }
        cue
    }

    /// How fast its place moves, in units a second. This gives the Doppler shift; it is for the
    /// game to move the place.
    fn velocity(&self, velocity: impl Into<Vec2>) -> Cue {
        let mut cue = self.cue();
        let velocity = velocity.into();
        if velocity.is_finite() {
            cue.velocity = velocity;
        }
        cue
    }

    /// Gives the words that are heard, in place of the sound's own [caption](Sound::caption). With
    /// an empty text it has none.
    fn captioned(&self, text: &str) -> Cue {
        Cue { caption: Some(text.trim().into()), ..self.cue() }
    }

    /// Goes through a copy of `effect`, before speed, gain and pan. The sound lasts until the
    /// effect's tail has died away.
    fn effect(&self, effect: impl Effect + Clone + Sync + 'static) -> Cue {
        let mut cue = self.cue();
        cue.effects.push(Arc::new(move || Box::new(effect.clone())));
        cue
    }
}

impl Playable for Cue {
    fn cue(&self) -> Cue {
        match &self.newest {
            Some(newest) => Cue { content: newest().content, ..self.clone() },
            None => self.clone(),
        }
    }
}

impl Playable for Sound {
    fn cue(&self) -> Cue {
        Cue::new(Content::Sound(self.clone()))
    }
}

impl Playable for Stream {
    fn cue(&self) -> Cue {
        Cue::new(Content::Stream(self.clone()))
    }
}

impl<P: Playable> Playable for &P {
    fn cue(&self) -> Cue {
        (**self).cue()
    }
}
