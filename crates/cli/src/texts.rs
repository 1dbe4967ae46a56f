//! `coinop texts`: the check of a game's translations.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use coinop::i18n_texts::{TextFile, check};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    job: Job,
}

#[derive(clap::Subcommand)]
enum Job {
    /// Compares each translation with English, and exits with 1 on a finding.
    Check {
        /// The folder of en.ftl, de.ftl and so on.
        #[arg(value_name = "DIR")]
        folder: PathBuf,
    },
}

pub(crate) fn run(Args { job: Job::Check { folder } }: Args) -> Result<()> {
    let files = TextFile::read_folder(&folder)?;
    let findings = check(&files, coinop::shell::TEXTS);
    let mut out = std::io::stdout().lock();
    for finding in &findings {
        writeln!(out, "{finding}")?;
    }
    ensure!(findings.is_empty(), "{} in {}", counted(findings.len(), "finding"), folder.display());
    Ok(writeln!(out, "{} checked, no findings", counted(files.len(), "file"))?)
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
