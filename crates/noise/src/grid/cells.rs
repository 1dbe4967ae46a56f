use fearless_simd::dispatch;

use super::{Row, Rows, blend_into};
use crate::kernels::{Edge, Lattice, Level, Span, Weights};
use crate::octaves::Blend;

/// Rows that keep what they know of the cells which they cross, for the rows below.
pub(super) struct CellRows<const N: usize> {
    advance: fn(&Row<N>, &mut Spans),
    spans: Spans,
    /// The hashes of the lines of y that the spans lie between.
    between: Option<[u32; 2]>,
}

/// Each column's [`Span`] and its far [`Edge`], field by field.
#[derive(Default)]
struct Spans {
    terms: [Vec<f32>; 4],
    far: [Vec<f32>; 2],
}

impl<const N: usize> CellRows<N> {
    pub(super) fn new<K: Lattice<N>>() -> Self {
        let advance = |row: &Row<N>, spans: &mut Spans| {
            let Spans { terms: [a, b, c, d], far: [values, slopes] } = spans;
            dispatch!(row.simd, _ => advance::<K, N>(row, a, b, c, d, values, slopes));
        };
        Self { advance, spans: Spans::default(), between: None }
    }
}

impl<const N: usize> Rows<N> for CellRows<N> {
    fn restart(&mut self, width: usize) {
        let Spans { terms, far } = &mut self.spans;
        terms.iter_mut().chain(far).for_each(|field| field.resize(width, 0.0));
        self.between = None;
    }

    fn add(&mut self, row: &Row<N>, sums: &mut [f32]) {
        let y = row.ticks[1];
        let [before, near, far, _] = y.lines;
        if self.between != Some([near, far]) {
            // The last far edge is the new near one, unless cells were skipped or this is the start.
            if self.between.is_none_or(|[_, last]| last != near) {
                let mut above = Row { ..*row };
                above.ticks[1].lines = [0, before, near, far];
                (self.advance)(&above, &mut self.spans);
            }
            (self.advance)(row, &mut self.spans);
            self.between = Some([near, far]);
        }
        let weights = Weights::new(&y, row.octave.level);
        self.spans.blend(row.simd, weights, row.blend, row.octave.share, sums);
    }
}

impl Spans {
    fn blend(
        &self,
        simd: fearless_simd::Level,
        weights: Weights,
        blend: Blend,
        share: f32,
        sums: &mut [f32],
    ) {
        dispatch!(simd, _ => {
            let ([a, b, c, d], width) = (&self.terms, sums.len());
            let (a, b, c, d) = (&a[..width], &b[..width], &c[..width], &d[..width]);
            blend_into(sums, blend, share, move |x| Span([a[x], b[x], c[x], d[x]]).at(weights));
        });
    }
}

/// Moves the spans down by one cell. The slices come one by one so that the compiler knows them
/// to be apart.
#[inline(always)]
fn advance<K: Lattice<N>, const N: usize>(
    row: &Row<N>,
    a: &mut [f32],
    b: &mut [f32],
    c: &mut [f32],
    d: &mut [f32],
    values: &mut [f32],
    slopes: &mut [f32],
) {
    let (width, level): (usize, Level) = (a.len(), row.octave.level);
    let (b, c, d) = (&mut b[..width], &mut c[..width], &mut d[..width]);
    let (values, slopes) = (&mut values[..width], &mut slopes[..width]);
    let ticks = row.columns.along(row.ticks, width);
    for x in 0..width {
        let near = Edge { value: values[x], slope: slopes[x] };
        let far = K::edge::<true>(&ticks(x), 1);
        Span([a[x], b[x], c[x], d[x]]) = Span::new(near, far, level);
        (values[x], slopes[x]) = (far.value, far.slope);
    }
}
