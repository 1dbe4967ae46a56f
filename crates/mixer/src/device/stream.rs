//! One stream to a desktop's card.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

use coinop_sound::Source;
use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{BufferSize, ErrorKind, SampleFormat, SizedSample, SupportedBufferSize};

use super::output::Output;
use crate::control::MixerControl;

/// Signs of life from a stream's callbacks, which may do no more than set these.
#[derive(Default)]
pub(super) struct Heartbeat {
    pub(super) callbacks: AtomicU32,
    pub(super) broken: AtomicBool,
}

/// Starts playing the stereo `source` on `card`, asking for `frames` at a time if given.
pub(super) fn play(
    card: &cpal::Device,
    frames: Option<u32>,
    source: impl Source + 'static,
    control: Arc<MixerControl>,
    heartbeat: &Arc<Heartbeat>,
) -> Result<cpal::Stream, cpal::Error> {
    let usual = card.default_output_config()?;
    let mut config = usual.config();
    if let (Some(frames), SupportedBufferSize::Range { min, max }) = (frames, usual.buffer_size()) {
        config.buffer_size = BufferSize::Fixed(frames.max(*min).min(*max));
    }
    let mut output = Output::new(source, control, config.sample_rate, config.channels.into());
    let on_write = heartbeat.clone();
    let on_error = heartbeat.clone();
    let write = move |data: &mut cpal::Data, _: &cpal::OutputCallbackInfo| {
        on_write.callbacks.fetch_add(1, Relaxed);
        match data.sample_format() {
            SampleFormat::I8 => output.fill(samples::<i8>(data)),
            SampleFormat::I16 => output.fill(samples::<i16>(data)),
            SampleFormat::I24 => output.fill(samples::<cpal::I24>(data)),
            SampleFormat::I32 => output.fill(samples::<i32>(data)),
            SampleFormat::I64 => output.fill(samples::<i64>(data)),
            SampleFormat::U8 => output.fill(samples::<u8>(data)),
            SampleFormat::U16 => output.fill(samples::<u16>(data)),
            SampleFormat::U24 => output.fill(samples::<cpal::U24>(data)),
            SampleFormat::U32 => output.fill(samples::<u32>(data)),
            SampleFormat::U64 => output.fill(samples::<u64>(data)),
            SampleFormat::F32 => output.fill(samples::<f32>(data)),
            SampleFormat::F64 => output.fill(samples::<f64>(data)),
            // cpal has filled the buffer with silence.
            _ => {}
        }
    };
    let fail = move |error: cpal::Error| {
        use ErrorKind::{DeviceChanged, RealtimeDenied, Xrun};
        if !matches!(error.kind(), DeviceChanged | RealtimeDenied | Xrun) {
            on_error.broken.store(true, Relaxed);
        }
    };
    let stream = card.build_output_stream_raw(config, usual.sample_format(), write, fail, None)?;
    stream.play()?;
    Ok(stream)
}

fn samples<T: SizedSample>(data: &mut cpal::Data) -> &mut [T] {
    data.as_slice_mut().unwrap_or_default()
}
