use super::{Flags, Shell};
use crate::error::Error;
use crate::game::{Design, Game};
use crate::replay;
use crate::screens::Session;
use crate::store::Platform;
use coinop_mixer::Renderer;
use coinop_mixer::sound::{Bits, Channels, WavWriter};
use std::io::BufWriter;
use std::path::Path;
use std::rc::Rc;

/// A shell with no window and no sound card.
pub(crate) struct Runner {
    pub shell: Shell,
    renderer: Renderer,
    samples: Vec<f32>,
}

impl Runner {
    pub(crate) fn new(
        game: Design,
        flags: &Flags,
        platform: Platform,
        is_test: bool,
    ) -> Result<Self, Error> {
        let flags = Flags { headless: true, ..flags.clone() };
        let (shell, renderer) = Shell::start(Rc::new(game), &flags, platform, is_test)?;
        Ok(Self { shell, renderer, samples: Vec::new() })
    }

    /// Lets the time of one of the game's steps pass, and gives its sound in stereo.
    pub(crate) fn step(&mut self) -> &[f32] {
        let shell = &mut self.shell;
        let old_size = shell.display().size;
        for _ in 0..shell.session.ticks_per_step {
            shell.guarded(Shell::tick);
        }
        shell.finish_captures();
        // As a desktop would.
        if shell.intake.script.is_some() {
            shell.picture.resize(shell.intake.surface);
        } else if shell.display().size != old_size && shell.intake.surface.scale == 1.0 {
            shell.resize(shell.display().size, 1.0);
        }
        let Session { stage, game, .. } = &shell.session;
        let due = stage.steps * u64::from(stage.audio.rate()) / u64::from(game.steps_per_second);
        self.samples.resize(2 * due.saturating_sub(stage.audio.now()) as usize, 0.0);
        self.renderer.render(&mut self.samples);
        &self.samples
    }

    pub(crate) fn rate(&self) -> u32 {
        self.shell.session.stage.audio.rate()
    }

    /// With no number of `steps`, it runs to the end of the replay.
    fn run(
        &mut self,
        steps: Option<u64>,
        mut hear: impl FnMut(&[f32]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let has_more = |shell: &Shell| match steps {
            Some(steps) => shell.session.stage.steps < steps,
            None => shell.is_replaying(),
        };
        while self.shell.is_running() && self.shell.failure.is_none() && has_more(&self.shell) {
            hear(self.step())?;
        }
        Ok(())
    }

    fn run_into(&mut self, steps: Option<u64>, path: &Path) -> Result<(), Error> {
        let file = self.shell.session.platform.files.create(path);
        let file = BufWriter::new(file.map_err(|cause| Error::file(path, cause))?);
        let failure = |cause| Error::file(path, cause);
        let mut wav =
            WavWriter::new(file, self.rate(), Channels::Stereo, Bits::Sixteen).map_err(failure)?;
        self.run(steps, |samples| wav.write(samples).map_err(failure))?;
        let buffer = wav.finish().map_err(failure)?;
        buffer.into_inner().map(drop).map_err(|cause| Error::file(path, cause))
    }

    fn screenshot(&mut self, path: &Path) -> Result<(), Error> {
        let png =
            self.shell.draw_guarded(1.0).to_png().map_err(|cause| Error::file(path, cause))?;
        self.shell
            .session
            .platform
            .files
            .write(path, &png)
            .map_err(|cause| Error::file(path, cause))
    }
}

/// Does what `--headless` asks: takes the steps, and writes the screenshot and the sound.
pub fn run_headless<S>(game: Game<S>, flags: &Flags, platform: Platform) -> Result<(), Error> {
    let mut runner = Runner::new(game.design, flags, platform, false)?;
    let mut result = match &flags.audio {
        Some(path) => runner.run_into(flags.steps, path),
        None => runner.run(flags.steps, |_| Ok(())),
    };
    if let (Ok(()), Some(path)) = (&result, &flags.screenshot) {
        result = runner.screenshot(path);
    }
    result.and(runner.shell.close())
}

/// Does what `--verify` asks: plays a replay with no window, no menus and nothing stored. It gives a
/// line for each game that ends in it, if every checksum and any score that it claims hold.
pub fn verify<S>(game: Game<S>, path: &Path, platform: &Platform) -> Result<Vec<String>, Error> {
    let bytes = replay::read_file(path, platform)?;
    #[cfg(feature = "assets")]
    super::assets::LoadingScreen::open(&game.design.assets, true)?;
    replay::verify(path, &bytes, &Rc::new(game.design))
}
