//! `coinop tune`: plays Music Macro Language, or writes it as WAV.

use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use coinop::synth::{Dialect, Error, Sequencer, Tune};

use crate::destination::Destination;
use crate::play::read_start;

/// How many characters of a long line are shown on either side of a mistake.
const CONTEXT: usize = 36;

#[derive(Clone, Copy, clap::ValueEnum)]
enum DialectName {
    /// `o4 a` is 440 Hz
    Standard,
    /// The PLAY strings of GW-BASIC and QBasic
    Basic,
}

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The tune, such as "t140 l8 c e g > c".
    #[arg(required_unless_present = "file", conflicts_with = "file")]
    tune: Option<String>,
    /// Reads the tune from a file.
    #[arg(short, long)]
    file: Option<PathBuf>,
    /// Whose Music Macro Language it is.
    #[arg(long, default_value = "standard", ignore_case = true)]
    dialect: DialectName,
    /// Plays until it is interrupted.
    #[arg(long = "loop", conflicts_with = "output")]
    looping: bool,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(Args { tune, file, dialect, looping, destination }: Args) -> Result<()> {
    let tune = match file {
        Some(file) => {
            let text = String::from_utf8(read_start(&file, Tune::MAX_BYTES + 1)?);
            let tune = text.context("expected UTF-8 text").and_then(|text| parse(&text, dialect));
            tune.with_context(|| file.display().to_string())?
        }
        None => parse(&tune.unwrap_or_default(), dialect)?,
    };
    let sequencer = Sequencer::new(&tune).rate(destination.rate());
    if looping {
        destination.send(sequencer.looping().start().1, None)
    } else {
        destination.send(sequencer.start().1, Some(tune.seconds()))
    }
}

fn parse(text: &str, dialect: DialectName) -> Result<Tune> {
    let dialect = match dialect {
        DialectName::Standard => Dialect::Standard,
        DialectName::Basic => Dialect::Basic,
    };
    let tune = Tune::parse_dialect(text, dialect).map_err(|error| match error {
        Error::Tune { line, column, .. } => anyhow!("{error}\n{}", pointer(text, line, column)),
        other => other.into(),
    })?;
    ensure!(tune.seconds() > 0.0, "the tune has no note and no rest");
    Ok(tune)
}

/// The line with a mistake, and a mark under it.
fn pointer(text: &str, line: usize, column: usize) -> String {
    let line = text.trim_start_matches('\u{feff}').lines().nth(line - 1).unwrap_or_default();
    let before = (column - 1).min(CONTEXT);
    let shown = line.chars().skip(column - 1 - before).take(before + CONTEXT);
    let shown: String = shown.map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("  {shown}\n  {}^", " ".repeat(before))
}
