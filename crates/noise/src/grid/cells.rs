use fearless_simd::dispatch;

use super::{BLOCK, Block, Row, Rows};
use crate::axis::AxisPoint;
use crate::kernels::{Edge, Lattice, Span, Weights};

/// The columns whose spans are held in registers for two rows.
const HELD: usize = 16;

/// Rows that keep what they know of the cells which they cross, for the rows below.
pub(super) struct CellRows<const N: usize> {
    advance: fn(Row<N>, &mut [Spans], &mut [Edges]),
    spans: Vec<Spans>,
    far: Vec<Edges>,
    /// The hashes of the lines of y that the spans lie between.
    between: Option<[u32; 2]>,
    weights: Weights,
}

/// The [`Span`] of each column of a block, field by field.
#[derive(Clone)]
#[repr(align(64))]
struct Spans([Block; 4]);

/// The [`Edge`] of each column of a block, field by field.
#[derive(Clone)]
#[repr(align(64))]
struct Edges([Block; 2]);

impl Spans {
    #[inline(always)]
    fn of(&self, x: usize) -> Span {
        let [a, b, c, d] = &self.0;
        Span([a[x], b[x], c[x], d[x]])
    }
}

impl<const N: usize> CellRows<N> {
    pub(super) fn new<K: Lattice<N>>() -> Self {
        Self {
            advance: |row, spans, far| dispatch!(row.simd, _ => advance::<K, N>(row, spans, far)),
            spans: Vec::new(),
            far: Vec::new(),
            between: None,
            weights: Weights::default(),
        }
    }

    fn enter_cell(&mut self, row: Row<N>) {
        let [before, near, far, _] = row.coords[1].lines;
        // The last far edge is the new near one, unless cells were skipped or this is the start.
        if self.between.is_none_or(|[_, last]| last != near) {
            let mut above = *row.coords;
            above[1].lines = [0, before, near, far];
            (self.advance)(Row { coords: &above, ..row }, &mut self.spans, &mut self.far);
        }
        (self.advance)(row, &mut self.spans, &mut self.far);
        self.between = Some([near, far]);
    }

    #[inline(always)]
    fn write_lines<const ROWS: usize>(
        &self,
        mut lines: [&mut [f32]; ROWS],
        weights: [Weights; ROWS],
    ) {
        let width = lines[0].len();
        for (index, Spans(terms)) in self.spans[..width / BLOCK].iter().enumerate() {
            let blocks = lines.each_mut().map(|line| &mut line.as_chunks_mut::<BLOCK>().0[index]);
            for piece in 0..BLOCK / HELD {
                let held = |term: usize| terms[term].as_chunks::<HELD>().0[piece];
                let [a, b, c, d] = [held(0), held(1), held(2), held(3)];
                for row in 0..ROWS {
                    let values = &mut blocks[row].as_chunks_mut::<HELD>().0[piece];
                    for x in 0..HELD {
                        values[x] = Span([a[x], b[x], c[x], d[x]]).at(weights[row]);
                    }
                }
            }
        }
        for (line, weights) in lines.into_iter().zip(weights) {
            for x in width / BLOCK * BLOCK..width {
                line[x] = self.spans[width / BLOCK].of(x % BLOCK).at(weights);
            }
        }
    }

    #[inline(always)]
    fn is_in_cell(&self, y: &AxisPoint) -> bool {
        self.between == Some([y.lines[1], y.lines[2]])
    }
}

impl<const N: usize> Rows<N> for CellRows<N> {
    fn restart(&mut self, blocks: usize) {
        self.spans.resize(blocks, Spans([[0.0; BLOCK]; 4]));
        self.far.resize(blocks, Edges([[0.0; BLOCK]; 2]));
        self.between = None;
    }

    #[inline(always)]
    fn move_to(&mut self, row: Row<N>) {
        self.weights = Weights::new(&row.coords[1]);
        if !self.is_in_cell(&row.coords[1]) {
            self.enter_cell(row);
        }
    }

    #[inline(always)]
    fn block(&self, index: usize) -> impl Fn(usize) -> f32 {
        let spans = &self.spans[index];
        let weights = self.weights;
        #[inline(always)]
        move |x| spans.of(x).at(weights)
    }

    /// With one octave, loading the spans is most of the work, so two rows in one cell share it.
    #[inline(always)]
    fn write(&self, rows: &[[AxisPoint; N]], lines: &mut [&mut [f32]]) -> usize {
        match (rows, lines) {
            ([_, next, ..], [first, second, ..]) if self.is_in_cell(&next[1]) => {
                self.write_lines([first, second], [self.weights, Weights::new(&next[1])]);
                2
            }
            (_, lines) => {
                self.write_lines([lines[0]], [self.weights]);
                1
            }
        }
    }
}

/// Moves the spans down by one cell.
#[inline(always)]
fn advance<K: Lattice<N>, const N: usize>(row: Row<N>, spans: &mut [Spans], far: &mut [Edges]) {
    let coords = *row.coords;
    let bias = row.octave.scaling.bias;
    let blocks = spans.iter_mut().zip(far).zip(row.columns);
    for ((Spans([a, b, c, d]), Edges([values, slopes])), columns) in blocks {
        for x in 0..BLOCK {
            let near = Edge { value: values[x], slope: slopes[x] };
            let far = K::edge::<true>(&columns.in_row(x, coords), 1);
            Span([a[x], b[x], c[x], d[x]]) = Span::new(near, far, bias);
            values[x] = far.value;
            slopes[x] = far.slope;
        }
    }
}
