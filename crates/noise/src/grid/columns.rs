use crate::ruler::Tick;

/// The ticks of a tile's columns, field by field, as vector code wants them.
#[derive(Default)]
pub(super) struct Columns {
    lines: [Vec<u32>; 4],
    fractions: Vec<f32>,
    weights: Vec<f32>,
}

impl Columns {
    pub(super) fn set(&mut self, ticks: impl ExactSizeIterator<Item = Tick>) {
        self.lines.iter_mut().for_each(|line| line.resize(ticks.len(), 0));
        self.fractions.resize(ticks.len(), 0.0);
        self.weights.resize(ticks.len(), 0.0);
        for (x, tick) in ticks.enumerate() {
            for (line, hash) in self.lines.iter_mut().zip(tick.lines) {
                line[x] = hash;
            }
            self.fractions[x] = tick.fraction;
            self.weights[x] = tick.weight;
        }
    }

    /// Gives `ticks` with each of the first `width` columns in the place of x.
    #[inline(always)]
    pub(super) fn along<const N: usize>(
        &self,
        ticks: [Tick; N],
        width: usize,
    ) -> impl Fn(usize) -> [Tick; N] {
        // Cut to one length, so that the caller's loop needs no bounds checks.
        let [a, b, c, d] = &self.lines;
        let (a, b, c, d) = (&a[..width], &b[..width], &c[..width], &d[..width]);
        let (fractions, weights) = (&self.fractions[..width], &self.weights[..width]);
        #[inline(always)]
        move |x| {
            let mut ticks = ticks;
            let lines = [a[x], b[x], c[x], d[x]];
            ticks[0] = Tick { lines, fraction: fractions[x], weight: weights[x] };
            ticks
        }
    }
}
