use crate::error::Error;
use lexopt::Arg::{Long, Short};
use lexopt::{Parser, ValueExt};
use std::ffi::OsString;
use std::path::PathBuf;

/// What a game's command line asks for. [`Flags::HELP`] explains each field.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Flags {
    /// `--seed N`
    pub seed: Option<u64>,
    /// `--lang TAG`
    pub language: Option<String>,
    /// `--data-dir DIR`
    pub data_dir: Option<PathBuf>,
    /// `--demo`
    pub demo: bool,
    /// `--software`
    pub software: bool,
    /// `--record FILE`
    pub record: Option<PathBuf>,
    /// `--replay FILE`
    pub replay: Option<PathBuf>,
    /// `--verify FILE`
    pub verify: Option<PathBuf>,
    /// `--explore SECONDS`
    pub explore: Option<u64>,
    /// `--relay URL`
    #[cfg(feature = "online")]
    pub relay: Option<String>,
    /// `--lag MILLISECONDS`
    #[cfg(feature = "online")]
    pub lag: Option<u64>,
    /// `--headless`
    pub headless: bool,
    /// `--steps N`
    pub steps: Option<u64>,
    /// `--screenshot FILE.png`
    pub screenshot: Option<PathBuf>,
    /// `--audio FILE.wav`
    pub audio: Option<PathBuf>,
    /// `--help`
    pub help: bool,
    /// `--version`
    pub version: bool,
}

impl Flags {
    /// What `--help` prints.
    #[cfg(not(feature = "online"))]
    pub const HELP: &str = include_str!("help.txt");
    /// What `--help` prints.
    #[cfg(feature = "online")]
    pub const HELP: &str = concat!(include_str!("help.txt"), include_str!("help-online.txt"));

    /// Reads the arguments that follow the program's name.
    pub fn parse(args: impl IntoIterator<Item = impl Into<OsString>>) -> Result<Self, Error> {
        let flags = Self::read(Parser::from_args(args));
        let flags = flags.map_err(|error| Error::Usage(error.to_string()))?;
        flags.mistake().map_or(Ok(flags), |mistake| Err(Error::Usage(mistake.to_owned())))
    }

    fn read(mut parser: Parser) -> Result<Self, lexopt::Error> {
        let mut flags = Self::default();
        while let Some(arg) = parser.next()? {
            match arg {
                Long("seed") => flags.seed = Some(number("--seed", &mut parser)?),
                Long("lang") => flags.language = Some(parser.value()?.string()?),
                Long("data-dir") => flags.data_dir = Some(parser.value()?.into()),
                Long("demo") => flags.demo = true,
                Long("software") => flags.software = true,
                Long("record") => flags.record = Some(parser.value()?.into()),
                Long("replay") => flags.replay = Some(parser.value()?.into()),
                Long("verify") => flags.verify = Some(parser.value()?.into()),
                Long("explore") => flags.explore = Some(number("--explore", &mut parser)?),
                #[cfg(feature = "online")]
                Long("relay") => flags.relay = Some(parser.value()?.string()?),
                #[cfg(feature = "online")]
                Long("lag") => flags.lag = Some(number("--lag", &mut parser)?),
                Long("headless") => flags.headless = true,
                Long("steps") => flags.steps = Some(number("--steps", &mut parser)?),
                Long("screenshot") => flags.screenshot = Some(parser.value()?.into()),
                Long("audio") => flags.audio = Some(parser.value()?.into()),
                Long("help") | Short('h') => flags.help = true,
                Long("version") | Short('V') => flags.version = true,
                _ => return Err(arg.unexpected()),
            }
        }
        Ok(flags)
    }

    fn mistake(&self) -> Option<&'static str> {
        let has_output = self.screenshot.is_some() || self.audio.is_some();
        // A script may give this to every run. It does no harm where nothing is stored.
        let plain = Self { data_dir: self.data_dir.clone(), ..Self::default() };
        if self.help || self.version {
            None
        } else if self.verify.is_some() {
            let alone = Self { verify: self.verify.clone(), ..plain };
            (*self != alone).then_some("--verify goes with no other flag")
        } else if self.explore.is_some() {
            let alone = Self { explore: self.explore, seed: self.seed, ..plain };
            (*self != alone).then_some("--explore goes with no other flag but --seed")
        } else if self.headless && self.steps.is_none() && self.replay.is_none() {
            Some("--headless needs --steps N or --replay FILE")
        } else if !self.headless && (has_output || self.steps.is_some()) {
            Some("--steps, --screenshot and --audio need --headless")
        } else {
            None
        }
    }
}

fn number(flag: &str, parser: &mut Parser) -> Result<u64, lexopt::Error> {
    let text = parser.value()?.string()?;
    let wrong = |_| format!("{flag} takes a whole number from 0 to {}, not {text:?}", u64::MAX);
    Ok(text.parse().map_err(wrong)?)
}
