use crate::display::Display;
use crate::game::Design;
use crate::host::{Platform, Time};
use crate::notices::Notices;
use crate::request::Request;
use crate::{Command, Frame, Next, Options, Outcome, Random, Saves, Saving, Scores, TEXTS};
use coinop_canvas::{Rect, Vec2};
use coinop_i18n_texts::{Text, Texts};
use coinop_input::{Button, Input};
use coinop_mixer::Mixer;
use coinop_scene::{Host, Poster};
use coinop_storage::Settings;
use std::collections::BTreeMap;
use std::rc::Rc;

/// All that a game gets from outside its rules.
pub struct Context {
    /// The controls in this step, with the pointer in logical units.
    pub input: Input,
    /// Plays sounds and music. Rules must not depend on it, or replays go their own way.
    pub audio: Mixer,
    /// The game's and the shell's messages, in the player's language.
    pub texts: Texts,
    /// The score tables.
    pub scores: Scores,
    /// The player's settings.
    pub options: Options,
    /// Saves the game.
    pub saves: Saves,
    /// Seeded anew for each game.
    pub random: Random,
    /// The length of a step.
    pub seconds: f32,

    pub(crate) game: Rc<Design>,
    pub(crate) platform: Platform,
    poster: Poster<Self>,
    pub(crate) machine: Settings,
    pub(crate) display: Display,
    pub(crate) key_labels: BTreeMap<Button, String>,
    pub(crate) requests: Vec<Request>,
    pub(crate) notices: Notices,
    /// The button that closed a question.
    pub(crate) answer: Option<usize>,
    pub(crate) is_demo: bool,
    pub(crate) steps: u64,
    /// The step at which the platform's time was right.
    pub(crate) time_step: u64,
}

impl Context {
    pub(crate) fn new(
        game: Design,
        platform: Platform,
        audio: Mixer,
        poster: Poster<Self>,
    ) -> Self {
        let storage = &platform.storage;
        let machine = storage.machine_settings();
        let mut cx = Self {
            input: Input::default(),
            audio,
            texts: Texts::new(TEXTS.iter().chain(&game.texts)),
            scores: Scores::open(storage, game.tables.clone()),
            options: Options::read(storage.settings(), &game.settings),
            saves: Saves::open(storage, game.saver.map_or(1, |saver| saver.version)),
            random: Random::default(),
            seconds: 1.0 / game.steps_per_second as f32,
            display: Display::read(&machine, &game),
            machine,
            game: Rc::new(game),
            platform,
            poster,
            key_labels: BTreeMap::new(),
            requests: Vec::new(),
            notices: Notices::default(),
            answer: None,
            is_demo: false,
            steps: 0,
            time_step: 0,
        };
        cx.follow_options();
        cx
    }

    /// Ends the game: return what it gives from `update`. The shell asks for a name if the score
    /// gets a place, and shows the end screen. Sounds play on, so stop those that should not.
    pub fn game_over(&mut self, outcome: impl Into<Outcome>) -> Next {
        self.requests.push(Request::GameOver(outcome.into()));
        Next::Stay
    }

    /// Does what a standard menu entry does, once this step is over and if it can be done.
    pub fn command(&mut self, command: Command) {
        self.requests.push(Request::Command(command));
    }

    /// Shows a line at the bottom of the window for a few seconds.
    pub fn notify(&mut self, text: impl Into<Text>) {
        if !self.is_demo {
            self.notices.add(text.into(), false);
        }
    }

    /// A way for another thread to change the game's scenes, before their next step. What it
    /// posts is no part of a replay.
    pub fn poster(&self) -> Poster<Self> {
        self.poster.clone()
    }

    /// Whether the autopilot is playing.
    pub fn is_demo(&self) -> bool {
        self.is_demo
    }

    /// The game's picture, in logical units.
    pub fn bounds(&self) -> Rect {
        Rect::at(Vec2::ZERO, self.game.size.map(|side| side as f32))
    }

    /// Takes the language and the controls from the settings.
    pub(crate) fn follow_options(&mut self) {
        let has_file = |tag: &String| tag.trim().is_empty() || self.texts.set_language(tag);
        let chosen = self.options.file.get_if("language", has_file);
        self.texts.choose(chosen.iter().chain(&self.platform.languages));
        self.input.set_bindings(self.options.bindings(&self.game.controls));
    }

    pub(crate) fn title(&self) -> Text {
        self.text_or("game-title".into(), &self.game.name)
    }

    /// A message that the game may have left out.
    pub(crate) fn text_or(&self, id: String, fallback: &str) -> Text {
        if self.texts.has(&id) { Text::new(id) } else { Text::literal(fallback) }
    }

    pub(crate) fn player_may_save(&self) -> bool {
        let has_dialog = self.game.saver.is_some_and(|saver| saver.saving != Saving::ByGame);
        has_dialog && self.saves.is_allowed() && !self.is_demo
    }

    pub(crate) fn time(&self) -> Time {
        let Time { unix_seconds, utc_offset_seconds } = self.platform.time;
        let since = (self.steps - self.time_step) / u64::from(self.game.steps_per_second);
        Time { unix_seconds: unix_seconds.saturating_add_unsigned(since), utc_offset_seconds }
    }

    pub(crate) fn step_after(&self, seconds: u32) -> u64 {
        self.steps + u64::from(seconds * self.game.steps_per_second)
    }

    pub(crate) fn seconds_until(&self, step: u64) -> u64 {
        step.saturating_sub(self.steps).div_ceil(self.game.steps_per_second.into())
    }
}

impl Host for Context {
    type Frame<'a> = Frame<'a>;

    fn alpha<'f>(frame: &'f mut Self::Frame<'_>) -> &'f mut f32 {
        &mut frame.alpha
    }

    fn scene_changed(&mut self) {
        self.input.take_all();
    }
}
