//! Texts and their check, through the public API.

mod check;
mod lookup;
mod mutation;
mod translators;

use coinop_i18n_texts::{TextFile, embed};

const FILES: &[TextFile] = embed!("tests/fixtures", ["en", "fr"]);
const ENGLISH: &str = include_str!("../fixtures/en.ftl");

fn files(sources: &[(&str, &str)]) -> Vec<TextFile> {
    sources.iter().map(|&(tag, source)| TextFile::new(format!("{tag}.ftl"), source)).collect()
}
