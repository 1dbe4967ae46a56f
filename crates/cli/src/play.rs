//! `coinop play`: plays a sound, module, MIDI or synthesizer file, or converts it to WAV.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use coinop::sound::{Channels, Module, Source, Stream};
use coinop::synth::{Library, Sequencer, SoundFont, Tune, sfxr};

use crate::destination::Destination;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A WAV, AIFF, MP3, MP2, M4A, Ogg, Opus, FLAC or MIDI file,
    /// a MOD, XM, S3M or IT module, an effect from jsfxr
    /// (.json, .sfxr), or a synthesizer (.toml).
    file: PathBuf,
    /// Sets a controller of a synthesizer. May be given several times.
    #[arg(long, value_name = "NAME=VALUE", value_parser = setting)]
    set: Vec<(String, f32)>,
    /// Plays a MIDI file with the instruments of this SoundFont.
    #[arg(long, value_name = "BANK.sf2")]
    soundfont: Option<PathBuf>,
    /// Plays until it is interrupted. A synthesizer must be one that loops.
    #[arg(long = "loop", conflicts_with = "output")]
    looping: bool,
    #[command(flatten)]
    destination: Destination,
}

/// Enough to tell every format by its mark.
const START_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Recording,
    Module,
    Midi,
    Sfxr,
    Synthesizer,
}

impl Kind {
    /// Content decides. The name only says which complaint suits a file that has no mark.
    fn of(file: &Path) -> Result<Self> {
        let ending = file.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let by_name = match ending.as_str() {
            "toml" => return Ok(Self::Synthesizer),
            "json" | "sfxr" => return Ok(Self::Sfxr),
            "mid" | "midi" => Self::Midi,
            "mod" | "xm" | "s3m" | "it" => Self::Module,
            _ => Self::Recording,
        };
        let start = read_start(file, START_BYTES)?;
        Ok(if Tune::is_midi(&start) {
            Self::Midi
        } else if Module::is_module(&start) {
            Self::Module
        } else if by_name != Self::Recording && Stream::open(file).is_ok() {
            Self::Recording
        } else {
            by_name
        })
    }
}

pub(crate) fn run(args: Args) -> Result<()> {
    let kind = Kind::of(&args.file)?;
    ensure!(
        args.set.is_empty() || kind == Kind::Synthesizer,
        "`--set` is for synthesizers, whose names end in .toml"
    );
    ensure!(args.soundfont.is_none() || kind == Kind::Midi, "`--soundfont` is for MIDI files");
    match kind {
        Kind::Recording => recording(args),
        Kind::Module => module(args),
        Kind::Midi => midi(args),
        Kind::Sfxr => effect(args),
        Kind::Synthesizer => synthesizer(args),
    }
}

/// At most `bytes` of a file.
pub(crate) fn read_start(path: &Path, bytes: usize) -> Result<Vec<u8>> {
    let mut start = Vec::new();
    File::open(path)
        .and_then(|file| file.take(bytes as u64).read_to_end(&mut start))
        .with_context(|| format!("cannot read {}", path.display()))?;
    Ok(start)
}

fn recording(Args { file, looping, destination, .. }: Args) -> Result<()> {
    let stream = Stream::open(&file)?;
    let repeating = looping.then(|| stream.loop_region().unwrap_or(0..u64::MAX));
    let reader =
        if destination.is_file() { stream.offline_reader(None) } else { stream.reader(repeating) };
    let seconds = if looping { None } else { stream.seconds() };
    destination.send_with_loop(reader, seconds, stream.loop_region())?;
    if let Some(warning) = stream.warning() {
        eprintln!("warning: {}: {warning}", file.display());
    }
    Ok(())
}

fn module(Args { file, looping, destination, .. }: Args) -> Result<()> {
    let module = Module::open(file)?;
    if looping {
        destination.send(module.looping(destination.rate()).1, None)
    } else {
        destination.send(module.once(destination.rate()).1, Some(module.seconds()))
    }
}

fn midi(Args { file, soundfont, looping, destination, .. }: Args) -> Result<()> {
    let bytes = read_start(&file, Tune::MAX_BYTES + 1)?;
    let tune = Tune::from_midi(&bytes).with_context(|| file.display().to_string())?;
    let font = soundfont.map(SoundFont::open).transpose()?.unwrap_or_default();
    let tune = tune.with_sound_font(&font);
    let sequencer = Sequencer::new(&tune).rate(destination.rate());
    if looping {
        destination.send(sequencer.looping().start().1, None)
    } else {
        destination.send(sequencer.ringing_out().start().1, Some(tune.seconds()))
    }
}

fn effect(Args { file, looping, destination, .. }: Args) -> Result<()> {
    ensure!(!looping, "an effect from jsfxr does not loop");
    let text = String::from_utf8(read_start(&file, Tune::MAX_BYTES)?);
    let sound = text.context("expected UTF-8 text").and_then(|text| Ok(sfxr(&text)?));
    let sound = sound.with_context(|| file.display().to_string())?;
    destination.send(sound.source(), Some(sound.seconds()))
}

fn synthesizer(Args { file, set, looping, destination, .. }: Args) -> Result<()> {
    let synthesizer = Library::new().open(&file)?;
    ensure!(!looping || synthesizer.is_looping(), "{} lacks `loop = true`", file.display());
    let (controllers, source) = synthesizer.start();
    for (name, value) in set {
        controllers.set(&name, value).with_context(|| file.display().to_string())?;
        for (_, range) in synthesizer.controllers().filter(|it| it.0.eq_ignore_ascii_case(&name)) {
            let min = range.start();
            let max = range.end();
            ensure!(range.contains(&value), "`{name}` goes from {min} to {max}, not to {value}");
        }
    }
    if looping {
        return destination.send(source, None);
    }
    let seconds = synthesizer.frames() as f64 / f64::from(source.rate());
    let once = Cut { source, frames: synthesizer.frames() };
    destination.or_bits(synthesizer.bits()).send(once, Some(seconds))
}

fn setting(text: &str) -> Result<(String, f32)> {
    let (name, value) = text.split_once('=').context("expected NAME=VALUE, such as thrust=0.8")?;
    let value = value.trim().parse().ok().filter(|value: &f32| value.is_finite());
    Ok((name.trim().into(), value.context("expected a number after `=`, such as 0.8")?))
}

/// The first frames of a source.
struct Cut<S> {
    source: S,
    frames: u64,
}

impl<S: Source> Source for Cut<S> {
    fn rate(&self) -> u32 {
        self.source.rate()
    }

    fn channels(&self) -> Channels {
        self.source.channels()
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        let given = (self.source.fill(block) as u64).min(self.frames);
        self.frames -= given;
        given as usize
    }
}
