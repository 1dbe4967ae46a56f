//! Keeps the background from showing between rectangles and sprites that meet.
//!
//! Two shapes that each cover half of a pixel would leave a quarter of the background in it. So an
//! edge that runs along the pixels goes to the nearest whole one. At any other edge, coverage counts
//! as the thickness of a filter, since two filters of half the thickness are as dark as one.

use std::sync::LazyLock;

use super::lanes::Block;
use super::{Blending, Bounds, LANES, blend, to_pixel};
use crate::color::to_byte;
use crate::{Canvas, Rect, Transform, Vec2};

/// A little more than a half. Edges often lie exactly between two pixels, where an error in the last
/// bit would send those of two neighbours different ways.
const ROUNDING: f32 = 0.503;
/// The sine and cosine of a quarter turn are not exact.
const SLANT: f32 = 1e-5;
/// What a whole pixel of an opaque colour is taken to let through. With 0 its edges would be jagged.
const LEAST_TRANSMITTANCE: f32 = 1.0 / 512.0;

/// The edge between two pixels that is nearest to `edge`.
pub(crate) fn snap(edge: f32) -> f32 {
    (edge + ROUNDING).floor()
}

/// A rectangle whose sides run along the rows and columns of pixels.
#[derive(Clone, Copy)]
pub(crate) struct Aligned {
    low: Vec2,
    high: Vec2,
    /// Whether a quarter turn has swapped its rows and columns.
    pub(crate) is_transposed: bool,
    /// -1 for each of its own axes that runs against the pixels, otherwise 1.
    pub(crate) flip: Vec2,
}

impl Aligned {
    /// The rectangle between two corners under `transform`, unless it comes out slanted. Corners
    /// keep the bits that they share with a neighbour's, which a width and a height would not.
    pub(crate) fn new(corners: [Vec2; 2], transform: Transform) -> Option<Self> {
        let Transform { x_axis, y_axis, .. } = transform;
        let is_along = |along: f32, across: f32| across.abs() <= SLANT * along.abs();
        let (is_transposed, flip) = if is_along(x_axis.x, x_axis.y) && is_along(y_axis.y, y_axis.x)
        {
            (false, Vec2::new(x_axis.x.signum(), y_axis.y.signum()))
        } else if is_along(x_axis.y, x_axis.x) && is_along(y_axis.x, y_axis.y) {
            (true, Vec2::new(x_axis.y.signum(), y_axis.x.signum()))
        } else {
            return None;
        };
        let [a, b] = corners.map(|corner| transform.apply(corner));
        let low = Vec2::new(a.x.min(b.x), a.y.min(b.y));
        let high = Vec2::new(a.x.max(b.x), a.y.max(b.y));
        (a.is_finite() && b.is_finite()).then_some(Self { low, high, is_transposed, flip })
    }

    /// The pixels whose centres are inside.
    pub(crate) fn pixels(self) -> Bounds {
        let [left, top, right, bottom] =
            [self.low.x, self.low.y, self.high.x, self.high.y].map(|edge| to_pixel(snap(edge)));
        Bounds { left, top, right, bottom }
    }

    /// What takes `source` onto those pixels, turned and mirrored as this is.
    pub(crate) fn mapping_from(self, source: Rect) -> Transform {
        let square = Rect::centered(Vec2::ZERO, Vec2::splat(2.0));
        let Vec2 { x, y } = self.flip;
        let turn = match self.is_transposed {
            true => Transform::new(Vec2::new(0.0, x), Vec2::new(y, 0.0), Vec2::ZERO),
            false => Transform::stretch(x, y),
        };
        Transform::mapping(source, square)
            .then(turn)
            .then(Transform::mapping(square, self.pixels().rect()))
    }

    /// The same pixels, except that what is thinner than a pixel keeps its edges, and so cannot vanish.
    pub(crate) fn fill_area(self) -> Rect {
        let edges = |low: f32, high: f32| {
            let is_thin = high - low < 0.999;
            let edges = if is_thin { [low, high] } else { [snap(low), snap(high)] };
            edges.map(|edge| edge.clamp(0.0, Canvas::MAX_SIDE as f32))
        };
        let [left, right] = edges(self.low.x, self.high.x);
        let [top, bottom] = edges(self.low.y, self.high.y);
        Rect::between([left, top], [right, bottom])
    }
}

/// How much to draw of each colour, where a shape has this coverage.
#[inline(always)]
pub(super) fn strengths(colors: &Block, coverage: [u8; LANES], blending: &Blending) -> [u8; LANES] {
    // Light adds up as it is.
    if blending.is_additive {
        return coverage;
    }
    let table = &**STRENGTHS;
    std::array::from_fn(|lane| {
        let alpha = blend::multiply(colors[lane][3], blending.opacity);
        table[usize::from(alpha)][usize::from(coverage[lane])]
    })
}

/// By alpha and by coverage.
static STRENGTHS: LazyLock<Vec<[u8; 256]>> =
    LazyLock::new(|| (0..=255).map(strengths_at_alpha).collect());

fn strengths_at_alpha(alpha: u8) -> [u8; 256] {
    let alpha = f32::from(alpha.max(1)) / 255.0;
    let whole = (1.0 - alpha).max(LEAST_TRANSMITTANCE);
    let step = coinop_math::powf(whole, 1.0 / 255.0);
    let mut transmittance = 1.0;
    let mut strengths = [255; 256];
    for strength in &mut strengths[..255] {
        *strength = to_byte((1.0 - transmittance) / alpha);
        transmittance *= step;
    }
    strengths
}
