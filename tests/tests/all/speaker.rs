//! A game in a window, heard through a real sound server.

use crate::probe::{Probe, without_adapter};
use coinop_tests::{Desktop, SoundServer, peak, pitch_hz};

/// The hiss that keeps headsets awake, with room for resampling.
pub(crate) const HISS: f32 = 8.0 / 32768.0;

fn is_the_tone(samples: &[f32]) -> bool {
    pitch_hz(samples).is_some_and(|hz| (hz - 440.0).abs() < 0.5)
}

#[test]
fn a_tone_comes_out_at_its_pitch_and_is_held_while_the_window_is_away() {
    let (desktop, server) = (Desktop::start(), SoundServer::start());
    let mut recording = server.record();
    let probe = Probe::play(&desktop, without_adapter(&desktop).envs(server.env()));
    recording.until("the hiss", |samples| peak(samples) > 0.0 && peak(samples) < HISS);

    desktop.run("xdotool key t");
    recording.until("440 Hz", is_the_tone);

    desktop.run(&format!("xdotool windowminimize {}", probe.window));
    // A gap on a busy machine is silent too, but has no hiss.
    let is_hiss =
        |samples: &[f32]| samples.chunks(1000).all(|it| peak(it) > 0.0 && peak(it) < HISS);
    recording.until("the tone to be held", is_hiss);

    desktop.activate(probe.window);
    desktop.run("xdotool key Escape");
    recording.until("440 Hz again", is_the_tone);
    probe.quit();
}
