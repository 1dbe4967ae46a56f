//! `coinop play`: plays a sound file, or converts it to WAV.

use std::path::PathBuf;

use anyhow::Result;
use coinop::sound::Stream;

use crate::destination::Destination;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A WAV, MP3, M4A, Ogg Vorbis or FLAC file.
    file: PathBuf,
    #[command(flatten)]
    destination: Destination,
}

pub(crate) fn run(Args { file, destination }: Args) -> Result<()> {
    let stream = Stream::open(&file)?;
    let reader =
        if destination.is_file() { stream.offline_reader(None) } else { stream.reader(None) };
    destination.send_with_loop(reader, stream.seconds(), stream.loop_region())?;
    if let Some(warning) = stream.warning() {
        eprintln!("warning: {}: {warning}", file.display());
    }
    Ok(())
}
