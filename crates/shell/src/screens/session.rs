use super::Viewer;
use super::captions::Captions;
use super::notices::Notices;
use crate::context::{Command, Context, Request, StepCommand, TEXTS, USUAL_TEXTS};
use crate::game::{Design, Seats, Stage};
use crate::replay::Ghost;
use crate::store::{
    Display, ListedSave, Platform, Profiles, RenderMode, SaveStore, ScoreReplays, Time, belongs_to,
};
use coinop_i18n_texts::{Text, Texts};
use coinop_storage::Settings;
use coinop_ui::FormInput;
use std::rc::Rc;

/// Menus tick at least this often in a second, however slow the game's steps are.
const MIN_TICKS_PER_SECOND: u32 = 60;

/// What the shell is to do once the tick is over.
#[derive(Clone)]
pub(crate) enum Task {
    Request(Request),
    /// Passes a choice on to the game.
    Step(StepCommand),
    /// Passes on what the player did to the game's own screen.
    Screen(FormInput),
    /// Leaves the running game, after asking if something would be lost.
    Leave(Destination),
    /// Leaves it without asking.
    LeaveNow(Destination),
    /// The score has taken this place.
    End(Option<usize>),
    /// Plays the replay of a table's entry in this place.
    Watch(usize, usize),
    StopWatching,
    ExportReplay,
    #[cfg(feature = "online")]
    LeaveRoom,
    Export(Exported),
    Import(Exported),
}

/// What a player can carry to another machine in a file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Exported {
    Settings,
    Scores,
}

impl From<Command> for Task {
    fn from(command: Command) -> Self {
        Self::Request(Request::Command(command))
    }
}

/// What a running game is left for.
#[derive(Clone)]
pub(crate) enum Destination {
    NewGame,
    Daily,
    Title,
    Save(Box<ListedSave>),
    Exit,
}

/// All that the shell's screens show and change.
pub(crate) struct Session {
    pub game: Rc<Design>,
    pub cx: Context,
    pub stage: Stage,
    pub viewer: Option<Viewer>,
    pub ghost: Option<Ghost>,
    pub replays: ScoreReplays,
    pub seats: Seats,
    #[cfg(feature = "online")]
    pub online: super::Online,
    /// Whether any gamepad has been heard of in this run.
    pub has_had_pad: bool,
    pub platform: Platform,
    pub profiles: Profiles,
    pub saves: SaveStore,
    pub machine: Settings,
    pub display: Display,
    /// The language of `--lang`, which holds in every profile.
    pub language_flag: Option<String>,
    pub notices: Notices,
    pub captions: Captions,
    pub tasks: Vec<Task>,
    /// What the player is being asked whether to leave the game for.
    pub leaving_for: Option<Destination>,
    /// The lowest speed that the running game was played at, in per cent, if it was slowed.
    pub lowest_speed: Option<u8>,
    /// A tick is a step of the menus.
    pub ticks: u64,
    pub ticks_per_step: u32,
    /// The tick at which the platform's time was right.
    time_tick: u64,
}

impl Session {
    pub(crate) fn new(stage: Stage, platform: Platform) -> Self {
        let game = stage.design.clone();
        let machine = platform.storage.machine_settings();
        let profiles = Profiles::open(&platform.storage, &machine);
        let storage = profiles.storage();
        let ticks_per_step = if stage.is_format_1 {
            1
        } else {
            MIN_TICKS_PER_SECOND.div_ceil(game.steps_per_second)
        };
        let mut session = Self {
            cx: game.context(&storage, stage.audio.clone()),
            saves: SaveStore::open(
                &storage,
                platform.has_threads,
                game.saver.map(|saver| saver.version),
            ),
            display: stored_display(&machine, &game),
            game,
            stage,
            viewer: None,
            ghost: None,
            replays: ScoreReplays::new(platform.storage.replays(), platform.replay_budget),
            seats: Seats::default(),
            #[cfg(feature = "online")]
            online: Default::default(),
            has_had_pad: false,
            platform,
            profiles,
            machine,
            language_flag: None,
            notices: Notices::default(),
            captions: Captions::default(),
            tasks: Vec::new(),
            leaving_for: None,
            lowest_speed: None,
            ticks: 0,
            ticks_per_step,
            time_tick: 0,
        };
        // Such a replay may step through the list of languages, which then had all five.
        if session.stage.is_format_1 {
            session.cx.texts = Texts::new(USUAL_TEXTS.iter().chain(&session.game.texts));
        }
        session.follow_options();
        session
    }

