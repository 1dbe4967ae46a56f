//! `coinop show`: a picture, an animation, a map or a font, in a window or as a PNG file.

mod source;
mod specimen;
mod view;
mod viewer;

use std::path::PathBuf;
use std::process::{self, ExitCode};

use anyhow::{Context, Result};
use coinop::shell::host::Flags;

use crate::{output, signals};
use source::Source;
use specimen::Specimen;
use viewer::Content;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A picture, an Aseprite file or its exported JSON, a Tiled map, an LDtk project or a font
    file: PathBuf,
    /// Writes a PNG file at the picture's own size, and opens no window
    #[arg(short, long, value_name = "OUT.png")]
    output: Option<PathBuf>,
    /// The frame of an Aseprite file or sheet, counted from 0 [default: the first]
    #[arg(long, value_name = "N", conflicts_with = "level", allow_negative_numbers = true)]
    frame: Option<usize>,
    /// The level of an LDtk project [default: the first]
    #[arg(long, value_name = "NAME")]
    level: Option<String>,
    #[command(flatten)]
    specimen: Specimen,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let source = Source::new(&args.file, args.frame, args.level, args.specimen)?;
    if let Some(path) = &args.output {
        return output::write(path, &source.to_png()?);
    }
    let content = source.load()?;
    let title = args.file.file_name().unwrap_or_default().to_string_lossy();
    if signals::deferred(|| open_window(&title, content))? != ExitCode::SUCCESS {
        // The window has printed its error.
        process::exit(1);
    }
    Ok(())
}

fn open_window(title: &str, content: Content) -> Result<ExitCode> {
    // The shell would otherwise leave a folder of settings for each title.
    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    let mut flags = Flags::default();
    flags.data_dir = Some(folder.path().into());
    Ok(coinop::run_with(viewer::game(title, content), &flags))
}
