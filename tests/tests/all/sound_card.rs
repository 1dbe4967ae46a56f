//! The mixer's device, against a sound server that comes and goes.

use std::process::Command;

use coinop_tests::{Process, SoundServer, pitch_hz};

fn reaches(hum: &mut Process, state: &str) {
    hum.wait_for(state, |hum| (hum.lines().last()? == state).then_some(()));
}

#[test]
fn sound_comes_by_itself_when_the_server_starts_and_after_each_crash() {
    let mut server = SoundServer::start();
    server.stop();
    let mut hum = Process::start(Command::new(env!("CARGO_BIN_EXE_hum")).envs(server.env()));
    for _ in 0..3 {
        reaches(&mut hum, "no card");
        server.restart();
        reaches(&mut hum, "running");
        let is_tone =
            |samples: &[f32]| pitch_hz(samples).is_some_and(|hz| (hz - 440.0).abs() < 2.0);
        server.record().until("the tone", is_tone);
        server.stop();
    }
    assert_eq!(hum.errors(), "", "nothing floods the terminal");
}