    /// Takes the language and the controls from the settings.
    pub(crate) fn follow_options(&mut self) {
        let Context { options, texts, input, .. } = &mut self.cx;
        // One of the shell's languages that this game lacks is no mistake, but is passed over.
        let is_shells =
            |tag: &String| TEXTS.iter().any(|file| file.language().as_ref() == Some(tag));
        let has_file =
            |tag: &String| tag.trim().is_empty() || texts.set_language(tag) || is_shells(tag);
        let chosen = options.file.get_if("language", has_file);
        texts.choose(chosen.iter().chain(&self.platform.languages));
        input.set_bindings(options.bindings(None, &self.game.controls));
        for (player, defaults) in self.game.player_controls().iter().enumerate() {
            self.seats.set_bindings(player, options.bindings(Some(player), defaults));
        }
    }

    /// The game that the window shows: the one that is watched, or else the stage's.
    pub(crate) fn shown(&self) -> (&Stage, &Context) {
        match &self.viewer {
            Some(viewer) => (&viewer.replayer.game.stage, &viewer.replayer.game.cx),
            None => (&self.stage, &self.cx),
        }
    }

    /// The game that is saved and recorded. In a match online, the stage is only a guess at it.
    pub(crate) fn confirmed(&mut self) -> (&mut Stage, &Context) {
        #[cfg(feature = "online")]
        if let Some(running) = &mut self.online.running {
            return (&mut running.confirmed.stage, &running.confirmed.cx);
        }
        (&mut self.stage, &self.cx)
    }

    /// Whether a match online is running.
    pub(crate) fn is_online(&self) -> bool {
        #[cfg(feature = "online")]
        return self.online.running.is_some();
        #[cfg(not(feature = "online"))]
        false
    }

    /// Sees what another copy of the game has entered.
    pub(crate) fn reload_scores(&mut self) {
        self.cx.scores.reload();
        self.replays.reload();
    }

    /// Empties a score table, and deletes its replays.
    pub(crate) fn reset_scores(&mut self, table: usize) {
        let scores = &mut self.cx.scores;
        for entry in scores.entries(table) {
            self.replays.remove(&scores.tables[table].0, entry);
        }
        scores.reset(table);
    }

    /// How many people at this machine play the game that is running, if one is.
    pub(crate) fn running_player_count(&self) -> Option<usize> {
        let count = if self.is_online() { 1 } else { self.cx.step.player_count() };
        self.stage.is_played().then_some(count)
    }

    /// Takes the captions of this tick's speech. While that is paused, they stand still.
    pub(crate) fn follow_speech(&mut self, is_paused: bool) {
        if !is_paused {
            self.captions.advance(1.0 / self.ticks_per_second() as f32);
        }
        for caption in self.stage.audio.take_captions() {
            self.captions.add(caption);
        }
        if !self.cx.options.accessibility.captions {
            self.captions.clear();
        }
    }

    /// The window as `machine.toml` has it.
    pub(crate) fn stored_display(&self) -> Display {
        stored_display(&self.machine, &self.game)
    }

    /// Whether the menu bar lies over the game, and only while it is wanted.
    pub(crate) fn hides_bar(&self) -> bool {
        self.display.full_screen || self.game.presentation.hides_bar
    }

    /// Whether each of the game's units is a pixel of its art, which must stay square.
    pub(crate) fn has_whole_pixels(&self) -> bool {
        self.game.presentation.is_pixel_art || self.display.render_mode == RenderMode::Pixel
    }

    pub(crate) fn title(&self) -> Text {
        self.cx.text_or("game-title".into(), &self.game.name)
    }

    /// The player's saves, the newest first.
    pub(crate) fn own_saves(&self) -> impl Iterator<Item = &ListedSave> {
        self.saves.list().iter().filter(|save| self.is_own(save))
    }

    pub(crate) fn is_own(&self, save: &ListedSave) -> bool {
        !self.profiles.is_at_first() || belongs_to(&save.label, self.save_owner())
    }

    /// The name that the player's saves are under. The first profile may hold saves of several
    /// names. The others use none, so that changing a name hides nothing.
    pub(crate) fn save_owner(&self) -> &str {
        if self.profiles.is_at_first() { self.cx.options.player_name() } else { "" }
    }

    pub(crate) fn ticks_per_second(&self) -> u32 {
        self.game.steps_per_second * self.ticks_per_step
    }

    pub(crate) fn time(&self) -> Time {
        let since = (self.ticks - self.time_tick) / u64::from(self.ticks_per_second());
        let unix_seconds = self.platform.time.unix_seconds.saturating_add_unsigned(since);
        Time { unix_seconds, ..self.platform.time }
    }

    pub(crate) fn set_time(&mut self, time: Time) {
        self.platform.time = time;
        self.time_tick = self.ticks;
    }

    pub(super) fn tick_after(&self, seconds: u32) -> u64 {
        self.ticks + u64::from(seconds * self.ticks_per_second())
    }

    pub(super) fn seconds_until(&self, tick: u64) -> u64 {
        tick.saturating_sub(self.ticks).div_ceil(self.ticks_per_second().into())
    }
}

fn stored_display(machine: &Settings, game: &Design) -> Display {
    Display::read(machine, game.presentation.window_size(game.zoom), game.render_mode)
}
