//! A canvas's calls wait here until its pixels are read. Then they are drawn one band of rows at a
//! time, so that a band stays in the processor's cache and several cores can share the work.

mod command;
mod occlusion;
#[cfg(all(test, target_arch = "x86_64"))]
mod tests;
mod workers;

use std::cell::RefCell;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use fearless_simd::Level;

pub(crate) use command::{Command, Drawing, Shape};

use crate::fingerprint::fingerprint;
use crate::image::Image;
use crate::raster::{Band, Bounds, Scratch};
use occlusion::Plan;

/// A band has about this many pixels, which fit a core's own cache.
const BAND_PIXELS: usize = 1 << 16;
/// Each command is set up again in each band, which costs too much in thinner ones.
const MIN_BAND_ROWS: usize = 32;
/// Painting fewer pixels than this is not worth waking a thread.
const PIXELS_PER_THREAD: usize = 1 << 19;
/// Past either limit the commands are drawn at once, so a canvas that is never read cannot fill
/// memory with them, or with the pictures and masks that they keep alive.
const MAX_COMMANDS: usize = 1 << 15;
const MAX_KEPT_BYTES: usize = 64 << 20;
/// Something this small is bounded by the number of commands.
const FEW_BYTES: usize = 2048;

thread_local! {
    static SCRATCH: RefCell<(Plan, Scratch)> = RefCell::default();
}

/// An image, and what is still to be drawn on it.
pub(crate) struct Surface {
    bounds: Bounds,
    /// Holds the image while no command waits. Reading takes `&self`, and moves it here.
    finished: OnceLock<Arc<Image>>,
    queue: Mutex<Queue>,
    /// That of the image as it will be, with all commands drawn.
    fingerprint: u64,
    pub(crate) max_threads: usize,
    simd: Level,
}

#[derive(Default)]
struct Queue {
    /// Holds the image while commands wait.
    image: Option<Arc<Image>>,
    commands: Vec<Command>,
    /// The bounds of each command. Every band goes through them all, so they are kept close together.
    areas: Vec<Bounds>,
    painted_pixels: usize,
    /// The addresses of what `kept_bytes` counts.
    kept: HashSet<usize>,
    kept_bytes: usize,
}

impl Surface {
    pub(crate) fn new(image: Image) -> Self {
        Self {
            bounds: image.bounds(),
            fingerprint: image.fingerprint(),
            finished: Arc::new(image).into(),
            queue: Mutex::default(),
            max_threads: usize::MAX,
            simd: Level::new(),
        }
    }

    /// Drops the image, and the commands that wait.
    pub(crate) fn replace(&mut self, image: Image) {
        *self = Self { max_threads: self.max_threads, ..Self::new(image) };
    }

    pub(crate) fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn fingerprint(&self) -> u64 {
        self.fingerprint
    }

    pub(crate) fn push(&mut self, command: Command) {
        let area = command.bounds();
        if area.is_empty() {
            return;
        }
        let queue = self.queue.get_mut().unwrap_or_else(PoisonError::into_inner);
        if let Some(image) = self.finished.take() {
            queue.image = Some(image);
        }
        if area == self.bounds && command.hides(area) {
            queue.clear();
            self.fingerprint = fingerprint(area);
        }
        self.fingerprint = fingerprint((self.fingerprint, &command));
        let was_full = queue.kept_bytes > MAX_KEPT_BYTES;
        let mut keeps_more = false;
        command.visit_data(|address, bytes| {
            if bytes > FEW_BYTES && queue.kept.insert(address) {
                queue.kept_bytes += bytes;
                keeps_more = true;
            }
        });
        queue.commands.push(command);
        queue.areas.push(area);
        queue.painted_pixels = queue.painted_pixels.saturating_add(area.area());
        if queue.commands.len() == MAX_COMMANDS || was_full && keeps_more {
            self.image();
        }
    }

    /// The image, with all commands drawn.
    pub(crate) fn image(&self) -> &Arc<Image> {
        self.finished.get_or_init(|| {
            let mut queue = self.queue.lock().unwrap_or_else(PoisonError::into_inner);
            let mut image = queue.image.take().unwrap_or_default();
            self.draw(&queue, edit(&mut image, self.fingerprint));
            queue.clear();
            image
        })
    }

    /// Changes the finished image, with one call of `change` for each band. `key` stands for what
    /// it does.
    pub(crate) fn change(&mut self, key: u64, change: impl Fn(Band) + Sync) {
        self.image();
        self.fingerprint = fingerprint((self.fingerprint, key));
        let threads = self.threads_for(self.bounds.area());
        if let Some(image) = self.finished.get_mut() {
            let image = edit(image, self.fingerprint);
            workers::for_each(bands(image, self.bounds.rows()), threads, change);
        }
    }

    fn draw(&self, queue: &Queue, image: &mut Image) {
        let Queue { commands, areas, .. } = queue;
        let top = areas.iter().map(|area| area.top).min().unwrap_or(0);
        let bottom = areas.iter().map(|area| area.bottom).max().unwrap_or(0);
        let threads = self.threads_for(queue.painted_pixels);
        workers::for_each(bands(image, top..bottom), threads, |mut band| {
            SCRATCH.with_borrow_mut(|(plan, scratch)| {
                scratch.fit(band.bounds.width());
                for (command, columns) in plan.make(commands, areas, band.bounds) {
                    command.draw(self.simd, &mut band, columns, scratch);
                }
            });
        });
    }

    fn threads_for(&self, pixels: usize) -> usize {
        (pixels / PIXELS_PER_THREAD).min(self.max_threads)
    }
}

impl Queue {
    /// Keeps the room, so that the next frame allocates nothing.
    fn clear(&mut self) {
        self.commands.clear();
        self.areas.clear();
        self.painted_pixels = 0;
        self.kept.clear();
        self.kept_bytes = 0;
    }
}

/// The image, to be changed into the one that has this fingerprint.
fn edit(image: &mut Arc<Image>, fingerprint: u64) -> &mut Image {
    let image = Arc::make_mut(image);
    image.fingerprint = fingerprint.into();
    image
}

fn bands(image: &mut Image, rows: Range<i32>) -> impl ExactSizeIterator<Item = Band<'_>> + Send {
    let whole = image.bounds();
    let width = whole.width().max(1);
    let height = (BAND_PIXELS / width).max(MIN_BAND_ROWS);
    let pixels = &mut image.pixels[rows.start as usize * whole.width()..];
    let chunks = pixels[..rows.len() * whole.width()].chunks_mut(width * height);
    chunks.zip(rows.step_by(height)).map(move |(pixels, top)| {
        let bottom = top + (pixels.len() / width) as i32;
        Band { pixels, bounds: Bounds { top, bottom, ..whole } }
    })
}
