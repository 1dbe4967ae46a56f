//! The jobs of the canvas's and the mixer's benchmarks, which JavaScript can call too.

use coinop_canvas::Canvas;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::scenes::{Busy, Tiles, Turned};
use crate::voices::{BLOCK, Job, RATE};

const SIZE: [u32; 2] = [1920, 1080];

#[wasm_bindgen]
pub struct Work(Box<dyn FnMut() -> f64>);

#[wasm_bindgen]
impl Work {
    /// The job with this index in the contest's list.
    #[wasm_bindgen(constructor)]
    pub fn new(job: usize) -> Self {
        let [width, height] = SIZE;
        match job {
            0 => draw(Busy::new(width, height), |scene, canvas| scene.draw(canvas)),
            1 => draw(Tiles::new(width, height), |scene, canvas| scene.draw(canvas, 0)),
            2 => draw(Turned::new(width, height), |scene, canvas| scene.draw(canvas)),
            3 => mix(&Job::crowd(256, RATE)),
            _ => mix(&Job::crowd(256, 44_100).detuned()),
        }
    }

    /// Does the job once, and gives a number that depends on what came out.
    pub fn round(&mut self) -> f64 {
        (self.0)()
    }
}

fn draw<S: 'static>(scene: S, draw: for<'a> fn(&S, &'a mut Canvas) -> &'a [u8]) -> Work {
    let mut canvas = Canvas::new(SIZE[0], SIZE[1]);
    canvas.set_max_threads(1);
    Work(Box::new(move || {
        let few_bytes = draw(&scene, &mut canvas).iter().step_by(1001);
        few_bytes.map(|byte| f64::from(*byte)).sum()
    }))
}

/// A second of sound, which gives the energy of its last block.
fn mix(job: &Job) -> Work {
    let mut renderer = job.renderer(RATE);
    let mut block = [0.0; 2 * BLOCK];
    Work(Box::new(move || {
        for _ in 0..(RATE as usize).div_ceil(BLOCK) {
            renderer.render(&mut block);
        }
        block.iter().map(|sample| f64::from(sample * sample)).sum()
    }))
}
