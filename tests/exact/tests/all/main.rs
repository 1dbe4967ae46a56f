//! The recordings on this machine. `cargo xtask test --exact` plays them on the others.

use coinop_exact::{RECORDINGS, Recording};

#[test]
fn every_game_plays_as_it_was_recorded() {
    for recording in RECORDINGS {
        let name = recording.name;
        if let Err(error) = recording.check() {
            panic!("{name}: {error}\nIf its rules were meant to change: cargo xtask record {name}");
        }
    }
}

#[test]
fn another_hash_and_another_seed_are_both_noticed() {
    let [blocks, ..] = RECORDINGS;
    let error = Recording { summary: "100 steps with the hash 00000000", ..blocks }.check();
    assert!(error.unwrap_err().to_string().contains("was recorded with"));

    let mut replay = blocks.replay.to_vec();
    let seed = replay.windows(6).position(|it| it == b"\nseed ").unwrap() + 6;
    replay[seed] ^= 1;
    let error = (blocks.play)(&replay, 100).unwrap_err().to_string();
    assert!(error.contains("astray"), "{error}");
}
