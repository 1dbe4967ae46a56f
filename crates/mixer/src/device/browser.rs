//! Web Audio, fed ahead of time from the page's own thread.
//!
//! The mixer shares memory with the game, and another thread can have that only with headers that
//! most sites do not send. So the sound that is queued must outlast a stall of the page.

use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::js_sys::Error;
use web_sys::{AudioContext, AudioContextState};

use super::output::Output;
use crate::Renderer;

/// A stall of 100 ms, the frame and the timer before it, and what the browser takes at a time.
const QUEUED_SECONDS: f64 = 0.15;
/// A piece that starts sooner than this might be late, and would then overlap the next.
const MARGIN_SECONDS: f64 = 0.02;
const PIECE_FRAMES: usize = 512;
const TIMER_MILLISECONDS: i32 = 10;

pub(super) struct Driver {
    /// Until a start has worked.
    renderer: Option<Renderer>,
    stream: Option<Stream>,
    wanted: bool,
    problem: Option<String>,
}

impl Driver {
    pub(super) fn new(renderer: Renderer) -> Self {
        Self { renderer: Some(renderer), stream: None, wanted: false, problem: None }
    }

    pub(super) fn set_wanted(&mut self, wanted: bool) {
        self.wanted = wanted;
        let thrown = self.update_stream().err();
        self.problem = thrown.map(|thrown| thrown.unchecked_into::<Error>().message().into());
    }

    fn update_stream(&mut self) -> Result<(), JsValue> {
        if self.wanted && self.stream.is_none() {
            let context = AudioContext::new()?;
            self.stream = self.renderer.take().map(|renderer| Stream::new(context, renderer));
        }
        let Some(Stream { context, .. }) = &self.stream else { return Ok(()) };
        // Asked again each time, since a browser may have refused an earlier key, and a phone
        // interrupts sound for a call.
        if !self.wanted {
            context.suspend().map(ignore_refusal)
        } else {
            context.resume().map(ignore_refusal)
        }
    }

    pub(super) fn is_running(&self) -> bool {
        let runs = |stream: &Stream| stream.context.state() == AudioContextState::Running;
        self.wanted && self.stream.as_ref().is_some_and(runs)
    }

    pub(super) fn problem(&self) -> Option<String> {
        self.problem.clone()
    }
}

fn ignore_refusal(answer: web_sys::js_sys::Promise) {
    thread_local! {
        static IGNORE: Closure<dyn FnMut(JsValue)> = Closure::new(|_| ());
    }
    IGNORE.with(|ignore| _ = answer.catch(ignore));
}

/// A context, and the timer that keeps its queue full.
struct Stream {
    context: AudioContext,
    timer: Option<i32>,
    _top_up: Closure<dyn FnMut()>,
}

impl Stream {
    fn new(context: AudioContext, renderer: Renderer) -> Self {
        let control = renderer.control();
        let output = Output::new(renderer, control, context.sample_rate() as u32, 2);
        let mut queue = Queue { context: context.clone(), output, end_frame: 0.0 };
        let top_up = Closure::<dyn FnMut()>::new(move || _ = queue.top_up());
        let timer = web_sys::window().and_then(|window| {
            let callback = top_up.as_ref().unchecked_ref();
            window
                .set_interval_with_callback_and_timeout_and_arguments_0(
                    callback,
                    TIMER_MILLISECONDS,
                )
                .ok()
        });
        Self { context, timer, _top_up: top_up }
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        if let (Some(window), Some(timer)) = (web_sys::window(), self.timer) {
            window.clear_interval_with_handle(timer);
        }
        self.context.close().map(ignore_refusal).ok();
    }
}

/// Pieces of the mix, each set to start on the very frame after the last.
struct Queue {
    context: AudioContext,
    output: Output<Renderer>,
    /// Where the queued sound ends, on the context's clock.
    end_frame: f64,
}

impl Queue {
    fn top_up(&mut self) -> Result<(), JsValue> {
        let rate = f64::from(self.context.sample_rate());
        let now = self.context.current_time();
        // After a longer stall the sound goes on from where it broke off.
        if self.end_frame < now * rate {
            self.end_frame = ((now + MARGIN_SECONDS) * rate).ceil();
        }
        while self.end_frame < (now + QUEUED_SECONDS) * rate {
            self.add_piece(self.end_frame / rate)?;
            self.end_frame += PIECE_FRAMES as f64;
        }
        Ok(())
    }

    fn add_piece(&mut self, start: f64) -> Result<(), JsValue> {
        let mut frames = [[0.0_f32; 2]; PIECE_FRAMES];
        self.output.fill(frames.as_flattened_mut());
        let context = &self.context;
        let buffer = context.create_buffer(2, PIECE_FRAMES as u32, context.sample_rate())?;
        for side in 0..2 {
            buffer.copy_to_channel(&frames.map(|frame| frame[side]), side as i32)?;
        }
        let source = context.create_buffer_source()?;
        source.set_buffer(Some(&buffer));
        source.connect_with_audio_node(&context.destination())?;
        source.start_with_when(start)
    }
}
