use super::intake::Intake;
use super::picture::Picture;
use super::replay::{Recorder, Replay, Start};
use super::{Display, Flags, Platform};
use crate::display::MIN_SIZE;
use crate::geometry::{Geometry, Surface};
use crate::notices::warn;
use crate::stage::{Phase, Stage};
use crate::ui::Menus;
use crate::{Command, Context, Error, Game, PAUSE_BUTTONS, game::Design};
use coinop_canvas::Canvas;
use coinop_mixer::{Bus, Config, Hold, Mixer, Renderer};
use coinop_scene::Clock;
use std::time::Duration;

/// A running game with all its menus. The window and the headless runner both drive this.
pub struct Shell {
    pub(crate) cx: Context,
    pub(crate) stage: Stage,
    pub(crate) menus: Menus,
    pub(super) intake: Intake,
    pub(super) picture: Picture,
    pub(crate) is_running: bool,
    clock: Clock,
    /// What the mixer was last told. A game may change a bus itself in between.
    volumes: Option<([i32; 5], bool)>,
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
        Self::start(game.design, flags, platform)
    }

    fn start(game: Design, flags: &Flags, platform: Platform) -> Result<(Self, Renderer), Error> {
        let replay =
            flags.replay.as_deref().map(|path| Replay::read(path, &game.name)).transpose()?;
        let (start, script) = match replay {
            Some(Replay { start, script }) => (start, Some(script)),
            None => (Start::new(flags, platform), None),
        };
        if start.demo && game.autopilot.is_none() {
            return Err(Error::NoAutopilot(game.name));
        }
        let record = |path| Recorder::create(path, &game.name, &start);
        let recorder = flags.record.as_deref().map(record).transpose()?;
        let Start { platform, language, demo } = start;

        let unwritable = if demo { Ok(()) } else { platform.storage.check_writable() };
        platform.storage.take_notices();
        let (audio, renderer) =
            Mixer::new(Config::default().seed(platform.seed).offline(flags.headless));
        let stage = Stage::new(audio.clone(), demo);
        let mut cx = Context::new(game, platform, audio.clone(), stage.world.poster());
        if let Err(error) = unwritable {
            warn(error);
            cx.notices.add("notice-cannot-save".into(), true);
        }
        if let Some(tag) = language.filter(|tag| !cx.texts.set_language(tag)) {
            warn(format!(
                "no texts for {tag:?}; the languages are {}",
                cx.texts.languages().join(", ")
            ));
        }

        let surface = Surface { size: cx.display.size, scale: 1.0 };
        let mut shell = Self {
            stage,
            menus: Menus::new(audio, cx.game.steps_per_second),
            intake: Intake::new(surface, recorder, script),
            picture: Picture::new(surface),
            clock: Clock::new(cx.game.steps_per_second),
            cx,
            is_running: true,
            volumes: None,
        };
        shell.show_title();
        shell.finish_step();
        Ok((shell, renderer))
    }

    /// Takes the steps that are due after `elapsed`.
    pub fn advance(&mut self, elapsed: Duration) {
        for _ in 0..self.clock.advance(elapsed) {
            self.step();
        }
    }

    /// Draws the window: rows of opaque RGBA, at the size that it was last given.
    pub fn draw(&mut self) -> &[u8] {
        self.draw_at(self.clock.alpha()).pixels()
    }

    /// Tells how long the last frame's steps and drawing took, for the automatic render mode.
    pub fn frame_took(&mut self, duration: Duration) {
        self.picture.pace.note(duration);
    }

    /// How the window should be now.
    pub fn display(&self) -> Display {
        self.cx.display
    }

    /// The window's title, in the player's language.
    pub fn title(&self) -> String {
        self.cx.texts.get(self.cx.title())
    }

    /// The window's icon: rows of RGBA, and their width and height.
    pub fn icon(&self) -> Option<(Vec<u8>, [u32; 2])> {
        let icon = self.cx.game.icon.as_ref()?;
        let (width, height) = (icon.width(), icon.height());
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

    /// Stores what is not yet stored, and ends the recording.
    pub fn close(&mut self) -> Result<(), Error> {
        let cx = &mut self.cx;
        self.is_running = false;
        self.menus.close_all(cx);
        cx.scores.flush();
        cx.options.file.save().ok();
        let stored = Display::read(&cx.machine, &cx.game);
        Display { size: cx.display.size, ..stored }.store_changes(stored, &mut cx.machine);
        cx.platform.storage.take_notices().into_iter().for_each(warn);
        self.intake.recorder.take().map_or(Ok(()), |recorder| recorder.finish(cx.steps))
    }

    pub(crate) fn geometry(&self) -> Geometry {
        Geometry::new(self.intake.surface, &self.cx)
    }

    pub(crate) fn step(&mut self) {
        if !self.is_running {
            return;
        }
        self.take_in();
        self.cx.steps += 1;
        self.cx.notices.advance(self.cx.seconds);
        let is_for_menus = self.menus.update(&self.geometry(), &mut self.cx);
        self.picture.is_moving = self.stage.update(is_for_menus, &mut self.cx);
        if PAUSE_BUTTONS.into_iter().any(|button| self.cx.input.take(button)) && !is_for_menus {
            self.cx.command(Command::Pause);
        }
        self.finish_step();
    }

    fn finish_step(&mut self) {
        self.serve_requests();
        for error in self.cx.platform.storage.take_notices() {
            self.cx.notices.report(&error);
        }
        self.menus.bar.menus = self.menu_bar();
        self.menus.refresh(&mut self.cx);

        let (audio, options) = (&self.stage.audio, &self.cx.options);
        let is_paused =
            self.stage.phase == Phase::Playing && (self.menus.is_open() || self.stage.is_covered());
        audio.set_held(Hold::Pause, is_paused);
        let volumes = (options.volumes, options.mute);
        if self.volumes.replace(volumes) != Some(volumes) {
            let buses = [Bus::Master, Bus::Music, Bus::Effects, Bus::Voice, Bus::Interface];
            for (bus, percent) in buses.into_iter().zip(options.volumes) {
                // Squared, so that the slider's middle sounds about half as loud.
                audio.set_bus_gain(bus, (percent as f32 / 100.0).powi(2));
            }
            audio.set_muted(options.mute);
        }
    }
}
