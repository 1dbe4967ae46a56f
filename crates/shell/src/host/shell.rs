use super::Flags;
use super::capture::Captures;
use super::filters::Filters;
use super::geometry::{Geometry, Surface};
use super::intake::Intake;
use super::leaving::Progress;
use super::picture::Picture;
use super::players::Rumble;
use super::recording::Recording;
use super::touch::TouchScreen;
use crate::error::{Error, warn};
use crate::game::{Beginning, Checks, Design, Game, LocalDriver, Stage, Toggles};
use crate::replay::{self, Body, Playback, RecordFile, Recorder, Start, checksum};
use crate::screens::{Exported, Menus, Session};
use crate::store::{Display, MIN_SIZE, Platform, Profiles};
use coinop_canvas::Canvas;
use coinop_i18n_texts::Text;
use coinop_input::Pads;
use coinop_mixer::{Config, Mixer, Renderer};
use coinop_scene::Clock;
use std::rc::Rc;
use std::time::Duration;

/// A running game with all its menus. The window and the headless runner both drive this.
///
/// ```
/// # use coinop_shell::{Context, Frame, Game, scene::Scene, storage::Storage};
/// # use coinop_shell::host::{Flags, Platform, Shell};
/// # struct Dot;
/// # impl Scene<Context> for Dot { fn render(&self, _: &mut Frame) {} }
/// let platform = Platform::new(Storage::in_memory());
/// let (mut shell, _sound) = Shell::new(Game::new("Dot", |_| Dot), &Flags::default(), platform)?;
/// shell.resize([640, 480], 1.0);
/// shell.advance(std::time::Duration::from_millis(17));
/// assert_eq!(shell.draw().len(), 640 * 480 * 4);
/// shell.close()?;
/// # Ok::<(), coinop_shell::Error>(())
/// ```
pub struct Shell {
    pub(crate) session: Session,
    pub(crate) menus: Menus,
    pub(crate) local: LocalDriver,
    /// Drives the game in place of `local`, until it ends.
    pub(super) playback: Option<Box<Playback>>,
    /// What [`close`](Self::close) reports: a replay that went astray, or a panic.
    pub(super) failure: Option<Error>,
    /// Whether the stage is empty after a panic.
    pub(super) has_crashed: bool,
    /// Whether a panic is left to a test.
    pub(super) is_test: bool,
    pub(crate) recording: Recording,
    pub(super) status: Option<Text>,
    pub(super) intake: Intake,
    pub(super) pads: Pads,
    pub(super) rumbles: Vec<Rumble>,
    pub(super) touch_screen: TouchScreen,
    pub(super) picture: Picture,
    pub(super) filters: Filters,
    pub(super) toggles: Toggles,
    pub(super) captures: Captures,
    pub(super) progress: Progress,
    /// What the player has last asked to import.
    pub(super) importing: Exported,
    /// The number that the running game's saves share.
    pub(super) run: u64,
    /// What the mixer was last told. A game may change a bus itself in between.
    pub(super) volumes: Option<([i32; 5], bool)>,
    pub(crate) is_running: bool,
    #[cfg(feature = "assets")]
    pub(super) loading: Option<super::assets::LoadingScreen>,
    #[cfg(debug_assertions)]
    pub(super) dev: super::dev::Dev,
    clock: Clock,
}

impl Shell {
    /// The smallest window, in points. Every dialog fits into it.
    pub const MIN_SIZE: [u32; 2] = MIN_SIZE;

    /// Starts a game at its title. The renderer makes its sound.
    pub fn new<S>(
        game: Game<S>,
        flags: &Flags,
        platform: Platform,
    ) -> Result<(Self, Renderer), Error> {
        Self::start(Rc::new(game.design), flags, platform, false)
    }

    /// With `is_test`, an action that no binding knows panics in any build.
    pub(crate) fn start(
        game: Rc<Design>,
        flags: &Flags,
        platform: Platform,
        is_test: bool,
    ) -> Result<(Self, Renderer), Error> {
        let (mut shell, renderer) = Self::unopened(game, flags, platform, is_test)?;
        if !shell.is_loading() {
            shell.guarded(Self::open);
        }
        Ok((shell, renderer))
    }

