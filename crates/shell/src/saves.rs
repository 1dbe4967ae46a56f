use crate::{Context, Random};
use coinop_canvas::Sprite;
use coinop_scene::{Scene, Stack};
use coinop_storage::{self as storage, OldSave, Save, SaveKind, SaveLabel, Slot, Storage};
use serde::Serialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use std::cell::OnceCell;

/// A game that can be saved. [`Context::random`] is saved along with it.
pub trait Resumable: Scene<Context> + Sized {
    /// What is saved: the rules' state, without pictures and sounds.
    type State: Serialize + DeserializeOwned;

    /// Raise it when [`State`](Self::State) changes, and [`migrate`](Self::migrate) the old one.
    const VERSION: u32 = 1;

    /// The state to save.
    fn state(&self) -> Self::State;

    /// The game that goes on from a saved state.
    fn resume(state: Self::State, cx: &mut Context) -> Self;

    /// Reads the state of an older version. As provided, it is enough where fields were only
    /// added, with `#[serde(default)]`.
    fn migrate(old: OldState) -> Result<Self::State, storage::Error> {
        old.read()
    }
}

/// The state in a save of an older version.
#[derive(Clone, Copy, Debug)]
pub struct OldState<'a>(&'a OldSave);

impl OldState<'_> {
    /// The [`Resumable::VERSION`] that wrote it.
    pub fn version(self) -> u32 {
        self.0.version()
    }

    /// Reads it as the type that the state had then.
    pub fn read<T: DeserializeOwned>(self) -> Result<T, storage::Error> {
        self.0.read().map(|(_, state): (Random, T)| state)
    }
}

/// How the player saves. With each, the game can also [save by itself](Saves::save).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Saving {
    /// Not at all: only the game does, as at checkpoints.
    ByGame,
    /// In so many slots, up to 100.
    Slots(u32),
    /// Under names of their choice.
    Named,
}

/// Saves the game when the step is over, if it [has saves](crate::Game::saves). A demo saves nothing.
pub struct Saves {
    pub(crate) files: storage::Saves,
    allowed: bool,
    pub(crate) wanted: Vec<(Option<Slot>, SaveKind)>,
    pub(crate) wants_clearing: bool,
    listed: OnceCell<Vec<(Save, Option<Sprite>)>>,
}

impl Saves {
    pub(crate) fn open(storage: &Storage, version: u32) -> Self {
        let files = storage.saves(version);
        Self {
            files,
            allowed: true,
            wanted: Vec::new(),
            wants_clearing: false,
            listed: OnceCell::new(),
        }
    }

    /// Saves over the oldest of the player's three automatic saves.
    pub fn save(&mut self, kind: SaveKind) {
        self.wanted.extend(self.allowed.then_some((None, kind)));
    }

    /// Saves over what is in one of the player's slots.
    pub fn save_in(&mut self, slot: Slot, kind: SaveKind) {
        self.wanted.extend(self.allowed.then_some((Some(slot), kind)));
    }

    /// Deletes the player's three automatic saves, so that a finished game cannot be continued
    /// and won again. Those in slots stay.
    pub fn clear_automatic(&mut self) {
        self.wanted.retain(|(slot, _)| slot.is_some());
        self.wants_clearing = true;
    }

    /// Forbids or allows saving, to the player and to the calls above. Each game starts allowed.
    pub fn set_allowed(&mut self, allowed: bool) {
        self.allowed = allowed;
    }

    /// Whether saving is allowed.
    pub fn is_allowed(&self) -> bool {
        self.allowed
    }

    /// Everybody's saves and their pictures, the last written first.
    pub(crate) fn list(&self) -> &[(Save, Option<Sprite>)] {
        let with_picture = |save: Save| {
            let picture = Sprite::from_png(&save.label.screenshot).ok();
            (save, picture)
        };
        self.listed.get_or_init(|| self.files.list().into_iter().map(with_picture).collect())
    }

    pub(crate) fn latest(&self, player: &str) -> Option<&Save> {
        self.list().iter().map(|(save, _)| save).find(|save| belongs_to(save, player))
    }

    pub(crate) fn delete(&mut self, save: &Save) {
        self.files.delete(save).ok();
        self.reload();
    }

    pub(crate) fn delete_automatic(&mut self, player: &str) {
        let mut saves = self.files.list();
        saves.retain(|save| matches!(save.slot, Slot::Auto(_)) && belongs_to(save, player));
        saves.iter().for_each(|save| self.delete(save));
    }

    pub(crate) fn forget_wishes(&mut self) {
        (self.wanted, self.wants_clearing) = (Vec::new(), false);
    }

    pub(crate) fn reload(&mut self) {
        self.listed.take();
    }
}

/// What was saved before anyone gave a name is everybody's.
pub(crate) fn belongs_to(save: &Save, player: &str) -> bool {
    save.label.player.is_empty() || save.label.player == player
}

/// Saves and loads a game whose type is no longer known.
#[derive(Clone, Copy)]
pub(crate) struct Saver {
    pub saving: Saving,
    pub version: u32,
    pub is_running: fn(&Stack<Context>) -> bool,
    pub write: fn(&Stack<Context>, &Context, Option<Slot>, SaveLabel) -> Option<Save>,
    pub read: fn(&Save, &Context) -> Option<Starter>,
}

/// Makes a game's first scene.
pub(crate) type Starter = Box<dyn FnOnce(&mut Context) -> Box<dyn Scene<Context>>>;

impl Saver {
    pub(crate) fn new<S: Resumable>(saving: Saving) -> Self {
        let is_running = |world: &Stack<Context>| world.find::<S>().is_some();
        Self { saving, version: S::VERSION, is_running, write: write::<S>, read: read::<S> }
    }
}

fn write<S: Resumable>(
    world: &Stack<Context>,
    cx: &Context,
    slot: Option<Slot>,
    label: SaveLabel,
) -> Option<Save> {
    let (files, state) = (&cx.saves.files, (cx.random.clone(), world.find::<S>()?.state()));
    match slot {
        Some(slot) => {
            let save = files.write(slot, label, &state).ok()?;
            // The player saw this one in that slot, and agreed to overwrite it.
            let unnamed = files.find("", &save.slot).filter(|_| !save.label.player.is_empty());
            unnamed.map(|old| files.delete(&old));
            Some(save)
        }
        None => files.autosave(label, &state).ok(),
    }
}

fn read<S: Resumable>(save: &Save, cx: &Context) -> Option<Starter> {
    let migrate = |old: &OldSave| {
        let (random, IgnoredAny) = old.read()?;
        Ok((random, S::migrate(OldState(old))?))
    };
    let (random, state): (Random, _) = cx.saves.files.load_migrating(save, migrate).ok()?;
    Some(Box::new(move |cx| {
        // Set twice, since what resuming draws must not shift the game's numbers.
        cx.random = random.clone();
        let game = S::resume(state, cx);
        cx.random = random;
        Box::new(game)
    }))
}
