//! `coinop say`: speaks a text or phonemes.

use std::ffi::OsString;
use std::io::{Write, stdout};

use anyhow::Result;
use coinop::speech::{Language, Phrase, Voice};

use crate::destination::Destination;

const VOLUME: f32 = 0.8;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// What to say.
    #[arg(required = true)]
    text: Vec<String>,
    /// man, woman, child, old-man or robot.
    #[arg(long, default_value = "man")]
    voice: Voice,
    /// The voice's pitch, from 40 to 600 [default: its own].
    #[arg(long, value_name = "HZ")]
    pitch: Option<f32>,
    /// The text's language: en, de, fr, es or it.
    #[arg(long, value_name = "TAG", default_value = "en", value_parser = language)]
    lang: Language,
    /// Takes the text as ARPAbet, such as "g eh1 t / r eh1 d iy !".
    #[arg(long, conflicts_with = "lang")]
    phonemes: bool,
    /// Reads English without the dictionary, as spoken menus do.
    #[arg(long, conflicts_with = "phonemes")]
    rules: bool,
    /// Prints the phonemes instead of playing them.
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    destination: Destination,
}

fn language(tag: &str) -> Result<Language, String> {
    Language::from_tag(tag).ok_or_else(|| {
        let tags = Vec::from_iter(Language::ALL.iter().map(|language| language.tag()));
        format!("the languages are {}", tags.join(", "))
    })
}

/// Puts a space before a text such as "-5 points" on a command line of `say`, so that it is not
/// taken for options. Clap's `allow_hyphen_values` would take the options after it for text.
pub(crate) fn with_dashes_as_text(mut args: Vec<OsString>) -> Vec<OsString> {
    if args.get(1).is_none_or(|verb| verb != "say") {
        return args;
    }
    for index in 2..args.len() {
        let is_path = args[index - 1] == "-o" || args[index - 1] == "--output";
        let text = args[index].to_str().unwrap_or_default();
        let after_dash = text.strip_prefix('-').and_then(|rest| rest.chars().next());
        if after_dash.is_some_and(|c| c != '-' && !c.is_ascii_alphabetic()) && !is_path {
            args[index] = format!(" {text}").into();
        }
    }
    args
}

pub(crate) fn run(args: Args) -> Result<()> {
    let voice = args.voice.at_pitch(args.pitch.unwrap_or(args.voice.pitch_hz()))?;
    let text = args.text.join(" ");
    let phrase = match args.lang {
        _ if args.phonemes => Phrase::parse(&text)?,
        Language::English if !args.rules => Phrase::from_english(&text),
        language => Phrase::from_text(&text, language),
    };
    if phrase.is_empty() {
        eprintln!("warning: the text has nothing that can be said");
    }
    if args.show {
        writeln!(stdout(), "{phrase}")?;
    }
    if args.destination.is_file() || !(args.show || phrase.is_empty()) {
        let sound = voice.say(&phrase, VOLUME)?.into_sound();
        args.destination.send(sound.source(), Some(sound.seconds()))?;
    }
    Ok(())
}
