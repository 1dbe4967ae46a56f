//! What holds for every live source.

use coinop_sound::Source;
use coinop_synth::{Instrument, MonoVoice, Sequencer, Tone, Tune, Wave};

use crate::files::{VERSION_1, library};

/// A source, and something that steers it.
type Steered = (Box<dyn Source>, Box<dyn Fn(f32)>);

#[cfg(feature = "soundfont")]
fn with_sound_font(text: &str) -> Steered {
    let tune = Tune::parse(text).unwrap().with_sound_font(&crate::sound_fonts::font());
    let (music, source) = Sequencer::new(&tune).looping().start();
    (Box::new(source), Box::new(move |x| music.set_tempo(100.0 + 900.0 * x)))
}

fn sources() -> Vec<Steered> {
    let tone = Tone::new(Instrument::general_midi(100), 300.0, 0.05).slide_to(900.0);
    let (voice, effects) = MonoVoice::new(48_000);
    voice.play([tone; 3]);
    let text =
        ["t300 l32 @88 [c e g]4", "@128 l16 o2 c f+ d a+", "@4 c8 @6 l12 d e"].repeat(12).join(",");
    let (music, tune) = Sequencer::new(&Tune::parse(&text).unwrap().pan(0, 0.3)).looping().start();
    let (controllers, synthesizer) = library().parse(VERSION_1).unwrap().start();
    let conduct = move |x: f32| {
        music.set_tempo(100.0 + 500.0 * x);
        music.set_brightness(2, x);
        music.set_gain(0, x);
    };
    vec![
        #[cfg(feature = "soundfont")]
        with_sound_font(&text),
        (Box::new(Tone::new(Wave::Saw, 99.0, 9.0).slide_to(9e3).source(22_050)), Box::new(|_| ())),
        (Box::new(effects), Box::new(move |_| voice.play([tone; 70]))),
        (Box::new(tune), Box::new(conduct)),
        (Box::new(synthesizer), Box::new(move |x| controllers.set("thrust", x).unwrap())),
    ]
}

#[test]
fn the_samples_are_the_same_whatever_the_block_size() {
    let mut random = fastrand::Rng::with_seed(1);
    for ((mut whole, _steer), (mut pieces, _too)) in sources().into_iter().zip(sources()) {
        let width = whole.channels().count();
        let mut expected = vec![0.0; 30_000];
        let mut found = vec![0.0; 30_000];
        assert_eq!(whole.fill(&mut expected), 30_000 / width);
        let mut rest = &mut found[..];
        while !rest.is_empty() {
            let frames = [random.usize(..3), random.usize(..700)][random.usize(..2)];
            pieces.fill(rest.split_off_mut(..(frames * width).min(rest.len())).unwrap());
        }
        assert!(expected == found && crate::measure::peak(&found) > 0.1);
    }
}

#[test]
fn a_live_source_neither_allocates_nor_frees() {
    for (mut source, steer) in sources() {
        let mut block = [0.0; 2048];
        for step in 0..40 {
            steer(step as f32 / 40.0);
            let counts = allocation_counter::measure(|| _ = source.fill(&mut block));
            assert_eq!((counts.count_total, counts.count_current), (0, 0));
        }
    }
}

#[test]
fn a_playing_tune_tells_the_beat_of_its_next_frame() {
    use coinop_sound::Source;

    let tune = coinop_synth::Tune::parse("c e g e").unwrap();
    let (handle, mut source) = coinop_synth::Sequencer::new(&tune).looping().start();
    handle.set_tempo(90.0);
    source.fill(&mut vec![0.0; 147_001]);
    let beat = source.beat().unwrap();
    assert!((beat.count - 147_001.0 / 29_400.0).abs() < 1e-9, "{beat:?}");
    assert!((beat.per_frame * 29_400.0 - 1.0).abs() < 1e-6, "{beat:?}");
}
