//! Looping mono voices, each with its own gain and pan, mixed into stereo blocks.

mod contestants;
mod measure;
mod work;

use std::process::ExitCode;

use contestants::{ALL, Render, Start};
use harness::{Race, Report, Times, Unit};
use work::{BLOCK, Job, RATE, SOUNDS, Voice, pitch_of};

const USUAL_RATES: [u32; 7] = [22_050, 24_000, 32_000, 44_100, 48_000, 88_200, 96_000];
const ROUNDS: usize = 51;

/// Makes a job of so many voices.
type Crowd = fn(usize) -> Job;

impl Job {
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
fn growth(title: &str, crowd: Crowd) -> f64 {
    let unit = Unit::NanosecondsPer("voice and frame", 2_560 * BLOCK);
    let mut race = Race::new(format!("More voices, {title}"), unit).rounds(ROUNDS);
    for count in [256, 2_560] {
        let job = crowd(count);
        job.check("coinop", contestants::coinop);
        let mut block = one_block(contestants::coinop(&job));
        race = race.enter_ours(count.to_string(), move || {
            (0..2_560 / count).map(|_| block()).sum::<f32>()
        });
    }
    race.run().speedup_over("2560")
}

/// The cost of voices whose speeds keep changing over that of steady ones.
fn cost_of_changes() -> f64 {
    let job = Job::crowd(256, 44_100).detuned();
    let unit = Unit::NanosecondsPer("voice and frame", 256 * BLOCK);
    let mut race = Race::new("Steady and changing speeds", unit).rounds(ROUNDS);
    let ways: [(_, Start); 2] =
        [("steady", contestants::coinop), ("changing", contestants::coinop_changing)];
    for (name, start) in ways {
        job.check(name, start);
        race = race.enter_ours(name, one_block(start(&job)));
    }
    race.run().speedup_over("changing")
}

fn coinop_solo(hz: f64, from: u32, to: u32) -> Vec<f64> {
    measure::record(&mut contestants::coinop_at(&Job::solo(hz, from), to), to as usize / 5)
}

fn main() -> ExitCode {
    let mut report = Report::default();
    let crowds: [(&str, Crowd, f64); 3] = [
        ("same rate", |count| Job::crowd(count, RATE), 4.0),
        ("resampled", |count| Job::crowd(count, 44_100), 2.0),
        ("own speeds", |count| Job::crowd(count, 44_100).detuned(), 2.0),
    ];
    for (title, crowd, target) in crowds {
        let times = race_peers(title, &crowd(256));
        let speedup = times.speedup_over_fastest();
        report.at_least(&format!("{title}: times as fast as the fastest peer"), speedup, target);
        let slowest = times.slowest("coinop") * (256 * BLOCK) as f64 / 1e3;
        report.figure(&format!("{title}: slowest block, µs"), slowest);
        let growth = growth(title, crowd);
        report.at_most(&format!("{title}: a voice's cost at 2,560 over 256"), growth, 1.3);
    }
    report.figure("own speeds: the cost of changing ones over steady ones", cost_of_changes());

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
    for hz in [1e3, 1e4] {
        // The sound's pitch is the one that the speed brings to `hz`.
        let sinad = |speed: f32| {
            let mut job = Job::solo(hz / f64::from(speed), 44_100);
            job.voices[0].speed = speed;
            measure::sinad(&measure::record(&mut contestants::coinop(&job), 9_600), hz, RATE)
        };
        let worst = (48..=128).map(|it| sinad(it as f32 / 64.0)).fold(f64::MAX, f64::min);
        report.at_least(&format!("SINAD at {hz} Hz, worst speed from 0.75 to 2, dB"), worst, 90.0);
    }
    let folded = measure::power(&coinop_solo(36e3, 96_000, RATE)) / 0.125;
    report.at_most("36 kHz taken from 96 to 48 kHz, dB", 10.0 * folded.log10(), -80.0);
    report.finish()
}