    /// A shell that has run none of the game's code yet.
    pub(crate) fn unopened(
        game: Rc<Design>,
        flags: &Flags,
        mut platform: Platform,
        is_test: bool,
    ) -> Result<(Self, Renderer), Error> {
        platform.seed = flags.seed.unwrap_or(platform.seed);
        platform.has_threads &= !flags.headless;
        let captures = Captures::new(&platform);
        let viewer = (flags.replay.is_some() && !flags.headless).then(|| platform.storage.clone());
        let (start, body) = match &flags.replay {
            Some(path) => {
                replay::read(path, &game, &platform).map(|(start, body)| (start, Some(body)))?
            }
            None => (Start { platform, language: flags.language.clone(), demo: flags.demo }, None),
        };
        if start.demo && game.autopilot.is_none() {
            return Err(Error::NoAutopilot(game.name.clone()));
        }

        let seed = start.platform.seed;
        let (audio, renderer) = Mixer::new(Config::default().seed(seed).offline(flags.headless));
        let mut stage = Stage::new(game, audio, seed);
        stage.only_demos = start.demo;
        stage.is_format_1 = matches!(body, Some(Body::Script(_)));
        stage.can_step_back = cfg!(debug_assertions) && !flags.headless;
        if cfg!(debug_assertions) || is_test {
            stage.checks = Checks::Invariants;
        }
        if let Some(Body::Playback(playback)) = &body {
            playback.prepare(&mut stage);
        }
        let Platform { files, time, .. } = &start.platform;
        let record =
            |path| RecordFile::create(path, files.clone(), Recorder::new(&stage, seed, *time));
        let recording = Recording::new(flags.record.as_deref().map(record).transpose()?);
        let mut session = open_session(stage, start);
        session.cx.input.set_strict(is_test);
        #[cfg(feature = "online")]
        if body.is_none() {
            session.online = super::online::from_flags(flags, &session);
        }
        if let Some(storage) = viewer {
            let profile = Profiles::open(&storage, &storage.machine_settings()).storage();
            session.cx.options.accessibility.show_as_for(&profile.settings());
        }

        let surface = Surface { size: session.display.size, scale: 1.0 };
        let mut shell = Self {
            menus: Menus::new(session.ticks_per_second()),
            clock: Clock::new(session.ticks_per_second()),
            intake: Intake::new(surface, body.is_some(), &session.game),
            #[cfg(feature = "assets")]
            loading: super::assets::LoadingScreen::open(&session.cx.assets, flags.headless)?,
            #[cfg(debug_assertions)]
            dev: super::dev::Dev::new(&session, flags),
            session,
            local: LocalDriver::default(),
            playback: None,
            failure: None,
            has_crashed: false,
            is_test,
            recording,
            status: None,
            pads: Pads::default(),
            rumbles: Vec::new(),
            touch_screen: TouchScreen::default(),
            picture: Picture::new(surface),
            filters: Filters::default(),
            toggles: Toggles::default(),
            captures,
            progress: Progress::default(),
            importing: Exported::Settings,
            run: 0,
            volumes: None,
            is_running: true,
        };
        match body {
            Some(Body::Playback(playback)) => shell.playback = Some(playback),
            Some(Body::Script(script)) => shell.intake.script = Some(script),
            None => {}
        }
        Ok((shell, renderer))
    }

    /// Shows the first scene.
    pub(crate) fn open(&mut self) {
        #[cfg(debug_assertions)]
        if self.resume() {
            return self.finish_tick();
        }
        match self.playback {
            Some(_) => self.take_events(),
            None => self.begin(Beginning::Title),
        }
        self.finish_tick();
    }

    /// Whether the game still waits for its assets.
    pub(super) fn is_loading(&self) -> bool {
        #[cfg(feature = "assets")]
        return self.loading.is_some();
        #[cfg(not(feature = "assets"))]
        false
    }

