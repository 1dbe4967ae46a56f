//! Looping mono voices, each with its own gain and pan, mixed into stereo blocks.

mod contestants;
mod measure;

use std::f32::consts::FRAC_PI_4;
use std::f64::consts::TAU;
use std::process::ExitCode;

use contestants::{ALL, Render};
use harness::{Race, Report, Times, Unit};

const RATE: u32 = 48_000;
const BLOCK: usize = 512;
const USUAL_RATES: [u32; 7] = [22_050, 24_000, 32_000, 44_100, 48_000, 88_200, 96_000];
const SOUNDS: usize = 16;
const ROUNDS: usize = 501;

#[derive(Clone)]
struct Voice {
    sound: usize,
    gain: f32,
    pan: f32,
    speed: f32,
    /// How far into its sound it starts, so that no two read the same memory.
    seconds: f32,
}

impl Voice {
    /// Left and right at constant power, for the peers that take those.
    fn sides(&self) -> [f32; 2] {
        [1.0 - self.pan, 1.0 + self.pan].map(|side| (side * FRAC_PI_4).sin() * self.gain)
    }
}

struct Job {
    rate: u32,
    sounds: Vec<Vec<f32>>,
    voices: Vec<Voice>,
}

impl Job {
    /// Voices that share sounds of 0.5 to 2 s, each sound a sine of its own.
    fn crowd(count: usize, rate: u32) -> Self {
        let sound = |index| sine(pitch_of(index), rate, (5 + index) * rate as usize / 10);
        let voice = |index: usize| {
            let [gain, pan, start] =
                [0.618, 0.414, 0.732].map(|turn| (index as f32 * turn).fract());
            Voice {
                sound: index % SOUNDS,
                gain: (0.5 + gain) / count as f32,
                pan: 2.0 * pan - 1.0,
                speed: 1.0,
                seconds: start / 2.0,
            }
        };
        Self {
            rate,
            sounds: (0..SOUNDS).map(sound).collect(),
            voices: (0..count).map(voice).collect(),
        }
    }

    /// Each voice at a speed of its own, within a semitone.
    fn detuned(mut self) -> Self {
        let count = self.voices.len() as f32;
        for (index, voice) in self.voices.iter_mut().enumerate() {
            voice.speed = ((2.0 * (index as f32 + 0.5) / count - 1.0) / 12.0).exp2();
        }
        self
    }

    fn solo(hz: f64, rate: u32) -> Self {
        let voices = vec![Voice { sound: 0, gain: 1.0, pan: 0.0, speed: 1.0, seconds: 0.0 }];
        Self { rate, sounds: vec![sine(hz, rate, 2 * rate as usize)], voices }
    }

    /// Each voice must be there at its pitch, and about as loud as it should be: laws of panning
    /// differ by up to 3 dB. Those on the left are tried among one voice of each sound. The
    /// whole crowd must then have a good part of the power that unrelated voices would have.
    fn check(&self, name: &str, start: fn(&Job) -> Render) {
        let few =
            Job { voices: self.voices[..SOUNDS].to_vec(), sounds: self.sounds.clone(), ..*self };
        let left = measure::record(&mut start(&few), RATE as usize / 10);
        let power_of = |voice: &Voice| f64::from(voice.sides()[0]).powi(2) / 8.0;
        for voice in few.voices.iter().filter(|voice| voice.pan <= 0.0) {
            let hz = pitch_of(voice.sound) * f64::from(voice.speed);
            let ratio = (measure::power(&measure::tone(&left, hz, RATE)) / power_of(voice)).sqrt();
            assert!((0.8..1.6).contains(&ratio), "{name} plays {hz} Hz at {ratio} of its gain");
        }
        let all = measure::power(&measure::record(&mut start(self), RATE as usize / 10));
        let unrelated: f64 = self.voices.iter().map(power_of).sum();
        assert!(all > unrelated / 4.0, "{name} leaves voices out: {all} for {unrelated}");
    }
}

fn pitch_of(sound: usize) -> f64 {
    200.0 + 70.0 * sound as f64
}

