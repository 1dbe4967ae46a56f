use crate::sample::*;
use coinop_shell::storage::Storage;
use coinop_shell::{Error, Headless, Random};
use std::fs;

const FIXTURE: &str = include_str!("../fixtures/version-1.replay");

pub(crate) fn replay(text: impl AsRef<[u8]>) -> Result<Player, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    Headless::start(game(), &["--replay", file.path().to_str().unwrap()], &Storage::in_memory())
}

#[test]
fn the_first_version_plays_however_an_editor_saved_it() {
    let from_windows =
        format!("\u{feff}{}", FIXTURE.replace('\n', " \r\n\r\n").replace("press", "PRESS"));
    for text in [FIXTURE, &from_windows, &FIXTURE.replace('\n', "\r")] {
        let mut player = replay(text).unwrap();
        player.step(200);
        let entry = player.context().scores.top("points")[0].clone();
        assert_eq!((entry.name.as_str(), entry.value), ("Zoë", 2 * 1250));
        assert_says(&mut player, "Platz 1");
    }
}

#[test]
fn a_wrong_line_is_named() {
    for (text, words) in [
        ("", ":1: not a replay"),
        ("coinop-replay 3", ":1: version 3 needs a newer game"),
        ("coinop-replay 1\n0 resize 16384 16384 1", ":2: a window of 16384 × 16384 has over"),
        ("coinop-replay 1\n\ngame Chess", ":3: this is a replay of \"Chess\""),
        ("coinop-replay 1\n5 press nothing", ":2: no key or button is named \"nothing\""),
        ("coinop-replay 1\n5 press a\n4 release a", ":3: step 4 is not between"),
        ("coinop-replay 1\n99999999999 end", ":2: step 99999999999 is not between"),
        ("coinop-replay 1\nseed -1", ":2: \"-1\""),
    ] {
        let error = replay(text).err().expect(text).to_string();
        assert!(error.contains(words), "{error}");
    }
}

#[test]
fn too_many_lines_or_events_are_refused() {
    for (line, count, words) in [
        ("0 wheel 1\n", 5_000_000, "at most 5000000 lines"),
        ("0 wheel 1\n", 20_000, "step 0 has over 10000 events"),
        ("desktop-language de\n", 20_000, "the head has over 10000 lines"),
        ("language x", 1000, "over 4096 bytes"),
    ] {
        let error = replay(format!("coinop-replay 1\n{}", line.repeat(count))).err().expect(line);
        assert!(error.to_string().contains(words), "{error}");
    }
}

#[test]
fn menus_answer_as_they_did_when_it_was_recorded() {
    let taps = |keys: &str| {
        let tap = |(step, key)| format!("{0} press {key}\n{0} release {key}\n", 50 * step);
        let lines: String = keys.split(' ').enumerate().map(tap).collect();
        let mut player = replay(format!("coinop-replay 1\n{lines}999 end")).unwrap();
        player.step(999);
        player.state().rolls.len()
    };
    assert_eq!(taps("f2 r r f2 r"), 1, "New Game does not ask");
    assert_eq!(taps("f2 r r c e enter escape enter"), 2, "a finished game can be continued");
}

/// Damages a good file in many ways. Each is refused or plays, and there are some of both.
pub(crate) fn assert_survives_mutation(good: &[u8]) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let start = std::time::Instant::now();
    let mut random = Random::new(1);
    let mut played = 0;
    let mut refused = 0;
    while played + refused < 100 || start.elapsed().as_secs() < seconds {
        let mut bytes = good.to_vec();
        for _ in 0..random.range(1..3) {
            let at = random.range(0..bytes.len());
            let odd: [&[u8]; 7] =
                [b"", b"9", b"-", b"99999999999999999", b"e38", b"\n", &[random.range(0..=255)]];
            let replaced = at..at + random.range(0..2_usize);
            bytes.splice(replaced, random.pick(&odd).unwrap().iter().copied());
        }
        match replay(bytes) {
            Ok(mut player) => {
                player.step(120);
                played += 1;
            }
            Err(_) => refused += 1,
        }
    }
    assert!(played > 0 && refused > 0);
}

#[test]
fn the_reader_of_format_1_survives_mutation() {
    assert_survives_mutation(FIXTURE.as_bytes());
}
