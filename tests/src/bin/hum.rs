//! Plays 440 Hz on the sound card for good, and prints each change of the device's state.

use std::f32::consts::TAU;
use std::thread::sleep;
use std::time::Duration;

use coinop::mixer::{Config, Device, Mixer, Sound};

fn main() {
    let (mixer, renderer) = Mixer::new(Config::default());
    let device = Device::open(renderer);
    let wave = (0..4_410).map(|frame| 0.3 * (TAU * 440.0 * frame as f32 / 44_100.0).sin());
    mixer.play_music(Sound::mono(Vec::from_iter(wave), 44_100));

    let mut shown = "";
    loop {
        // Sounds must run their course with a card or without one.
        let click = mixer.play(Sound::mono([0.0; 441], 44_100));
        while !click.is_finished() {
            sleep(Duration::from_millis(20));
        }
        let state = match (device.is_running(), device.problem()) {
            (true, _) => "running",
            (false, Some(_)) => "no card",
            (false, None) => shown,
        };
        if std::mem::replace(&mut shown, state) != state {
            println!("{state}");
        }
    }
}
