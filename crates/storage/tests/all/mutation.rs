//! Seeded damage to every format. `COINOP_FUZZ_SECONDS` makes it go on for longer.

use std::time::Instant;

use coinop_storage::{Error, Snapshot, Storage};

use crate::fixtures::{SAVE, SAVE_NAME, SETTINGS};
use crate::kinds::{Kind, record};

#[rustfmt::skip]
const PIECES: [&str; 16] = [
    "\n", "\r\n", "[", "]]", "\"", "'''", "=", ".", "#", "é", "nan", "\nrecord = {}\n",
    "\n[[record]]\n", "\n[record.name]\n", "\n[Record]\n", "\n[version]\n",
];

fn mutated(text: &str, random: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..random.usize(1..4) {
        let start = random.usize(..=bytes.len());
        let end = (start + random.usize(..12) * random.usize(..2)).min(bytes.len());
        let piece = random.choice(PIECES).unwrap().as_bytes().to_vec();
        let choices = [piece, vec![random.u8(..)], Vec::new()];
        bytes.splice(start..end, random.choice(choices).unwrap());
    }
    bytes
}

#[test]
fn what_is_stored_survives_mutation() {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let started = Instant::now();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in (0..).take_while(|&round| round < 300 || started.elapsed().as_secs() < seconds) {
        for (kind, name, text) in [
            (Kind::Settings, "settings.toml", SETTINGS),
            (Kind::Scores, "scores.toml", SETTINGS),
            (Kind::Saves, SAVE_NAME, SAVE),
        ] {
            let bytes = mutated(text, &mut random);
            let shown = String::from_utf8_lossy(&bytes).into_owned();
            let files = Snapshot::default().file(name, bytes).file(format!("{name}.bak"), text);
            let storage = Storage::from_snapshot(files);
            let found = kind.read(&storage);
            if storage.take_notices().iter().any(|notice| matches!(notice, Error::Newer { .. })) {
                continue;
            }
            assert!(kind != Kind::Saves || found == record("caves", 3), "{shown}");
            assert!(kind.write(&storage, &record("Bo", 5)), "{shown}");
            assert_eq!(kind.read(&storage), record("Bo", 5), "{shown}");
        }
    }
}
