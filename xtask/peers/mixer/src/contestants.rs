//! Each mixer, set up to loop the same voices.

use std::num::NonZero;
use std::sync::Arc;
use std::time::Duration;

use crate::work::{BLOCK, Job, RATE};

/// Fills one block of interleaved stereo.
pub type Render = Box<dyn FnMut(&mut [f32])>;

pub type Start = fn(&Job) -> Render;

pub const ALL: [(&str, Start); 5] = [
    ("coinop", coinop),
    ("kira", kira),
    ("rodio", rodio),
    ("oddio", oddio),
    ("firewheel", firewheel),
];

pub fn coinop(job: &Job) -> Render {
    coinop_at(job, RATE)
}

pub fn coinop_at(job: &Job, rate: u32) -> Render {
    let mut renderer = job.renderer(rate);
    Box::new(move |block| renderer.render(block))
}

/// Gives every voice a slightly different speed before each block, as the Doppler shift would.
pub fn coinop_changing(job: &Job) -> Render {
    let (handles, mut renderer) = job.start(RATE);
    let voices = job.voices.clone();
    let mut shift = 1e-3;
    Box::new(move |block| {
        shift = -shift;
        for (handle, voice) in handles.iter().zip(&voices) {
            handle.set_speed(voice.speed * (1.0 + shift));
        }
        renderer.render(block);
    })
}

fn kira(job: &Job) -> Render {
    use kira::backend::{Backend, Renderer};
    use kira::sound::static_sound::{StaticSoundData, StaticSoundSettings};
    use kira::track::MainTrackBuilder;
    use kira::{AudioManager, AudioManagerSettings, Decibels, Frame};

    struct NoDevice(Option<Renderer>);

    impl Backend for NoDevice {
        type Settings = ();
        type Error = ();

        fn setup((): (), _: usize) -> Result<(Self, u32), ()> {
            Ok((Self(None), RATE))
        }

        fn start(&mut self, renderer: Renderer) -> Result<(), ()> {
            self.0 = Some(renderer);
            Ok(())
        }
    }

    let mut manager = AudioManager::<NoDevice>::new(AudioManagerSettings {
        main_track_builder: MainTrackBuilder::new().sound_capacity(job.voices.len()),
        internal_buffer_size: BLOCK,
        ..Default::default()
    })
    .unwrap();
    let frames = |sound: &Vec<f32>| sound.iter().copied().map(Frame::from_mono).collect();
    let sounds: Vec<Arc<[Frame]>> = job.sounds.iter().map(frames).collect();
    for voice in &job.voices {
        let settings = StaticSoundSettings::new()
            .loop_region(..)
            .start_position(f64::from(voice.seconds))
            .volume(Decibels(20.0 * voice.gain.log10()))
            .playback_rate(f64::from(voice.speed))
            .panning(voice.pan);
        let frames = sounds[voice.sound].clone();
        manager
            .play(StaticSoundData { sample_rate: job.rate, frames, settings, slice: None })
            .unwrap();
    }
    Box::new(move |block| {
        let renderer = manager.backend_mut().0.as_mut().unwrap();
        renderer.on_start_processing();
        renderer.process(block, 2);
    })
}

fn rodio(job: &Job) -> Render {
    use rodio::Source;
    use rodio::buffer::SamplesBuffer;
    use rodio::source::ChannelVolume;

    let (mixer, mut output) =
        rodio::mixer::mixer(NonZero::new(2).unwrap(), NonZero::new(RATE).unwrap());
    let rate = NonZero::new(job.rate).unwrap();
    let looped =
        |it: &Vec<f32>| SamplesBuffer::new(NonZero::<u16>::MIN, rate, it.clone()).repeat_infinite();
    let sounds = Vec::from_iter(job.sounds.iter().map(looped));
    for voice in &job.voices {
        let panned = ChannelVolume::new(
            sounds[voice.sound].clone().skip_duration(Duration::from_secs_f32(voice.seconds)),
            voice.sides().to_vec(),
        );
        if voice.speed == 1.0 { mixer.add(panned) } else { mixer.add(panned.speed(voice.speed)) }
    }
    Box::new(move |block| block.fill_with(|| output.next().unwrap()))
}

