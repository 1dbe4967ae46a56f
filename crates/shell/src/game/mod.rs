//! What a game declares, and the stage that steps it.

mod credits;
mod design;
mod driver;
mod entry;
mod framing;
#[cfg(feature = "online")]
mod online;
mod players;
mod replays;
mod rules;
mod saving;
mod seats;
mod simulation;
mod stage;
mod stored;
mod toggles;
mod touch_controls;

pub(crate) use credits::{Licence, built_in_licences};
pub(crate) use design::Design;
pub(crate) use driver::{Beginning, Driver, LocalDriver, StageEvent};
pub use entry::MenuEntry;
pub(crate) use replays::DAILY_TABLE;
pub(crate) use rules::AnyRules;
pub use rules::{Follow, Rules};
use saving::SAVED_GAME;
pub use saving::{OldState, Resumable, Saving};
pub(crate) use seats::{Controller, Seat, Seats};
pub(crate) use simulation::Simulation;
pub(crate) use stage::{Checks, Phase, Stage};
pub(crate) use stored::Stored;
pub(crate) use toggles::Toggles;
pub(crate) use touch_controls::CROSS;
pub use touch_controls::TouchControls;

use crate::context::{Context, Frame, MenuSounds, Outcome};
use crate::store::{MAX_SIDE, RenderMode, Setting};
use coinop_canvas::{Rect, Sprite};
use coinop_highscores::Table;
use coinop_i18n_texts::{Text, TextFile};
use coinop_input::{Bindings, Input};
use coinop_mixer::Mixer;
use coinop_scene::{History, Scene};
use coinop_ui::Theme;
use design::SceneMaker;
use saving::Saver;
use std::any::{Any, TypeId};
use std::marker::PhantomData;

/// All that the shell needs to know of a game whose main scene is `S`.
///
/// Saves, undo, menu entries and the autopilot work on the main scene, also while another scene
/// lies over it or has replaced it.
///
/// ```
/// # use coinop_shell::{Context, Frame, Game, highscores::Table, scene::Scene};
/// # struct Snake;
/// # impl Scene<Context> for Snake { fn render(&self, _: &mut Frame) {} }
/// let game = Game::new("Snake", |_| Snake)
///     .size(320, 240)
///     .steps_per_second(8)
///     .scores(Table::highest("length"));
/// assert_eq!(game.name(), "Snake");
/// ```
pub struct Game<S> {
    pub(crate) design: Design,
    scene: PhantomData<S>,
}

impl<S: Scene<Context>> Game<S> {
    /// A game that `start` begins, at every New Game.
    ///
    /// `name` names the folders of its stored data, so keep it. It is also the title, unless the
    /// texts have a `game-title`.
    pub fn new(name: impl Into<String>, start: impl Fn(&mut Context) -> S + 'static) -> Self {
        let design = Design::new(name.into(), TypeId::of::<S>(), maker(start));
        Self { design, scene: PhantomData }
    }

    /// Plays the demo, behind the title and for `--demo`. Before each step `pilot` looks at the
    /// game and works its input, with [`Input::set_held`], [`Input::tap`] or [`Input::point_at`].
    #[must_use]
    pub fn autopilot(self, pilot: impl Fn(&S, &mut Input) + 'static) -> Self {
        let autopilot = move |scene: &dyn Any, input: &mut Input| {
            if let Some(scene) = scene.downcast_ref() {
                pilot(scene, input);
            }
        };
        self.change(|design| design.autopilot = Some(Box::new(autopilot)))
    }

    /// Draws over the whole window while there is a [`phone_scale`](Context::phone_scale), for scores
    /// and hints that would be too small in the picture. The canvas is in points, with its origin
    /// under the menu bar. `draw` is also told where the picture is.
    #[must_use]
    pub fn phone_overlay(self, draw: impl Fn(&S, &mut Frame, Rect) + 'static) -> Self {
        let overlay = move |scene: &dyn Any, frame: &mut Frame, picture| {
            if let Some(scene) = scene.downcast_ref() {
                draw(scene, frame, picture);
            }
        };
        self.change(|design| design.phone_overlay = Some(Box::new(overlay)))
    }