fn sine(hz: f64, rate: u32, frames: usize) -> Vec<f32> {
    (0..frames).map(|i| (0.5 * (TAU * hz * i as f64 / f64::from(rate)).sin()) as f32).collect()
}

fn one_block(mut render: Render) -> impl FnMut() -> f32 {
    let mut block = [0.0; 2 * BLOCK];
    move || {
        render(&mut block);
        block[0]
    }
}

/// Each run is one block, so the slowest run is the slowest block.
fn race_peers(title: &str, job: &Job) -> Times {
    let unit = Unit::NanosecondsPer("voice and frame", 256 * BLOCK);
    let mut race = Race::new(format!("256 voices, {title}"), unit).rounds(ROUNDS);
    for (name, start) in ALL {
        job.check(name, start);
        race = race.enter(name, one_block(start(job)));
    }
    race.run()
}

/// The cost of a voice among 2,560 over that among 256. The smaller crowd plays ten blocks a run,
/// so that its caches are as warm as they would be.
fn growth(title: &str, rate: u32) -> f64 {
    let unit = Unit::NanosecondsPer("voice and frame", 2_560 * BLOCK);
    let mut race = Race::new(format!("More voices, {title}"), unit).rounds(ROUNDS);
    for count in [256, 2_560] {
        let job = Job::crowd(count, rate);
        job.check("coinop", contestants::coinop);
        let mut block = one_block(contestants::coinop(&job));
        race = race.enter_ours(count.to_string(), move || {
            (0..2_560 / count).map(|_| block()).sum::<f32>()
        });
    }
    race.run().speedup_over("2560")
}

fn coinop_solo(hz: f64, from: u32, to: u32) -> Vec<f64> {
    measure::record(&mut contestants::coinop_at(&Job::solo(hz, from), to), to as usize / 5)
}

fn main() -> ExitCode {
    let mut report = Report::default();
    for (title, rate) in [("same rate", RATE), ("resampled", 44_100)] {
        let times = race_peers(title, &Job::crowd(256, rate));
        report.at_least(
            &format!("{title}: times as fast as the fastest peer"),
            times.speedup_over_fastest(),
            2.0,
        );
        let microseconds = |per_voice_and_frame| per_voice_and_frame * (256 * BLOCK) as f64 / 1e3;
        report.figure(&format!("{title}: median block, µs"), microseconds(times.median("coinop")));
        report
            .figure(&format!("{title}: slowest block, µs"), microseconds(times.slowest("coinop")));
        report.at_most(
            &format!("{title}: a voice's cost at 2,560 over 256"),
            growth(title, rate),
            1.3,
        );
    }

    let times = race_peers("each at its own speed", &Job::crowd(256, 44_100).detuned());
    report.figure("own speeds: times as fast as the fastest peer", times.speedup_over_fastest());

    println!("\n## SINAD from 44.1 to 48 kHz (dB)\n\n| | 1 kHz | 10 kHz |\n|---|---:|---:|");
    for (name, start) in ALL {
        let [low, high] = [1e3, 1e4].map(|hz| {
            measure::sinad(&measure::record(&mut start(&Job::solo(hz, 44_100)), 9_600), hz, RATE)
        });
        println!("| {name} | {low:.1} | {high:.1} |");
    }
    for hz in [1e3, 1e4] {
        let sinad = |(from, to)| measure::sinad(&coinop_solo(hz, from, to), hz, to);
        report.at_least(
            &format!("SINAD at {hz} Hz, 44.1 to 48 kHz, dB"),
            sinad((44_100, RATE)),
            90.0,
        );
        let pairs = USUAL_RATES.into_iter().flat_map(|from| USUAL_RATES.map(|to| (from, to)));
        let (worst, (from, to)) =
            pairs.map(|it| (sinad(it), it)).min_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
        report.at_least(
            &format!("SINAD at {hz} Hz, worst rates ({from} to {to}), dB"),
            worst,
            90.0,
        );
    }
    let folded = measure::power(&coinop_solo(36e3, 96_000, RATE)) / 0.125;
    report.at_most("36 kHz taken from 96 to 48 kHz, dB", 10.0 * folded.log10(), -80.0);
    report.finish()
}
