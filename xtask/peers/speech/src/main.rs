//! English text to samples, against eSpeak NG.

mod espeak;

use std::process::ExitCode;

use coinop_speech::{Phrase, Voice, sound::Sound};
use espeak::Espeak;
use harness::{Race, Report, Unit, cpu_seconds};

const CALLS: &str = include_str!("../calls.txt");
const FRAME_MS: f64 = 16.6;

fn say(voice: Voice, text: &str) -> Sound {
    voice.say(&Phrase::from_english(text), 0.8).unwrap().into_sound()
}

/// How long a call lasts, once it is seen to be loud enough and of a length that speech can have.
fn checked_seconds(text: &str, samples: &[f32], rate: u32) -> f64 {
    let seconds = samples.len() as f64 / f64::from(rate);
    let power = samples.iter().map(|x| x * x).sum::<f32>() / samples.len() as f32;
    let letters_a_second = text.len() as f64 / seconds;
    assert!(power > 1e-3 && (6.0..30.0).contains(&letters_a_second), "`{text}` is not speech");
    seconds
}

fn main() -> ExitCode {
    let mut report = Report::default();
    // Before all else, and with a word that the dictionary lacks, so that the rules load too.
    let first_ms = 1e3 * cpu_seconds(|| say(Voice::MAN, "Take me to roof 2, Zorblax, quickly!"));
    report.at_most("ms for the first phrase", first_ms, FRAME_MS);

    let espeak = Espeak::start();
    let mut race = Race::new("100 calls", Unit::Milliseconds).rounds(11);
    for (name, voice) in Voice::NAMED {
        race =
            race.enter_ours(*name, || CALLS.lines().map(|text| say(*voice, text).frames()).max());
    }
    let times =
        race.enter("espeak-ng", || CALLS.lines().map(|text| espeak.say(text).len()).max()).run();

    let seconds = CALLS.lines().map(|text| {
        let samples = espeak.say(text).into_iter().map(|x| f32::from(x) / 32_768.0);
        checked_seconds(text, &Vec::from_iter(samples), espeak.rate)
    });
    let peer = times.median("espeak-ng") / seconds.sum::<f64>();
    report.figure("espeak-ng: ms per second of speech", peer);
    for (name, voice) in Voice::NAMED {
        let seconds = CALLS.lines().map(|text| {
            let sound = say(*voice, text);
            checked_seconds(text, sound.samples(), sound.rate())
        });
        let ours = times.median(name) / seconds.sum::<f64>();
        report.figure(&format!("{name}: ms per second of speech"), ours);
        report.at_most(&format!("{name}: share of espeak-ng's time"), ours / peer, 0.5);
    }
    report.finish()
}
