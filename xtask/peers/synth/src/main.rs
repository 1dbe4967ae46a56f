//! Coinop's oscillators beside fundsp's, and a MIDI piece against the clock.

mod piece;
mod spectrum;

use std::hint::black_box;
use std::process::ExitCode;

use coinop_sound::Source;
use coinop_synth::{Instrument, Operator, Preset, Sequencer, Tone, Tune, Wave};
use fundsp::prelude32 as peer;
use harness::{Race, Report, Unit};
use peer::{An, AudioNode, BufferArray, BufferRef, U0, U1};
use spectrum::Spectrum;

const RATE: usize = 44_100;
const BLOCK: usize = 512;
const BLOCKS: usize = 512;
/// No harmonic of these folds over onto another.
const PITCHES: [usize; 6] = [55, 131, 440, 1_319, 3_520, 7_040];

/// Fills a block with its next samples.
type Voice = Box<dyn FnMut(&mut [f32; BLOCK])>;

fn main() -> ExitCode {
    let mut report = Report::default();
    fm(&mut report);
    saw(&mut report);
    midi(&mut report);
    effects(&mut report);
    report.finish()
}

fn ours(instrument: impl Into<Instrument>, hz: f32) -> Voice {
    let mut source = Tone::new(instrument, hz, 600.0).gain(1.0).source(RATE as u32);
    Box::new(move |block| assert_eq!(source.fill(block), BLOCK))
}

/// A static graph, processed in the largest blocks that fundsp takes: its fastest way.
fn theirs(mut graph: An<impl AudioNode<Inputs = U0, Outputs = U1> + 'static>) -> Voice {
    graph.set_sample_rate(RATE as f64);
    graph.allocate();
    let mut buffer = BufferArray::<U1>::new();
    Box::new(move |block| {
        for part in block.chunks_exact_mut(64) {
            graph.process(64, &BufferRef::empty(), &mut buffer.buffer_mut());
            part.copy_from_slice(buffer.channel_f32(0));
        }
    })
}

/// The spectrum of a voice, after its start.
fn listen(voice: &mut Voice) -> Spectrum {
    let mut blocks = [[0.0; BLOCK]; 90];
    for block in &mut blocks {
        voice(block);
    }
    Spectrum::of(&blocks.as_flattened()[BLOCK..][..RATE])
}

fn race(title: &str, ours: Voice, theirs: Voice) -> f64 {
    let run = |mut voice: Voice| {
        let mut block = [0.0; BLOCK];
        move || {
            for _ in 0..BLOCKS {
                voice(black_box(&mut block));
            }
        }
    };
    Race::new(title, Unit::NanosecondsPer("sample", BLOCK * BLOCKS))
        .enter("coinop", run(ours))
        .enter("fundsp", run(theirs))
        .run()
        .speedup_over("fundsp")
}

fn fm(report: &mut Report) {
    // Ratios 3, 2 and 1, and a depth of 1: a swing in pitch of the modulator's own pitch.
    let chain = |wave| {
        let [first, second, carrier] = [3.0, 2.0, 1.0].map(|it| Operator::new(it, 1.0).wave(wave));
        ours(Instrument::fm(first, second, carrier), 220.0)
    };
    let sines =
        (peer::sine_hz(660.0) * 660.0 + 440.0) >> (peer::sine() * 440.0 + 220.0) >> peer::sine();
    let saws =
        (peer::saw_hz(660.0) * 660.0 + 440.0) >> (peer::saw() * 440.0 + 220.0) >> peer::saw();
    for (name, mut ours, mut theirs) in
        [("sines", chain(Wave::Sine), theirs(sines)), ("saws", chain(Wave::Saw), theirs(saws))]
    {
        let spectra = [&mut ours, &mut theirs].map(listen);
        // fundsp modulates frequency, which with saws moves the carrier off its pitch.
        for spectrum in &spectra {
            let carrier = spectrum.strongest(150..290);
            assert!(spectrum.ratio(carrier + 440, carrier) > 0.05, "FM of {name} has no sideband");
            assert!(spectrum.ratio(carrier, carrier + 7) > 10.0, "FM of {name} is not steady");
        }
        assert_eq!(spectra[0].strongest(150..290), 220);
        let speedup = race(&format!("Three-operator FM of {name}"), ours, theirs);
        report.at_least(&format!("FM of {name}: times as fast as fundsp"), speedup, 8.0);
        report.figure(&format!("FM of {name}: aliases, dB"), spectra[0].alias_decibels(220));
        // Off its pitch, a carrier's harmonics cannot be told from its aliases.
        if spectra[1].strongest(150..290) == 220 {
            report.figure(
                &format!("fundsp's FM of {name}: the same"),
                spectra[1].alias_decibels(220),
            );
        }
    }
}

fn saw(report: &mut Report) {
    let mut worst = [f64::MIN; 2];
    for hz in PITCHES {
        let mut voices = [ours(Wave::Saw, hz as f32), theirs(peer::saw_hz(hz as f32))];
        for (voice, worst) in voices.iter_mut().zip(&mut worst) {
            let spectrum = listen(voice);
            assert!((spectrum.ratio(2 * hz, hz) - 0.5).abs() < 0.05, "no saw at {hz} Hz");
            *worst = worst.max(spectrum.alias_decibels(hz));
        }
        if matches!(hz, 440 | 3_520) {
            let [ours, theirs] = voices;
            let speedup = race(&format!("Saw at {hz} Hz"), ours, theirs);
            report.at_least(&format!("saw at {hz} Hz: times as fast as fundsp"), speedup, 2.0);
        }
    }
    report.at_most("saw: all aliases together at the worst pitch, dB", worst[0], -80.0);
    report.figure("fundsp's saw: the same", worst[1]);
}

fn midi(report: &mut Report) {
    let tune = Tune::from_midi(&piece::bytes()).unwrap();
    let notes = tune.notes();
    let held = notes
        .iter()
        .filter(|it| it.channel != 9 && (it.seconds..it.seconds + it.held_seconds).contains(&7.3));
    assert_eq!(held.count(), piece::VOICES);
    let play = || {
        let (_, mut source) = Sequencer::new(&tune).start();
        let mut block = [0.0f32; 2 * BLOCK];
        let mut frames = 0;
        let mut sum = 0.0;
        while let given @ 1.. = source.fill(&mut block) {
            frames += given;
            sum += block[0].abs();
        }
        assert!(frames == piece::SECONDS * RATE && sum > 100.0);
    };
    let times =
        Race::new("20 s of MIDI, 32 notes held", Unit::Milliseconds).enter("coinop", play).run();
    let speed = piece::SECONDS as f64 * 1e3 / times.median("coinop");
    report.at_least("MIDI: times faster than real time", speed, 200.0);
}

fn effects(report: &mut Report) {
    let all = || Preset::ALL.iter().map(|preset| preset.sound(1)).collect::<Vec<_>>();
    let times =
        Race::new("Making all seven presets", Unit::Milliseconds).enter("coinop", all).run();
    report.figure("all seven presets, ms", times.median("coinop"));
}
