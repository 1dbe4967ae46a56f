use fearless_simd::dispatch;

use super::{BLOCK, Block, Pass, Rows, Step, TILE_HEIGHT};
use crate::kernels::{Edge, Lattice, Span, Weights};
use crate::ruler::Tick;

/// Rows that keep what they know of the cells which they cross, for the rows below.
pub(super) struct CellRows<const N: usize> {
    advance: fn(&Pass<N>, [Tick; N], &mut [Spans], &mut [Edges]),
    spans: Vec<Spans>,
    far: Vec<Edges>,
    /// The hashes of the lines of y that the spans lie between.
    between: Option<[u32; 2]>,
}

/// The [`Span`] of each column of a block, field by field.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Spans([Block; 4]);

/// The [`Edge`] of each column of a block, field by field.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Edges([Block; 2]);

impl<const N: usize> CellRows<N> {
    pub(super) fn new<K: Lattice<N>>() -> Self {
        Self {
            advance: |pass, row, spans, far| dispatch!(pass.simd, _ => advance::<K, N>(pass, row, spans, far)),
            spans: Vec::new(),
            far: Vec::new(),
            between: None,
        }
    }

    fn move_to(&mut self, pass: &Pass<N>, row: [Tick; N]) {
        let [before, near, far, _] = row[1].lines;
        if self.between == Some([near, far]) {
            return;
        }
        // The last far edge is the new near one, unless cells were skipped or this is the start.
        if self.between.is_none_or(|[_, last]| last != near) {
            let mut above = row;
            above[1].lines = [0, before, near, far];
            (self.advance)(pass, above, &mut self.spans, &mut self.far);
        }
        (self.advance)(pass, row, &mut self.spans, &mut self.far);
        self.between = Some([near, far]);
    }
}

impl<const N: usize> Rows<N> for CellRows<N> {
    fn restart(&mut self, blocks: usize) {
        self.spans.resize(blocks, Spans::default());
        self.far.resize(blocks, Edges::default());
        self.between = None;
    }

    fn add(&mut self, pass: &Pass<N>, rows: &[[Tick; N]], mut lines: &mut [&mut [f32]]) {
        for run in rows.chunk_by(|a, b| a[1].lines == b[1].lines) {
            self.move_to(pass, run[0]);
            let mut weights = [Weights::default(); TILE_HEIGHT];
            for (weights, row) in weights.iter_mut().zip(run) {
                *weights = Weights::new(&row[1]);
            }
            let lines = lines.split_off_mut(..run.len()).unwrap_or_default();
            pass.run(
                #[inline(always)]
                |step, share| blend_run(&self.spans, &weights, step, share, lines),
            );
        }
    }
}

/// Moves the spans down by one cell.
#[inline(always)]
fn advance<K: Lattice<N>, const N: usize>(
    pass: &Pass<N>,
    row: [Tick; N],
    spans: &mut [Spans],
    far: &mut [Edges],
) {
    let bias = pass.octave.level.bias;
    let blocks = spans.iter_mut().zip(far).zip(pass.columns);
    for ((Spans([a, b, c, d]), Edges([values, slopes])), columns) in blocks {
        for x in 0..BLOCK {
            let near = Edge { value: values[x], slope: slopes[x] };
            let far = K::edge::<true>(&columns.in_row(x, row), 1);
            Span([a[x], b[x], c[x], d[x]]) = Span::new(near, far, bias);
            (values[x], slopes[x]) = (far.value, far.slope);
        }
    }
}

/// Blends rows that lie in the same cells. Each block of spans is loaded once for all of them.
#[inline(always)]
fn blend_run(spans: &[Spans], rows: &[Weights], step: Step, share: f32, lines: &mut [&mut [f32]]) {
    let width = lines[0].len();
    for (index, &Spans([a, b, c, d])) in spans[..width / BLOCK].iter().enumerate() {
        for (line, &weights) in lines.iter_mut().zip(rows) {
            let sums = &mut line.as_chunks_mut::<BLOCK>().0[index];
            for x in 0..BLOCK {
                sums[x] = step.apply(sums[x], Span([a[x], b[x], c[x], d[x]]).at(weights), share);
            }
        }
    }
    let Some(Spans([a, b, c, d])) = spans.get(width / BLOCK) else { return };
    for (line, &weights) in lines.iter_mut().zip(rows) {
        for (x, sum) in line.as_chunks_mut::<BLOCK>().1.iter_mut().enumerate() {
            *sum = step.apply(*sum, Span([a[x], b[x], c[x], d[x]]).at(weights), share);
        }
    }
}
