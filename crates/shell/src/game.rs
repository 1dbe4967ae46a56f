use crate::display::MAX_SIDE;
use crate::entry::AnyEntry;
use crate::saves::Saver;
use crate::scores::ShownTable;
use crate::setting::AnySetting;
use crate::{
    Command, Context, MenuEntry, MenuSounds, Outcome, RenderMode, Resumable, Saving, Setting, Theme,
};
use coinop_canvas::Sprite;
use coinop_highscores::Table;
use coinop_i18n_texts::{Text, TextFile};
use coinop_input::{Bindings, Input};
use coinop_mixer::{Mixer, Sound};
use coinop_scene::{History, Scene, Stack};
use std::marker::PhantomData;

type World = Stack<Context>;
type AnyScene = Box<dyn Scene<Context>>;
type Maker = Box<dyn Fn(&mut Context) -> AnyScene>;
type EndMaker = Box<dyn Fn(&mut Context, Outcome) -> AnyScene>;
type Autopilot = Box<dyn Fn(&World, &mut Input)>;
type TitleMusic = Box<dyn Fn(&Mixer)>;
type Speaker = fn(&[Text], &Context) -> Option<Sound>;
/// Carries out the command if it is undo or redo, and then says which of the two can be done.
type Undoer = Box<dyn Fn(&mut World, Option<Command>) -> Option<[bool; 2]>>;

/// All that the shell needs to know of a game whose main scene is `S`.
pub struct Game<S> {
    pub(crate) design: Design,
    scene: PhantomData<S>,
}

/// A [`Game`] without its type.
pub(crate) struct Design {
    pub name: String,
    pub version: String,
    pub start: Maker,
    pub size: [u32; 2],
    pub zoom: f32,
    pub steps_per_second: u32,
    pub render_mode: RenderMode,
    pub theme: Theme,
    pub icon: Option<Sprite>,
    pub texts: Vec<TextFile>,
    pub controls: Bindings,
    pub settings: Vec<AnySetting>,
    pub tables: Vec<ShownTable>,
    pub entries: Vec<AnyEntry>,
    pub saver: Option<Saver>,
    pub undoer: Option<Undoer>,
    pub autopilot: Option<Autopilot>,
    pub menu_sounds: MenuSounds,
    pub title_music: Option<TitleMusic>,
    pub speaker: Option<Speaker>,
    pub title_scene: Option<Maker>,
    pub pause_scene: Option<Maker>,
    pub end_scene: Option<EndMaker>,
}

impl<S: Scene<Context>> Game<S> {
    /// A game that `start` begins, at every New Game.
    ///
    /// `name` names the folders of its stored data, so keep it. It is also the title, unless the
    /// texts have a `game-title`.
    pub fn new(name: impl Into<String>, start: impl Fn(&mut Context) -> S + 'static) -> Self {
        let design = Design {
            name: name.into(),
            version: "0.1.0".into(),
            start: maker(start),
            size: [800, 600],
            zoom: 1.0,
            steps_per_second: 60,
            render_mode: RenderMode::default(),
            theme: Theme::default(),
            icon: None,
            texts: Vec::new(),
            controls: Bindings::standard(),
            settings: Vec::new(),
            tables: Vec::new(),
            entries: Vec::new(),
            saver: None,
            undoer: None,
            autopilot: None,
            menu_sounds: MenuSounds::default(),
            title_music: None,
            speaker: None,
            title_scene: None,
            pause_scene: None,
            end_scene: None,
        };
        Self { design, scene: PhantomData }
    }

    /// Plays the demo, behind the title and for `--demo`. Before each step `pilot` looks at the
    /// game and works its input, with [`Input::set_held`], [`Input::tap`] or [`Input::handle`].
    #[must_use]
    pub fn autopilot(self, pilot: impl Fn(&S, &mut Input) + 'static) -> Self {
        let fly = move |world: &World, input: &mut Input| {
            world.find().into_iter().for_each(|game| pilot(game, input));
        };
        self.change(|design| design.autopilot = Some(Box::new(fly)))
    }

    /// Adds Undo and Redo, which work on the history that `history` points to.
    #[must_use]
    pub fn undo<T>(self, history: impl Fn(&mut S) -> &mut History<T> + 'static) -> Self {
        let undoer = move |world: &mut World, command| {
            let history = history(world.find_mut()?);
            match command {
                Some(Command::Undo) => history.undo(),
                Some(Command::Redo) => history.redo(),
                _ => {}
            }
            Some([history.can_undo(), history.can_redo()])
        };
        self.change(|design| design.undoer = Some(Box::new(undoer)))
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

    /// Sets the version that the title shows, such as `env!("CARGO_PKG_VERSION")`.
    #[must_use]
    pub fn version(self, version: impl Into<String>) -> Self {
        self.change(|design| design.version = version.into())
    }

    /// Sets the picture's size in logical units, up to 8,192 a side. It is 800 × 600 at first.
    #[must_use]
    pub fn size(self, width: u32, height: u32) -> Self {
        self.change(|design| design.size = [width, height].map(|side| side.clamp(1, MAX_SIDE)))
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
        self.change(|design| design.theme = theme)
    }

    /// Sets the window's icon from a PNG file's bytes. Bytes that are no PNG set none.
    #[must_use]
    pub fn icon(self, png: &[u8]) -> Self {
        self.change(|design| design.icon = Sprite::from_png(png).ok())
    }

    /// Adds Fluent files, as from [`embed!`](coinop_i18n_texts::embed), over the shell's own.
    #[must_use]
    pub fn texts(self, files: &[TextFile]) -> Self {
        self.change(|design| design.texts.extend_from_slice(files))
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
        self.change(|design| design.tables.push((table, format)))
    }

    /// Sets what menus sound like.
    #[must_use]
    pub fn menu_sounds(self, sounds: MenuSounds) -> Self {
        self.change(|design| design.menu_sounds = sounds)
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

fn maker<T: Scene<Context>>(make: impl Fn(&mut Context) -> T + 'static) -> Maker {
    Box::new(move |cx| Box::new(make(cx)))
}
