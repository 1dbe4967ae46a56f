//! Where a verb's sound goes: to the sound card, or into a WAV file.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use coinop::mixer::{Config, Cue, Device, Mixer};
use coinop::sound::{Bits, DEFAULT_RATE, RATES, Resampler, Source, WavWriter};

use crate::progress::Progress;
use crate::{output, signals};

const POLL: Duration = Duration::from_millis(20);
const CARD_TIMEOUT: Duration = Duration::from_secs(10);
/// The card and the sound server still hold this much when the mixer is done.
const DRAIN: Duration = Duration::from_millis(300);

#[derive(Clone, Copy, clap::ValueEnum)]
enum BitDepth {
    #[value(name = "8")]
    Eight,
    #[value(name = "16")]
    Sixteen,
    #[value(name = "24")]
    TwentyFour,
    #[value(name = "32")]
    Float,
}

#[derive(clap::Args)]
pub(crate) struct Destination {
    /// Writes a WAV file instead of playing.
    #[arg(short, long, value_name = "OUT.wav")]
    output: Option<PathBuf>,
    /// The file's frames a second [default: the sound's own].
    #[arg(long, value_name = "HZ", requires = "output")]
    #[arg(value_parser = clap::value_parser!(u32).range(i64::from(*RATES.start())..=i64::from(*RATES.end())))]
    rate: Option<u32>,
    /// The file's bits a sample; 32 is float [default: 16].
    #[arg(long, requires = "output")]
    bits: Option<BitDepth>,
}

impl Destination {
    pub(crate) fn is_file(&self) -> bool {
        self.output.is_some()
    }

    /// The rate at which to make a sound that has none of its own.
    pub(crate) fn rate(&self) -> u32 {
        self.rate.unwrap_or(DEFAULT_RATE)
    }

    /// Writes `bits` unless others were asked for.
    pub(crate) fn or_bits(self, bits: Bits) -> Self {
        let depth = match bits {
            Bits::Eight => BitDepth::Eight,
            Bits::TwentyFour => BitDepth::TwentyFour,
            Bits::Float => BitDepth::Float,
            _ => BitDepth::Sixteen,
        };
        Self { bits: self.bits.or(Some(depth)), ..self }
    }

    /// Plays or writes `source` to its end. Its length in `seconds` is for showing progress.
    pub(crate) fn send(&self, source: impl Source + 'static, seconds: Option<f64>) -> Result<()> {
        self.send_with_loop(source, seconds, None)
    }

    /// As [`send`](Self::send), and a file gets these frames of `source` marked as its loop.
    pub(crate) fn send_with_loop(
        &self,
        source: impl Source + 'static,
        seconds: Option<f64>,
        loop_region: Option<Range<u64>>,
    ) -> Result<()> {
        match &self.output {
            Some(path) => self.write(path, Box::new(source), seconds, loop_region),
            None => play(Box::new(source), seconds),
        }
    }

    fn write(
        &self,
        path: &Path,
        mut source: Box<dyn Source>,
        seconds: Option<f64>,
        loop_region: Option<Range<u64>>,
    ) -> Result<()> {
        source.set_offline();
        let rate = self.rate.unwrap_or(source.rate());
        let channels = source.channels();
        let scale = f64::from(rate) / f64::from(source.rate());
        let bits = match self.bits {
            Some(BitDepth::Eight) => Bits::Eight,
            None | Some(BitDepth::Sixteen) => Bits::Sixteen,
            Some(BitDepth::TwentyFour) => Bits::TwentyFour,
            Some(BitDepth::Float) => Bits::Float,
        };
        let mut source = Resampler::new(source, rate);
        output::write_with(path, |file| {
            let mut wav = WavWriter::new(file, rate, channels, bits)?;
            let mut progress = Progress::new("Writing");
            let mut block = vec![0.0; 8192];
            let mut frames = 0;
            loop {
                signals::check()?;
                let given = source.fill(&mut block);
                wav.write(&block[..given * channels.count()])?;
                frames += given;
                progress.show(frames as f64 / f64::from(rate), seconds);
                if given * channels.count() < block.len() {
                    break;
                }
            }
            if let Some(Range { start, end }) = loop_region {
                let scaled = |frame| ((frame as f64 * scale).round() as usize).min(frames);
                wav.set_loop_region(scaled(start)..scaled(end));
            }
            wav.finish()?;
            Ok(())
        })
    }
}

fn play(source: Box<dyn Source>, seconds: Option<f64>) -> Result<()> {
    const ADVICE: &str = "write a file with `-o OUT.wav`";
    let (mixer, renderer) = Mixer::new(Config::default().rate(source.rate()));
    let device = Device::open(renderer);
    let opened = Instant::now();
    while !device.is_running() {
        if let Some(problem) = device.problem() {
            bail!("cannot play on a sound card ({problem}); {ADVICE}");
        }
        if opened.elapsed() > CARD_TIMEOUT {
            bail!("cannot play on a sound card (it does not answer); {ADVICE}");
        }
        sleep(POLL);
    }
    let sound = mixer.play(Cue::live(source));
    let mut progress = Progress::new("Playing");
    while !sound.is_finished() {
        progress.show(sound.position(), seconds);
        sleep(POLL);
    }
    sleep(DRAIN);
    Ok(())
}

impl Progress {
    /// A sound of unknown length gets a bar that fills once a minute.
    fn show(&mut self, done_seconds: f64, seconds: Option<f64>) {
        self.set(seconds.map_or((done_seconds / 60.0).fract(), |seconds| done_seconds / seconds));
    }
}
