use super::{Flags, Platform, Shell};
use crate::{Error, Game};
use coinop_mixer::Renderer;
use coinop_mixer::sound::{Bits, Channels, WavWriter};
use std::fs::{self, File};
use std::io::BufWriter;
use std::path::Path;

/// A shell with no window and no sound card.
pub(crate) struct Runner {
    pub shell: Shell,
    renderer: Renderer,
    samples: Vec<f32>,
}

impl Runner {
    pub(crate) fn new<S>(game: Game<S>, flags: &Flags, platform: Platform) -> Result<Self, Error> {
        let (shell, renderer) =
            Shell::new(game, &Flags { headless: true, ..flags.clone() }, platform)?;
        Ok(Self { shell, renderer, samples: Vec::new() })
    }

    /// Takes a step, and gives its sound in stereo.
    pub(crate) fn step(&mut self) -> &[f32] {
        let shell = &mut self.shell;
        let old_size = shell.display().size;
        shell.step();
        // As a desktop would.
        if shell.intake.script.is_some() {
            shell.picture.resize(shell.intake.surface);
        } else if shell.display().size != old_size && shell.intake.surface.scale == 1.0 {
            shell.resize(shell.display().size, 1.0);
        }
        let audio = &shell.stage.audio;
        let due =
            shell.cx.steps * u64::from(audio.rate()) / u64::from(shell.cx.game.steps_per_second);
        self.samples.resize(2 * due.saturating_sub(audio.now()) as usize, 0.0);
        self.renderer.render(&mut self.samples);
        &self.samples
    }

    pub(crate) fn rate(&self) -> u32 {
        self.shell.stage.audio.rate()
    }

    fn run(
        &mut self,
        steps: u64,
        mut hear: impl FnMut(&[f32]) -> Result<(), Error>,
    ) -> Result<(), Error> {
        while self.shell.is_running() && self.shell.cx.steps < steps {
            hear(self.step())?;
        }
        Ok(())
    }

    fn run_into(&mut self, steps: u64, path: &Path) -> Result<(), Error> {
        let file = BufWriter::new(File::create(path).map_err(|cause| Error::file(path, cause))?);
        let failure = |cause| Error::file(path, cause);
        let mut wav =
            WavWriter::new(file, self.rate(), Channels::Stereo, Bits::Sixteen).map_err(failure)?;
        self.run(steps, |samples| wav.write(samples).map_err(failure))?;
        wav.finish()
            .map_err(failure)?
            .into_inner()
            .map(drop)
            .map_err(|cause| Error::file(path, cause))
    }

    fn screenshot(&mut self, path: &Path) -> Result<(), Error> {
        let png = self.shell.draw_at(1.0).to_png().map_err(|cause| Error::file(path, cause))?;
        fs::write(path, png).map_err(|cause| Error::file(path, cause))
    }
}

/// Does what `--headless` asks: takes the steps, and writes the screenshot and the sound.
pub fn run_headless<S>(game: Game<S>, flags: &Flags, platform: Platform) -> Result<(), Error> {
    let mut runner = Runner::new(game, flags, platform)?;
    let replayed = runner.shell.intake.script.as_ref().map(|script| script.end);
    let steps = flags.steps.or(replayed).unwrap_or(0);
    let ran = match &flags.audio {
        Some(path) => runner.run_into(steps, path),
        None => runner.run(steps, |_| Ok(())),
    };
    let shot =
        ran.and_then(|()| flags.screenshot.as_ref().map_or(Ok(()), |path| runner.screenshot(path)));
    shot.and(runner.shell.close())
}
