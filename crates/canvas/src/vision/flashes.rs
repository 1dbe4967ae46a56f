use std::array::from_fn;
use std::collections::VecDeque;
use std::fmt;

use super::to_linear;
use crate::{Canvas, Rect, Vec2};

/// The picture is measured in so many cells across and down.
const COLUMNS: usize = 48;
const ROWS: usize = 36;
/// A cell's colour is the mean of this many pixels across and down.
const SAMPLES: usize = 4;

// The thresholds of WCAG 2.2, success criterion 2.3.1.
const MIN_LUMINANCE_CHANGE: f32 = 0.1;
const MAX_DARKER_LUMINANCE: f32 = 0.8;
const MIN_RED_SHARE: f32 = 0.8;
const MIN_CHROMATICITY_CHANGE: f32 = 0.2;
/// Ten degrees of the field of view are taken as a third of the screen's width and height.
const FIELD: [usize; 2] = [COLUMNS / 3, ROWS / 3];
/// Flashes count if they cover more than a quarter of such a field.
const MAX_CELLS: usize = FIELD[0] * FIELD[1] / 4;

/// No more changes than this are counted in a second.
const MAX_CHANGES: usize = 60;

/// Counts the flashes in a moving picture as WCAG 2.2 does, which allows three in a second.
///
/// A flash is a change and its reverse, of a tenth of full luminance or to a saturated red, in more
/// than a quarter of an area that is a third of the picture's width and height.
#[derive(Clone)]
pub struct FlashMeter {
    linear: [f32; 256],
    cells: Vec<Cell>,
}

#[derive(Clone)]
struct Cell {
    /// The range of the luminance since its last change.
    darkest: f32,
    lightest: f32,
    is_rising: Option<bool>,
    /// The most extreme colour since the last change to or from red.
    hue: Hue,
    /// When the last second's changes were.
    general_changes: VecDeque<f64>,
    red_changes: VecDeque<f64>,
}

#[derive(Clone, Copy)]
struct Hue {
    is_red: bool,
    /// In the CIE 1976 UCS diagram.
    chromaticity: Vec2,
}

impl Default for FlashMeter {
    fn default() -> Self {
        Self { linear: from_fn(to_linear), cells: Vec::new() }
    }
}

impl FlashMeter {
    /// Takes the next frame, which is the `area` of `canvas` in pixels and shows at `seconds`.
    /// Returns the number of flashes in the second that ends with it. A single change is half a flash.
    pub fn measure(&mut self, canvas: &Canvas, area: Rect, seconds: f64) -> f32 {
        for index in 0..COLUMNS * ROWS {
            let color = self.mean_color(canvas, area, index % COLUMNS, index / COLUMNS);
            match self.cells.get_mut(index) {
                Some(cell) => cell.follow(color, seconds),
                None => self.cells.push(Cell::new(color)),
            }
        }
        let changes: Vec<usize> = self.cells.iter().map(Cell::changes).collect();
        let counts = (1..=MAX_CHANGES).take_while(|least| fills_a_field(&changes, *least));
        counts.count() as f32 / 2.0
    }

    /// In linear light. What is off the canvas counts as black.
    fn mean_color(&self, canvas: &Canvas, area: Rect, column: usize, row: usize) -> [f32; 3] {
        let share = |cell: usize, sample: usize, cells: usize| {
            ((cell * SAMPLES + sample) as f32 + 0.5) / (cells * SAMPLES) as f32
        };
        let xs: [f32; SAMPLES] = from_fn(|at| area.x + area.width * share(column, at, COLUMNS));
        let ys: [f32; SAMPLES] = from_fn(|at| area.y + area.height * share(row, at, ROWS));
        let mut sum = [0.0; 3];
        for y in ys.into_iter().filter(|y| (0.0..canvas.height() as f32).contains(y)) {
            let pixels = canvas.surface.image().row(y as i32, 0..canvas.width() as i32);
            for pixel in xs.iter().filter(|x| **x >= 0.0).filter_map(|x| pixels.get(*x as usize)) {
                sum = from_fn(|channel| sum[channel] + self.linear[usize::from(pixel[channel])]);
            }
        }
        sum.map(|light| light / (SAMPLES * SAMPLES) as f32)
    }
}

