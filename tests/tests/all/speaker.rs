//! A game in a window, heard through a real sound server.

use crate::probe::{Probe, without_adapter};
use coinop_tests::{Desktop, SoundServer, is_hiss, peak, pitch_hz};

fn is_the_tone(samples: &[f32]) -> bool {
    pitch_hz(samples).is_some_and(|hz| (hz - 440.0).abs() < 0.5)
}

#[test]
fn a_tone_comes_out_at_its_pitch_and_is_held_while_the_window_is_away() {
    let desktop = Desktop::start();
    let server = SoundServer::start();
    let mut recording = server.record();
    let probe = Probe::play(&desktop, without_adapter(&desktop).envs(server.env()));
    recording.until("the hiss", is_hiss);

    desktop.run("xdotool key t");
    recording.until("440 Hz", is_the_tone);

    desktop.run(&format!("xdotool windowminimize {}", probe.window));
    recording.until_lasting("silence, without the hiss", |samples| peak(samples) == 0.0);

    desktop.activate(probe.window);
    desktop.run("xdotool key Escape");
    recording.until("440 Hz again", is_the_tone);
    probe.quit();
}
