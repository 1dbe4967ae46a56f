//! `coinop new`: a small game that works, to be made into one's own.

mod source;
mod template;

use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, ensure};

use self::source::Source;
use self::template::Template;
use crate::{folder, storage_id};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The game's folder, new or empty. The game is named after it
    folder: PathBuf,
    /// The game to start from
    #[arg(long, value_name = "NAME", default_value = "coins", ignore_case = true)]
    template: Template,
    /// Takes Coinop from this repository [default: where this command came from]
    #[arg(long, value_name = "URL")]
    git: Option<String>,
    /// Takes Coinop from this checkout
    #[arg(long, value_name = "DIR", conflicts_with = "git")]
    path: Option<PathBuf>,
}

/// Names that Cargo, the compiler or Windows keeps for itself.
#[rustfmt::skip]
const RESERVED: &[&str] = &[
    "build", "deps", "examples", "incremental", "alloc", "core", "std", "test", "proc-macro",
    "crate", "self", "super", "aux", "con", "nul", "prn",
];

pub(crate) fn run(args: Args) -> Result<()> {
    let shown = args.folder.display();
    ensure!(is_vacant(&args.folder)?, "{shown} is not empty: name a new or empty folder");
    let source = match (&args.git, &args.path) {
        (Some(url), _) => Source::git(url)?,
        (_, Some(checkout)) => Source::path(checkout)?,
        _ => Source::of_this_command()?,
    };
    let folder = path::absolute(&args.folder)?;
    let folder_name =
        folder.file_name().with_context(|| format!("{shown} gives the game no name"))?;
    let name = package_name(&folder_name.to_string_lossy());
    let title = title(&folder_name.to_string_lossy());

    let values = [
        ("name", &*name),
        ("title", &fluent(&title)),
        ("coinop", &source.keys()),
        ("storage_id", &storage_id::random()?),
    ];
    folder::write(&args.folder, &args.template.files(&values))?;
    println!("Made {title} in {shown}. There, `cargo run` plays it and `coinop package` ships it.");
    Ok(())
}

fn is_vacant(folder: &Path) -> Result<bool> {
    match fs::read_dir(folder) {
        Ok(mut entries) => Ok(entries.next().is_none()),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(true),
        Err(error) => Err(error).with_context(|| format!("cannot use {}", folder.display())),
    }
}

/// `My Game!` gives `my-game`, and `2048` gives `game-2048`.
fn package_name(folder_name: &str) -> String {
    let words = folder_name.split(|it: char| !it.is_ascii_alphanumeric() && it != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-").to_lowercase();
    let is_taken = RESERVED.contains(&&*name) || name.starts_with("coinop");
    if name.starts_with(char::is_alphabetic) && !is_taken {
        name
    } else {
        format!("game-{name}").trim_end_matches('-').into()
    }
}

/// `my-game` gives `My Game`.
fn title(folder_name: &str) -> String {
    let words =
        folder_name.split(|it: char| "-_".contains(it) || it.is_whitespace() || it.is_control());
    let capitalised = words.filter_map(|word| {
        let mut letters = word.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect::<String>())
    });
    capitalised.reduce(|title, word| format!("{title} {word}")).unwrap_or("Game".into())
}

/// Text as the value of a Fluent message, where only braces mean something.
fn fluent(text: &str) -> String {
    let quoted = |it| if "{}".contains(it) { format!("{{\"{it}\"}}") } else { String::from(it) };
    text.chars().map(quoted).collect()
}
