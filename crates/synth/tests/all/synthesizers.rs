use coinop_sound::{Channels, Effect, Knob, Sound};
use coinop_synth::{Curve, Definition, Layer, Link, Synthesizer, Tone, Tune, Wave};

use crate::measure::*;

/// A sound whose samples say where in it they are.
fn count(frames: std::ops::Range<i32>) -> Sound {
    Sound::mono(Vec::from_iter(frames.map(|frame| frame as f32)), 44_100)
}

fn constant(value: f32) -> Layer {
    Layer::sound(&Sound::mono([value], 44_100)).looping()
}

/// Loops, and has the controllers `x` and `y`.
fn of(layers: impl IntoIterator<Item = Layer>) -> Synthesizer {
    let definition = Definition::new(44_100).looping().controller("x", 0.0).controller("y", 0.0);
    layers.into_iter().fold(definition, Definition::layer).build().unwrap()
}

/// What a steady synthesizer settles at for each value of `x`.
fn levels<const N: usize>(synthesizer: &Synthesizer, values: [f32; N]) -> [f32; N] {
    let (controllers, mut source) = synthesizer.start();
    values.map(|value| {
        controllers.set("x", value).unwrap();
        (take(&mut source, 4096)[4095] * 1e3).round() / 1e3
    })
}

#[test]
fn a_curve_is_a_bezier_curve() {
    // (1 − t)³ × 1 + 3t(1 − t)² × 5 + 3t²(1 − t) × −3 + t³ × 2
    let curve = Curve::from([1.0, 5.0, -3.0, 2.0]);
    assert_eq!([0.0, 0.25, 1.0, 7.0].map(|share| curve.at(share)), [1.0, 2.140_625, 2.0, 2.0]);
    assert_eq!((Curve::new(&[]), Curve::new(&[0.0; 17])), (None, None));
}

#[test]
fn a_definition_sets_the_shape_of_the_sound() {
    let sound = Definition::new(1000).build().unwrap().sound();
    assert_eq!((sound.frames(), sound.rate(), sound.channels()), (1000, 44_100, Channels::Mono));
    let stereo = Definition::new(77).rate(8_000).channels(Channels::Stereo).build().unwrap();
    let sound = Sound::render(stereo.start().1, 1000);
    assert_eq!((sound.frames(), sound.rate(), sound.channels()), (77, 8_000, Channels::Stereo));
}

#[test]
fn a_controller_follows_its_curve_over_play_time_and_again_in_a_loop() {
    let definition = Definition::new(88_200).looping().controller("x", [0.0, 0.0, 1.0]);
    let (controllers, mut source) =
        definition.layer(constant(1.0).gain("x")).build().unwrap().start();
    let samples = take(&mut source, 3 * 44_100 + 1);
    for (seconds, level) in [(0.5, 0.0625), (1.0, 0.25), (1.5, 0.5625), (3.0, 0.25)] {
        assert_near(samples[(seconds * RATE) as usize], level, 0.005);
    }
    controllers.set("x", [1.0, 0.0]).unwrap();
    assert_near(take(&mut source, 22_050)[22_049], 0.25, 0.005);
}

#[test]
fn a_link_maps_a_range_through_its_curve() {
    let link = Link::new("x", 2.0, 6.0).curve([0.0, 0.0, 1.0]);
    let definition = Definition::new(9).looping().controller_in("x", 100.0..=200.0, 100.0);
    let synthesizer = definition.layer(constant(1.0).gain(link)).build().unwrap();
    assert_eq!(
        levels(&synthesizer, [100.0, 150.0, 200.0, 999.0, f32::NAN]),
        [2.0, 3.0, 6.0, 6.0, 2.0]
    );
}

#[test]
fn instances_have_their_own_controllers_and_changes_do_not_click() {
    let synthesizer =
        of([Layer::wave(Wave::Sine, Link::new("x", 100.0, 300.0)).gain(Link::new("x", 1.0, 0.1))]);
    let [(first, mut changed), (_, mut other)] = [synthesizer.start(), synthesizer.start()];
    let mut samples = take(&mut changed, 5_000);
    first.set("X", 1.0).unwrap();
    samples.extend(take(&mut changed, 10_000));
    assert_near(pitch(&samples[8_000..]), 300.0, 0.1);
    assert_near(pitch(&take(&mut other, 10_000)), 100.0, 0.1);
    assert!(steepest(&samples) < 0.03);
    let error = first.set("z", 1.0).unwrap_err().to_string();
    assert_eq!(error, "there is no controller `z`; expected `x` or `y`");
}