/// Whether some field of view has too many cells that changed at `least` so often.
fn fills_a_field(changes: &[usize], least: usize) -> bool {
    // The number of such cells above and left of each corner.
    let mut before = [[0; COLUMNS + 1]; ROWS + 1];
    for (y, row) in changes.chunks(COLUMNS).enumerate() {
        let mut in_row = 0;
        for (x, count) in row.iter().enumerate() {
            in_row += usize::from(*count >= least);
            before[y + 1][x + 1] = before[y][x + 1] + in_row;
        }
    }
    let [width, height] = FIELD;
    before.iter().zip(&before[height..]).any(|(top, bottom)| {
        let left_of = |x: usize| bottom[x] - top[x];
        (width..=COLUMNS).any(|right| left_of(right) - left_of(right - width) > MAX_CELLS)
    })
}

impl Cell {
    fn new(color: [f32; 3]) -> Self {
        Self {
            darkest: luminance(color),
            lightest: luminance(color),
            is_rising: None,
            hue: Hue::of(color),
            general_changes: VecDeque::new(),
            red_changes: VecDeque::new(),
        }
    }

    fn follow(&mut self, color: [f32; 3], seconds: f64) {
        let is_general = self.follow_luminance(luminance(color));
        let is_red = self.follow_hue(Hue::of(color));
        note(&mut self.general_changes, is_general, seconds);
        note(&mut self.red_changes, is_red, seconds);
    }

    /// Says whether the luminance has turned, and come far enough from its last peak or valley.
    fn follow_luminance(&mut self, now: f32) -> bool {
        let is_change = |darker: f32, lighter: f32| {
            lighter - darker >= MIN_LUMINANCE_CHANGE && darker < MAX_DARKER_LUMINANCE
        };
        let has_risen = self.is_rising != Some(true) && is_change(self.darkest, now);
        let has_fallen = self.is_rising != Some(false) && is_change(now, self.lightest);
        if has_risen || has_fallen {
            self.is_rising = Some(has_risen);
            self.darkest = now;
            self.lightest = now;
        }
        self.darkest = self.darkest.min(now);
        self.lightest = self.lightest.max(now);
        has_risen || has_fallen
    }

    /// Says whether the colour has gone to a saturated red, or left it.
    fn follow_hue(&mut self, now: Hue) -> bool {
        let is_far = now.chromaticity.distance(self.hue.chromaticity) > MIN_CHROMATICITY_CHANGE;
        let is_same_side = now.is_red == self.hue.is_red;
        let is_change = is_far && !is_same_side;
        // The most extreme colour is kept, so that a gradual change adds up.
        let is_redder = now.chromaticity.x > self.hue.chromaticity.x;
        if is_change || is_same_side && is_redder == now.is_red {
            self.hue = now;
        }
        is_change
    }

    fn changes(&self) -> usize {
        self.general_changes.len().max(self.red_changes.len())
    }
}

/// Keeps the times of the changes in the second that ends now.
fn note(changes: &mut VecDeque<f64>, is_change: bool, seconds: f64) {
    // A little less than a second, so that rounding cannot keep a change at each end of it.
    changes.retain(|then| seconds - then < 0.999);
    if is_change && changes.len() < MAX_CHANGES {
        changes.push_back(seconds);
    }
}

fn luminance([r, g, b]: [f32; 3]) -> f32 {
    0.2126 * r + 0.7152 * g + 0.0722 * b
}

impl Hue {
    fn of(color: [f32; 3]) -> Self {
        // Black has no chromaticity. With the light that any screen reflects, it is a grey.
        let [r, g, b] = color.map(|light| light + 0.001);
        let x = 0.4124 * r + 0.3576 * g + 0.1805 * b;
        let y = luminance([r, g, b]);
        let z = 0.0193 * r + 0.1192 * g + 0.9505 * b;
        Self {
            is_red: r / (r + g + b) >= MIN_RED_SHARE,
            chromaticity: Vec2::new(4.0 * x, 9.0 * y) / (x + 15.0 * y + 3.0 * z),
        }
    }
}

impl fmt::Debug for FlashMeter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("FlashMeter").finish_non_exhaustive()
    }
}
