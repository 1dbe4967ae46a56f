//! Floods of calls and arguments that make no sense.

use coinop_mixer::sound::{Bits, Channels, Echo, Effect, LowPass, Reverb, Source};
use coinop_mixer::{
    Bus, Config, Cue, Handle, Hold, Mixer, Playable, Renderer, Sound, Space, Stream,
};
use fastrand::Rng;

use crate::*;

/// As a source or an effect, it gives NaN.
#[derive(Clone)]
struct Broken;

impl Source for Broken {
    fn rate(&self) -> u32 {
        0
    }

    fn channels(&self) -> Channels {
        Channels::Stereo
    }

    fn fill(&mut self, block: &mut [f32]) -> usize {
        block.fill(f32::NAN);
        usize::MAX
    }
}

impl Effect for Broken {
    fn prepare(&mut self, _: u32, _: Channels) {}

    fn process(&mut self, block: &mut [f32]) {
        block.fill(f32::INFINITY);
    }

    fn tail_seconds(&self) -> f32 {
        f32::NAN
    }
}

/// Makes every call that there is, at random.
pub(crate) struct Monkey {
    pub(crate) mixer: Mixer,
    random: Rng,
    contents: Vec<Cue>,
    handles: Vec<Handle>,
}

impl Monkey {
    pub(crate) fn new(seed: u64, offline: bool) -> (Self, Renderer) {
        let mut random = Rng::with_seed(seed);
        let rate = *random.choice(&[8_000, 44_100, 48_000]).unwrap();
        let (mixer, renderer) = Mixer::new(Config::default().rate(rate).voices(4).offline(offline));
        let long = Sound::stereo(sine(300.0, 44_100, 60_000).samples(), 44_100);
        let stream = Stream::from_bytes(long.to_wav(Bits::Sixteen).unwrap()).unwrap();
        let sounds =
            [Sound::default(), counting(1), counting(700), sine(50.0, 768_000, 9_000), long];
        let contents = sounds.iter().map(Sound::cue).chain([stream.cue()]).collect();
        (Self { mixer, random, contents, handles: vec![Handle::default()] }, renderer)
    }

    fn number(&mut self) -> f32 {
        let wild =
            [f32::NAN, f32::INFINITY, f32::MIN, f32::MAX, 1e-40, -0.0, 0.0, -1.0, 1.0, 900.0];
        if self.random.bool() { self.random.f32() * 0.1 } else { self.random.choice(wild).unwrap() }
    }

    fn bus(&mut self) -> Bus {
        self.random
            .choice([Bus::Music, Bus::Effects, Bus::Voice, Bus::Interface, Bus::Master])
            .unwrap()
    }

    fn cue(&mut self) -> Cue {
        let mut cue = match self.random.u8(..10) {
            0 => Cue::live(Broken),
            1 => Cue::live(counting(3_000).source()),
            _ => self.random.choice(&self.contents).unwrap().clone(),
        };
        for _ in 0..self.random.u8(..6) {
            let a = self.number();
            let b = self.number();
            cue = match self.random.u8(..19) {
                0 => cue.gain(a).pan(b),
                1 => cue.speed(a).vary_pitch(b),
                2 => cue.bus(self.bus()),
                3 => cue.looped(),
                4 => cue.looping(a as usize..b as usize),
                5 => cue.after(a).start_at(b as u64),
                6 => cue.skip(a),
                7 => cue.fade_in(a),
                8 => cue.at([a, b]),
                9 => cue.also_at([a, b]),
                10 => cue.velocity([a, b]),
                11 => cue.effect(LowPass::new(a)),
                12 => cue.effect(Broken),
                13 => cue.restart().cooldown(a),
                14 => cue.unless_playing(),
                15 => cue.tempo(b.into()).first_beat(a).beats_a_bar(a as u32),
                16 => cue.tempo(9_000.0).on_next_beat(),
                17 => cue.on_next_bar(),
                _ => cue.priority(a as i32),
            };
        }
        cue
    }