    /// Takes the steps that are due after `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) {
        self.guarded(|shell| shell.take_steps(elapsed));
    }

    fn take_steps(&mut self, elapsed: Duration) {
        #[cfg(feature = "assets")]
        if self.is_loading() {
            return self.advance_loading(elapsed);
        }
        #[cfg(debug_assertions)]
        self.advance_dev(elapsed);
        for _ in 0..self.clock.advance(self.slowed(elapsed)) {
            self.tick();
        }
        self.poll_captures();
    }

    /// Draws the window: rows of opaque RGBA, at the size that it was last given.
    pub fn draw(&mut self) -> &[u8] {
        #[cfg(feature = "assets")]
        if self.is_loading() {
            return self.draw_loading();
        }
        let ticks_per_step = self.session.ticks_per_step;
        let ticks_since_step = self.session.ticks.saturating_sub(1) % u64::from(ticks_per_step);
        let alpha = match &self.session.viewer {
            Some(viewer) => viewer.alpha(self.clock.alpha(), ticks_per_step),
            None => (ticks_since_step as f32 + self.clock.alpha()) / ticks_per_step as f32,
        };
        self.picture.changes.clear();
        self.draw_guarded(alpha).pixels()
    }

    /// Draws the window or, if the game panics at that, the news of it.
    pub(super) fn draw_guarded(&mut self, alpha: f32) -> &Canvas {
        let had_crashed = self.has_crashed;
        self.guarded(|shell| _ = shell.draw_at(alpha));
        if self.has_crashed && !had_crashed {
            self.draw_at(alpha);
        }
        &self.picture.window
    }

    /// Tells how long the last frame's steps, drawing and upload took, for the automatic render mode.
    pub fn frame_took(&mut self, duration: Duration) {
        self.picture.pace.note(duration);
    }

    /// How the window should be now.
    pub fn display(&self) -> Display {
        self.session.display
    }

    /// The window's title, in the player's language.
    pub fn title(&self) -> String {
        self.session.cx.texts.get(self.session.title())
    }

    /// The window's icon: rows of RGBA, and their width and height.
    pub fn icon(&self) -> Option<(Vec<u8>, [u32; 2])> {
        let icon = self.session.game.icon.as_ref()?;
        let [width, height] = [icon.width(), icon.height()];
        let mut canvas = Canvas::new(width, height);
        canvas.sprite(icon, [0.0, 0.0]);
        let colors =
            (0..width * height).filter_map(|index| canvas.pixel(index % width, index / width));
        Some((colors.flat_map(|it| [it.r, it.g, it.b, it.a]).collect(), [width, height]))
    }

    /// False once the player has chosen to exit.
    pub fn is_running(&self) -> bool {
        self.is_running
    }

    /// Ends the program without asking. It [stores](Self::store_all) what it can, and ends the
    /// recording. The error is that of the recording, of a replay that was played, or a panic.
    pub fn close(&mut self) -> Result<(), Error> {
        self.is_running = false;
        self.menus.close_all(&mut self.session);
        self.store_all();
        self.finish_captures();
        for notice in self.session.platform.storage.take_notices() {
            warn(notice);
        }
        if self.recording.has_file() {
            let (stage, cx) = self.session.confirmed();
            self.recording.add_checksum(checksum(stage, cx));
        }
        #[cfg(feature = "online")]
        self.leave_room();
        let recorded = self.recording.finish_file();
        self.failure.take().map_or(recorded, Err)
    }

    pub(crate) fn geometry(&self) -> Geometry {
        Geometry::new(self.intake.surface, &self.session)
    }
}

fn open_session(stage: Stage, Start { platform, language, demo }: Start) -> Session {
    // Said at once, before there is something to lose.
    let writable = if demo { Ok(()) } else { platform.storage.check_writable() };
    platform.storage.take_notices();
    let mut session = Session::new(stage, platform);
    if let Err(error) = writable {
        warn(error);
        session.notices.add_trouble("notice-cannot-save".into());
    } else if session.platform.may_forget && !demo {
        session.notices.add_trouble("notice-may-forget".into());
    }
    session.language_flag = language.clone();
    let texts = &mut session.cx.texts;
    if let Some(tag) = language
        && !texts.set_language(&tag)
    {
        warn(format!("no texts for {tag:?}; the languages are {}", texts.languages().join(", ")));
    }
    session
}
