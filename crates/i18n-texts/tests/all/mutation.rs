//! Seeded mistakes in a translation. `COINOP_FUZZ_SECONDS` makes it go on for longer.

use std::time::Instant;

use coinop_i18n_texts::{Text, Texts, check};

use crate::{ENGLISH, files};

#[rustfmt::skip]
const PIECES: [&str; 20] = [
    "", "\n", "\n ", "{", "}", "(", "\"", "\\", "\\u", "é", "🚕", "*", "[", "-", ".", "$", " -> ",
    "{ title }", "99999999999999999999999", "1.000000000000000000000001",
];

#[test]
fn a_translation_survives_mutation() {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let started = Instant::now();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in (0..).take_while(|&round| round < 1500 || started.elapsed().as_secs() < seconds) {
        let mut letters: Vec<char> = ENGLISH.chars().collect();
        for _ in 0..random.usize(1..4) {
            let start = random.usize(..letters.len());
            let end = (start + random.usize(..8)).min(letters.len());
            letters.splice(start..end, random.choice(PIECES).unwrap().chars());
        }
        let source = String::from_iter(letters);
        let files = files(&[("en", ENGLISH), ("de", &source)]);
        for finding in check(&files, &[]) {
            assert!((1..=source.lines().count()).contains(&finding.line), "{finding}\n{source}");
        }
        let texts = Texts::new(&files);
        for id in ["title", "quit", "lives", "hello", "time", "story"] {
            let text = Text::new(id).arg("count", 2).arg("name", "Al").arg("seconds", 1.5);
            assert!(!texts.get_in("de", text).trim().is_empty(), "{source}");
        }
    }
}