    pub(crate) fn act(&mut self) {
        let a = self.number();
        let b = self.number();
        let bus = self.bus();
        let cue = self.cue();
        let recent = self.handles.len().saturating_sub(6);
        let handle = self.random.choice(&self.handles[recent..]).unwrap().clone();
        let mixer = self.mixer.clone();
        match self.random.u8(..32) {
            0 => handle.set_gain(a),
            1 => handle.fade_to(a, b),
            2 => handle.set_pan(a),
            3 => handle.set_speed(a),
            4 => handle.speaker(a as usize).set_place([a, b]),
            5 => handle.set_velocity([a, b]),
            6 => handle.pause(),
            7 => handle.resume(),
            8 => handle.seek(a),
            9 => handle.leave_loop(),
            10 => handle.fade_out(a),
            11 => self.handles.push(mixer.crossfade_music(cue, a)),
            12 => self.handles.push(mixer.queue_music(cue)),
            13 => mixer.stop(bus),
            14 => mixer.set_bus_gain(bus, a),
            15 => mixer.duck(bus, self.bus(), a),
            16 => mixer.add_effect(bus, Echo::new(0.01).feedback(a)),
            17 if a < 0.03 => mixer.add_effect(bus, Reverb::new(a)),
            17 => mixer.add_effect(bus, Broken),
            18 | 19 => mixer.clear_effects(bus),
            20 => mixer.set_held(if a > b { Hold::Pause } else { Hold::Focus }, a < 0.0),
            21 => mixer.set_muted(a < 0.0),
            22 => mixer.set_space(Space::default().near(a).far(b).speed_of_sound(self.number())),
            23 => mixer.set_listener([a, b]),
            24 => mixer.set_listener_velocity([a, b]),
            25 => mixer.set_listener_angle(a),
            _ => self.handles.push(mixer.play(cue)),
        }
    }
}

fn rampage(seed: u64) -> Vec<[f32; 2]> {
    let (mut monkey, mut renderer) = Monkey::new(seed, true);
    let step = |step: usize| {
        monkey.act();
        stereo(&mut renderer, step * 37 % 700)
    };
    let heard = Vec::from_iter((0..400).flat_map(step));
    assert!(heard.as_flattened().iter().all(|sample| sample.abs() <= 1.0), "seed {seed}");
    monkey.mixer.stop(Bus::Master);
    settled(&mut renderer);
    assert!(monkey.handles.iter().all(Handle::is_finished), "seed {seed}");
    heard
}

#[test]
fn any_calls_with_any_arguments_give_bounded_and_repeatable_sound() {
    let seeds =
        std::env::var("COINOP_FUZZ_SECONDS").map_or(20, |it| 40 * it.parse::<u64>().unwrap());
    for seed in 0..seeds {
        rampage(seed);
    }
    assert!(rampage(1) == rampage(1));
}

#[test]
fn what_is_broken_or_empty_leaves_other_sounds_alone() {
    let (mixer, mut renderer) = mixer();
    let empty = mixer.play(Sound::default().looped());
    mixer.play(Cue::live(Broken));
    mixer.play(level(0.5).speed(0.0));
    mixer.add_effect(Bus::Voice, Broken);
    let sound = mixer.play(counting(2_000).gain(f32::NAN).speed(f32::INFINITY).at([f32::NAN, 1.0]));
    sound.set_pan(f32::NAN);
    mixer.set_bus_gain(Bus::Master, f32::INFINITY);
    assert_eq!(left(&mut renderer, 2_000), counts(0..2_000));
    assert!(empty.is_finished());
}

#[test]
fn a_flood_that_nobody_renders_loses_no_stop_and_keeps_no_music_out() {
    let (mixer, mut renderer) = mixer();
    let sound = level(0.01);
    let engine = mixer.play(level(0.1).looped().priority(9));
    mixer.play_music(level(0.2));
    left(&mut renderer, 10);
    for step in 0..100_000 {
        mixer.play(&sound).set_pan(0.5);
        engine.set_gain(step as f32);
    }
    engine.stop();
    mixer.stop(Bus::Effects);
    mixer.play_music(level(0.25));
    left(&mut renderer, 48_000);
    left(&mut renderer, 48_000);
    assert_eq!(settled(&mut renderer), [0.25; 2]);
    assert!(engine.is_finished() && !mixer.play(&sound).is_finished());
}
