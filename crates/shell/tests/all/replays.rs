use crate::sample::*;
use coinop_shell::host::{Flags, Platform, run_headless};
use coinop_shell::input::Button::*;
use coinop_shell::storage::Storage;
use coinop_shell::{Error, Headless, Random};
use std::fs;

const FIXTURE: &str = include_str!("../fixtures/version-1.replay");

fn replay(text: impl AsRef<[u8]>) -> Result<Player, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    Headless::start(game(), &["--replay", file.path().to_str().unwrap()], &Storage::in_memory())
}

#[test]
fn a_replay_gives_the_same_picture_and_sound_and_stores_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let [recording, png, wav] =
        ["a.replay", "a.png", "a.wav"].map(|name| folder.path().join(name).display().to_string());
    let storage = Storage::in_memory();
    press_all(&mut playing_on(&storage), &[R, R, C]);

    let mut player =
        Headless::start(game(), &["--seed", "5", "--lang", "fr", "--record", &recording], &storage)
            .unwrap();
    player.resize([900, 700], 1.25);
    player.click("title-continue");
    press_all(&mut player, &[R, R, E]);
    player.step(45);
    player.type_text("Éa");
    player.press(Enter);
    let (heard, seen) = (player.listen(5), player.screenshot().to_png().unwrap());
    drop(player);

    let elsewhere = Storage::in_memory();
    let flags =
        Flags::parse(["--headless", "--replay", &recording, "--screenshot", &png, "--audio", &wav])
            .unwrap();
    run_headless(game(), &flags, Platform::new(elsewhere.clone())).unwrap();
    assert!(fs::read(png).unwrap() == seen);
    let (written, end) = (fs::read(wav).unwrap(), heard.to_wav(Default::default()).unwrap());
    assert_eq!(written.len(), 44 + 56 * 735 * 4);
    assert!(written.ends_with(&end[44..]));
    assert_eq!(elsewhere.snapshot(), Default::default());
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
        ("coinop-replay 2", ":1: version 2 needs a newer game"),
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
fn the_reader_of_replays_survives_mutation() {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let (start, mut random) = (std::time::Instant::now(), Random::new(1));
    let (mut played, mut refused) = (0, 0);
    while played + refused < 100 || start.elapsed().as_secs() < seconds {
        let mut bytes = FIXTURE.as_bytes().to_vec();
        for _ in 0..random.range(1..3) {
            let at = random.range(0..bytes.len());
            let odd: [&[u8]; 7] =
                [b"", b"9", b"-", b"99999999999999999", b"e38", b"\n", &[random.range(0..=255)]];
            bytes.splice(
                at..at + random.range(0..2_usize),
                random.pick(&odd).unwrap().iter().copied(),
            );
        }
        match replay(bytes) {
            Ok(mut player) => (player.step(120), played += 1),
            Err(_) => ((), refused += 1),
        };
    }
    assert!(played > 0 && refused > 0);
}
