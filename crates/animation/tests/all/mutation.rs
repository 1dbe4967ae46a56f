//! Damaged input gives an error or a playable result. Set `COINOP_FUZZ_SECONDS` to go on longer.

use std::time::Instant;

use aseprite_writer::{ColorMode, Content};
use coinop_animation::canvas::Canvas;
use coinop_animation::math::{Random, Rect};
use coinop_animation::{Animation, Error, Playback};

use crate::files::{SHEET, knight, load, sheet_picture};

const ROUNDS: u64 = 3000;

/// Loads copies of `good` to which `damage` has been done a few times, and plays those that load.
fn mutate(
    good: &[u8],
    damage: fn(&mut Vec<u8>, &mut Random),
    load: impl Fn(&[u8]) -> Result<Animation, Error>,
) {
    let seconds = std::env::var("COINOP_FUZZ_SECONDS").map_or(0, |it| it.parse().unwrap());
    let start = Instant::now();
    let mut outcomes = [0; 2];
    for seed in (0..).take_while(|&seed| seed < ROUNDS || start.elapsed().as_secs() < seconds) {
        let mut random = Random::new(seed);
        let mut bytes = good.to_vec();
        for _ in 0..random.range(1..4) {
            damage(&mut bytes, &mut random);
        }
        let loaded = load(&bytes);
        outcomes[usize::from(loaded.is_ok())] += 1;
        if let Ok(art) = loaded {
            play(&art);
        }
    }
    println!("refused and accepted: {outcomes:?}");
    assert!(outcomes.iter().all(|&count| count > ROUNDS / 50), "{outcomes:?}");
}

fn play(art: &Animation) {
    let mut canvas = Canvas::new(8, 8);
    for clip in art.clip_names().chain([""]) {
        let mut playback = Playback::default();
        for seconds in [0.0, 0.1, 0.2, f32::INFINITY] {
            playback.play(clip, seconds);
            playback.draw(&mut canvas, art, Rect::new(2.0, 2.0, 4.0, 4.0));
            assert!(playback.frame(art).unwrap() < art.frame_count());
            assert!(playback.events(art).all(|event| !event.is_empty()));
        }
    }
}

fn damage_bytes(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.range(0..bytes.len());
    let end = (at + random.range::<usize>(1..5)).min(bytes.len());
    match random.range(0..8) {
        0 => drop(bytes.drain(at..end)),
        1 | 2 => bytes[at..end].fill(*random.pick(&[0, 0x80, 0xff]).unwrap()),
        3..6 => bytes[at] = random.range(0..20),
        _ => bytes[at] = random.range(0..=255),
    }
}

fn damage_text(bytes: &mut Vec<u8>, random: &mut Random) {
    let numbers =
        ["0", "1", "3", "-1", "300", "9999", "1e39", "4294967295", "18446744073709551615"];
    let at = random.range(0..bytes.len());
    match bytes[at..].iter().position(u8::is_ascii_digit) {
        Some(past) if random.chance(0.8) => {
            bytes.splice(at + past..=at + past, random.pick(&numbers).unwrap().bytes());
        }
        _ => damage_bytes(bytes, random),
    }
}

#[test]
fn an_aseprite_file_survives_mutation() {
    let mut indexed = knight();
    indexed.mode = ColorMode::Indexed { transparent: 0 };
    indexed.frames[0].cels[0].content = Content::Image([2, 2], vec![1; 4]);
    indexed.frames[0].chunks.push((4, vec![1, 0, 0, 1, 9, 9, 9]));
    indexed.tilesets[0].tiles = vec![vec![0], vec![1]];
    for file in [knight(), indexed] {
        mutate(&file.to_bytes(), damage_bytes, |bytes| load(&[("k.ase", bytes)]));
    }
}

#[test]
fn a_sheet_survives_mutation() {
    let picture = sheet_picture();
    mutate(SHEET.as_bytes(), damage_text, |text| {
        load(&[("k.json", text), ("knight.png", &picture)])
    });
}
