use super::design::AnyScene;
use crate::context::{Context, Step};
use crate::store::Encoder;
use coinop_math::Random;
use coinop_scene::Scene;
use coinop_storage::{Error, SavedState};
use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Serialize};
use std::any::Any;

/// What errors call a state that is in no file.
pub(super) const SAVED_GAME: &str = "the saved game";

/// A game that can be saved. [`Context::random`] is saved along with it.
///
/// ```
/// # use coinop_shell::{Context, Frame, Resumable, scene::Scene};
/// struct Climb {
///     floor: u32,
/// }
/// # impl Scene<Context> for Climb { fn render(&self, _: &mut Frame) {} }
///
/// impl Resumable for Climb {
///     type State = u32;
///
///     fn state(&self) -> u32 {
///         self.floor
///     }
///
///     fn resume(floor: u32, _: &mut Context) -> Self {
///         Self { floor }
///     }
/// }
/// ```
pub trait Resumable: Scene<Context> + Sized {
    /// What is saved: the rules' state, without pictures and sounds. It is encoded on another thread.
    type State: Serialize + DeserializeOwned + Send;

    /// Raise it when [`State`](Self::State) changes, and [`migrate`](Self::migrate) the old one.
    const VERSION: u32 = 1;

    /// The state to save.
    fn state(&self) -> Self::State;

    /// The game that goes on from a saved state.
    fn resume(state: Self::State, cx: &mut Context) -> Self;

    /// Reads the state of an older version. As provided, it is enough where fields were only
    /// added, with `#[serde(default)]`.
    fn migrate(old: OldState) -> Result<Self::State, Error> {
        old.read()
    }
}

/// The state in a save of an older version.
#[derive(Clone, Copy, Debug)]
pub struct OldState<'a>(&'a SavedState);

impl OldState<'_> {
    /// The [`Resumable::VERSION`] that wrote it.
    pub fn version(self) -> u32 {
        self.0.version()
    }

    /// Reads it as the type that the state had then.
    pub fn read<T: DeserializeOwned>(self) -> Result<T, Error> {
        self.0.read().map(|Saved(_, state, _)| state)
    }
}

/// How the player saves. With each, the game can also [save by itself](crate::Saves::save).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Saving {
    /// Not at all: only the game does, as at checkpoints.
    ByGame,
    /// By leaving: the game is saved when the player exits or quits to the title, and Continue goes on
    /// from there. There is no menu of saves, which suits an arcade game.
    OnExit,
    /// In so many slots, up to 100.
    Slots(u32),
    /// Under names of their choice.
    Named,
}

/// What a save holds: the random numbers, the game's state, and what kind of game it is.
#[derive(Serialize, Deserialize)]
struct Saved<T>(Random, T, #[serde(default, skip_serializing_if = "Kind::is_plain")] Kind);

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Kind {
    further_players: usize,
    day: Option<i64>,
    is_rewound: bool,
}

impl Kind {
    fn is_plain(&self) -> bool {
        *self == Self::default()
    }
}

/// Makes a game's first scene.
pub(crate) type Starter = Box<dyn FnOnce(&mut Context) -> AnyScene>;

/// Saves and loads a game whose type is no longer known.
#[derive(Clone, Copy)]
pub(crate) struct Saver {
    pub saving: Saving,
    pub version: u32,
    pub copy_state: fn(&dyn Any, &Context) -> Option<Encoder>,
    pub decode: fn(&SavedState) -> Result<Starter, Error>,
}

impl Saver {
    pub(super) fn new<S: Resumable>(saving: Saving) -> Self {
        Self { saving, version: S::VERSION, copy_state: copy_state::<S>, decode: decode::<S> }
    }
}

fn copy_state<S: Resumable>(scene: &dyn Any, cx: &Context) -> Option<Encoder> {
    let further_players = cx.step.player_count - 1;
    let kind = Kind { further_players, day: cx.day, is_rewound: cx.is_rewound };
    let state = Saved(cx.random.clone(), scene.downcast_ref::<S>()?.state(), kind);
    let version = S::VERSION;
    Some(Box::new(move || SavedState::new(SAVED_GAME, version, &state)))
}

fn decode<S: Resumable>(saved: &SavedState) -> Result<Starter, Error> {
    let Saved::<S::State>(random, state, kind) = if saved.version() == S::VERSION {
        saved.read()?
    } else if saved.version() < S::VERSION {
        let Saved(random, IgnoredAny, kind) = saved.read()?;
        Saved(random, S::migrate(OldState(saved))?, kind)
    } else {
        return Err(Error::Newer { file: SAVED_GAME.into() });
    };
    Ok(Box::new(move |cx| {
        cx.step.player_count = kind.further_players.saturating_add(1).min(Step::MAX_PLAYERS);
        cx.day = kind.day;
        cx.is_rewound = kind.is_rewound;
        // Set twice, since what resuming draws must not shift the game's numbers.
        cx.random = random.clone();
        let game = S::resume(state, cx);
        cx.random = random;
        Box::new(game)
    }))
}