    /// Adds Undo and Redo, which work on the history that `history` points to.
    #[must_use]
    pub fn undo<T: 'static>(self, history: impl Fn(&mut S) -> &mut History<T> + 'static) -> Self {
        self.change(|design| {
            design.history = Some(Box::new(move |scene| Some(history(scene.downcast_mut()?))));
        })
    }

    /// Lets the shell step the scene's [`Rules`], and puts their checksum into replays.
    #[must_use]
    pub fn rules(self) -> Self
    where
        S: Follow,
    {
        self.change(|design| design.rules = Some(rules::as_follow::<S>))
    }

    /// Adds saves, with Continue on the title and the save browser.
    #[must_use]
    pub fn saves(self, saving: Saving) -> Self
    where
        S: Resumable,
    {
        self.change(|design| design.saver = Some(Saver::new::<S>(saving)))
    }

    /// Adds an entry to the menu bar.
    #[must_use]
    pub fn menu_entry(self, entry: MenuEntry<S>) -> Self {
        self.change(|design| design.entries.push(entry.0))
    }
}

impl<S> Game<S> {
    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.design.name
    }

    /// The version that it was given.
    pub fn version_text(&self) -> &str {
        &self.design.version
    }

    /// The same game, without the type of its main scene. A host that works on this is compiled
    /// once, and not again with each change to a game.
    pub fn erased(self) -> Game<()> {
        Game { design: self.design, scene: PhantomData }
    }

    /// Sets the version that the title shows, such as `env!("CARGO_PKG_VERSION")`.
    #[must_use]
    pub fn version(self, version: impl Into<String>) -> Self {
        self.change(|design| design.version = version.into())
    }

    /// Sets the picture's size in logical units, up to 8,192 a side. It is 800 × 600 at first.
    #[must_use]
    pub fn size(self, width: u32, height: u32) -> Self {
        self.change(|design| {
            design.presentation.size = [width, height].map(|side| side.clamp(1, MAX_SIDE));
        })
    }

    /// Sets how many times as large as the picture the window opens.
    #[must_use]
    pub fn zoom(self, zoom: f32) -> Self {
        self.change(|design| design.zoom = zoom)
    }

    /// Sets how often scenes update, from 1 to 1,000 times a second. It is 60 at first.
    #[must_use]
    pub fn steps_per_second(self, steps: u32) -> Self {
        self.change(|design| design.steps_per_second = steps.clamp(1, 1000))
    }

    /// Sets the render mode that holds until the player chooses another.
    #[must_use]
    pub fn render_mode(self, mode: RenderMode) -> Self {
        self.change(|design| design.render_mode = mode)
    }

    /// Sets the look of menus and dialogs.
    #[must_use]
    pub fn theme(self, theme: Theme) -> Self {
        self.change(|design| {
            design.presentation.high_contrast_theme = theme.high_contrast();
            design.presentation.theme = theme;
        })
    }

    /// Sets the window's icon from a PNG file's bytes.
    ///
    /// # Panics
    /// In a debug build, if they are no PNG.
    #[must_use]
    pub fn icon(self, png: &[u8]) -> Self {
        let icon = Sprite::from_png(png);
        debug_assert!(icon.is_ok(), "the game's icon: {:?}", icon.as_ref().err());
        self.change(|design| design.icon = icon.ok())
    }

    /// Adds Fluent files, as from [`embed!`](coinop_i18n_texts::embed), over the shell's own.
    #[must_use]
    pub fn texts(self, files: &[TextFile]) -> Self {
        self.change(|design| design.texts.extend_from_slice(files))
    }

    /// Gives a language, such as `ja` or `ar`, its font, which is then
    /// [shaped](coinop_canvas::Font::shaped). Menus and [`Frame::text`](crate::Frame::text) use it
    /// first in that language, and in all others for the characters that their fonts lack.
    /// A second font for the same language is a fallback for the first.
    #[cfg(feature = "shaping")]
    #[must_use]
    pub fn font(self, language: &str, font: &coinop_canvas::Font) -> Self {
        self.change(|design| design.fonts.push((language.into(), font.language(language))))
    }

    /// Sets the files that [`Context::assets`] gives, as from [`assets!`](coinop_assets::assets).
    #[cfg(feature = "assets")]
    #[must_use]
    pub fn assets(self, assets: coinop_assets::Assets) -> Self {
        self.change(|design| design.assets = assets)
    }

    /// Sets the actions and their buttons, in place of [`Bindings::standard`].
    /// An action's label is the message `action-NAME`.
    #[must_use]
    pub fn controls(self, bindings: Bindings) -> Self {
        self.change(|design| design.controls = bindings)
    }

    /// Adds an option of the game's own.
    #[must_use]
    pub fn setting<T: Copy + PartialEq + 'static>(self, setting: &impl AsRef<Setting<T>>) -> Self {
        self.change(|design| design.settings.push(setting.as_ref().erased()))
    }

    /// Adds a score table of plain numbers. Its label is the message `table-NAME`.
    #[must_use]
    pub fn scores(self, table: Table) -> Self {
        self.formatted_scores(table, Text::from)
    }

    /// Adds a score table whose values `format` shows, as in `42 s`.
    #[must_use]
    pub fn formatted_scores(self, table: Table, format: fn(i64) -> Text) -> Self {
        self.change(|design| {
            design.tables.retain(|(known, _)| known.name() != table.name());
            design.tables.push((table, format));
            design.add_daily_table();
        })
    }

    /// Sets what menus sound like.
    #[must_use]
    pub fn menu_sounds(self, sounds: MenuSounds) -> Self {
        self.change(|design| design.presentation.menu_sounds = sounds)
    }

    /// Offers to read the focused menu entry aloud: in the options, in the Game menu and on F9.
    #[cfg(feature = "speech")]
    #[must_use]
    pub fn spoken_menus(self) -> Self {
        self.change(|design| design.presentation.speak = Some(crate::context::speak))
    }

    /// Calls `play` whenever the title comes up. The demo behind the title is silent.
    #[must_use]
    pub fn title_music<T>(self, play: impl Fn(&Mixer) -> T + 'static) -> Self {
        self.change(|design| design.title_music = Some(Box::new(move |audio| drop(play(audio)))))
    }

    /// Replaces the title. The scene starts a game with [`Context::command`].
    #[must_use]
    pub fn title_scene<T: Scene<Context>>(
        self,
        make: impl Fn(&mut Context) -> T + 'static,
    ) -> Self {
        self.change(|design| design.title_scene = Some(maker(make)))
    }

    /// Replaces the pause. The scene lies over the game, which goes on when it pops.
    #[must_use]
    pub fn pause_scene<T: Scene<Context>>(
        self,
        make: impl Fn(&mut Context) -> T + 'static,
    ) -> Self {
        self.change(|design| design.pause_scene = Some(maker(make)))
    }

    /// Replaces the end screen. The scene lies over the game, once the score is in its table.
    /// When it pops, the title comes up.
    #[must_use]
    pub fn end_scene<T: Scene<Context>>(
        self,
        make: impl Fn(&mut Context, Outcome) -> T + 'static,
    ) -> Self {
        self.change(|design| {
            design.end_scene = Some(Box::new(move |cx, end| Box::new(make(cx, end))));
        })
    }

    fn change(mut self, change: impl FnOnce(&mut Design)) -> Self {
        change(&mut self.design);
        self
    }
}

fn maker<T: Scene<Context>>(make: impl Fn(&mut Context) -> T + 'static) -> SceneMaker {
    Box::new(move |cx| Box::new(make(cx)))
}
