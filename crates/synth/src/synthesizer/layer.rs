use std::fmt;
use std::sync::Arc;

use coinop_sound::{Effect, Knob, Sound};

use super::{Link, Synthesizer};
use crate::{Tune, Wave};

/// One source of a [`Definition`](crate::Definition). It is added to the layers before it, unless
/// it [blends](Self::blend).
///
/// Every parameter takes a [`Link`], a controller's name or a number. A value that picks a state
/// or an entry goes to the nearest; 0 is the first entry and 1 the last.
///
/// ```
/// use coinop_synth::{Layer, Tune};
///
/// // Both tunes keep playing, and the controller `danger` fades from one to the other.
/// let calm = Layer::tune(&Tune::parse("l2 c e")?).looping();
/// let tense = Layer::tune(&Tune::parse("l8 [c c+]4")?).looping();
/// let music = Layer::select([calm, tense], "danger").gain(0.5);
/// # Ok::<(), coinop_synth::Error>(())
/// ```
#[derive(Clone, Debug)]
#[must_use]
pub struct Layer {
    pub(super) kind: Kind,
    pub(super) gain: Link,
    pub(super) pan: Link,
    pub(super) blend: Option<Link>,
    pub(super) speed: Link,
    pub(super) state: Link,
    pub(super) looping: bool,
    pub(super) effects: Vec<LinkedEffect>,
}

#[derive(Clone, Debug)]
pub(super) enum Kind {
    Sound(Sound),
    Tune(Tune),
    Wave { wave: Wave, hz: Link },
    Chain { sounds: Vec<Sound>, select: Link },
    Group { layers: Vec<Layer>, mode: GroupMode, select: Link },
    Child { synthesizer: Synthesizer, controllers: Vec<(String, Link)> },
}

/// Which layers of a group are heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum GroupMode {
    All,
    Select,
    Solo,
}

impl Layer {
    /// A sound, played once. One at another rate is converted.
    pub fn sound(sound: &Sound) -> Self {
        Self::of(Kind::Sound(sound.clone()))
    }

    /// A tune, played once and live, so that it costs nothing to make.
    pub fn tune(tune: &Tune) -> Self {
        Self::of(Kind::Tune(tune.clone()))
    }

    /// A wave that peaks near full scale.
    pub fn wave(wave: Wave, hz: impl Into<Link>) -> Self {
        Self::of(Kind::Wave { wave, hz: hz.into() })
    }

    /// Sounds with no gap between them: as one ends, `select` picks the next.
    pub fn chain(sounds: impl IntoIterator<Item = Sound>, select: impl Into<Link>) -> Self {
        Self::of(Kind::Chain { sounds: sounds.into_iter().collect(), select: select.into() })
    }

    /// A group in which every layer is heard.
    pub fn all(layers: impl IntoIterator<Item = Self>) -> Self {
        Self::group(layers, GroupMode::All, 0.0.into())
    }

    /// A group that blends the two layers nearest to `select`. Past the last, at 1, it wraps round
    /// to the first. Those not heard play on, so music stays in step.
    pub fn select(layers: impl IntoIterator<Item = Self>, select: impl Into<Link>) -> Self {
        Self::group(layers, GroupMode::Select, select.into())
    }

    /// As [`select`](Self::select), but only the nearest layer is heard.
    pub fn solo(layers: impl IntoIterator<Item = Self>, select: impl Into<Link>) -> Self {
        Self::group(layers, GroupMode::Solo, select.into())
    }

    /// Another synthesizer, with its own play time. Each pair names one of its controllers, and
    /// what drives it. The others follow their own curves.
    pub fn synthesizer<'a>(
        child: &Synthesizer,
        controllers: impl IntoIterator<Item = (&'a str, impl Into<Link>)>,
    ) -> Self {
        let controllers = controllers.into_iter().map(|(name, link)| (name.into(), link.into()));
        Self::of(Kind::Child { synthesizer: child.clone(), controllers: controllers.collect() })
    }

    /// Multiplies the level. The default is 1.
    pub fn gain(self, gain: impl Into<Link>) -> Self {
        Self { gain: gain.into(), ..self }
    }

    /// From left (−1) to right (1), by turning the other side down. Mono ignores it.
    pub fn pan(self, pan: impl Into<Link>) -> Self {
        Self { pan: pan.into(), ..self }
    }

    /// Blends with the layers before it: at 0 only they are heard, and at 1 only this one.
    pub fn blend(self, factor: impl Into<Link>) -> Self {
        Self { blend: Some(factor.into()), ..self }
    }

    /// For a sound or a tune: starts again at its end.
    pub fn looping(self) -> Self {
        Self { looping: true, ..self }
    }

    /// For a sound: a factor on pitch and pace from −16 to 16, where negative is backwards. For a
    /// tune: a factor on its tempo alone.
    pub fn speed(self, speed: impl Into<Link>) -> Self {
        Self { speed: speed.into(), ..self }
    }

    /// For a sound or a tune: stopped (0, which rewinds), paused (1/2) or playing (1). For a chain:
    /// stopped (0), paused (1/3), waiting (2/3: finish this one, then hold) or playing (1).
    pub fn state(self, state: impl Into<Link>) -> Self {
        Self { state: state.into(), ..self }
    }

    /// Sends the layer through an effect, after those that it has and before gain and pan. `make`
    /// makes one for each instance, from a knob for each link.
    ///
    /// ```
    /// # use coinop_sound::LowPass;
    /// # use coinop_synth::{Layer, Link, Wave};
    /// let cut_off = Link::new("thrust", 200.0, 2000.0);
    /// let hum = Layer::wave(Wave::Saw, 55.0).effect([cut_off], |[hz]| LowPass::new(hz));
    /// ```
    pub fn effect<E: Effect + 'static, const N: usize>(
        mut self,
        links: [Link; N],
        make: impl Fn([Knob; N]) -> E + Send + Sync + 'static,
    ) -> Self {
        self.effects.push(LinkedEffect { links: links.into(), make: EffectFactory::new(make) });
        self
    }

    pub(super) fn group(
        layers: impl IntoIterator<Item = Self>,
        mode: GroupMode,
        select: Link,
    ) -> Self {
        Self::of(Kind::Group { layers: layers.into_iter().collect(), mode, select })
    }

    fn of(kind: Kind) -> Self {
        Self {
            kind,
            gain: 1.0.into(),
            pan: 0.0.into(),
            blend: None,
            speed: 1.0.into(),
            state: 1.0.into(),
            looping: false,
            effects: Vec::new(),
        }
    }
}

#[derive(Clone, Debug)]
pub(super) struct LinkedEffect {
    pub(super) links: Vec<Link>,
    pub(super) make: EffectFactory,
}

type MakeEffect = dyn Fn(&[Knob]) -> Box<dyn Effect> + Send + Sync;

/// Makes an effect from as many knobs as it has links.
#[derive(Clone)]
pub(super) struct EffectFactory(pub(super) Arc<MakeEffect>);

impl EffectFactory {
    pub(super) fn new<E: Effect + 'static, const N: usize>(
        make: impl Fn([Knob; N]) -> E + Send + Sync + 'static,
    ) -> Self {
        Self(Arc::new(move |knobs| Box::new(make(std::array::from_fn(|at| knobs[at].clone())))))
    }
}

impl fmt::Debug for EffectFactory {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Effect")
    }
}