#[test]
fn layers_add_blend_and_pan() {
    let blended = of([constant(1.0), constant(2.0), constant(7.0).blend("x")]);
    assert_eq!(levels(&blended, [0.0, 0.25, 1.0]), [3.0, 4.0, 7.0]);
    let stereo = Definition::new(9).channels(Channels::Stereo);
    let panned =
        stereo.layer(constant(1.0).pan(-1.0)).layer(constant(4.0).pan(0.5)).build().unwrap();
    assert_eq!(panned.sound().samples()[..2], [3.0, 4.0]);
}

#[test]
fn a_sound_plays_once_or_looped_forwards_or_backwards() {
    let play = |layer| take(&mut of([layer]).start().1, 7);
    let layer = || Layer::sound(&count(1..4));
    assert_eq!(play(layer()), [1.0, 2.0, 3.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(play(layer().looping()), [1.0, 2.0, 3.0, 1.0, 2.0, 3.0, 1.0]);
    assert_eq!(play(layer().speed(-1.0)), [3.0, 2.0, 1.0, 0.0, 0.0, 0.0, 0.0]);
    assert_eq!(play(layer().speed(-1.0).looping()), [3.0, 2.0, 1.0, 3.0, 2.0, 1.0, 3.0]);
    let with_intro = Layer::sound(&count(1..5).looping_over(1..3)).looping();
    assert_eq!(play(with_intro), [1.0, 2.0, 3.0, 2.0, 3.0, 2.0, 3.0]);
}

#[test]
fn speed_changes_the_pitch_and_another_rate_does_not() {
    let tone = Tone::new(Wave::Sine, 400.0, 2.0).sound_at(16_000);
    for speed in [1.0, 0.3, 1.7, -2.5, 16.0] {
        let samples = take(&mut of([Layer::sound(&tone).speed(speed)]).start().1, 5_000);
        let hz = 400.0 * f64::from(speed).abs();
        assert_near(pitch(&samples[1000..]), hz, hz * 1e-3);
        assert_near(amplitude(&samples[1000..], hz), 0.5, 0.002);
    }
}

#[test]
fn a_sound_pauses_in_place_and_stops_to_its_start() {
    let (controllers, mut source) = of([Layer::sound(&count(1..9999)).state("x")]).start();
    let mut after = |state: f32| {
        controllers.set("x", state).unwrap();
        take(&mut source, 128)[127]
    };
    // The chunk in which it halts is played, fading.
    let states = [0.2, 0.8, 0.7, 0.3, 1.0, 0.0, 1.0];
    assert_eq!(states.map(&mut after), [0.0, 128.0, 0.0, 0.0, 128.0 + 64.0 + 128.0, 0.0, 128.0]);
}

#[test]
fn a_tune_plays_at_a_linked_tempo_and_rewinds() {
    let tune = Tune::parse("@3 q8 a > a").unwrap();
    let (controllers, mut source) =
        of([Layer::tune(&tune).looping().speed(2.0).state("x")]).start();
    for _ in 0..2 {
        controllers.set("x", 1.0).unwrap();
        let samples = take(&mut source, 35_000);
        for (start, hz) in [(0.0, 440.0), (0.25, 880.0), (0.5, 440.0)] {
            assert_near(pitch(during(&samples, start + 0.03..start + 0.24)), hz, 0.1);
        }
        controllers.set("x", 0.0).unwrap();
        assert_eq!(peak(&take(&mut source, 1000)[128..]), 0.0);
    }
}

#[test]
fn a_chain_picks_its_next_sound_with_no_gap_and_can_wait() {
    let sounds = [count(100..200), count(300..350), count(500..700)];
    let (controllers, mut source) = of([Layer::chain(sounds, "x").state("y")]).start();
    let mut after = |select: f32, state: f32| {
        controllers.set("x", select).unwrap();
        controllers.set("y", state).unwrap();
        take(&mut source, 64).into_iter().map(|sample| sample as i32).collect::<Vec<_>>()
    };
    assert_eq!(after(0.0, 0.67), [0; 64]);
    assert_eq!(after(0.2, 1.0), Vec::from_iter(100..164));
    assert_eq!(after(0.6, 0.9), Vec::from_iter((164..200).chain(300..328)));
    assert_eq!(after(1.0, 0.6), Vec::from_iter((328..350).chain([0; 42])));
    assert_eq!(after(1.0, 1.0), Vec::from_iter(500..564));
    after(1.0, 0.33);
    assert_eq!(after(1.0, 0.33), [0; 64]);
    after(0.0, 1.0);
    assert_eq!(after(0.0, 1.0), Vec::from_iter((692..700).chain(100..156)));
    after(0.0, 0.0);
    assert_eq!(after(0.0, 1.0), Vec::from_iter(100..164));
}

#[test]
fn a_group_plays_all_two_or_one() {
    let layers = || [10.0, 20.0, 40.0].map(constant);
    assert_eq!(levels(&of([Layer::all(layers()).gain(0.5)]), [0.0]), [35.0]);
    let wide = || Link::new("x", 0.0, 2.0);
    let values = [0.0, 0.1, 0.25, 0.4, 0.5, 0.6, 0.75];
    assert_eq!(
        levels(&of([Layer::select(layers(), wide())]), values),
        [10.0, 14.0, 20.0, 32.0, 40.0, 28.0, 10.0]
    );
    assert_eq!(
        levels(&of([Layer::solo(layers(), wide())]), values),
        [10.0, 10.0, 20.0, 40.0, 40.0, 40.0, 10.0]
    );
    assert_eq!(
        levels(&of([Layer::select([constant(3.0)], "x"), Layer::solo([], "x")]), [0.7]),
        [3.0]
    );
}

#[test]
fn a_child_gets_controllers_in_any_order_and_keeps_its_own_time() {
    let child = of([constant(10.0).gain("x"), constant(1.0).gain("y")]);
    let crossed = of([Layer::synthesizer(&child, [("y", "x"), ("x", "y")])]);
    assert_eq!(levels(&crossed, [0.5]), [0.5]);
    let short =
        Definition::new(50).rate(22_050).layer(Layer::wave(Wave::Square, 20.0)).build().unwrap();
    let samples = take(&mut of([Layer::synthesizer(&short, [("", ""); 0])]).start().1, 300);
    assert!(samples[99] > 0.5 && peak(&samples[100..]) == 0.0);
}

/// Adds its knob's value to every sample.
pub(crate) struct Offset(pub(crate) Knob);

impl Effect for Offset {
    fn prepare(&mut self, _: u32, _: Channels) {}

    fn process(&mut self, block: &mut [f32]) {
        for sample in block.iter_mut() {
            *sample += self.0.get();
        }
    }
}

#[test]
fn links_drive_effects_which_come_before_the_gain() {
    let layer = constant(1.0).gain(2.0).effect([Link::new("x", 0.0, 10.0)], |[by]| Offset(by));
    assert_eq!(levels(&of([layer]), [0.0, 0.5]), [2.0, 12.0]);
}

#[test]
fn a_mistake_in_code_is_named_with_its_place() {
    let error = |layer| {
        Definition::new(9).controller("x", 0.0).layer(layer).build().unwrap_err().to_string()
    };
    assert_eq!(
        error(Layer::all([constant(1.0), constant(1.0).pan("z")])),
        "sources[0].sources[1].pan: there is no controller `z`; expected `x`"
    );
    assert!(
        error(Layer::synthesizer(&of([]), [("z", "x")])).starts_with("sources[0].controllers: ")
    );
    assert!(
        error((0..16).fold(constant(1.0), |it, _| Layer::all([it]))).contains("more than 16 deep")
    );
    let wide = of(vec![constant(1.0); 600]);
    assert!(error(Layer::all(vec![Layer::synthesizer(&wide, [("x", "x")]); 2])).contains("1024"));
    assert!(Definition::new(0).build().is_err());
    assert!(Definition::new(9).controller("x", 0.0).controller("X", 0.0).build().is_err());
    assert!(Definition::new(9).controller_in("x", 1.0..=1.0, 1.0).build().is_err());
}