fn oddio(job: &Job) -> Render {
    use oddio::{Cycle, Frames, Mixer, Seek, Signal};

    /// oddio has no pan short of its spatial scene, which does far more.
    struct Panned(Cycle<f32>, [f32; 2], f32);

    impl Signal for Panned {
        type Frame = [f32; 2];

        fn sample(&mut self, interval: f32, out: &mut [[f32; 2]]) {
            let mono = &mut [0.0; BLOCK][..out.len()];
            self.0.sample(interval * self.2, mono);
            out.iter_mut().zip(mono).for_each(|(out, mono)| *out = self.1.map(|gain| gain * *mono));
        }
    }

    let (mut control, mut mixer) = Mixer::new();
    let sounds = Vec::from_iter(job.sounds.iter().map(|it| Frames::from_slice(job.rate, it)));
    for voice in &job.voices {
        let mut cycle = Cycle::new(sounds[voice.sound].clone());
        cycle.seek(voice.seconds);
        control.play(Panned(cycle, voice.sides(), voice.speed));
    }
    Box::new(move |block| {
        let _playing = &control;
        oddio::run(&mut mixer, RATE, oddio::frame_stereo(block));
    })
}

fn firewheel(job: &Job) -> Render {
    use audioadapter_buffers::direct::InterleavedSlice;
    use firewheel::backend::BackendProcessInfo;
    use firewheel::collector::ArcGc;
    use firewheel::node::StreamStatus;
    use firewheel::nodes::sampler::{PlayFrom, RepeatMode, SamplerNode};
    use firewheel::nodes::volume_pan::VolumePanNode;
    use firewheel::sample_resource::SampleResource;
    use firewheel::{ActivateInfo, FirewheelConfig, FirewheelContext, Volume};

    let immediate_event_capacity = 2 * job.voices.len();
    let mut context =
        FirewheelContext::new(FirewheelConfig { immediate_event_capacity, ..Default::default() });
    let info = ActivateInfo {
        sample_rate: NonZero::new(RATE).unwrap(),
        max_block_frames: NonZero::new(BLOCK as u32).unwrap(),
        num_stream_in_channels: 0,
        num_stream_out_channels: 2,
        input_to_output_latency_seconds: 0.0,
    };
    let mut processor = context.activate(info).unwrap();
    let shared = |it: &Vec<f32>| {
        ArcGc::new_unsized(|| Arc::new(vec![it.clone()]) as Arc<dyn SampleResource + Send + Sync>)
    };
    let sounds = Vec::from_iter(job.sounds.iter().map(shared));
    for voice in &job.voices {
        let speed = f64::from(voice.speed) * f64::from(job.rate) / f64::from(RATE);
        let mut sampler =
            SamplerNode { repeat_mode: RepeatMode::RepeatEndlessly, speed, ..Default::default() };
        sampler.start_from(PlayFrom::Frames((voice.seconds * job.rate as f32) as u64));
        let sampler = context.add_node(sampler, None).unwrap();
        context.queue_event_for(
            sampler,
            SamplerNode::set_dyn_sample_event(sounds[voice.sound].clone()),
        );
        // Its linear volume is squared.
        let volume = Volume::Linear(voice.gain.sqrt());
        let pan = context
            .add_node(VolumePanNode { volume, pan: voice.pan, ..Default::default() }, None)
            .unwrap();
        context.connect_stereo(sampler, pan, false).unwrap();
        context.connect_stereo(pan, context.graph_out_node_id(), false).unwrap();
    }
    context.update().unwrap();
    // Dropping it would wait three seconds for an audio thread.
    std::mem::forget(context);
    Box::new(move |block| {
        let info = BackendProcessInfo {
            frames: BLOCK,
            process_timestamp: None,
            duration_since_stream_start: Duration::ZERO,
            input_stream_status: StreamStatus::empty(),
            output_stream_status: StreamStatus::empty(),
            dropped_frames: 0,
            process_to_playback_delay: None,
        };
        let input = InterleavedSlice::new(&[0f32; 0][..], 0, 0).unwrap();
        processor.process(&input, &mut InterleavedSlice::new_mut(block, 2, BLOCK).unwrap(), info);
    })
}
